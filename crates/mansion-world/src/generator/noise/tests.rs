//! The noises against the reference model's checkpoints, and the kernels against the plain code.

use std::array;

use mansion_base::{random::JavaRandom, simd};

use super::{catalogue::Scaling, *};
use crate::vectors::{Row, assert_close, checkpoints};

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
    // This state draws a number whose low half is 0, which is drawn again for most bounds.
    streams.extend([4, 5, 100, 256].map(|draws| rewound(Xoroshiro::from_state(1 << 40, 0), draws)));
    let draws_again = |&stream: &Xoroshiro| {
        let (mut shuffled, mut counted) = (stream, stream);
        Perlin::new(&mut shuffled);
        (0..3 + 256).for_each(|_| _ = counted.draw());
        shuffled != counted
    };
    assert!(streams[99..].iter().all(draws_again));

    let scaling = Scaling { frequency: 1.0, amplitude: 1.0, weight: 1.0 };
    for (name, level) in simd::levels() {
        let mut octaves = vec![Octave { perlin: Perlin::BLANK, scaling }; streams.len()];
        shuffle_kernel::set_up(level, &mut octaves, &streams);
        for (octave, mut stream) in octaves.iter().zip(streams.iter().copied()) {
            assert_eq!(octave.perlin, Perlin::new(&mut stream), "{name}");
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
