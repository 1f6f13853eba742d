//! [`Perlin::new`] for several independent octaves at once, bit for bit.
//!
//! One shuffle is 256 dependent steps, but the streams of different octaves fill a vector and
//! their swaps overlap.

use fearless_simd::{Level, dispatch, prelude::*, u32x16, u64x8};
use mansion_base::random::Xoroshiro;

use super::perlin::{Octave, Perlin};

const WIDTH: usize = 16;
/// How far the draws run ahead of the swaps, which stall if their addresses come late.
const LEAD: usize = 8;

/// Sets up each octave from its own stream.
pub(super) fn set_up(level: Level, octaves: &mut [Octave], streams: &[Xoroshiro]) {
    for (octaves, streams) in octaves.chunks_mut(WIDTH).zip(streams.chunks(WIDTH)) {
        dispatch!(level, simd => set_up_lanes(simd, octaves, streams));
    }
}

#[inline(always)]
fn set_up_lanes<S: Simd>(simd: S, octaves: &mut [Octave], streams: &[Xoroshiro]) {
    let zero = u64x8::splat(simd, 0);
    let mut lanes = [Streams { low: zero, high: zero }; 2];
    for (lane, (octave, &(mut stream))) in octaves.iter_mut().zip(streams).enumerate() {
        octave.perlin = Perlin::unshuffled(&mut stream);
        [lanes[lane % 2].low[lane / 2], lanes[lane % 2].high[lane / 2]] = stream.state();
    }

    let [mut even, mut odd] = lanes;
    let mut least_fractions = u32x16::splat(simd, u32::MAX);
    let mut others = [[0; WIDTH]; 2 * LEAD];
    for step in 0..256 + LEAD {
        if step < 256 {
            let bound = 256 - step as u64;
            let (even, odd) = (even.scaled_draw(bound), odd.scaled_draw(bound));
            let fractions = (even & 0xFFFF_FFFF) | (odd << 32);
            let wholes = (even >> 32) | (odd & !0xFFFF_FFFF);
            least_fractions = least_fractions.min(fractions.bitcast::<u32x16<S>>());
            others[step % others.len()] = (wholes.bitcast::<u32x16<S>>() + step as u32).to_array();
        }
        if let Some(index) = step.checked_sub(LEAD) {
            for (octave, &other) in octaves.iter_mut().zip(&others[index % others.len()]) {
                octave.perlin.permutation.swap(index, usize::from(other as u8));
            }
        }
    }

    // `below` draws again only when the fraction is less than the bound: 1 octave in 65,536.
    for (lane, (octave, &(mut stream))) in octaves.iter_mut().zip(streams).enumerate() {
        if least_fractions[lane] < 256 {
            octave.perlin = Perlin::new(&mut stream);
        }
    }
}

#[derive(Clone, Copy)]
struct Streams<S: Simd> {
    low: u64x8<S>,
    high: u64x8<S>,
}

impl<S: Simd> Streams<S> {
    /// The low half of each stream's next draw, times `bound`.
    #[inline(always)]
    fn scaled_draw(&mut self, bound: u64) -> u64x8<S> {
        let Self { low, high } = *self;
        let mixed = low ^ high;
        self.low = rotate_left(low, 49) ^ mixed ^ (mixed << 21);
        self.high = rotate_left(mixed, 28);
        ((rotate_left(low + high, 17) + low) & 0xFFFF_FFFF) * (bound & 0xFFFF_FFFF)
    }
}

#[inline(always)]
fn rotate_left<S: Simd>(value: u64x8<S>, bits: u32) -> u64x8<S> {
    (value << bits) | (value >> (64 - bits))
}
