//! [`Lattice::new`] for several independent lattices at once, bit for bit.
//!
//! One shuffle is 256 dependent steps, but the streams of different lattices fill a vector and
//! their swaps overlap.

use fearless_simd::{Level, dispatch, prelude::*, u32x16, u64x8};

use super::{
    lattice::{Lattice, Octave},
    xoroshiro::Xoroshiro,
};

const WIDTH: usize = 8;

/// Sets up each octave's lattice, which must be [`Lattice::UNSHUFFLED`], from its own stream.
pub(super) fn set_up(level: Level, octaves: &mut [Octave], streams: &[Xoroshiro]) {
    for (octaves, streams) in octaves.chunks_mut(WIDTH).zip(streams.chunks(WIDTH)) {
        dispatch!(level, simd => set_up_lanes(simd, octaves, streams));
    }
}

#[inline(always)]
fn set_up_lanes<S: Simd>(simd: S, octaves: &mut [Octave], streams: &[Xoroshiro]) {
    let (mut low, mut high) = ([0; WIDTH], [0; WIDTH]);
    for (lane, (octave, mut stream)) in octaves.iter_mut().zip(streams.iter().copied()).enumerate()
    {
        octave.lattice.origin = Lattice::draw_origin(&mut stream);
        (low[lane], high[lane]) = (stream.low, stream.high);
    }

    let (mut low, mut high) = (u64x8::simd_from(simd, low), u64x8::simd_from(simd, high));
    let mut least_fraction = u32x16::splat(simd, u32::MAX);
    for index in 0..256 {
        let draw = rotate_left(low + high, 17) + low;
        let mixed = low ^ high;
        low = rotate_left(low, 49) ^ mixed ^ (mixed << 21);
        high = rotate_left(mixed, 28);

        let product = (draw & 0xFFFF_FFFF) * (256 - index);
        least_fraction = least_fraction.min(product.bitcast::<u32x16<S>>());
        let others = ((product >> 32) + index).to_array();
        for (octave, other) in octaves.iter_mut().zip(others) {
            octave.lattice.permutation.swap(index as usize, usize::from(other as u8));
        }
    }

    // `below` draws again only when the fraction is less than the bound: 1 lattice in 65,536.
    for (lane, (octave, mut stream)) in octaves.iter_mut().zip(streams.iter().copied()).enumerate()
    {
        if least_fraction[2 * lane] < 256 {
            octave.lattice = Lattice::new(&mut stream);
        }
    }
}

#[inline(always)]
fn rotate_left<S: Simd>(value: u64x8<S>, bits: u32) -> u64x8<S> {
    (value << bits) | (value >> (64 - bits))
}
