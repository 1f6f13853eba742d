//! One floor plan, tested against a loot query in each of the worlds that share it.

use mansion_layout::{Block, ChunkPos, LayoutSeed, Mansion};
use mansion_loot::{Grade, Loot, LootPlan, LootTable};

use crate::{any_query::AnyQuery, expression::Expression, loot_names::LootSubject, term::Term};

/// The origin's height decides at most which of an attic's two chests has which seed. No count
/// depends on that, so any height will do.
const ANY_HEIGHT: Option<i32> = Some(64);

/// What is left to do for a term once the plan is known.
#[derive(Clone, Copy, Debug)]
enum Test {
    Decided(bool),
    /// Roll this many pools of each loot chest.
    Chests(Term, LootSubject, usize),
    Cells(Term),
}

/// A mansion whose plan may match a query. It serves every world seed with the same low 48 bits.
#[derive(Clone, Debug)]
pub struct Candidate<'a> {
    query: &'a AnyQuery,
    chunk: ChunkPos,
    mansion: Mansion,
    plan: LootPlan,
    table: &'static LootTable,
    tests: Expression<Test>,
}

impl AnyQuery {
    /// The mansion that starts in `chunk`, unless its plan alone shows that it can't match. Only
    /// the low 48 bits of `world_seed` matter.
    pub fn candidate(&self, world_seed: i64, chunk: ChunkPos) -> Option<Candidate<'_>> {
        let version = self.version();
        let seed = LayoutSeed::in_edition(version.edition(), world_seed, chunk);
        let (mansion, table) = (self.plan_test.generate(seed), LootTable::of(version));
        let tests = self.terms.map(&|&term| {
            let decided = term.holds_throughout(self.count(&term).by_plan(&mansion));
            match (decided, term.subject.loot().and_then(|loot| Some((loot, loot.item()?)))) {
                (Some(holds), _) => Test::Decided(holds),
                (None, Some((loot, item))) => Test::Chests(term, loot, table.pools_for(item)),
                (None, None) => Test::Cells(term),
            }
        });
        let decided =
            |test: &Test| if let Test::Decided(holds) = *test { Some(holds) } else { None };
        if tests.decide(&decided) == Some(false) {
            return None;
        }
        let origin = Block::new(chunk.mansion_origin(version), ANY_HEIGHT);
        let plan = LootPlan::new(mansion.at(origin), version);
        Some(Candidate { query: self, chunk, mansion, plan, table, tests })
    }
}

impl Candidate<'_> {
    /// The chunk in which it starts.
    pub const fn chunk(&self) -> ChunkPos {
        self.chunk
    }

    /// Whether the answer can differ between world seeds with the same low 48 bits.
    pub const fn needs_whole_seed(&self) -> bool {
        self.plan.needs_whole_seed()
    }

    /// What [`AnyQuery::matches`] says of it in the world with `world_seed`. This rolls only what
    /// the query asks about, and allocates nothing.
    #[inline]
    pub fn matches(&self, world_seed: i64) -> bool {
        self.tests.decide(&|&test| Some(self.passes(test, world_seed))) == Some(true)
    }

    /// What [`AnyQuery::grade`] says of it in that world, if its height is known.
    pub fn grade(&self, world_seed: i64) -> Grade {
        self.query.grade(&self.mansion, &Loot::from_plan(&self.plan, world_seed))
    }

    #[inline]
    fn passes(&self, test: Test, world_seed: i64) -> bool {
        match test {
            Test::Decided(holds) => holds,
            Test::Chests(term, loot, pools) => {
                let mut count = 0;
                for (floor, loot_seed) in self.plan.loot_seeds(world_seed) {
                    if term.floor.is_none_or(|wanted| wanted == floor) {
                        self.table.roll_first(pools, loot_seed, |it| count += loot.in_stack(it));
                    }
                }
                term.holds(count)
            }
            Test::Cells(term) => {
                let count = self.query.count(&term);
                term.holds(self.plan.allay_cells(world_seed).map(|it| count.in_cell(&it)).sum())
            }
        }
    }
}
