//! A grid of colours that is too fine to be drawn as shapes.

use super::{Rect, indexed::Indexed};

/// Square cells that fill a rectangle, row by row.
#[derive(Clone)]
pub struct Raster {
    pub bounds: Rect,
    /// The side of a cell in pixels.
    pub scale: i32,
    pub palette: Vec<[u8; 3]>,
    pub indices: Vec<u8>,
}

impl Raster {
    /// Paints it on `pixels`, whose rows are `width` long.
    pub(super) fn paint(&self, pixels: &mut [[u8; 3]], width: usize) {
        let (Rect { left, top, right, .. }, scale) = (self.bounds, self.scale as usize);
        let rows =
            self.indices.chunks(self.columns()).flat_map(|row| std::iter::repeat_n(row, scale));
        for (pixels, row) in pixels.chunks_mut(width).skip(top as usize).zip(rows) {
            for (cell, &index) in pixels[left as usize..right as usize].chunks_mut(scale).zip(row) {
                cell.fill(self.palette[usize::from(index)]);
            }
        }
    }

    /// A PNG file with a pixel for each cell.
    pub(super) fn png(&self) -> Vec<u8> {
        let palette = self.palette.as_flattened().to_vec();
        Indexed { palette, indices: self.indices.clone() }.png(self.columns())
    }

    fn columns(&self) -> usize {
        (self.bounds.width() / self.scale) as usize
    }
}
