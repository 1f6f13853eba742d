//! Everything that a report says, whether it was sampled or summed.

use std::{cmp::Reverse, collections::BTreeMap};

use mansion_base::Version;
use mansion_layout::{Board, Cell, Floor, Size, Template};
use mansion_query::{LootSubject, Subject};

use crate::{chance::Chance, distribution::Distribution};

/// Where an analysis's figures come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The first `mansions` of the [standard sample](crate::Sample) numbered `sample`.
    Sampled {
        /// The sample's number.
        sample: u64,
        /// How many of its mansions were made.
        mansions: u64,
    },
    /// Sums over every way that ideally random draws can fall.
    Exact,
}

/// The rooms that a figure counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoomSet {
    /// Rooms of one template.
    Template(Template),
    /// Secret rooms of one size.
    SecretSize(Size),
    /// All secret rooms.
    Secret,
}

impl RoomSet {
    pub(crate) const COUNT: usize = Template::COUNT + Size::ALL.len() + 1;

    /// Every set: the templates, the sizes of secret room, then all secret rooms.
    pub fn all() -> impl Iterator<Item = Self> {
        (Template::all().map(Self::Template))
            .chain(Size::ALL.map(Self::SecretSize))
            .chain([Self::Secret])
    }

    /// Its name in tables and file names: `2x2_s1`, `secret-1x2` or `secret`.
    pub fn id(self) -> String {
        match self {
            Self::Template(template) => template.id().into(),
            Self::SecretSize(size) => format!("secret-{}", size.id()),
            Self::Secret => "secret".into(),
        }
    }

    /// Whether rooms of `template` are in the set.
    pub fn contains(self, template: Template) -> bool {
        match self {
            Self::Template(only) => template == only,
            Self::SecretSize(size) => template.is_secret() && template.size() == size,
            Self::Secret => template.is_secret(),
        }
    }

    /// The templates in the set.
    pub fn templates(self) -> impl Iterator<Item = Template> {
        Template::all().filter(move |&template| self.contains(template))
    }

    /// What a query calls it.
    pub const fn subject(self) -> Subject {
        match self {
            Self::Template(template) => Subject::Room(template),
            Self::SecretSize(size) => Subject::SecretSize(size),
            Self::Secret => Subject::Secret,
        }
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Template(template) => template.index(),
            Self::SecretSize(size) => Template::COUNT + size as usize,
            Self::Secret => Self::COUNT - 1,
        }
    }
}

/// Floors 1, 2 and 3, then any floor.
pub(crate) const PLACES: [Option<Floor>; 4] =
    [Some(Floor::First), Some(Floor::Second), Some(Floor::Third), None];

/// `1`, `2`, `3` or `any`.
pub(crate) fn place_name(place: Option<Floor>) -> String {
    place.map_or("any".into(), |floor| floor.to_string())
}

/// What is summed for one hallway shape on one floor.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ShapeTotals {
    pub(crate) mansions: f64,
    /// Those of them that have a secret room of each size on that floor.
    pub(crate) with_secret: [f64; 3],
}

/// Counts of mansions, which `f64` holds exactly, or probabilities.
#[derive(Clone, Debug)]
pub(crate) struct Totals {
    /// By room set and place: mansions with at least one.
    pub(crate) with_room: Vec<[f64; PLACES.len()]>,
    /// By template, floor and cell: mansions in which it covers the cell.
    pub(crate) coverage: Vec<[[f64; Board::CELLS]; 3]>,
    /// For each subject of a sample, by count.
    counts: Vec<(Subject, Vec<f64>)>,
    /// By floor and hallway. A missing floor 3 has the empty hallway.
    pub(crate) shapes: [BTreeMap<Board, ShapeTotals>; 3],
}

impl Default for Totals {
    fn default() -> Self {
        Self {
            with_room: vec![[0.0; PLACES.len()]; RoomSet::COUNT],
            coverage: vec![[[0.0; Board::CELLS]; 3]; Template::COUNT],
            counts: Subject::all().map(|subject| (subject, Vec::new())).collect(),
            shapes: Default::default(),
        }
    }
}

impl Totals {
    pub(crate) fn add_room(&mut self, rooms: RoomSet, floor: Option<Floor>, mansions: f64) {
        self.with_room[rooms.index()][floor.map_or(3, Floor::index)] += mansions;
    }

    pub(crate) fn add_count(&mut self, subject: Subject, count: u32, mansions: u64) {
        for (_, weights) in self.counts.iter_mut().filter(|counts| counts.0 == subject) {
            weights.resize(weights.len().max(count as usize + 1), 0.0);
            weights[count as usize] += mansions as f64;
        }
    }
}

/// One hallway shape of one floor.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// The hallway cells, on the unrotated grid.
    pub hallway: Board,
    /// That the floor has this shape.
    pub chance: Chance,
    with_secret: [Chance; 3],
}

impl Shape {
    /// That the floor has both this shape and a secret room of `size`.
    pub const fn with_secret(&self, size: Size) -> Chance {
        self.with_secret[size as usize]
    }
}

/// How often each room, cell and hallway shape occurs. A `floor` of `None` means any floor.
#[derive(Clone, Debug)]
pub struct Analysis {
    version: Version,
    method: Method,
    totals: Totals,
    /// By floor, commonest first.
    shapes: [Vec<Shape>; 3],
}

