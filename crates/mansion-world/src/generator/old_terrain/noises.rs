//! The noises of the terrain, which one 48-bit stream makes in turn.
//!
//! Their points are counted in cells, not in blocks.

use fearless_simd::Level;
use mansion_base::{Change, Version, random::JavaRandom};

use super::surface::SurfaceNoise;
use crate::generator::noise::{BlendedNoise, Lanes, OctaveNoise, Points, Smear, SmearedPoints};

/// The scale of the limit noises on every axis. The game holds it in single precision.
const COORDINATE_SCALE: f32 = 684.412;
/// How many times wider, and how many times higher, the main noise is.
const MAIN_STRETCH: [f32; 2] = [80.0, 160.0];
const DEPTH_SCALE: f64 = 200.0;
const DEPTH_OCTAVES: usize = 16;
/// The octaves of a noise that nothing reads.
const UNUSED_OCTAVES: usize = 10;

pub(super) struct TerrainNoises {
    blended: BlendedNoise,
    pub surface: SurfaceNoise,
    depth: OctaveNoise,
    /// The main noise's scale across and up.
    main_scales: [f64; 2],
    slack: f64,
}

impl TerrainNoises {
    pub fn new(mut stream: JavaRandom, version: Version, level: Level) -> Self {
        let blended = BlendedNoise::new(level, &mut stream, 512.0);
        let surface = SurfaceNoise::new(&mut stream);
        if version.has(Change::NoiseColumns) {
            OctaveNoise::skip(&mut stream, UNUSED_OCTAVES);
        } else {
            OctaveNoise::new(level, &mut stream, UNUSED_OCTAVES);
        }
        let depth = OctaveNoise::new(level, &mut stream, DEPTH_OCTAVES).flattened();

        let main_scales = MAIN_STRETCH.map(|stretch| match version.has(Change::NoiseColumns) {
            true => f64::from(COORDINATE_SCALE) / f64::from(stretch),
            false => f64::from(COORDINATE_SCALE / stretch),
        });
        let slack = if version.has(Change::SmearSlack) { Smear::SLACK } else { 0.0 };
        Self { blended, surface, depth, main_scales, slack }
    }

    /// The blended noise at these corners.
    pub fn blended(&self, corners: &Points) -> Lanes {
        self.blended.sample(&self.for_limits(corners), &self.scaled(corners, self.main_scales))
    }

    /// Whether a few octaves prove that the blended noise is below `ceilings` at all these corners.
    pub fn blended_is_surely_below(&self, corners: &Points, ceilings: &Lanes) -> bool {
        self.blended.is_surely_below(&self.for_limits(corners), ceilings)
    }

    /// What the depth noise adds to the biomes' depth in these corner columns.
    pub fn depth_offsets(&self, corners: &Points) -> Lanes {
        self.depth.sum(&corners.scaled(DEPTH_SCALE, 0.0), None).map(|sum| {
            let noise = sum / 8000.0;
            let folded = if noise < 0.0 { -noise * 0.3 } else { noise };
            let offset = folded * 3.0 - 2.0;
            if offset < 0.0 { offset / 28.0 } else { offset.min(1.0) / 40.0 }
        })
    }

    fn for_limits(&self, corners: &Points) -> SmearedPoints {
        self.scaled(corners, [COORDINATE_SCALE.into(); 2])
    }

    fn scaled(&self, corners: &Points, [xz_scale, y_scale]: [f64; 2]) -> SmearedPoints {
        let smear = Smear { step: y_scale, slack: self.slack };
        SmearedPoints { points: corners.scaled(xz_scale, y_scale), smear }
    }
}
