//! [`perlin::sum`] for many points at once, bit for bit.

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch, prelude::*};

use super::{
    perlin::{self, CORNER_BYTES, Octave, Perlin, Smear, TO_LOW_BITS, WRAP_PERIOD, lerp3},
    points::{LANES, Lanes, Points},
};

/// The sum of `octaves` at each point.
pub(super) fn sum(
    level: Level,
    octaves: &[Octave],
    points: &Points,
    smear: Option<Smear>,
) -> Lanes {
    let mut sums = [0.0; LANES];
    if points.len == 1 {
        sums[0] = sum_at(level, octaves, points.get(0), smear);
    } else {
        dispatch!(level, simd => sum_lanes(simd, octaves, points, smear, &mut sums));
    }
    sums
}

/// The plain sum, compiled for `level` so that rounding down is one instruction.
pub(super) fn sum_at(
    level: Level,
    octaves: &[Octave],
    point: [f64; 3],
    smear: Option<Smear>,
) -> f64 {
    dispatch!(level, _ => perlin::sum(octaves, point, smear))
}

#[inline(always)]
fn sum_lanes<S: Simd>(
    simd: S,
    octaves: &[Octave],
    points: &Points,
    smear: Option<Smear>,
    sums: &mut Lanes,
) {
    for Octave { perlin, scaling } in octaves {
        // Finding the cubes is one long chain, so all of them are found before any is used.
        let mut cubes = ArrayVec::<Cube<S>, LANES>::new();
        let smear = smear.map(|smear| smear.scaled(scaling.frequency));
        for start in (0..points.len).step_by(S::f64s::LEN) {
            let lanes = start..start + S::f64s::LEN;
            let x = S::f64s::from_slice(simd, &points.x[lanes.clone()]) * scaling.frequency;
            let y = S::f64s::from_slice(simd, &points.y[lanes.clone()]) * scaling.frequency;
            let z = S::f64s::from_slice(simd, &points.z[lanes]) * scaling.frequency;
            cubes.push(enter(simd, perlin, [x, y, z], smear));
        }
        for (cube, sums) in cubes.iter().zip(sums.chunks_exact_mut(S::f64s::LEN)) {
            let term = sample(cube) * scaling.amplitude * scaling.weight;
            (S::f64s::from_slice(simd, sums) + term).store_slice(sums);
        }
    }
}

struct Cube<S: Simd> {
    gradients: S::u64s,
    inside: [S::f64s; 3],
    weights: [S::f64s; 3],
}

#[inline(always)]
fn enter<S: Simd>(simd: S, perlin: &Perlin, point: [S::f64s; 3], smear: Option<Smear>) -> Cube<S> {
    let (cube_x, x) = locate::<S>(point[0], perlin.origin[0]);
    let (cube_y, mut y) = locate::<S>(point[1], perlin.origin[1]);
    let (cube_z, z) = locate::<S>(point[2], perlin.origin[2]);
    let weights = [smoothstep::<S>(x), smoothstep::<S>(y), smoothstep::<S>(z)];
    if let Some(Smear { step, slack }) = smear {
        let capped = (point[1].simd_ge(0.0) & point[1].simd_lt(y)).select(point[1], y);
        y -= (capped / step + slack).floor() * step;
    }
    let hashes = corner_hashes(simd, perlin, [cube_x, cube_y, cube_z]);
    Cube {
        gradients: look_up_gradients(simd, hashes.bitcast()).bitcast(),
        inside: [x, y, z],
        weights,
    }
}

#[inline(always)]
fn sample<S: Simd>(&Cube { gradients, inside: [x, y, z], weights }: &Cube<S>) -> S::f64s {
    let (east, up, south) = (x - 1.0, y - 1.0, z - 1.0);
    let corners = [
        dot::<S>(gradients, 0, [x, y, z]),
        dot::<S>(gradients, 1, [east, y, z]),
        dot::<S>(gradients, 2, [x, up, z]),
        dot::<S>(gradients, 3, [east, up, z]),
        dot::<S>(gradients, 4, [x, y, south]),
        dot::<S>(gradients, 5, [east, y, south]),
        dot::<S>(gradients, 6, [x, up, south]),
        dot::<S>(gradients, 7, [east, up, south]),
    ];
    lerp3(weights, corners)
}

