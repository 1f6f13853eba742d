//! The biomes under a map.

use mansion_world::{Biome, BiomeMap};

use super::{Chart, SIDE};
use crate::{
    legend::Legend,
    picture::{Colour, Font, Pen, Picture, Point, Raster},
    theme,
};

/// The side of a sample in pixels.
pub const SAMPLE: i32 = 2;
/// Biomes are a few hundred blocks wide, so samples farther apart than this are only grain.
const CLEAR_STEP: u32 = 160;

/// The biomes that a chart covers.
pub struct Terrain {
    samples: Vec<Biome>,
    /// From one sample to the next, in blocks.
    step: u32,
    note: Option<&'static str>,
}

impl Terrain {
    pub fn under(chart: &Chart, biomes: &mut BiomeMap) -> Self {
        let ((first, step), side) = (chart.samples(), (SIDE / SAMPLE) as usize);
        Self { samples: biomes.tile(first.x, first.z, step, side, side), step, note: biomes.note() }
    }

    pub fn draw(&self, picture: &mut Picture, chart: &Chart) {
        picture.lay_under(Raster {
            bounds: chart.bounds,
            scale: SAMPLE,
            palette: Biome::ALL.iter().map(|&biome| self.colour(biome)).collect(),
            indices: self.samples.iter().map(|biome| biome.index()).collect(),
        });
    }

    /// Grain is drawn paler, so that it does not hide the mansions.
    fn colour(&self, biome: Biome) -> [u8; 3] {
        let paler = |channel: u8| channel + (u8::MAX - channel) / 2;
        biome.colour().map(|channel| if self.step > CLEAR_STEP { paler(channel) } else { channel })
    }

    /// Draws the legend and any note under a corner, and returns the height at which they end.
    pub fn explain(&self, picture: &mut Picture, (left, top): Point, width: i32) -> i32 {
        let mut legend = Legend::default();
        for &biome in Biome::ALL.iter().filter(|biome| self.samples.contains(biome)) {
            let [red, green, blue] = self.colour(biome);
            legend.swatch(biome.name(), Colour(red, green, blue));
        }
        let bottom = legend.draw(picture, (left, top), width, 14);
        let pen = Pen::new(Font::regular(17), theme::WARNING);
        self.note.map_or(bottom, |note| picture.paragraph(note, (left, bottom + 12), width, pen))
    }
}
