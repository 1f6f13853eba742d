//! What a family's shared bits say about an attempt, so that most of its members are refused by a
//! few draws, and most barren families without any.
//!
//! Rivers say the most. They run wherever two neighbours' noise differs in class: ocean, odd or
//! even. Smoothing never removes both banks, so a mansion's whole area has one class. The noise is
//! zoomed with the same picks as the biomes, unless those are large. So the sources whose noise
//! surely reaches the area are either all land of one parity, or all ocean.

use mansion_base::ChunkPos;

use super::{
    biomes::DARK_FOREST,
    cache::Layers,
    candidates::Funnel,
    mask::Mask,
    rules::{TEMPERATE_BIOMES, river_noise},
    stack::{DRAWN_BIOMES, RIVER_INIT, Stack},
    tested_area,
};

/// A funnel has up to three sources by three.
const MOST_SOURCES: usize = 9;

/// Some of a funnel's sources, a bit for each in reading order.
type Sources = u16;

/// The test of one attempt for every seed with the same low 26 bits.
pub struct Sieve {
    pub chunk: ChunkPos,
    funnel: Funnel,
    /// The sources whose draw is odd, as dark forest's is, with their bits.
    odd: Vec<(Sources, (i32, i32))>,
    /// The sources whose river noise surely reaches the area.
    reaching: Vec<(i32, i32)>,
    /// For each set of dark sources, once it has come up.
    covers: [Option<Cover>; 1 << MOST_SOURCES],
}

/// Whether some dark sources may cover the area, by what the sources that reach it are.
#[derive(Clone, Copy)]
struct Cover {
    if_land: bool,
    /// The forest must then come from other sources.
    if_ocean: bool,
}

impl Sieve {
    /// The sieve for the seed of `stack` and its kin, unless none of them can have the mansion.
    pub fn new(stack: &Stack, chunk: ChunkPos) -> Option<Self> {
        let (funnel, odd) = odd_cover(stack, chunk)?;
        let cells = || funnel.sources.cells();
        let is_reaching = |&cell: &_| stack.rivers_follow_biomes() && funnel.surely_brings(cell);
        let numbered = cells().enumerate().map(|(index, cell)| (1 << index, cell));
        let mut sieve = Self {
            chunk,
            odd: numbered.filter(|&(_, (x, z))| odd.contains(x, z)).collect(),
            reaching: cells().filter(is_reaching).collect(),
            covers: [None; _],
            funnel,
        };
        sieve.may_cover(&odd).then_some(sieve)
    }

    /// False only if the attempt fails in `seed`, by draws alone. `stack` need not have that seed.
    #[inline]
    pub fn admits(&mut self, stack: &Stack, seed: i64) -> bool {
        self.cover_in(stack, seed).is_possible()
    }

    /// False only if the attempt fails in the world of `layers`, by its draws and its oceans.
    pub fn admits_world(&mut self, layers: &mut Layers) -> bool {
        let cover = self.cover_in(&layers.stack, layers.stack.seed());
        let is_ocean = |&(x, z): &_| layers.get(RIVER_INIT, x, z) == 0;
        cover.if_land || cover.if_ocean && self.reaching.iter().all(is_ocean)
    }

    /// False only if the attempt fails whenever no more than these sources are dark `forest`.
    pub fn may_cover(&mut self, forest: &Mask) -> bool {
        self.cover(self.dark(|x, z| forest.contains(x, z))).is_possible()
    }

    #[inline]
    fn cover_in(&mut self, stack: &Stack, seed: i64) -> Cover {
        let biomes = stack.start_salt(DRAWN_BIOMES, seed);
        let dark = self.dark(|x, z| biomes.at(x, z).pick(TEMPERATE_BIOMES) == DARK_FOREST);
        let cover = self.cover(dark);
        let has_one_parity = || {
            let rivers = stack.start_salt(RIVER_INIT, seed);
            let mut parities = self.reaching.iter().map(|&(x, z)| river_noise(rivers.at(x, z)) % 2);
            parities.next().is_none_or(|first| parities.all(|parity| parity == first))
        };
        Cover { if_land: cover.if_land && has_one_parity(), ..cover }
    }

    #[inline]
    fn dark(&self, is_dark: impl Fn(i32, i32) -> bool) -> Sources {
        self.odd
            .iter()
            .fold(0, |dark, &(bit, (x, z))| if is_dark(x, z) { dark | bit } else { dark })
    }

    #[inline]
    fn cover(&mut self, dark: Sources) -> Cover {
        self.covers[usize::from(dark)].unwrap_or_else(|| self.work_out(dark))
    }

    #[cold]
    fn work_out(&mut self, dark: Sources) -> Cover {
        let Self { funnel, odd, reaching, .. } = &*self;
        let is_dark = |x, z| odd.iter().any(|&(bit, cell)| dark & bit != 0 && cell == (x, z));
        let is_aside = |x, z| !reaching.contains(&(x, z));
        let sources = |is_set: &dyn Fn(i32, i32) -> bool| Mask::from_fn(funnel.sources, is_set);
        let cover = Cover {
            if_land: funnel.may_cover(sources(&is_dark), Some(sources(&is_aside))),
            if_ocean: funnel.may_cover(sources(&|x, z| is_dark(x, z) && is_aside(x, z)), None),
        };
        *self.covers[usize::from(dark)].insert(cover)
    }
}

impl Cover {
    const fn is_possible(self) -> bool {
        self.if_land || self.if_ocean
    }
}

/// The attempt's funnel and its sources with an odd draw, if those may cover its area.
pub fn odd_cover(stack: &Stack, chunk: ChunkPos) -> Option<(Funnel, Mask)> {
    let funnel = Funnel::new(stack, tested_area(chunk));
    let start_salt = stack.layer(DRAWN_BIOMES).start_salt;
    let odd = Mask::from_fn(funnel.sources, |x, z| start_salt.at(x, z).below(2) == 1);
    funnel.may_cover(odd, None).then_some((funnel, odd))
}