impl Analysis {
    pub(crate) fn new(version: Version, method: Method, totals: Totals) -> Self {
        let mut analysis = Self { version, method, totals, shapes: Default::default() };
        analysis.shapes = analysis.totals.shapes.each_ref().map(|shapes| {
            let shape = |(&hallway, totals): (&Board, &ShapeTotals)| Shape {
                hallway,
                chance: analysis.chance(totals.mansions),
                with_secret: totals.with_secret.map(|weight| analysis.chance(weight)),
            };
            let built = shapes.iter().filter(|(hallway, _)| !hallway.is_empty());
            commonest_first(built.map(shape), |shape| shape.chance)
        });
        analysis
    }

    /// The game version analysed.
    pub const fn version(&self) -> Version {
        self.version
    }

    /// Where the figures come from.
    pub const fn method(&self) -> Method {
        self.method
    }

    /// How many mansions were sampled, unless the figures are exact.
    pub const fn sample_size(&self) -> Option<u64> {
        match self.method {
            Method::Sampled { mansions, .. } => Some(mansions),
            Method::Exact => None,
        }
    }

    fn chance(&self, weight: f64) -> Chance {
        Chance::new(weight, self.sample_size())
    }

    /// That a mansion has at least one of `rooms`.
    pub fn has(&self, rooms: RoomSet, floor: Option<Floor>) -> Chance {
        self.chance(self.totals.with_room[rooms.index()][floor.map_or(3, Floor::index)])
    }

    /// That one of `rooms` covers `cell`.
    pub fn covers(&self, rooms: RoomSet, floor: Floor, cell: Cell) -> Chance {
        let weight =
            |room: Template| self.totals.coverage[room.index()][floor.index()][cell.index()];
        self.chance(rooms.templates().map(weight).sum())
    }

    fn room_total(&self, template: Template, floor: Option<Floor>) -> f64 {
        let floors = Floor::ALL.into_iter().filter(|&each| floor.is_none_or(|only| each == only));
        let cells = floors.flat_map(|floor| self.totals.coverage[template.index()][floor.index()]);
        cells.sum::<f64>() / f64::from(template.size().cells())
    }

    /// How many rooms of `template` the whole sample has.
    pub fn room_count(&self, template: Template, floor: Option<Floor>) -> Option<u64> {
        self.sample_size().map(|_| self.room_total(template, floor) as u64)
    }

    /// How many rooms of `template` a mansion has on average.
    pub fn rooms_per_mansion(&self, template: Template, floor: Option<Floor>) -> f64 {
        self.room_total(template, floor) / self.sample_size().unwrap_or(1) as f64
    }

    /// The cell that one of `rooms` covers most often, unless there is no such room.
    pub fn likeliest_cell(
        &self,
        rooms: RoomSet,
        floor: Option<Floor>,
    ) -> Option<(Floor, Cell, Chance)> {
        let mut best: Option<(Floor, Cell, Chance)> = None;
        for floor in Floor::ALL.into_iter().filter(|&each| floor.is_none_or(|only| each == only)) {
            for cell in Board::FULL.cells() {
                let chance = self.covers(rooms, floor, cell);
                // Floors 1 and 2 tie in exact sums, but for rounding.
                if chance.probability() > best.map_or(0.0, |best| best.2.probability() + 1e-12) {
                    best = Some((floor, cell, chance));
                }
            }
        }
        best
    }

    /// Every name that a query can count in this edition, a book's levels aside.
    pub fn subjects(version: Version) -> impl Iterator<Item = Subject> {
        let loot = LootSubject::all().filter(move |_| mansion_loot::is_known(version));
        Subject::all().chain(loot.map(Subject::Loot))
    }

    /// How many of `subject` a mansion has. Loot is exact even in a sample, which does not roll it.
    ///
    /// # Panics
    ///
    /// For loot in an edition whose [subjects](Self::subjects) have none.
    pub fn distribution(&self, subject: Subject) -> Distribution {
        let tallied = self.totals.counts.iter().find(|counts| counts.0 == subject);
        match tallied.zip(self.sample_size()) {
            Some(((_, weights), size)) => Distribution::new(weights.clone(), Some(size)),
            None => Distribution::exact(subject, None, self.version).expect("its loot is known"),
        }
    }

    /// That a mansion has no floor 3.
    pub fn lacks_floor_3(&self) -> Chance {
        let missing = self.totals.shapes[Floor::Third.index()].get(&Board::EMPTY);
        self.chance(missing.map_or(0.0, |shape| shape.mansions))
    }

    /// Every hallway shape that occurs on `floor`, commonest first.
    pub fn shapes(&self, floor: Floor) -> &[Shape] {
        &self.shapes[floor.index()]
    }

    /// How many shapes of `floor` occur with a secret room of `size`.
    pub fn distinct_shapes(&self, floor: Floor, size: Size) -> usize {
        self.shapes(floor)
            .iter()
            .filter(|shape| shape.with_secret(size).probability() > 0.0)
            .count()
    }

    /// The shapes of `floor` that occur with a secret room of `size`, most often first.
    pub fn shapes_with_secret(&self, floor: Floor, size: Size) -> Vec<Shape> {
        commonest_first(self.shapes(floor).iter().copied(), |shape| shape.with_secret(size))
    }
}

pub(crate) fn commonest_first<T>(
    shapes: impl Iterator<Item = T>,
    by: impl Fn(&T) -> Chance,
) -> Vec<T> {
    let mut shapes: Vec<_> = shapes.filter(|shape| by(shape).probability() > 0.0).collect();
    // Positive doubles are in the order of their bits.
    shapes.sort_by_cached_key(|shape| Reverse(by(shape).probability().to_bits()));
    shapes
}
