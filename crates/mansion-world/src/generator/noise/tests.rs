//! The noises against the reference model's checkpoints, and the kernels against the plain code.

use std::array;

use mansion_base::{
    random::{JavaRandom, XoroshiroLeap},
    simd,
};

use super::{
    bounds::{MOST_CURVATURE, MOST_VALUE},
    perlin::GRADIENTS,
    *,
};
use crate::vectors::{Row, assert_close, checkpoints};

/// This state draws a number whose low half is 0, which is drawn again for most bounds.
const DRAWS_AGAIN: Xoroshiro = Xoroshiro::from_state(1 << 40, 0);

fn point(row: &Row) -> [f64; 3] {
    ["x", "y", "z"].map(|axis| row.get(axis))
}

fn word(row: &Row) -> u64 {
    u64::from_str_radix(row.text("value").trim_start_matches("0x"), 16).unwrap()
}

fn noise_named(name: &str) -> Noise {
    NOISES.iter().find(|noise| noise.1 == name).unwrap().0
}

/// Up to sixteen blocks, near 0, 0 or as far out as the world border.
fn random_blocks(random: &mut JavaRandom) -> Points {
    let (len, reach) = (2 + random.below(15), 30_010_000 >> random.below(24));
    let mut between =
        |low: i32, high: i32| f64::from(low + random.below((high - low) as u32) as i32);
    (0..len).map(|_| [between(-reach, reach), between(-64, 320), between(-reach, reach)]).collect()
}

/// The stream that reaches the state of `stream` after so many draws.
fn rewound(stream: Xoroshiro, draws: usize) -> Xoroshiro {
    (0..draws).fold(stream, |stream, _| {
        let [low, high] = stream.state();
        let mixed = high.rotate_right(28);
        let low = (low ^ mixed ^ mixed << 21).rotate_right(49);
        Xoroshiro::from_state(low, low ^ mixed)
    })
}

#[test]
fn the_stream_matches_the_checkpoints() {
    for rows in checkpoints("xoro").chunks(7) {
        let mut stream = Xoroshiro::new(rows[0].seed());
        let [low, high] = stream.state();
        let words = [low, high, stream.draw(), stream.draw()];
        assert_eq!(words, array::from_fn(|i| word(&rows[i])));
        assert_eq!(stream.double(), rows[4].get::<f64>("value"));
        assert_eq!(stream.below(10), rows[5].get::<u32>("value"));
        assert_eq!(stream.below(255), rows[6].get::<u32>("value"));
    }
}

#[test]
fn positional_factories_match_the_checkpoints() {
    for rows in checkpoints("fork").chunks(4) {
        let noises = Noises::new(rows[0].seed(), simd::level());
        let stream = noises.root.named(NameHash::of("minecraft:temperature"));
        // Position 0, 0, 0 hashes to 0, so its stream starts at the factory's own words.
        let aquifer = noises.aquifer_factory().at([0; 3]);
        assert_eq!(
            [stream.state(), aquifer.state()].concat(),
            rows.iter().map(word).collect::<Vec<_>>()
        );
    }
}

#[test]
fn octaves_match_the_checkpoints() {
    for row in checkpoints("lattice") {
        let mut noises = Noises::new(row.seed(), simd::level());
        let (name, part) = row.text("name").rsplit_once('.').unwrap();
        let Octave { perlin, .. } = match name {
            "temperature.A.octave_-10" => &noises.halves(Noise::Temperature)[0][0],
            "temperature.B.octave_-8" => &noises.halves(Noise::Temperature)[1][1],
            "terrain.low.0" => &noises.blended().min_limit.octaves[0],
            "terrain.selector.7" => &noises.blended().main.octaves[7],
            _ => panic!("unknown lattice {name}"),
        };
        let actual = match part {
            "ox" => perlin.origin[0],
            "oy" => perlin.origin[1],
            "oz" => perlin.origin[2],
            "sample" => perlin.sample(point(&row), None),
            _ => perlin.permutation[part["perm".len()..].parse::<usize>().unwrap()].into(),
        };
        assert_close(actual, &row);
    }
}

#[test]
fn named_noises_match_the_checkpoints() {
    for row in checkpoints("noise") {
        let mut noises = Noises::new(row.seed(), simd::level());
        assert_close(noises.at(noise_named(row.text("name")), point(&row)), &row);
    }
}

#[test]
fn every_level_samples_as_the_plain_code_does() {
    let mut random = JavaRandom::new(1);
    for _ in 0..200 {
        let mut noises = Noises::new(random.long(), simd::level());
        let octaves = &noises.blended().max_limit.octaves;
        // Scaled so that wrapping, the cap on steps and negative heights all occur.
        let points = random_blocks(&mut random).scaled(171.103, random.double() * 86.0);
        let smear = |step, slack| Some(Smear { step, slack });
        for smear in [None, smear(684.412, Smear::SLACK), smear(684.412 / 160.0, 0.0)] {
            let plain = (0..points.len).map(|i| perlin::sum(octaves, points.get(i), smear));
            let plain: Vec<u64> = plain.map(f64::to_bits).collect();
            for (name, level) in simd::levels() {
                let sums = sample_kernel::sum(level, octaves, &points, smear).map(f64::to_bits);
                assert_eq!(sums[..points.len], plain, "{name}");
            }
        }
    }
}

