//! Fitting pixels to a palette, which makes a PNG a third of the work and a GIF possible.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::bitmap::IN_MEMORY;
use crate::signature::{PNG_KEYWORD, SIGNATURE, seal};

type Rgb = [u8; 3];

const PALETTE_SIZE: usize = 256;

/// Pixels as places in a palette.
pub struct Indexed {
    /// Red, green and blue of each entry.
    pub palette: Vec<u8>,
    pub indices: Vec<u8>,
}

impl Indexed {
    /// Keeps the commonest colours exactly, which are all the flat ones. The rest are rare blends
    /// at the edges of glyphs, and take the nearest that is kept.
    pub fn of<'a>(rows: impl Iterator<Item = &'a [Rgb]>) -> Self {
        let mut colours: Vec<(Rgb, usize)> = Vec::new();
        let mut numbers = FxHashMap::default();
        let mut runs = Vec::new();
        for run in rows.flat_map(|row| row.chunk_by(|a, b| a == b)) {
            let number = *numbers.entry(run[0]).or_insert_with(|| {
                colours.push((run[0], 0));
                colours.len() - 1
            });
            colours[number].1 += run.len();
            runs.push((number as u32, run.len() as u32));
        }

        let mut kept = colours.clone();
        kept.sort_unstable_by_key(|&(colour, pixels)| (Reverse(pixels), colour));
        let palette: Vec<Rgb> = kept.iter().take(PALETTE_SIZE).map(|kept| kept.0).collect();
        let places: Vec<u8> = colours.iter().map(|seen| nearest(&palette, seen.0)).collect();

        let mut indices = Vec::with_capacity(colours.iter().map(|seen| seen.1).sum());
        for (number, length) in runs {
            indices.resize(indices.len() + length as usize, places[number as usize]);
        }
        Self { palette: palette.into_flattened(), indices }
    }

    /// The pixels as a PNG file, in rows of `width`.
    pub fn png(self, width: usize) -> Vec<u8> {
        let (Self { palette, indices }, mut file) = (self, Vec::new());
        let mut encoder =
            png::Encoder::new(&mut file, width as u32, (indices.len() / width) as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        encoder.add_text_chunk(PNG_KEYWORD.into(), SIGNATURE.into()).expect(IN_MEMORY);
        let mut writer = encoder.write_header().expect(IN_MEMORY);
        writer.write_image_data(&indices).and_then(|()| writer.finish()).expect(IN_MEMORY);
        seal(file)
    }
}

fn nearest(palette: &[Rgb], colour: Rgb) -> u8 {
    let distance = |entry: &Rgb| -> u32 {
        entry.iter().zip(colour).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..palette.len()).min_by_key(|&place| distance(&palette[place])).unwrap_or(0) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_colours_stay_exact_and_a_rare_one_takes_the_nearest() {
        let greys: Vec<Rgb> = (0..=255).flat_map(|grey| [[grey; 3]; 2]).collect();
        let Indexed { palette, indices } = Indexed::of([&greys[..], &[[9, 10, 11]]].into_iter());
        let (palette, _) = palette.as_chunks::<3>();
        let shown: Vec<Rgb> = indices.iter().map(|&index| palette[usize::from(index)]).collect();
        assert_eq!(shown, [&greys[..], &[[10; 3]]].concat());
    }
}
