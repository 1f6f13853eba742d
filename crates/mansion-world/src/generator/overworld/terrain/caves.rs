//! The noise caves. Each formula gives a density, which is negative inside the cave.

use super::{BOTTOM, TOP, shape::y_clamped_gradient};
use crate::generator::noise::{LANES, Lanes, Noise, Noises, Points, each};

/// Where the density is less than this, near the surface, only cave entrances are cut.
const DEEP: f64 = 1.5625;

/// The noises that every column needs.
const NEAR_THE_SURFACE: [Noise; 11] = [
    Noise::SpaghettiRoughnessModulator,
    Noise::SpaghettiRoughness,
    Noise::Spaghetti3dRarity,
    Noise::Spaghetti3d1,
    Noise::Spaghetti3d2,
    Noise::Spaghetti3dThickness,
    Noise::CaveEntrance,
    Noise::Noodle,
    Noise::NoodleThickness,
    Noise::NoodleRidgeA,
    Noise::NoodleRidgeB,
];

/// The caves at some blocks that lie at one height.
pub(super) struct Caves<'a> {
    pub noises: &'a mut Noises,
    pub blocks: Points,
    pub y: i32,
}

/// The thin, winding caves. They are cut after interpolation, from four values of their own.
pub(super) struct Noodles {
    /// There are noodles only where this is not negative.
    pub toggle: Lanes,
    pub thickness: Lanes,
    pub ridges: [Lanes; 2],
}

impl Caves<'_> {
    /// Cuts every cave but the noodles out of the density `solid`.
    pub fn cut(&mut self, solid: &Lanes) -> Lanes {
        self.noises.prepare(&NEAR_THE_SURFACE);
        let roughness = self.spaghetti_roughness();
        let entrances = self.entrances(&roughness);
        let shallow = each(|i| solid[i].min(5.0 * entrances[i]));
        if !self.blocks.any(|i| solid[i] >= DEEP) {
            return shallow;
        }
        let (cheese_caves, spaghetti_2d, pillars) =
            (self.cheese_caves(solid), self.spaghetti_2d(), self.pillars());
        each(|i| {
            let hollow = cheese_caves[i].min(entrances[i]).min(spaghetti_2d[i] + roughness[i]);
            let pillar = if pillars[i] < 0.03 { -1_000_000.0 } else { pillars[i] };
            if solid[i] < DEEP { shallow[i] } else { hollow.max(pillar) }
        })
    }

    /// The roughness of tunnel walls.
    pub fn spaghetti_roughness(&mut self) -> Lanes {
        let strength = self.noise(Noise::SpaghettiRoughnessModulator, 1.0, 1.0);
        let roughness = self.noise(Noise::SpaghettiRoughness, 1.0, 1.0);
        each(|i| (-0.05 - 0.05 * strength[i]) * (roughness[i].abs() - 0.4))
    }

    /// Open mouths, and the tunnels that wind in all directions.
    pub fn entrances(&mut self, roughness: &Lanes) -> Lanes {
        let size = self.noise(Noise::Spaghetti3dRarity, 2.0, 1.0).map(|rarity| match rarity {
            ..-0.5 => 0.75,
            ..0.0 => 1.0,
            ..0.5 => 1.5,
            _ => 2.0,
        });
        let first = self.weird_scaled_sampler(Noise::Spaghetti3d1, &size);
        let second = self.weird_scaled_sampler(Noise::Spaghetti3d2, &size);
        let thickness = self.noise(Noise::Spaghetti3dThickness, 1.0, 1.0);
        let mouth = self.noise(Noise::CaveEntrance, 0.75, 0.5);
        let narrowing = y_clamped_gradient(self.y, (-10, 0.3), (30, 0.0));
        each(|i| {
            let width = -0.0765 - 0.011499999999999996 * thickness[i];
            let tunnel = (first[i].max(second[i]) + width).clamp(-1.0, 1.0);
            (0.37 + mouth[i] + narrowing).min(roughness[i] + tunnel)
        })
    }

    /// The tunnels that keep to one level.
    pub fn spaghetti_2d(&mut self) -> Lanes {
        let size = self.noise(Noise::Spaghetti2dModulator, 2.0, 1.0).map(|rarity| match rarity {
            ..-0.75 => 0.5,
            ..-0.5 => 0.75,
            ..0.5 => 1.0,
            ..0.75 => 2.0,
            _ => 3.0,
        });
        let sheet = self.weird_scaled_sampler(Noise::Spaghetti2d, &size);
        let thickness = self.noise(Noise::Spaghetti2dThickness, 2.0, 1.0);
        let elevation = self.noise(Noise::Spaghetti2dElevation, 1.0, 0.0);
        let level = y_clamped_gradient(self.y, (BOTTOM, 8.0), (TOP, -40.0));
        each(|i| {
            let width = -0.95 - 0.35000000000000003 * thickness[i];
            let layer = cube((8.0 * elevation[i] + level).abs() + width);
            (sheet[i] + 0.083 * width).max(layer).clamp(-1.0, 1.0)
        })
    }

    /// The columns of rock that stand in caves.
    pub fn pillars(&mut self) -> Lanes {
        let pillar = self.noise(Noise::Pillar, 25.0, 0.3);
        let rareness = self.noise(Noise::PillarRareness, 1.0, 1.0);
        let thickness = self.noise(Noise::PillarThickness, 1.0, 1.0);
        each(|i| (2.0 * pillar[i] + (-1.0 - rareness[i])) * cube(0.55 + 0.55 * thickness[i]))
    }

    /// The big halls, which close towards the surface.
    fn cheese_caves(&mut self, solid: &Lanes) -> Lanes {
        let layer = self.noise(Noise::CaveLayer, 1.0, 8.0);
        let cheese = self.noise(Noise::CaveCheese, 1.0, 2.0 / 3.0);
        each(|i| {
            let roof = (1.5 - 0.64 * solid[i]).clamp(0.0, 0.5);
            4.0 * (layer[i] * layer[i]) + ((0.27 + cheese[i]).clamp(-1.0, 1.0) + roof)
        })
    }

    pub fn noodles(&mut self) -> Noodles {
        if self.y < -60 {
            return Noodles {
                toggle: [-1.0; LANES],
                thickness: [0.0; LANES],
                ridges: [[0.0; LANES]; 2],
            };
        }
        let thickness = self.noise(Noise::NoodleThickness, 1.0, 1.0);
        Noodles {
            toggle: self.noise(Noise::Noodle, 1.0, 1.0),
            thickness: thickness.map(|thickness| -0.07500000000000001 - 0.025 * thickness),
            ridges: [Noise::NoodleRidgeA, Noise::NoodleRidgeB]
                .map(|ridge| self.noise(ridge, 8.0 / 3.0, 8.0 / 3.0)),
        }
    }

    /// The distance from the surface on which a noise is zero. A tunnel runs where two cross.
    fn weird_scaled_sampler(&mut self, noise: Noise, size: &Lanes) -> Lanes {
        let values = self.noises.at_all(noise, &self.blocks.shrunk(|i| [size[i]; 3]));
        each(|i| size[i] * values[i].abs())
    }

    fn noise(&mut self, noise: Noise, xz_scale: f64, y_scale: f64) -> Lanes {
        self.noises.at_all(noise, &self.blocks.scaled(xz_scale, y_scale))
    }
}

fn cube(value: f64) -> f64 {
    value * value * value
}
