//! Testing one floor plan against terms about its rooms.

use std::{
    cell::RefCell,
    sync::{Arc, OnceLock},
};

use mansion_base::Version;
use mansion_layout::{Generator, LayoutSeed, Mansion, internals::LowerGrid};

use crate::{counter::Counter, expression::Expression, outlook::Outlook, term::Term};

/// Terms that a floor plan decides, made ready to test many plans.
#[derive(Clone, Debug)]
pub(crate) struct PlanTest {
    pub(crate) counters: Vec<Counter>,
    /// Its leaves are places in `counters`.
    pub(crate) expression: Expression<usize>,
    generator: Generator,
    /// The rough and the exact [`Outlook`]s, once they are needed. Clones share them.
    outlooks: Arc<[OnceLock<Vec<Outlook>>; 2]>,
    /// The rough ones' answers alone, grid by grid, as many a query tests only a few plans.
    by_hallways: Arc<[OnceLock<Option<bool>>]>,
}

impl PlanTest {
    pub(crate) fn new(terms: &Expression<Term>, version: Version) -> Self {
        let counters = RefCell::new(Vec::new());
        let expression = terms.map(&|&term| {
            let mut counters = counters.borrow_mut();
            counters.push(Counter::new(term, version));
            counters.len() - 1
        });
        let (counters, generator) = (counters.into_inner(), Generator::new(version));
        let by_hallways = LowerGrid::all().iter().map(|_| OnceLock::new()).collect();
        Self { counters, expression, generator, outlooks: Arc::default(), by_hallways }
    }

    pub(crate) fn terms(&self) -> Vec<&Term> {
        self.counters.iter().map(|counter| &counter.term).collect()
    }

    pub(crate) fn rough_outlooks(&self) -> &[Outlook] {
        self.outlooks[0]
            .get_or_init(|| LowerGrid::all().iter().map(|it| Outlook::rough(self, it)).collect())
    }

    pub(crate) fn exact_outlooks(&self) -> &[Outlook] {
        self.outlooks[1].get_or_init(|| Outlook::exact(self))
    }

    /// Whether the mansion of `seed` matches. It is not made if its hallways tell.
    pub(crate) fn accepts(&self, seed: LayoutSeed) -> bool {
        let by_hallways = self.generator.lower_grid(seed).and_then(|lower| {
            *self.by_hallways[lower.number()].get_or_init(|| Outlook::rough(self, lower).answer)
        });
        by_hallways.unwrap_or_else(|| {
            let mansion = self.generate(seed);
            let holds = |counter: &Counter| counter.term.holds(counter.count(&mansion));
            self.expression.decide(&|&number| Some(holds(&self.counters[number]))) == Some(true)
        })
    }

    pub(crate) fn generate(&self, seed: LayoutSeed) -> Mansion {
        self.generator.generate(seed)
    }
}
