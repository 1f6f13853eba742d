//! The mansions around a player.

mod end;
mod terrain;

use mansion_base::{
    Column,
    wording::{counted, grouped},
};
use mansion_world::BiomeMap;

pub use self::end::end_map;
use self::terrain::{SAMPLE, Terrain};
use crate::{
    legend::Legend,
    picture::{Font, Pen, Picture, Point, Rect},
    theme,
    ticks::round_step,
    title::{MARGIN, TitleBlock},
};

/// The side of the map in pixels.
const SIDE: i32 = 880;
const LIST_WIDTH: i32 = 400;
/// So many mansions are numbered and listed.
const LISTED: usize = 10;
/// More marks than this would be a blur, so the farther ones are left out.
const SHOWN: usize = 4000;
/// The map reaches at least so many blocks from its centre.
const LEAST_REACH: f64 = 500.0;
const AXIS: Pen = Pen::new(Font::regular(14), theme::FAINT_INK);

/// Whether there is a mansion at a [`MapSite`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Presence {
    /// It generates.
    Generates,
    /// It may generate: the verdict is close, or was not checked.
    Uncertain,
    /// The game refuses the attempt.
    Refused,
}

/// A mansion, or an attempt at one, on the [`map()`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapSite {
    column: Column,
    symbol: Symbol,
}

impl MapSite {
    /// The site with its origin at `column`. A refused attempt never shows as a match.
    pub const fn new(column: Column, presence: Presence, matches: bool) -> Self {
        let symbol = match (presence, matches) {
            (Presence::Refused, _) => Symbol::Refused,
            (Presence::Uncertain, false) => Symbol::Uncertain,
            (Presence::Generates, false) => Symbol::Mansion,
            (Presence::Uncertain, true) => Symbol::UncertainMatch,
            (Presence::Generates, true) => Symbol::Match,
        };
        Self { column, symbol }
    }
}

/// The symbols, from the bottom layer to the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Symbol {
    Refused,
    Uncertain,
    Mansion,
    UncertainMatch,
    Match,
}

impl Symbol {
    const ALL: [Self; 5] =
        [Self::Refused, Self::Uncertain, Self::Mansion, Self::UncertainMatch, Self::Match];

    fn matches(self) -> bool {
        self >= Self::UncertainMatch
    }

    /// Matches are diamonds and other mansions discs; uncertain ones are hollow. A white halo sets
    /// them off from any biome.
    fn draw(self, picture: &mut Picture, at: Point, radius: i32) {
        let (rim, halo) = ((radius / 3).max(1), (radius / 4).max(1));
        let diamond = |reach: i32| [(0, -reach), (reach, 0), (0, reach), (-reach, 0)];
        match self {
            Self::Refused => {
                let reach = (radius / 2).max(1);
                picture.fill(Rect::around(at, reach + 1, reach + 1), theme::WHITE);
                picture.fill(Rect::around(at, reach, reach), theme::FAINT_INK);
            }
            Self::Uncertain | Self::Mansion => {
                picture.disc(at, radius + halo, theme::WHITE);
                picture.disc(at, radius, theme::MANSION);
                if self == Self::Uncertain {
                    picture.disc(at, radius - rim, theme::WHITE);
                }
            }
            Self::UncertainMatch | Self::Match => {
                let (reach, inner) = (radius * 3 / 2 + 1, radius * 3 / 2 + 1 - rim);
                let fill = if self == Self::Match { theme::LAVA } else { theme::WHITE };
                picture.polygon(at, &diamond(reach + halo + 1), theme::WHITE);
                picture.polygon(at, &diamond(reach), theme::WARNING);
                picture.polygon(at, &diamond(inner), fill);
            }
        }
    }
}

/// What a map is of, in words.
struct Subject {
    title: &'static str,
    /// What each of [`Symbol::ALL`] means.
    meanings: [&'static str; 5],
    /// The title of a list that is empty, has no matches, has only matches, or has both kinds.
    lists: [&'static str; 4],
}

const MANSIONS: Subject = Subject {
    title: "Woodland mansions",
    meanings: ["Refused attempt", "Uncertain mansion", "Mansion", "Uncertain match", "Match"],
    lists: ["No mansion found", "Nearest mansions", "Nearest matches", "Matches, then nearest"],
};

/// What lies under a map's sites.
trait Backdrop {
    /// How many blocks apart its samples should lie, if they must be at least so far apart.
    fn step(&self, least: u32) -> u32 {
        least
    }

    fn draw(&mut self, picture: &mut Picture, chart: &Chart);

    /// Draws its legend below the point, and returns the height at which that ends.
    fn explain(&self, picture: &mut Picture, corner: Point, width: i32) -> i32;
}

/// The biomes if they are known, and else blank paper.
struct Overworld<'a> {
    biomes: Option<&'a mut BiomeMap>,
    terrain: Option<Terrain>,
}

impl Backdrop for Overworld<'_> {
    fn draw(&mut self, picture: &mut Picture, chart: &Chart) {
        self.terrain = self.biomes.as_mut().map(|biomes| Terrain::under(chart, biomes));
        match &self.terrain {
            Some(terrain) => terrain.draw(picture, chart),
            None => picture.fill(chart.bounds, theme::WHITE),
        }
    }