#[test]
fn every_level_shuffles_as_the_plain_code_does() {
    let mut random = JavaRandom::new(2);
    let mut streams: Vec<_> = (0..99).map(|_| Xoroshiro::new(random.long())).collect();
    streams.extend([4, 5, 100, 256].map(|draws| rewound(DRAWS_AGAIN, draws)));
    let draws_again = |&stream: &Xoroshiro| {
        let (mut shuffled, mut counted) = (stream, stream);
        Perlin::new(&mut shuffled);
        (0..3 + 256).for_each(|_| _ = counted.draw());
        shuffled != counted
    };
    assert!(streams[99..].iter().all(draws_again));

    let mut plain_ends = streams.clone();
    let plain: Vec<_> = plain_ends.iter_mut().map(Perlin::new).collect();
    for (name, level) in simd::levels() {
        let (mut ends, mut perlins) = (streams.clone(), Vec::new());
        shuffle_kernel::from_each(level, &mut ends, |perlin| perlins.push(perlin.clone()));
        assert_eq!((&perlins, &ends), (&plain, &plain_ends), "{name}");
    }
}

#[test]
fn every_level_draws_octaves_in_turn_as_the_plain_code_does() {
    // The second and the third draw a number again: in their first octave, and in their sixth.
    let streams = [100, 5 * 259 + 100].map(|draws| rewound(DRAWS_AGAIN, draws));
    for start in [Xoroshiro::new(5), streams[0], streams[1]] {
        for count in [0, 1, 5, 6, 16] {
            let mut plain_end = start;
            let plain: Vec<_> = (0..count).map(|_| Perlin::new(&mut plain_end)).collect();
            for (name, level) in simd::levels() {
                let mut end = start;
                assert_eq!(shuffle_kernel::in_turn(level, &mut end, count), plain, "{name}");
                assert_eq!(end, plain_end, "{name}");
            }
        }
    }
}

#[test]
fn a_leap_lands_where_the_draws_do() {
    for (seed, draws) in [(1, 0), (2, 1), (3, 259), (4, 1000)] {
        let mut stream = Xoroshiro::new(seed);
        let leapt = XoroshiroLeap::over(draws).after(stream);
        (0..draws).for_each(|_| _ = stream.draw());
        assert_eq!(leapt, stream);
    }
}

/// An octave is a sum of one term for each corner, so it is greatest when each corner has the
/// gradient that suits it best. By symmetry an eighth of the cube and one sign are enough.
#[test]
fn no_gradients_take_an_octave_past_its_bounds() {
    const STEPS: u32 = 25;
    const NUDGE: f64 = 1e-4;
    let term = |corner: usize, gradient: [f64; 3], point: [f64; 3]| {
        let away: [f64; 3] = array::from_fn(|axis| point[axis] - (corner >> axis & 1) as f64);
        let weights = away.map(f64::abs).map(|t| 1.0 - t.powi(3) * (t * (t * 6.0 - 15.0) + 10.0));
        weights.iter().product::<f64>() * (0..3).map(|i| gradient[i] * away[i]).sum::<f64>()
    };
    let curvature = |corner, gradient, [x, y, z]: [f64; 3]| {
        let [a, b, c] = [x - NUDGE, x, x + NUDGE].map(|x| term(corner, gradient, [x, y, z]));
        (a - 2.0 * b + c) / (NUDGE * NUDGE)
    };
    let most = |of: &dyn Fn(usize, [f64; 3], [f64; 3]) -> f64| {
        let at = |index: u32| {
            let point = [1, STEPS, STEPS * STEPS]
                .map(|stride| f64::from(index / stride % STEPS + 1) / f64::from(2 * STEPS));
            let best = |corner| GRADIENTS.map(|it| of(corner, it, point)).into_iter();
            (0..8).map(|corner| best(corner).fold(f64::MIN, f64::max)).sum()
        };
        (0..STEPS.pow(3)).map(at).fold(0.0, f64::max)
    };
    // What the bounds have to spare covers the points between those tried, and rounding.
    for (bound, most) in [(MOST_VALUE, most(&term)), (MOST_CURVATURE, most(&curvature))] {
        assert!((1.003..1.01).contains(&(bound / most)), "{bound} {most}");
    }
}

#[test]
fn a_noise_keeps_within_its_limit_and_its_range_around_a_point() {
    let mut random = JavaRandom::new(5);
    for &(noise, ..) in NOISES {
        let mut noises = Noises::new(random.long(), simd::level());
        for _ in 0..100 {
            let [x, y, z] = random_blocks(&mut random).get(0);
            let reach = 20.0 * random.double();
            let range = noises.around(noise, [x, y, z], reach);
            let mut near = |along: f64| along + reach * (2.0 * random.double() - 1.0);
            let points = (0..LANES).map(|_| [near(x), y, near(z)]).collect();
            for value in noises.at_all(noise, &points) {
                assert!(range.contains(&value) && value.abs() < noise.limit(), "{noise:?}");
            }
        }
    }
}

#[test]
fn the_bound_on_blended_noise_is_safe_and_useful() {
    let mut random = JavaRandom::new(3);
    let mut noises = Noises::new(random.long(), simd::level());
    let mut settled = 0;
    for _ in 0..2000 {
        let block = Points { len: 1, ..random_blocks(&mut random) };
        let values = noises.base_3d(&block);
        assert!(!noises.base_3d_is_surely_below(&block, &values));
        settled += usize::from(noises.base_3d_is_surely_below(&block, &[0.6; LANES]));
    }
    assert!(settled > 1800, "{settled}");
}

#[test]
fn single_precision_stays_well_within_a_climate_unit() {
    let mut random = JavaRandom::new(4);
    let mut noises = Noises::new(random.long(), simd::level());
    for _ in 0..2000 {
        let point = random_blocks(&mut random).scaled(0.25, 0.0).get(0);
        for noise in [Noise::Offset, Noise::Vegetation, Noise::Temperature, Noise::Continentalness]
        {
            let single = f64::from(noises.in_single_precision(noise, point));
            assert!((single - noises.at(noise, point)).abs() < 1e-5);
        }
    }
}
