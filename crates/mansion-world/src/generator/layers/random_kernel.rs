//! The draws of [`CellRandom`](super::random::CellRandom) for whole rows of cells at once, bit for
//! bit.

use std::ops::{Add, Mul};

use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    area::Area,
    mask::{MOST_CELLS, Rows},
    random::{INCREMENT, MULTIPLIER, StartSalt},
};

/// The cells of a zoom that pick an eastern or a southern parent, in the bit of their first parent.
#[derive(Default)]
pub struct Picks {
    /// Of the cells between a western and an eastern parent.
    pub east: Rows,
    /// Of the cells between a northern and a southern parent.
    pub south: Rows,
    /// Of the cells between four parents.
    pub diagonal_east: Rows,
    pub diagonal_south: Rows,
}

impl Picks {
    /// Those of the zoom that makes `area`.
    #[inline]
    pub fn of_zoom(level: Level, start_salt: StartSalt, area: Area) -> Self {
        zoom_picks(level, start_salt, Area { south: area.south >> 1, ..area.parents(1) })
    }
}

/// For each of a cell's first draws, with these bounds, the cells of `area` where it is 0.
#[inline]
pub fn zeros<const N: usize>(
    level: Level,
    start_salt: StartSalt,
    area: Area,
    bounds: [i32; N],
) -> [Rows; N] {
    let mut zeros = [[0; MOST_CELLS]; N];
    // A small number is a multiple of n if its wrapped product with ⌈2⁶⁴ / n⌉ is less than that.
    let tests = bounds.map(|bound| (i64::from(bound) << 39, u64::MAX / bound as u64 + 1));
    dispatch!(level, simd => find_zeros(simd, start_salt, area, &tests, &mut zeros));
    zeros
}

/// [`StartSalt::zoom_picks`] for each of `parents`.
#[inline]
pub fn zoom_picks(level: Level, start_salt: StartSalt, parents: Area) -> Picks {
    let mut picks = Picks::default();
    dispatch!(level, simd => find_picks(simd, start_salt, parents, &mut picks));
    picks
}

#[inline(always)]
fn find_zeros<S: Simd, const N: usize>(
    simd: S,
    StartSalt(start_salt): StartSalt,
    area: Area,
    tests: &[(i64, u64); N],
    zeros: &mut [Rows; N],
) {
    let random = RandomLanes {
        multiplier: S::i64s::splat(simd, MULTIPLIER),
        increment: S::i64s::splat(simd, INCREMENT),
        start_salt: S::i64s::splat(simd, start_salt),
    };
    for column in (0..area.width()).step_by(S::i64s::LEN) {
        let x = S::i64s::from_fn(simd, |lane| lane as i64) + (i64::from(area.west) + column as i64);
        for row in 0..area.height().min(MOST_CELLS) {
            let mut state = random.at(x, S::i64s::splat(simd, i64::from(area.north) + row as i64));
            for (rows, &(bias, reciprocal)) in zeros.iter_mut().zip(tests) {
                let draw: S::u64s = ((state >> 24) + bias).bitcast();
                let is_zero = (draw * reciprocal).simd_lt(reciprocal);
                rows[row] |= (is_zero.to_bitmask() as u32) << column;
                state = random.next(state);
            }
        }
    }
}

/// A draw below 2 or 4 is bits 24 and 25 of the state, and those need no higher bits.
#[inline(always)]
fn find_picks<S: Simd>(
    simd: S,
    StartSalt(start_salt): StartSalt,
    parents: Area,
    picks: &mut Picks,
) {
    let random = RandomLanes {
        multiplier: S::i32s::splat(simd, MULTIPLIER as i32),
        increment: S::i32s::splat(simd, INCREMENT as i32),
        start_salt: S::i32s::splat(simd, start_salt as i32),
    };
    for column in (0..parents.width()).step_by(S::i32s::LEN) {
        let x = S::i32s::from_fn(simd, |lane| 2 * lane as i32) + 2 * (parents.west + column as i32);
        for row in 0..parents.height().min(MOST_CELLS) {
            let first = random.at(x, S::i32s::splat(simd, 2 * (parents.north + row as i32)));
            let second = random.next(first);
            let third = random.next(second);
            picks.south[row] |= lanes_with_bit::<S>(first, 24) << column;
            picks.east[row] |= lanes_with_bit::<S>(second, 24) << column;
            picks.diagonal_east[row] |= lanes_with_bit::<S>(third, 24) << column;
            picks.diagonal_south[row] |= lanes_with_bit::<S>(third, 25) << column;
        }
    }
}

#[inline(always)]
fn lanes_with_bit<S: Simd>(state: S::i32s, bit: u32) -> u32 {
    (state << (31 - bit)).simd_lt(0).to_bitmask() as u32
}

/// The constants of a layer's streams, in every lane.
struct RandomLanes<V> {
    multiplier: V,
    increment: V,
    start_salt: V,
}

impl<V: Copy + Add<Output = V> + Mul<Output = V>> RandomLanes<V> {
    #[inline(always)]
    fn at(&self, x: V, z: V) -> V {
        self.step_seed(self.step_seed(self.step_seed(self.step_seed(self.start_salt, x), z), x), z)
    }

    #[inline(always)]
    fn next(&self, state: V) -> V {
        self.step_seed(state, self.start_salt)
    }

    #[inline(always)]
    fn step_seed(&self, state: V, salt: V) -> V {
        state * (state * self.multiplier + self.increment) + salt
    }
}