    fn explain(&self, picture: &mut Picture, (left, top): Point, width: i32) -> i32 {
        self.terrain.as_ref().map_or(top, |it| it.explain(picture, (left, top + 22), width))
    }
}

/// From blocks to pixels.
struct Chart {
    bounds: Rect,
    centre: Column,
    blocks_per_pixel: f64,
}

impl Chart {
    fn point(&self, x: f64, z: f64) -> Point {
        let pixels = |blocks: f64| (blocks / self.blocks_per_pixel).round() as i32;
        let (left, top) = self.bounds.centre();
        (left + pixels(x - f64::from(self.centre.x)), top + pixels(z - f64::from(self.centre.z)))
    }

    fn place(&self, column: Column) -> Point {
        self.point(column.x.into(), column.z.into())
    }

    /// The block of the first sample of a backdrop, and how far apart the samples lie.
    fn samples(&self) -> (Column, u32) {
        let step = (self.blocks_per_pixel * f64::from(SAMPLE)) as i32;
        let first = |centre: i32| centre - SIDE / SAMPLE / 2 * step + step / 2;
        (Column::new(first(self.centre.x), first(self.centre.z)), step as u32)
    }

    fn draw_grid(&self, picture: &mut Picture) {
        let (bounds, reach) = (self.bounds, self.blocks_per_pixel * f64::from(SIDE / 2 - 8));
        let step = round_step(reach / 3.5);
        let lines = |centre: i32| {
            let [first, last] = [-reach, reach].map(|end| (f64::from(centre) + end) / step as f64);
            (first.ceil() as i64..=last.floor() as i64).map(move |line| line * step)
        };
        for x in lines(self.centre.x) {
            let across = self.point(x as f64, self.centre.z.into()).0;
            picture.fill(Rect::new((across, bounds.top), 1, SIDE), theme::RULE);
            picture.text(x.to_string(), (across, bounds.bottom + 16), AXIS.centred());
        }
        for z in lines(self.centre.z) {
            let down = self.point(self.centre.x.into(), z as f64).1;
            picture.fill(Rect::new((bounds.left, down), SIDE, 1), theme::RULE);
            picture.text(z.to_string(), (bounds.left - 8, down), AXIS.flush_right());
        }
        picture.outline(bounds, 1, theme::FAINT_INK);
        let note = "x runs across, and z down";
        picture.text(note, (bounds.centre().0, bounds.bottom + 40), AXIS.centred());
    }

    /// Draws the sites, and numbers the `listed` ones wherever a number finds room.
    fn draw_sites(&self, picture: &mut Picture, sites: &[MapSite], listed: &[MapSite]) {
        let mansions = || sites.iter().filter(|site| site.symbol != Symbol::Refused);
        let radius = match mansions().count() {
            0..=100 => 8,
            101..=600 => 5,
            _ => 3,
        };
        for symbol in Symbol::ALL {
            for site in sites.iter().filter(|site| site.symbol == symbol) {
                symbol.draw(picture, self.place(site.column), radius);
            }
        }
        crosshair(picture, self.bounds.centre());

        let (pen, reach) = (Pen::new(Font::bold(15), theme::INK).centred(), radius * 3 / 2 + 1);
        let square = |site: &MapSite| Rect::around(self.place(site.column), reach, reach);
        let mut taken: Vec<Rect> = listed.iter().map(square).collect();
        taken.push(Rect::around(self.bounds.centre(), 12, 12));
        for (number, site) in (1..).zip(listed).filter(|(_, site)| sites.contains(site)) {
            let (text, (x, y)) = (format!("{number}"), self.place(site.column));
            let (across, down) = (reach + pen.font.width(&text) / 2 + 3, reach + 11);
            let sides = [(x + across, y), (x - across, y), (x, y - down), (x, y + down)];
            let patches = sides.into_iter().map(|at| (at, pen.bounds(&text, at).inset(-1)));
            let free = patches.filter(|(_, patch)| !taken.iter().any(|other| other.meets(*patch)));
            let hidden = |patch: Rect| mansions().filter(|site| square(site).meets(patch)).count();
            if let Some((at, patch)) = free.min_by_key(|place| hidden(place.1)) {
                picture.fill(patch, theme::WHITE);
                picture.text(text, at, pen);
                taken.push(patch);
            }
        }
    }
}

