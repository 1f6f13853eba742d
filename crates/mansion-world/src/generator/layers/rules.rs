//! What each layer does to a cell, once land has more than one kind.
//!
//! Streams belong to cells, so a rule may draw before it looks at neighbours even where the game
//! looks first. That order spares most of the neighbours.

use super::{
    biomes::{self, *},
    cache::Layers,
    random::{CellRandom, StartSalt},
    stack::{HILL_NOISE, Layer, Rule},
};

// Before biomes are drawn, land holds its climate.
const WARM: i32 = 1;
pub const TEMPERATE: i32 = 2;
const COLD: i32 = 3;
const FREEZING: i32 = 4;
/// A multiple of this is added to the climate of land that gets a special biome.
const SPECIAL: i32 = 256;

/// The biomes that temperate land picks from.
pub const TEMPERATE_BIOMES: [i32; 6] =
    [FOREST, DARK_FOREST, MOUNTAINS, PLAINS, BIRCH_FOREST, SWAMP];

/// When coasts spread, one in so many cells of land is lost, and of ocean is won.
pub const EROSION_ODDS: i32 = 5;
pub const GROWTH_ODDS: i32 = 3;

const SIDES: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const CORNERS: [(i32, i32); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

/// A cell of a layer whose value is wanted.
pub struct Cell<'a> {
    pub layers: &'a mut Layers,
    pub layer: Layer,
    pub x: i32,
    pub z: i32,
}

