//! What the page says of each room.

use mansion_base::wording::listed;
use mansion_layout::{Floor, Template};
use mansion_stats::{Analysis, Chance, Distribution, RoomSet};

use super::{
    ReportPicture,
    coverage::can_be_on,
    heat::Heat,
    wording::{share, share_or_absence},
};

/// A figure in the table, and the value that it is sorted by.
pub struct Figure {
    pub text: String,
    pub value: f64,
}

impl Figure {
    fn of(chance: Chance, is_possible: bool) -> Self {
        let text = if is_possible { share_or_absence(chance) } else { "never".into() };
        Self { text, value: chance.probability() }
    }
}

pub struct RoomEntry {
    pub template: Template,
    pub picture: String,
    pub heat: Heat,
    /// Why this version lacks it, if it does.
    pub absence: Option<String>,
    /// The numbers of the floors that it can be on, as `23`.
    pub floor_numbers: String,
    /// The same as `floors 2 and 3`.
    pub floor_names: String,
    pub other_names: String,
    pub contents: Vec<String>,
    pub any: Figure,
    /// A sample's 95% interval.
    pub interval: Option<String>,
    /// The exact chance beside a sample's.
    pub exact: Option<String>,
    pub floors: [Figure; 3],
    pub per_mansion: f64,
    pub several: String,
}

impl RoomEntry {
    /// Every room, the rarest first, and those that the version lacks last.
    pub fn all(analysis: &Analysis) -> Vec<Self> {
        let mut rooms = Vec::from_iter(Template::all().map(|room| Self::of(analysis, room)));
        // Positive doubles are in the order of their bits.
        rooms.sort_by_key(|room| (room.absence.is_some(), room.any.value.to_bits()));
        rooms
    }

    fn of(analysis: &Analysis, template: Template) -> Self {
        let (rooms, version) = (RoomSet::Template(template), analysis.version());
        let (any, exists) = (analysis.has(rooms, None), template.is_in(version));
        let exact = Distribution::exact(rooms.subject(), None, version).filter(|_| !any.is_exact());
        let interval = any.interval().filter(|_| exists);
        let noun = if template.floors().len() == 1 { "floor" } else { "floors" };
        Self {
            template,
            picture: ReportPicture::Heatmap(rooms).path(),
            heat: Heat::of(analysis, rooms),
            absence: (!exists).then(|| format!("from {} on", template.since(version.edition()))),
            floor_numbers: template.floors().iter().map(Floor::to_string).collect(),
            floor_names: format!("{noun} {}", listed(template.floors())),
            other_names: listed(template.other_names()),
            contents: template.contents(version),
            any: Figure::of(any, exists),
            interval: interval.map(|(low, high)| format!("{} to {}", share(low), share(high))),
            exact: exact.map(|exact| share(exact.at_least(1).probability())),
            floors: Floor::ALL.map(|floor| {
                Figure::of(analysis.has(rooms, Some(floor)), can_be_on(analysis, rooms, floor))
            }),
            per_mansion: analysis.rooms_per_mansion(template, None),
            several: share_or_absence(analysis.distribution(rooms.subject()).at_least(2)),
        }
    }
}
