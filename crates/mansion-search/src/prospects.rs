//! The stage that a family shares: which of its attempts have a plan that may match.

use mansion_base::ChunkPos;
use mansion_layout::LayoutSeed;
use mansion_query::{AnyQuery, Candidate, Grade};

use crate::area::Area;

/// What is asked of a family's attempts.
#[derive(Clone, Copy)]
pub(crate) struct Wish<'q> {
    pub query: &'q AnyQuery,
    /// How many must match.
    pub count: usize,
}

/// The attempts of one family that may meet a [`Wish`], nearest first.
pub(crate) struct Prospects<'q> {
    pub count: usize,
    chunks: Vec<ChunkPos>,
    /// One for each chunk if the query is about loot, and else none.
    candidates: Vec<Candidate<'q>>,
}

impl<'q> Prospects<'q> {
    /// Those among `attempts` that also `may_generate`, unless they are too few.
    #[inline(always)]
    pub fn new(
        wish: Wish<'q>,
        area: &Area,
        family: i64,
        attempts: &[ChunkPos],
        may_generate: impl FnMut(ChunkPos) -> bool,
    ) -> Option<Self> {
        let Wish { query, count } = wish;
        let (mut chunks, mut spare) = (Vec::new(), attempts.len().checked_sub(count)?);
        let layout_seed = |chunk| LayoutSeed::in_edition(query.version().edition(), family, chunk);
        for &chunk in attempts {
            if query.needs_loot() || query.may_accept(layout_seed(chunk)) {
                chunks.push(chunk);
            } else {
                spare = spare.checked_sub(1)?;
            }
        }
        Self::among(chunks, wish, area, family, may_generate)
    }

    /// The part that few families get to, unless the query is about loot.
    #[inline(never)]
    fn among(
        mut chunks: Vec<ChunkPos>,
        Wish { query, count }: Wish<'q>,
        area: &Area,
        family: i64,
        mut may_generate: impl FnMut(ChunkPos) -> bool,
    ) -> Option<Self> {
        area.sort(&mut chunks);
        let mut candidates = Vec::new();
        if query.needs_loot() {
            // Before 1.18 the whole family has the same loot.
            let may_hit = |it: &Candidate| {
                it.needs_whole_seed() || (it.matches(family) && it.grade(family) > Grade::Doubtful)
            };
            let planned = chunks.iter().filter_map(|&chunk| query.candidate(family, chunk));
            candidates.extend(planned.filter(|it| may_hit(it) && may_generate(it.chunk())));
            chunks = candidates.iter().map(Candidate::chunk).collect();
        } else {
            chunks.retain(|&chunk| may_generate(chunk));
            area.keep_groups_of(count, &mut chunks);
        }
        (chunks.len() >= count).then_some(Self { count, chunks, candidates })
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.chunks.len()
    }

    /// Those that match in the member with this `seed`, which may be put in `buffer`.
    #[inline]
    pub fn matching<'a>(&'a self, seed: i64, buffer: &'a mut Vec<ChunkPos>) -> &'a [ChunkPos] {
        if self.candidates.is_empty() {
            return &self.chunks;
        }
        buffer.clear();
        for candidate in &self.candidates {
            if !candidate.needs_whole_seed() || candidate.matches(seed) {
                buffer.push(candidate.chunk());
            }
        }
        buffer
    }

    /// How sure the match in `chunk` is. That costs more than the match, so it is asked for last.
    pub fn grade(&self, seed: i64, chunk: ChunkPos) -> Grade {
        let candidate = self.candidates.iter().find(|it| it.chunk() == chunk);
        candidate.map_or(Grade::Exact, |it| it.grade(seed))
    }
}
