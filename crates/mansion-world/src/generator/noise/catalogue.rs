//! The game's named noises: their octaves and how these are weighted.

use std::sync::LazyLock;

use mansion_base::random::NameHash;

macro_rules! noises {
    ($($name:ident = $id:literal, $first_octave:literal, $amplitudes:expr;)*) => {
        /// A named noise.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Noise {
            $($name,)*
        }

        /// Each noise with its id, its first octave and its amplitudes.
        pub(super) const NOISES: &[(Noise, &str, i32, &[f64])] =
            &[$((Noise::$name, concat!("minecraft:", $id), $first_octave, &$amplitudes),)*];
    };
}

noises! {
    AquiferBarrier = "aquifer_barrier", -3, [1.0];
    AquiferFluidLevelFloodedness = "aquifer_fluid_level_floodedness", -7, [1.0];
    AquiferFluidLevelSpread = "aquifer_fluid_level_spread", -5, [1.0];
    AquiferLava = "aquifer_lava", -1, [1.0];
    CaveCheese = "cave_cheese", -8, [0.5, 1.0, 2.0, 1.0, 2.0, 1.0, 0.0, 2.0, 0.0];
    CaveEntrance = "cave_entrance", -7, [0.4, 0.5, 1.0];
    CaveLayer = "cave_layer", -8, [1.0];
    Continentalness = "continentalness", -9, [1.0, 1.0, 2.0, 2.0, 2.0, 1.0, 1.0, 1.0, 1.0];
    ContinentalnessLarge = "continentalness_large", -11,
        [1.0, 1.0, 2.0, 2.0, 2.0, 1.0, 1.0, 1.0, 1.0];
    Erosion = "erosion", -9, [1.0, 1.0, 0.0, 1.0, 1.0];
    ErosionLarge = "erosion_large", -11, [1.0, 1.0, 0.0, 1.0, 1.0];
    Jagged = "jagged", -16, [1.0; 16];
    Noodle = "noodle", -8, [1.0];
    NoodleRidgeA = "noodle_ridge_a", -7, [1.0];
    NoodleRidgeB = "noodle_ridge_b", -7, [1.0];
    NoodleThickness = "noodle_thickness", -8, [1.0];
    Offset = "offset", -3, [1.0, 1.0, 1.0, 0.0];
    Pillar = "pillar", -7, [1.0, 1.0];
    PillarRareness = "pillar_rareness", -8, [1.0];
    PillarThickness = "pillar_thickness", -8, [1.0];
    Ridge = "ridge", -7, [1.0, 2.0, 1.0, 0.0, 0.0, 0.0];
    Spaghetti2d = "spaghetti_2d", -7, [1.0];
    Spaghetti2dElevation = "spaghetti_2d_elevation", -8, [1.0];
    Spaghetti2dModulator = "spaghetti_2d_modulator", -11, [1.0];
    Spaghetti2dThickness = "spaghetti_2d_thickness", -11, [1.0];
    Spaghetti3d1 = "spaghetti_3d_1", -7, [1.0];
    Spaghetti3d2 = "spaghetti_3d_2", -7, [1.0];
    Spaghetti3dRarity = "spaghetti_3d_rarity", -11, [1.0];
    Spaghetti3dThickness = "spaghetti_3d_thickness", -8, [1.0];
    SpaghettiRoughness = "spaghetti_roughness", -5, [1.0];
    SpaghettiRoughnessModulator = "spaghetti_roughness_modulator", -8, [1.0];
    Temperature = "temperature", -10, [1.5, 0.0, 1.0, 0.0, 0.0, 0.0];
    TemperatureLarge = "temperature_large", -12, [1.5, 0.0, 1.0, 0.0, 0.0, 0.0];
    Vegetation = "vegetation", -8, [1.0, 1.0, 0.0, 0.0, 0.0, 0.0];
    VegetationLarge = "vegetation_large", -10, [1.0, 1.0, 0.0, 0.0, 0.0, 0.0];
}

/// What a noise is made of, whatever the seed. Its two halves have the same parameters.
pub(super) struct NoiseParameters {
    pub name: NameHash,
    /// The octaves whose amplitude is not zero, coarsest first.
    pub octaves: Vec<(NameHash, Scaling)>,
    /// The factor on the sum of both halves.
    pub value_factor: f64,
}

/// How one octave enters a sum. The two factors stay apart because their product would round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scaling {
    pub frequency: f64,
    pub amplitude: f64,
    pub weight: f64,
}

impl NoiseParameters {
    pub fn of(noise: Noise) -> &'static Self {
        static ALL: LazyLock<Vec<NoiseParameters>> = LazyLock::new(|| {
            let parameters =
                |&(_, id, first, amplitudes)| NoiseParameters::new(id, first, amplitudes);
            NOISES.iter().map(parameters).collect()
        });
        &ALL[noise as usize]
    }

    fn new(id: &str, first_octave: i32, amplitudes: &[f64]) -> Self {
        let count = amplitudes.len() as i32;
        let used: Vec<i32> = (0..count).filter(|&i| amplitudes[i as usize] != 0.0).collect();
        let octave = |&i: &i32| {
            let scaling = Scaling {
                frequency: power_of_two(first_octave + i),
                amplitude: amplitudes[i as usize],
                weight: power_of_two(count - 1 - i) / (power_of_two(count) - 1.0),
            };
            (NameHash::of(&format!("octave_{}", first_octave + i)), scaling)
        };
        let span = f64::from(used[used.len() - 1] - used[0] + 1);
        Self {
            name: NameHash::of(id),
            octaves: used.iter().map(octave).collect(),
            value_factor: (1.0 / 6.0) / (0.1 * (1.0 + 1.0 / span)),
        }
    }
}

/// Exact, which `powi` does not promise to be.
pub(super) const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((1023 + exponent) as u64) << 52)
}
