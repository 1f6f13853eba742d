//! The report's `index.html`. Its templates have the prose, and take every figure from here.

use askama::Template as _;
use mansion_base::{
    Edition,
    wording::{counted, one_in},
};
use mansion_layout::{
    Board, CELL_PITCH, Floor, LandmarkKind, Size, Template,
    internals::{
        hallways::{LOWER_SNAKES, Snake},
        staircase,
    },
};
use mansion_stats::{Analysis, Distribution, ItemOdds, Method, RoomSet, Subject, has_exact_sums};

use super::{
    Citation, REPORT_ANIMATION, ReportPicture,
    findings::{Headline, Hotspot, LAVA, Place, Pockets, Signs},
    heat::{hex, shade_styles},
    histogram::histograms,
    rooms::RoomEntry,
    steps::Steps,
    wording::{self, share, share_or_absence},
};
use crate::theme;

/// The whole analysis as one page, which needs no network and suits a phone.
///
/// It links to the analysis's tables and the [`room_tables`](crate::room_tables) beside it and, if
/// `has_pictures`, to each [`ReportPicture`] and the [`report_animation`](crate::report_animation).
pub fn report_page(analysis: &Analysis, has_pictures: bool) -> String {
    let version = analysis.version();
    let page = Page {
        analysis,
        has_pictures,
        has_exact_sums: has_exact_sums(version.edition()),
        is_java: version.edition() == Edition::Java,
        sample: match analysis.method() {
            Method::Sampled { sample, mansions } => Some((sample, counted(mansions, "mansion"))),
            _ => None,
        },
        source: wording::source(analysis),
        citation: Citation::new(version, analysis.method(), has_pictures),
        lava: Headline::of(analysis, LAVA),
        secret: Headline::of(analysis, RoomSet::Secret),
        hotspots: [
            Hotspot::of(analysis, LAVA, "A lava room"),
            Hotspot::of(analysis, RoomSet::Secret, "Any secret room"),
        ],
        signs: Signs::of(analysis),
        steps: Steps::of(version),
        pockets: Pockets::of(analysis),
        histograms: histograms(analysis),
        loot: ItemOdds::all(version),
        rooms: RoomEntry::all(analysis),
    };
    page.render().expect("writing to a string cannot fail")
}

#[derive(askama::Template)]
#[template(path = "index.html")]
struct Page<'a> {
    analysis: &'a Analysis,
    has_pictures: bool,
    has_exact_sums: bool,
    is_java: bool,
    /// The sample's number and its size in words, unless the figures are exact.
    sample: Option<(u64, String)>,
    source: String,
    citation: Citation,
    lava: Headline,
    secret: Headline,
    /// For a lava room, and for any secret room.
    hotspots: [Hotspot; 2],
    signs: Signs,
    steps: Steps,
    pockets: Pockets,
    histograms: Vec<String>,
    loot: Vec<ItemOdds>,
    rooms: Vec<RoomEntry>,
}

/// The hallway shapes with one size of secret room on one floor.
struct Gallery {
    floor: Floor,
    chance: String,
    shapes: String,
    picture: String,
}

impl Page<'_> {
    /// The chance of at least one room of the template with this `id`.
    fn room(&self, id: &str) -> String {
        let template = Template::from_id(id).expect("the page names real templates");
        share(self.analysis.has(RoomSet::Template(template), None).probability())
    }

    fn lava_on(&self, floor: Floor) -> String {
        share(self.analysis.has(LAVA, Some(floor)).probability())
    }

    fn secret_on(&self, floor: Floor) -> String {
        share(self.analysis.has(RoomSet::Secret, Some(floor)).probability())
    }

    fn best_on_floor_3(&self) -> Option<Place> {
        Place::of(self.analysis, RoomSet::Secret, Some(Floor::Third))
    }

    fn landmark(&self, kind: LandmarkKind) -> String {
        share(self.analysis.distribution(Subject::Landmark(kind)).at_least(1).probability())
    }

    fn mean(&self, subject: Subject) -> String {
        format!("{:.1}", self.analysis.distribution(subject).mean())
    }

    /// How often floor 3 is missing, which few samples are large enough to tell.
    fn without_floor_3(&self) -> String {
        match Distribution::exact(Subject::Floors, None, self.analysis.version()) {
            Some(floors) => {
                let chance = floors.of_counts(|count| count < Floor::ALL.len()).probability();
                format!("{} mansions", one_in(chance))
            }
            None => wording::how_many(self.analysis.lacks_floor_3()),
        }
    }

    fn shape_count(&self, floor: Floor) -> String {
        counted(self.analysis.shapes(floor).len() as u64, "hallway shape")
    }

    fn galleries(&self, size: &Size) -> [Gallery; 3] {
        Floor::ALL.map(|floor| Gallery {
            floor,
            chance: share_or_absence(self.analysis.has(RoomSet::SecretSize(*size), Some(floor))),
            shapes: counted(self.analysis.distinct_shapes(floor, *size) as u64, "hallway shape"),
            picture: ReportPicture::Gallery(*size, floor).path(),
        })
    }

    /// The colours of the floor plans, with their meanings.
    fn key(&self) -> [(String, &'static str); 8] {
        [
            (theme::ENTRANCE, "Entrance hall"),
            (theme::CARPET, "Hallway"),
            (theme::CUT_OFF_CARPET, "Cut-off hallway"),
            (theme::UNPACKED, "Room cells"),
            (theme::ROOM, "Room"),
            (theme::SECRET, "Secret room"),
            (theme::LAVA, "Lava room"),
            (theme::TREAD, "Staircase"),
        ]
        .map(|(colour, meaning)| (hex(colour), meaning))
    }
}
