//! Testing floor plans by the thousand, each made only as far as its answer needs.

use fearless_simd::Level;
use mansion_base::simd;
use mansion_layout::{
    LayoutSeed,
    internals::{
        LowerGrid,
        lanes::{self, Batch, Group, Stage, Visitor},
    },
};

use crate::{any_query::AnyQuery, outlook::Outlook, plan_test::PlanTest, tallies::Tallies};

/// Exact bounds take some hundredths of a second in all, which only a long run repays. So they are
/// worked out once fewer than one plan in `RARE` has matched, or after `MANY` plans.
const RARE: u64 = 512;
const MANY: u64 = 1 << 19;

/// Answers [`AnyQuery::may_accept`] for many seeds at once, several times as fast. Keep one for
/// each thread.
pub struct Sieve {
    test: PlanTest,
    batch: Batch,
    tallies: Tallies,
    accepted: Vec<usize>,
    /// How many plans it has tested, and how many of them matched.
    plans: u64,
    matches: u64,
    is_long_run: bool,
}

impl AnyQuery {
    /// The places in `seeds` of those that it [may accept](Self::may_accept), in order.
    pub fn may_accept_among(&self, seeds: &[LayoutSeed]) -> Vec<usize> {
        /// Fewer don't repay the setting up of a sieve.
        const MANY_SEEDS: usize = 200;
        match seeds.len() {
            MANY_SEEDS.. => self.sieve().sift(seeds).to_vec(),
            few => (0..few).filter(|&place| self.may_accept(seeds[place])).collect(),
        }
    }

    /// A sieve for this query.
    pub fn sieve(&self) -> Sieve {
        self.sieve_at_level(simd::level())
    }

    /// The same, held to one level of vector instructions, for tests and benchmarks.
    pub fn sieve_at_level(&self, level: Level) -> Sieve {
        Sieve {
            test: self.plan_test.clone(),
            batch: Batch::at_level(self.version(), level),
            tallies: Tallies::new(&self.plan_test),
            accepted: Vec::new(),
            plans: 0,
            matches: 0,
            is_long_run: false,
        }
    }
}

impl Sieve {
    /// Uses exact bounds from now on, without waiting for signs of a long run. No answer depends
    /// on that.
    pub fn expect_long_run(&mut self) {
        self.is_long_run = true;
    }

    /// The places in `seeds` of those that the query may accept, in order.
    pub fn sift(&mut self, seeds: &[LayoutSeed]) -> &[usize] {
        self.is_long_run |= self.plans >= MANY.min(RARE * (self.matches + 1));
        let Self { test, batch, tallies, accepted, .. } = self;
        let outlooks = if self.is_long_run { test.exact_outlooks() } else { test.rough_outlooks() };
        accepted.clear();
        let mut judge = Judge { test, outlooks, tallies, accepted, stragglers: Some(Vec::new()) };
        batch.visit(seeds, &mut judge);

        let (stragglers, first_round) =
            (judge.stragglers.take().unwrap_or_default(), judge.accepted.len());
        batch.visit(&Vec::from_iter(stragglers.iter().map(|&place| seeds[place])), &mut judge);
        accepted[first_round..].iter_mut().for_each(|place| *place = stragglers[*place]);

        accepted.sort_unstable();
        self.plans += seeds.len() as u64;
        self.matches += accepted.len() as u64;
        accepted
    }
}

/// Follows mansions until the query is decided for each.
struct Judge<'a> {
    test: &'a PlanTest,
    outlooks: &'a [Outlook],
    tallies: &'a mut Tallies,
    accepted: &'a mut Vec<usize>,
    /// A group's last steps cost the same however few of its lanes are undecided. So in the first
    /// round such a few are left, to be made again from their seeds in full groups.
    stragglers: Option<Vec<usize>>,
}

impl Visitor for Judge<'_> {
    #[inline(always)]
    fn wants(&mut self, index: usize, lower: &'static LowerGrid) -> bool {
        let answer = self.outlooks[lower.number()].answer;
        if answer == Some(true) {
            self.accepted.push(index);
        }
        answer.is_none()
    }

    fn visit(&mut self, group: &mut Group) {
        let seated = group.live().count_ones();
        while group.live() != 0 {
            let stage = group.advance();
            self.tallies.update(self.test, self.outlooks, group, stage);
            let [yes, no] = self.tallies.decide(self.test, group.level());
            self.accepted.extend(lanes::each(yes & group.live()).map(|lane| group.index(lane)));
            group.keep(!(yes | no));
            if let Some(stragglers) = &mut self.stragglers
                && stage >= Stage::SecondPacked
                && 10 * group.live().count_ones() <= 3 * seated
            {
                return stragglers.extend(lanes::each(group.live()).map(|lane| group.index(lane)));
            }
        }
    }
}
