//! [`Perlin::new`] for several octaves at once, bit for bit.
//!
//! One shuffle is 256 dependent steps, but the streams of different octaves fill a vector and
//! their swaps overlap.

use std::iter;

use fearless_simd::{Level, dispatch, prelude::*, u32x8, u64x4};
use mansion_base::random::{Xoroshiro, XoroshiroLeap};

use super::perlin::Perlin;

/// The noises that refuse most attempts have four octaves each, so more lanes would stand empty.
const WIDTH: usize = 4;
/// How far the draws run ahead of the swaps, which stall if their addresses come late.
const LEAD: usize = 8;

/// Draws an octave from each stream, and hands them to `place` in order.
pub(super) fn from_each(level: Level, streams: &mut [Xoroshiro], mut place: impl FnMut(&Perlin)) {
    let mut perlins = [Perlin::BLANK; WIDTH];
    for streams in streams.chunks_mut(WIDTH) {
        set_up(level, &mut perlins, streams);
        perlins[..streams.len()].iter().for_each(&mut place);
    }
}

/// Draws `count` octaves from one stream.
///
/// Each starts a fixed number of draws after the last, unless a number had to be drawn again.
pub(super) fn in_turn(level: Level, stream: &mut Xoroshiro, count: usize) -> Vec<Perlin> {
    static AN_OCTAVE: XoroshiroLeap = XoroshiroLeap::over(3 + 256);
    let starts = iter::successors(Some(*stream), |&start| Some(AN_OCTAVE.after(start)));
    let starts: Vec<_> = starts.take(count + 1).collect();
    let (mut ends, mut perlins) = (starts[..count].to_vec(), Vec::with_capacity(count));
    from_each(level, &mut ends, |perlin| perlins.push(perlin.clone()));
    if ends != starts[1..] {
        return (0..count).map(|_| Perlin::new(stream)).collect();
    }
    *stream = starts[count];
    perlins
}

fn set_up(level: Level, perlins: &mut [Perlin; WIDTH], streams: &mut [Xoroshiro]) {
    dispatch!(level, simd => set_up_lanes(simd, perlins, streams));
}

#[inline(always)]
fn set_up_lanes<S: Simd>(simd: S, perlins: &mut [Perlin; WIDTH], streams: &mut [Xoroshiro]) {
    let mut draws = Draws::new(simd);
    for (lane, (perlin, &(mut stream))) in perlins.iter_mut().zip(&*streams).enumerate() {
        *perlin = Perlin::unshuffled(&mut stream);
        [draws.low[lane], draws.high[lane]] = stream.state();
    }

    let mut ahead = [[0; WIDTH]; LEAD];
    for others in &mut ahead {
        *others = draws.next();
    }
    for first in (0..256 - LEAD).step_by(LEAD) {
        for (step, others) in ahead.iter_mut().enumerate() {
            swap(perlins, first + step, others);
            *others = draws.next();
        }
    }
    for (step, others) in ahead.iter().enumerate() {
        swap(perlins, 256 - LEAD + step, others);
    }

    for (lane, (perlin, stream)) in perlins.iter_mut().zip(streams).enumerate() {
        // `below` draws again only when the fraction is less than the bound: 1 octave in 65,536.
        if draws.least_fractions[2 * lane] < 256 {
            *perlin = Perlin::new(stream);
        } else {
            perlin.wrap_around();
            *stream = Xoroshiro::from_state(draws.low[lane], draws.high[lane]);
        }
    }
}

#[inline(always)]
fn swap(perlins: &mut [Perlin; WIDTH], index: usize, others: &[u64; WIDTH]) {
    for (perlin, other) in perlins.iter_mut().zip(others) {
        perlin.permutation.swap(index, usize::from((other >> 32) as u8));
    }
}

/// The draws of a shuffle in each lane.
struct Draws<S: Simd> {
    low: u64x4<S>,
    high: u64x4<S>,
    /// How many entries are yet to be placed, and above its 32 bits how many have been.
    progress: u64x4<S>,
    /// Each lane's least fraction so far, at twice its index.
    least_fractions: u32x8<S>,
}

impl<S: Simd> Draws<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let (zero, progress) = (u64x4::splat(simd, 0), u64x4::splat(simd, 256));
        Self { low: zero, high: zero, progress, least_fractions: u32x8::splat(simd, u32::MAX) }
    }

    /// The entry that each lane swaps its next one with, above 32 bits that mean nothing.
    #[inline(always)]
    fn next(&mut self) -> [u64; WIDTH] {
        let Self { low, high, progress, .. } = *self;
        let mixed = low ^ high;
        self.low = rotate_left(low, 49) ^ mixed ^ (mixed << 21);
        self.high = rotate_left(mixed, 28);
        self.progress = progress + ((1u64 << 32) - 1);
        let draw = rotate_left(low + high, 17) + low;
        let product: u32x8<S> = ((draw & 0xFFFF_FFFF) * (progress & 0xFFFF_FFFF)).bitcast();
        self.least_fractions = self.least_fractions.min(product);
        (product + progress.bitcast::<u32x8<S>>()).bitcast::<u64x4<S>>().to_array()
    }
}

#[inline(always)]
fn rotate_left<S: Simd>(value: u64x4<S>, bits: u32) -> u64x4<S> {
    (value << bits) | (value >> (64 - bits))
}