fn crosshair(picture: &mut Picture, at: Point) {
    for (edging, colour) in [(1, theme::WHITE), (0, theme::INK)] {
        picture.fill(Rect::around(at, 11, 1).inset(-edging), colour);
        picture.fill(Rect::around(at, 1, 11).inset(-edging), colour);
    }
}

/// Draws the `sites` around `centre` with north up, and lists the ten nearest mansions, matches
/// first. Of more than 4,000 sites it draws the nearest 4,000, and says so; the list and the counts
/// in the legend still take in all of them.
///
/// The `caption` goes under the title, and should name the seed, the version and the query.
pub fn map(centre: Column, sites: &[MapSite], caption: &str) -> Picture {
    map_over(None, centre, sites, caption)
}

/// The same [`map()`] over the world's `biomes`, if they are known, with a legend of them.
pub fn map_over(
    biomes: Option<&mut BiomeMap>,
    centre: Column,
    sites: &[MapSite],
    caption: &str,
) -> Picture {
    draw(&MANSIONS, &mut Overworld { biomes, terrain: None }, centre, sites, caption)
}

fn draw(
    subject: &Subject,
    backdrop: &mut impl Backdrop,
    centre: Column,
    sites: &[MapSite],
    caption: &str,
) -> Picture {
    let mut sites = sites.to_vec();
    sites.sort_by_key(|site| site.column.distance_squared(centre));
    let shown = &sites[..sites.len().min(SHOWN)];
    let mansions = |matches| {
        let is_wanted = move |site: &MapSite| {
            site.symbol != Symbol::Refused && site.symbol.matches() == matches
        };
        sites.iter().copied().filter(is_wanted)
    };
    let listed: Vec<MapSite> = mansions(true).chain(mansions(false)).take(LISTED).collect();

    let reach =
        |site: &MapSite| site.column.x.abs_diff(centre.x).max(site.column.z.abs_diff(centre.z));
    let reach = f64::from(shown.iter().map(reach).max().unwrap_or(0)).max(LEAST_REACH);
    let farthest = 1.5 * reach + f64::from(centre.z.unsigned_abs());
    let left = MARGIN + AXIS.font.width(&format!("-{farthest:.0}0"));

    let mut picture = Picture::new(left + SIDE + LIST_WIDTH + 2 * MARGIN, theme::PAPER);
    let title = &format!("{} around x {}, z {}", subject.title, centre.x, centre.z);
    let top = TitleBlock { title, caption, size: 32, north_arrow: true }.draw(&mut picture) + 20;
    let bounds = Rect::new((left, top), SIDE, SIDE);
    // Samples of the backdrop lie a whole number of blocks apart.
    let least = (reach * f64::from(SAMPLE) / f64::from(SIDE / 2 - 36)).ceil();
    let step = f64::from(backdrop.step(least as u32));
    let chart = Chart { bounds, centre, blocks_per_pixel: step / f64::from(SAMPLE) };

    backdrop.draw(&mut picture, &chart);
    chart.draw_grid(&mut picture);
    chart.draw_sites(&mut picture, shown, &listed);
    draw_list(&mut picture, subject, (bounds.right + MARGIN, top), centre, &listed);

    let corner = (MARGIN, bounds.bottom + 64);
    let width = picture.width() - 2 * MARGIN;
    let mut bottom = legend(subject, &sites).draw(&mut picture, corner, width, 17);
    if shown.len() < sites.len() {
        let [shown, all] = [shown.len(), sites.len()].map(|count| grouped(count as u64));
        let note = format!("The map shows only the nearest {shown} of these {all}.");
        let pen = Pen::new(Font::regular(17), theme::WARNING);
        bottom = picture.paragraph(&note, (MARGIN, bottom + 10), width, pen);
    }
    bottom = backdrop.explain(&mut picture, (MARGIN, bottom), width);
    picture.ending_at(bottom + MARGIN)
}