impl Cell<'_> {
    #[inline(always)]
    pub fn value(&mut self) -> i32 {
        match self.layer.rule {
            Rule::Continent | Rule::FuzzyZoom | Rule::RemoveTooMuchOcean => {
                unreachable!("land and ocean are worked out by area")
            }
            Rule::Zoom => {
                let Layer { start_salt, input, .. } = self.layer;
                zoom(
                    start_salt,
                    (self.x, self.z),
                    #[inline(always)]
                    |x, z| self.layers.get(input, x, z),
                )
            }
            Rule::AddIsland => self.add_island(),
            Rule::AddSnow => match self.own() {
                OCEAN => OCEAN,
                _ => self.random().pick([FREEZING, COLD, WARM, WARM, WARM, WARM]),
            },
            Rule::CoolWarm => match self.own() {
                WARM if self.any_side(|side| matches!(side, COLD | FREEZING)) => TEMPERATE,
                own => own,
            },
            Rule::HeatIce => match self.own() {
                FREEZING if self.any_side(|side| matches!(side, WARM | TEMPERATE)) => COLD,
                own => own,
            },
            Rule::Special => match (self.own(), self.random()) {
                (OCEAN, _) => OCEAN,
                (own, mut random) => {
                    own + if random.one_in(13) { SPECIAL * (1 + random.below(15)) } else { 0 }
                }
            },
            Rule::AddMushroomIsland => match self.own() {
                OCEAN if self.random().one_in(100) && self.amid_ocean(CORNERS) => MUSHROOM_FIELDS,
                own => own,
            },
            Rule::DeepOcean => match self.own() {
                OCEAN if self.amid_ocean(SIDES) => DEEP_OCEAN,
                own => own,
            },
            Rule::Biome => self.biome(),
            Rule::Bamboo => match self.own() {
                JUNGLE if self.random().one_in(10) => BAMBOO_JUNGLE,
                own => own,
            },
            Rule::BiomeEdge => self.biome_edge(),
            Rule::Hills => self.hills(),
            Rule::Sunflower => match self.own() {
                PLAINS if self.random().one_in(57) => PLAINS + MUTATION,
                own => own,
            },
            Rule::Shore => self.shore(),
            Rule::Smooth => self.smooth(),
            Rule::RiverInit => match self.own() {
                OCEAN => 0,
                _ => river_noise(self.random()),
            },
            Rule::River => {
                let class = |noise: i32| (noise == 0, noise % 2);
                let own = class(self.own());
                i32::from(self.any_side(|side| class(side) != own))
            }
        }
    }

    /// Frays coasts: land creeps into the ocean at its corners, and the ocean into land.
    #[inline(always)]
    fn add_island(&mut self) -> i32 {
        match self.own() {
            FREEZING => FREEZING,
            OCEAN => {
                let corners = self.all(CORNERS);
                if corners == [OCEAN; 4] {
                    return OCEAN;
                }
                let (mut random, mut choice) = (self.random(), OCEAN);
                for (count, land) in (1..).zip(corners.into_iter().filter(|&at| at != OCEAN)) {
                    if random.one_in(count) {
                        choice = land;
                    }
                }
                if random.one_in(GROWTH_ODDS) || choice == FREEZING { choice } else { OCEAN }
            }
            _ if self.random().one_in(EROSION_ODDS)
                && self.any(CORNERS, |corner| corner == OCEAN) =>
            {
                OCEAN
            }
            land => land,
        }
    }

    #[inline(always)]
    fn biome(&mut self) -> i32 {
        let (own, mut random) = (self.own(), self.random());
        match (own % SPECIAL, own > SPECIAL) {
            (WARM, false) => random.pick([DESERT, DESERT, DESERT, SAVANNA, SAVANNA, PLAINS]),
            (WARM, true) => random.pick([BADLANDS_PLATEAU, WOODED_PLATEAU, WOODED_PLATEAU]),
            (TEMPERATE, false) => random.pick(TEMPERATE_BIOMES),
            (TEMPERATE, true) => JUNGLE,
            (COLD, false) => random.pick([FOREST, MOUNTAINS, TAIGA, PLAINS]),
            (COLD, true) => GIANT_TAIGA,
            (FREEZING, _) => random.pick([SNOWY_TUNDRA, SNOWY_TUNDRA, SNOWY_TUNDRA, SNOWY_TAIGA]),
            _ => own,
        }
    }

    #[inline(always)]
    fn biome_edge(&mut self) -> i32 {
        let is_plateau = |biome| matches!(biome, WOODED_PLATEAU | BADLANDS_PLATEAU);
        let is_taiga = |biome| matches!(biome, TAIGA | SNOWY_TAIGA | GIANT_TAIGA);
        match self.own() {
            own if is_plateau(own) && self.any_side(|side| !is_plateau(side)) => BADLANDS,
            GIANT_TAIGA if self.any_side(|side| !is_taiga(side)) => TAIGA,
            DESERT if self.any_side(|side| side == SNOWY_TUNDRA) => WOODED_MOUNTAINS,
            SWAMP if self.any_side(|side| matches!(side, DESERT | SNOWY_TUNDRA | SNOWY_TAIGA)) => {
                PLAINS
            }
            SWAMP if self.any_side(|side| matches!(side, JUNGLE | BAMBOO_JUNGLE)) => JUNGLE_EDGE,
            own => own,
        }
    }

    #[inline(always)]
    fn hills(&mut self) -> i32 {
        let own = self.own();
        // Over ocean the noise is 0, which makes this negative.
        let variant = (self.layers.get(HILL_NOISE, self.x, self.z) - 2) % 29;
        if variant == 1 && own != OCEAN {
            return mutated(own).unwrap_or(own);
        }
        let mut random = self.random();
        if !random.one_in(3) && variant != 0 {
            return own;
        }
        let hill = match own {
            PLAINS => Some(random.pick([WOODED_HILLS, FOREST, FOREST])),
            DEEP_OCEAN => random.one_in(3).then(|| random.pick([PLAINS, FOREST])),
            _ => biomes::hill(own),
        };
        let hill = if variant == 0 { hill.and_then(mutated) } else { hill };
        hill.filter(|_| self.similar_sides(own) >= 3).unwrap_or(own)
    }

    #[inline(always)]
    fn similar_sides(&mut self, biome: i32) -> usize {
        let apart = self.layers.badlands_stand_apart;
        let alike = |&side: &_| category(self.near(side), apart) == category(biome, apart);
        SIDES.into_iter().filter(alike).count()
    }

    #[inline(always)]
    fn shore(&mut self) -> i32 {
        let suits_jungle =
            |side| is_jungle(side) || is_ocean(side) || matches!(side, FOREST | TAIGA);
        match self.own() {
            MUSHROOM_FIELDS if self.any_side(|side| side == OCEAN) => MUSHROOM_SHORE,
            BADLANDS | WOODED_PLATEAU
                if !self.any_side(is_ocean) && self.any_side(|side| !is_badlands(side)) =>
            {
                DESERT
            }
            own @ (OCEAN | DEEP_OCEAN | SWAMP | MUSHROOM_FIELDS | BADLANDS | WOODED_PLATEAU) => own,
            own if is_jungle(own) && self.any_side(|side| !suits_jungle(side)) => JUNGLE_EDGE,
            own if !self.any_side(is_ocean) => own,
            MOUNTAINS | WOODED_MOUNTAINS => STONE_SHORE,
            own if is_snowy(own) => SNOWY_BEACH,
            _ => BEACH,
        }
    }

    #[inline(always)]
    fn smooth(&mut self) -> i32 {
        let [west, east, north, south] = self.all(SIDES);
        match (west == east, north == south) {
            (true, true) if west != north => self.random().pick([west, north]),
            (true, _) => west,
            (false, true) => north,
            (false, false) => self.own(),
        }
    }

    #[inline(always)]
    fn random(&self) -> CellRandom {
        self.layer.start_salt.at(self.x, self.z)
    }

    /// The same cell of the input.
    #[inline(always)]
    fn own(&mut self) -> i32 {
        self.near((0, 0))
    }

    #[inline(always)]
    fn near(&mut self, (east, south): (i32, i32)) -> i32 {
        self.layers.get(self.layer.input, self.x + east, self.z + south)
    }

    #[inline(always)]
    fn all(&mut self, [a, b, c, d]: [(i32, i32); 4]) -> [i32; 4] {
        [self.near(a), self.near(b), self.near(c), self.near(d)]
    }

    #[inline(always)]
    fn any(&mut self, neighbours: [(i32, i32); 4], test: impl Fn(i32) -> bool) -> bool {
        neighbours.into_iter().any(|neighbour| test(self.near(neighbour)))
    }

    #[inline(always)]
    fn any_side(&mut self, test: impl Fn(i32) -> bool) -> bool {
        self.any(SIDES, test)
    }

    #[inline(always)]
    fn amid_ocean(&mut self, neighbours: [(i32, i32); 4]) -> bool {
        !self.any(neighbours, |neighbour| neighbour != OCEAN)
    }
}