/// A coordinate's cube, in the low byte of each lane, and its place inside that cube.
#[inline(always)]
fn locate<S: Simd>(coordinate: S::f64s, origin: f64) -> (S::u64s, S::f64s) {
    let wrapped = coordinate - (coordinate * (1.0 / WRAP_PERIOD) + 0.5).floor() * WRAP_PERIOD;
    let position = wrapped + origin;
    let cube = position.floor();
    ((cube + TO_LOW_BITS).to_bits(), position - cube)
}

#[inline(always)]
fn smoothstep<S: Simd>(t: S::f64s) -> S::f64s {
    t * t * t * (t * (t * 6.0 - 15.0) + 10.0)
}

/// [`Perlin::corner_hashes`] in each lane.
#[inline(always)]
fn corner_hashes<S: Simd>(simd: S, perlin: &Perlin, cube: [S::u64s; 3]) -> S::u64s {
    // Only 64-byte registers can shuffle a whole permutation faster than loads can read it.
    if S::u8s::LEN < 64 {
        let mut hashes = cube[0];
        for lane in 0..S::u64s::LEN {
            let cube = [cube[0][lane] as u8, cube[1][lane] as u8, cube[2][lane] as u8];
            hashes[lane] = perlin.corner_hashes(cube);
        }
        return hashes;
    }
    // For each axis, 1 in the bytes of the corners on its far side.
    const FAR_SIDES: [u64; 3] =
        [0x0101_0101_0000_0000, 0x0101_0000_0101_0000, 0x0100_0100_0100_0100];
    const LOW_BYTES: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 8, 8, 8, 8, 8, 8, 8, 8];
    let low_bytes = S::u8s::block_splat(LOW_BYTES.simd_into(simd));
    let mut hashes = S::u8s::splat(simd, 0);
    for axis in 0..3 {
        let near = cube[axis].to_bytes().swizzle_dyn_within_blocks(low_bytes);
        let index = hashes + near + S::u64s::splat(simd, FAR_SIDES[axis]).to_bytes();
        let lower = look_up_half(simd, &perlin.permutation[..128], index);
        let upper = look_up_half(simd, &perlin.permutation[128..256], index);
        hashes = index.simd_lt(128).select(lower, upper);
    }
    hashes.bitcast()
}

#[inline(always)]
fn look_up_half<S: Simd>(simd: S, half: &[u8], index: S::u8s) -> S::u8s {
    let (first, second) = half.split_at(64);
    S::u8s::from_slice(simd, first)
        .concat_swizzle_dyn(S::u8s::from_slice(simd, second), index & 127)
}

// Every gradient is ±(x or y) ± (y or z), so four flags describe it.
const MINUS_FIRST: u8 = 1;
const MINUS_SECOND: u8 = 2;
const FIRST_IS_Y: u8 = 4;
const SECOND_IS_Z: u8 = 8;

#[inline(always)]
fn look_up_gradients<S: Simd>(simd: S, hashes: S::u8s) -> S::u8s {
    const FLAGS: [u8; 16] = {
        let mut flags = [0; 16];
        let mut index = 0;
        while index < 16 {
            let [x, y, z] = perlin::GRADIENTS[index];
            let (first, second) = (if x == 0.0 { y } else { x }, if z == 0.0 { y } else { z });
            flags[index] = ((first < 0.0) as u8 * MINUS_FIRST)
                | ((second < 0.0) as u8 * MINUS_SECOND)
                | ((x == 0.0) as u8 * FIRST_IS_Y)
                | ((z != 0.0) as u8 * SECOND_IS_Z);
            index += 1;
        }
        flags
    };
    S::u8s::block_splat(FLAGS.simd_into(simd)).swizzle_dyn_within_blocks(hashes & 15)
}

/// The product of a corner's gradient and the way from that corner.
#[inline(always)]
fn dot<S: Simd>(gradients: S::u64s, corner: usize, [x, y, z]: [S::f64s; 3]) -> S::f64s {
    let first = as_sign::<S>(gradients, corner, FIRST_IS_Y).simd_eq(0).select(x, y);
    let second = as_sign::<S>(gradients, corner, SECOND_IS_Z).simd_eq(0).select(y, z);
    S::f64s::from_bits(first.to_bits() ^ as_sign::<S>(gradients, corner, MINUS_FIRST))
        + S::f64s::from_bits(second.to_bits() ^ as_sign::<S>(gradients, corner, MINUS_SECOND))
}

/// One flag of a corner's gradient, alone in the sign bit.
#[inline(always)]
fn as_sign<S: Simd>(gradients: S::u64s, corner: usize, flag: u8) -> S::u64s {
    (gradients << (63 - 8 * CORNER_BYTES[corner] - flag.ilog2())) & (1u64 << 63)
}