fn draw_list(
    picture: &mut Picture,
    subject: &Subject,
    (left, top): Point,
    centre: Column,
    listed: &[MapSite],
) {
    let [empty, plain, matching, mixed] = subject.lists;
    let title = match listed.iter().filter(|site| site.symbol.matches()).count() {
        _ if listed.is_empty() => empty,
        0 => plain,
        matches if matches == listed.len() => matching,
        _ => mixed,
    };
    picture.text(title, (left, top + 12), Pen::new(Font::bold(21), theme::INK));
    for (number, site) in (1..).zip(listed) {
        let (y, Column { x, z }) = (top + 62 * number - 6, site.column);
        let pen = Pen::new(Font::bold(18), theme::INK).flush_right();
        picture.text(format!("{number}"), (left + 26, y), pen);
        site.symbol.draw(picture, (left + 50, y), 8);
        picture.text(
            format!("x {x}, z {z}"),
            (left + 74, y),
            Pen::new(Font::regular(19), theme::INK),
        );
        let distance = counted(site.column.distance(centre).round() as u64, "block");
        let pen = Pen::new(Font::regular(15), theme::FAINT_INK);
        picture.text(format!("{distance} away"), (left + 74, y + 23), pen);
    }
}

fn legend(subject: &Subject, sites: &[MapSite]) -> Legend {
    let mut legend = Legend::default();
    legend.add("Centre", crosshair);
    for symbol in Symbol::ALL.into_iter().rev() {
        let count = sites.iter().filter(|site| site.symbol == symbol).count();
        if count > 0 {
            let meaning =
                format!("{} ({})", subject.meanings[symbol as usize], grouped(count as u64));
            legend.add(&meaning, move |picture, at| symbol.draw(picture, at, 8));
        }
    }
    legend
}

#[cfg(test)]
mod tests {
    use mansion_base::{WORLD_BORDER, random::JavaRandom};
    use mansion_world::{Biome, World};

    use super::*;
    use crate::picture::bitmap::Bitmap;

    #[test]
    fn any_number_of_sites_anywhere_gives_a_small_legible_map() {
        let mut random = JavaRandom::new(1);
        let far = Column::new(-WORLD_BORDER, WORLD_BORDER);
        for count in [0, 1, 10, 1000, 100_000] {
            for (centre, reach) in [(Column::default(), 1), (far, 20_000), (far, WORLD_BORDER)] {
                let mut site = |_| {
                    let [x, z] = [(); 2].map(|()| random.below(2 * reach as u32) as i32 - reach);
                    let column = Column::new(centre.x + x, centre.z + z);
                    MapSite { column, symbol: Symbol::ALL[random.below(5) as usize] }
                };
                let picture = map(centre, &(0..count).map(&mut site).collect::<Vec<_>>(), "Seed 1");
                picture.assert_legible();
                assert!(picture.svg().len() < 1_000_000);
                let admits =
                    |label: &(&str, Rect)| label.0.contains("nearest 4,000 of these 100,000");
                assert_eq!(picture.labels().iter().any(admits), count == 100_000);
            }
        }
    }

    /// The game saved a mansion there, which stands in dark forest.
    #[test]
    fn biomes_lie_under_their_mansions_at_every_scale() {
        let (world, mansion) = (World::new(69, "1.20.6".parse().unwrap()), Column::new(528, -3392));
        let sites = [MapSite::new(mansion, Presence::Generates, false)];
        for centre in [mansion, Column::new(0, 0), Column::new(-WORLD_BORDER, WORLD_BORDER)] {
            let picture = map_over(world.biome_map().as_mut(), centre, &sites, "Seed 69");
            picture.assert_legible();
            assert!(picture.labels().iter().any(|label| label.0 == "Dark Forest"));
            let svg = picture.svg();
            assert!(svg.len() < 400_000 && svg.contains("data:image/png;base64,"));
            roxmltree::Document::parse(&svg).unwrap();
        }
        let chart = Chart {
            bounds: Rect::new((0, 0), SIDE, SIDE),
            centre: Column::new(900, -3000),
            blocks_per_pixel: 2.0,
        };
        let mut picture = Picture::new(SIDE, theme::PAPER).ending_at(SIDE);
        Terrain::under(&chart, &mut world.biome_map().unwrap()).draw(&mut picture, &chart);
        let pixel = Bitmap::of(&picture).indexed(Rect::new(chart.place(mansion), 1, 1));
        assert_eq!(pixel.palette, Biome::DarkForest.colour());
    }

    #[test]
    fn matches_are_listed_first_and_refused_attempts_never() {
        let site = |x, presence, matches| MapSite::new(Column::new(x, 400), presence, matches);
        let sites = [
            site(0, Presence::Refused, true),
            site(300, Presence::Generates, false),
            site(-9000, Presence::Uncertain, true),
        ];
        let picture = map(Column::default(), &sites, "");
        let texts: Vec<&str> = picture.labels().into_iter().map(|label| label.0).collect();
        let listed: Vec<_> = texts.iter().filter(|text| text.ends_with("z 400")).collect();
        assert_eq!(listed, [&"x -9000, z 400", &"x 300, z 400"]);
        assert!(texts.contains(&"500 blocks away"));
    }
}
