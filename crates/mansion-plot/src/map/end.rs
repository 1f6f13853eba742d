//! The End cities around a player, over their islands.

use mansion_base::Column;
use mansion_world::{End, EndGround};

use super::{Backdrop, Chart, MapSite, SAMPLE, SIDE, Subject};
use crate::{
    legend::Legend,
    picture::{Colour, Picture, Point, Raster},
};

const CITIES: Subject = Subject {
    title: "End cities",
    meanings: [
        "Refused attempt",
        "Unchecked city",
        "City",
        "Unchecked city with an elytra",
        "City with an elytra",
    ],
    lists: [
        "No city found",
        "Nearest cities",
        "Nearest with an elytra",
        "With an elytra, then nearest",
    ],
};

/// Islands are a hundred or two blocks wide, so samples farther apart than this are only grain.
const CLEAR_STEP: u32 = 64;

/// Draws End cities as [`map()`](super::map) does mansions, over the islands of `end`. The cities
/// that match are those with an elytra.
pub fn end_map(end: &End, centre: Column, sites: &[MapSite], caption: &str) -> Picture {
    super::draw(
        &CITIES,
        &mut Islands { end, samples: Vec::new(), is_grain: false },
        centre,
        sites,
        caption,
    )
}

struct Islands<'a> {
    end: &'a End,
    samples: Vec<EndGround>,
    is_grain: bool,
}

impl Islands<'_> {
    /// Grain is drawn darker, so that it does not hide the cities.
    fn colour(&self, ground: EndGround) -> [u8; 3] {
        let (own, void) = (ground.colour(), EndGround::Void.colour());
        if self.is_grain { [0, 1, 2].map(|at| own[at] / 3 + void[at] / 3 * 2) } else { own }
    }
}

impl Backdrop for Islands<'_> {
    fn step(&self, least: u32) -> u32 {
        End::cheap_step(least)
    }

    fn draw(&mut self, picture: &mut Picture, chart: &Chart) {
        let ((first, step), side) = (chart.samples(), (SIDE / SAMPLE) as usize);
        self.samples = self.end.ground(first, step, side, side);
        self.is_grain = step > CLEAR_STEP;
        picture.lay_under(Raster {
            bounds: chart.bounds,
            scale: SAMPLE,
            palette: EndGround::ALL.map(|ground| self.colour(ground)).into(),
            indices: self.samples.iter().map(|ground| ground.index()).collect(),
        });
    }

    fn explain(&self, picture: &mut Picture, (left, top): Point, width: i32) -> i32 {
        let mut legend = Legend::default();
        for ground in EndGround::ALL.into_iter().filter(|ground| self.samples.contains(ground)) {
            let [red, green, blue] = self.colour(ground);
            legend.swatch(ground.name(), Colour(red, green, blue));
        }
        legend.draw(picture, (left, top + 22), width, 17)
    }
}

#[cfg(test)]
mod tests {
    use mansion_base::{Version, WORLD_BORDER};
    use mansion_world::World;

    use super::*;
    use crate::{
        Presence,
        picture::{Rect, bitmap::Bitmap},
        theme,
    };

    /// Another implementation has ground at y 63 there, and none at 500, 500.
    #[test]
    fn islands_lie_under_their_cities_and_any_map_is_legible() {
        let (end, city) =
            (World::new(69, Version::NEWEST).end().unwrap(), Column::new(-9545, -5321));
        let sites = [
            MapSite::new(city, Presence::Uncertain, true),
            MapSite::new(city, Presence::Generates, false),
        ];
        for centre in [city, Column::new(-WORLD_BORDER, WORLD_BORDER)] {
            end_map(&end, centre, &sites, "Seed 69").assert_legible();
        }
        let bounds = Rect::new((0, 0), SIDE, SIDE);
        let chart = Chart { bounds, centre: Column::new(-4500, -2400), blocks_per_pixel: 12.0 };
        let mut picture = Picture::new(SIDE, theme::PAPER).ending_at(SIDE);
        Islands { end: &end, samples: Vec::new(), is_grain: false }.draw(&mut picture, &chart);
        let colour = |at| Bitmap::of(&picture).indexed(Rect::new(chart.place(at), 1, 1)).palette;
        assert_ne!(colour(city), EndGround::Void.colour());
        assert_eq!(colour(Column::new(500, 500)), EndGround::Void.colour());
    }
}
