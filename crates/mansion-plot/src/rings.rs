//! Where concentric rings lie.

use mansion_base::wording::grouped;
use mansion_world::ConcentricRings;

use crate::{
    legend::Legend,
    picture::{Font, Pen, Picture, Rect},
    theme,
    ticks::round_step,
    title::{MARGIN, TitleBlock},
};

/// From the middle of the chart to the outermost ring's edge, in pixels.
const RADIUS: i32 = 460;
const AXIS: Pen = Pen::new(Font::regular(14), theme::FAINT_INK).centred();
const COUNT: Pen = Pen::new(Font::bold(14), theme::INK).centred();

/// Draws each ring to scale, with its number of attempts wherever that fits.
pub fn rings(title: &str, caption: &str, rings: ConcentricRings) -> Picture {
    let bands: Vec<_> = rings.bands().collect();
    let reach = bands.last().map_or(0, |band| *band.radii.end()).max(ConcentricRings::DRIFT);
    let pixels = |blocks: u32| (u64::from(blocks) * RADIUS as u64 / u64::from(reach)) as i32;

    let mut picture = Picture::new(2 * (RADIUS + 2 * MARGIN), theme::WHITE);
    let top = TitleBlock { title, caption, size: 32, north_arrow: true }.draw(&mut picture) + 20;
    let (x, y) = (picture.width() / 2, top + RADIUS);
    for band in bands.iter().rev() {
        let inner = pixels(*band.radii.start());
        picture.disc((x, y), pixels(*band.radii.end()).max(inner + 2), theme::HEATMAP_HALLWAY);
        picture.disc((x, y), inner, theme::WHITE);
    }
    let mut last_label = y;
    for band in &bands {
        let at = y - pixels(band.radii.start().midpoint(*band.radii.end()));
        if last_label - at > COUNT.font.size {
            picture.text(grouped(band.attempts.into()), (x, at), COUNT);
            last_label = at;
        }
    }
    picture.disc((x, y), 3, theme::INK);

    let (axis, step) = (y + RADIUS + 16, round_step(f64::from(reach) / 5.0) as usize);
    picture.fill(Rect::new((x - RADIUS, axis), 2 * RADIUS, 1), theme::FAINT_INK);
    for blocks in (0..=reach).step_by(step) {
        for side in [1, -1].into_iter().take(if blocks == 0 { 1 } else { 2 }) {
            let across = x + side * pixels(blocks);
            picture.fill(Rect::new((across, axis), 1, 6), theme::FAINT_INK);
            picture.text(
                (i64::from(side) * i64::from(blocks)).to_string(),
                (across, axis + 18),
                AXIS,
            );
        }
    }
    picture.text("x in blocks", (x, axis + 42), AXIS);
    let mut legend = Legend::default();
    legend.swatch("A ring, with its number of attempts", theme::HEATMAP_HALLWAY);
    let bottom = legend.draw(&mut picture, (MARGIN, axis + 64), 2 * RADIUS, 17);
    picture.ending_at(bottom + MARGIN)
}

#[cfg(test)]
mod tests {
    use mansion_base::Version;
    use mansion_world::StructureSets;

    #[test]
    fn any_rings_are_legible() {
        for (distance, spread, count) in [(32, 3, 128), (0, 0, 1), (1023, 1, 4095), (1, 1023, 4095)]
        {
            let mut sets = StructureSets::vanilla(Version::NEWEST);
            let text = format!(
                "{{structures: [], placement: {{type: 'concentric_rings', salt: 0, \
                 preferred_biomes: [], distance: {distance}, spread: {spread}, count: {count}}}}}"
            );
            sets.define("my:set", "set.json", &text);
            super::rings("Rings", "", sets.get("my:set").unwrap().rings().unwrap())
                .assert_legible();
        }
    }
}
