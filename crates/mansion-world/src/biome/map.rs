//! A world's biomes, tile by tile.

use std::fmt;

use mansion_base::{Change, Column, Edition, WORLD_BORDER, simd};

use crate::{
    Biome, Caveat, Doubt, World,
    generator::{
        layers::LayerMap,
        noise::LANES,
        overworld::{Overworld, climate},
    },
};

/// Blocks beyond this show what lies at it, which keeps all arithmetic in range.
const FARTHEST: i64 = 2 * WORLD_BORDER as i64;

/// The surface biomes that a world's seed gives. It keeps what it has set up, so keep it between tiles.
///
/// ```
/// use mansion_world::{Biome, World};
///
/// let mut map = World::new(69, "1.20.6".parse()?).biome_map().expect("the game is plain");
/// assert_eq!(map.tile(528, -3392, 4, 1, 1), [Biome::DarkForest]);
/// # Ok::<(), mansion_world::UnknownVersion>(())
/// ```
pub struct BiomeMap {
    model: Model,
    note: Option<&'static str>,
}

enum Model {
    Layers(Box<LayerMap>),
    Noise(Box<Overworld>),
}

impl World {
    /// The Overworld's biomes. They are unknown in Bedrock Edition before 1.18, and where a pack, a
    /// plugin or a custom generator changes the world in a way that we don't model.
    pub fn biome_map(&self) -> Option<BiomeMap> {
        let settings = self.settings();
        let (version, world_type) = (settings.biomes_version(), settings.world_type());
        let hides_biomes = |caveat: &Caveat| {
            matches!(caveat, Caveat::Plugin { .. }) || caveat.doubt() == Some(Doubt::Unmodelled)
        };
        if settings.caveats().iter().any(hides_biomes) {
            return None;
        }
        let (seed, level) = (self.seed(), simd::level());
        let model = match version.has(Change::NoiseBiomes) {
            true => Model::Noise(Box::new(Overworld::new(seed, version, world_type, level))),
            false => Model::Layers(Box::new(LayerMap::new(seed, version, world_type, level))),
        };
        let note = if version.edition() == Edition::Bedrock {
            Some(
                "The biomes are Java Edition's, whose climate Bedrock shares. Only dark forest has been checked.",
            )
        } else if settings.doubt().is_some() {
            Some("The biomes are the plain game's, and this world may have others.")
        } else {
            self.has_land().then_some(
                "The biomes are predicted from the seed, and land explored in another version may differ.",
            )
        };
        Some(BiomeMap { model, note })
    }
}

impl BiomeMap {
    /// The biomes of the blocks (`x` + i·`step`, `z` + j·`step`), in `height` rows of `width`.
    ///
    /// The cost grows with the samples, whatever their `step`. Biomes lie on a grid of 4 blocks, so
    /// a smaller step gains nothing. Before 1.18 a step above 16 reads a coarser layer, which has no
    /// rivers and rougher borders.
    pub fn tile(&mut self, x: i32, z: i32, step: u32, width: usize, height: usize) -> Vec<Biome> {
        let along = |start: i32, index: usize| {
            (i64::from(start) + index as i64 * i64::from(step)).clamp(-FARTHEST, FARTHEST) as i32
        };
        let column = |index: usize| Column::new(along(x, index % width), along(z, index / width));
        let mut tile = vec![Biome::Ocean; width * height];
        match &mut self.model {
            Model::Noise(world) => {
                for (first, batch) in (0..).step_by(LANES).zip(tile.chunks_mut(LANES)) {
                    let columns = (first..first + batch.len()).map(column);
                    let biomes = climate::surface_biomes(world, columns);
                    batch.iter_mut().zip(biomes).for_each(|(sample, biome)| *sample = biome);
                }
            }
            Model::Layers(layers) => {
                for west in (0..width).step_by(LayerMap::STRIP) {
                    let east = width.min(west + LayerMap::STRIP);
                    for index in (0..height).flat_map(|row| row * width + west..row * width + east)
                    {
                        tile[index] = layers.at(column(index), step);
                    }
                }
            }
        }
        tile
    }

    /// What to say beside the map, as sentences, if the world's real biomes may be others.
    pub fn note(&self) -> Option<&'static str> {
        self.note
    }
}

impl fmt::Debug for BiomeMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BiomeMap").field("note", &self.note).finish_non_exhaustive()
    }
}