/// The noise of a cell that is not shallow ocean, from which hills and rivers are made.
#[inline(always)]
pub const fn river_noise(mut random: CellRandom) -> i32 {
    2 + random.below(299_999)
}

/// Doubles the scale of `input`. A cell between four parents takes their commonest value, if any.
#[inline(always)]
pub fn zoom(
    start_salt: StartSalt,
    (x, z): (i32, i32),
    mut input: impl FnMut(i32, i32) -> i32,
) -> i32 {
    let (west, north) = (x >> 1, z >> 1);
    match (x & 1) + 2 * (z & 1) {
        0 => input(west, north),
        3 => {
            let (a, b, c) = (input(west, north), input(west + 1, north), input(west, north + 1));
            if a == b && b == c {
                return a;
            }
            let parents = [a, b, c, input(west + 1, north + 1)];
            let picked = || parents[usize::from(start_salt.zoom_picks(west, north)[3])];
            commonest(parents).unwrap_or_else(picked)
        }
        child => {
            let parent = i32::from(start_salt.zoom_picks(west, north)[child as usize]);
            input(west + (parent & 1), north + (parent >> 1))
        }
    }
}

/// The value that is more frequent than every other, if there is one.
#[inline(always)]
fn commonest([a, b, c, d]: [i32; 4]) -> Option<i32> {
    match [a == b, a == c, a == d, b == c, b == d, c == d].map(u8::from).iter().sum() {
        // All differ, or there are two pairs.
        0_u8 | 2 => None,
        _ if a == b || a == c || a == d => Some(a),
        _ if b == c || b == d => Some(b),
        _ => Some(c),
    }
}
