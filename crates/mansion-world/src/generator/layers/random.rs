//! The random draws of the biome layers. Every cell of every layer has a stream of its own.

pub const MULTIPLIER: i64 = 6_364_136_223_846_793_005;
pub const INCREMENT: i64 = 1_442_695_040_888_963_407;

#[inline]
const fn step_seed(state: i64, salt: i64) -> i64 {
    state.wrapping_mul(state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT)).wrapping_add(salt)
}

/// What sets one layer's draws apart from the others'.
#[derive(Clone, Copy, Debug)]
pub struct LayerSalt(i64);

impl LayerSalt {
    pub const fn new(salt: i64) -> Self {
        Self(step_seed(step_seed(step_seed(salt, salt), salt), salt))
    }
}

/// A layer's salt mixed with the world seed, from which the streams of its cells start.
#[derive(Clone, Copy, Debug)]
pub struct StartSalt(pub i64);

impl StartSalt {
    /// The start salt of a layer that the game never seeds.
    pub const UNSEEDED: Self = Self(0);

    #[inline]
    pub const fn new(seed: i64, LayerSalt(salt): LayerSalt) -> Self {
        Self(step_seed(step_seed(step_seed(seed, salt), salt), salt))
    }

    /// The stream of a cell.
    #[inline]
    pub const fn at(self, x: i32, z: i32) -> CellRandom {
        let (x, z) = (x as i64, z as i64);
        CellRandom {
            state: step_seed(step_seed(step_seed(step_seed(self.0, x), z), x), z),
            start_salt: self.0,
        }
    }

    /// Which parent each cell that a zoom makes of parent (`x`, `z`) copies, in reading order. The
    /// parents are that one and its neighbours east, south and south-east, numbered from 0.
    #[inline(always)]
    pub const fn zoom_picks(self, x: i32, z: i32) -> [u8; 4] {
        let mut random = self.at(2 * x, 2 * z);
        let (south, east, diagonal) = (random.below(2), random.below(2), random.below(4));
        [0, east as u8, 2 * south as u8, diagonal as u8]
    }
}

/// The stream of one cell.
pub struct CellRandom {
    state: i64,
    start_salt: i64,
}

impl CellRandom {
    #[inline]
    pub const fn below(&mut self, bound: i32) -> i32 {
        // A multiple of the bound lifts the draw above 0, as an unsigned remainder is cheaper.
        (((self.next_state() >> 24) + ((bound as i64) << 39)) as u64 % bound as u64) as i32
    }

    /// The state that the next draw is made from, in place of that draw.
    #[inline]
    pub const fn next_state(&mut self) -> i64 {
        let state = self.state;
        self.state = step_seed(state, self.start_salt);
        state
    }

    #[inline]
    pub const fn one_in(&mut self, bound: i32) -> bool {
        self.below(bound) == 0
    }

    #[inline]
    pub const fn pick<const N: usize>(&mut self, choices: [i32; N]) -> i32 {
        choices[self.below(N as i32) as usize]
    }
}
