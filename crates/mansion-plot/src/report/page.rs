//! The report's `index.html`.

use askama::Template as _;
use mansion_base::wording::counted;
use mansion_layout::{Floor, Size, Template};
use mansion_stats::{Analysis, Chance, Method, RoomSet};

use super::{
    ReportPicture,
    coverage::can_be_on,
    findings::Findings,
    wording::{self, share, share_or_absence},
};

/// The whole analysis as one page, which needs no network and suits a phone.
///
/// It links to the analysis's tables beside it and, if `has_pictures`, to each [`ReportPicture`].
pub fn report_page(analysis: &Analysis, has_pictures: bool) -> String {
    let link = |picture: ReportPicture| has_pictures.then(|| picture.path());
    let mut rooms: Vec<RoomRow> = Template::all()
        .map(|room| {
            RoomRow::of(analysis, room, link(ReportPicture::Heatmap(RoomSet::Template(room))))
        })
        .collect();
    rooms.sort_by(|a, b| a.any.value.total_cmp(&b.any.value));

    let gallery = |size: Size, floor: Floor| Gallery {
        floor,
        chance: share_or_absence(analysis.has(RoomSet::SecretSize(size), Some(floor))),
        shapes: counted(analysis.distinct_shapes(floor, size) as u64, "hallway shape"),
        picture: link(ReportPicture::Gallery(size, floor)),
    };
    let secret_size = |size: Size| SecretSize {
        room: wording::secret_room(size),
        heatmap: link(ReportPicture::Heatmap(RoomSet::SecretSize(size))),
        galleries: Floor::ALL.map(|floor| gallery(size, floor)),
    };

    let page = Page {
        source: wording::source(analysis),
        sample: match analysis.method() {
            Method::Sampled { sample, mansions } => Some((sample, counted(mansions, "mansion"))),
            _ => None,
        },
        has_exact_sums: mansion_stats::has_exact_sums(analysis.version().edition()),
        findings: Findings::of(analysis),
        secret_heatmap: link(ReportPicture::Heatmap(RoomSet::Secret)),
        rooms,
        sizes: Size::ALL.into_iter().rev().map(secret_size).collect(),
    };
    page.render().expect("writing to a string cannot fail")
}

#[derive(askama::Template)]
#[template(path = "index.html")]
struct Page {
    source: String,
    /// The sample's number and its size in words, unless the figures are exact.
    sample: Option<(u64, String)>,
    has_exact_sums: bool,
    findings: Findings,
    secret_heatmap: Option<String>,
    rooms: Vec<RoomRow>,
    sizes: Vec<SecretSize>,
}

/// A figure in the table, and the value that it is sorted by.
struct Figure {
    text: String,
    value: f64,
}

impl Figure {
    fn of(chance: Chance, is_possible: bool) -> Self {
        let text = if is_possible { share_or_absence(chance) } else { "never".into() };
        Self { text, value: chance.probability() }
    }
}

struct RoomRow {
    template: Template,
    heatmap: Option<String>,
    /// Why this version lacks it, if it does.
    absence: Option<String>,
    /// The numbers of the floors that it can be on.
    floor_numbers: String,
    any: Figure,
    interval: String,
    floors: [Figure; 3],
    per_mansion: f64,
}

impl RoomRow {
    fn of(analysis: &Analysis, template: Template, heatmap: Option<String>) -> Self {
        let (rooms, exists) = (RoomSet::Template(template), template.is_in(analysis.version()));
        let any = analysis.has(rooms, None);
        let interval = any.interval().filter(|_| exists);
        Self {
            template,
            heatmap,
            absence: (!exists)
                .then(|| format!("from {} on", template.since(analysis.version().edition()))),
            floor_numbers: template.floors().iter().map(Floor::to_string).collect(),
            any: Figure::of(any, exists),
            interval: interval.map_or_else(String::new, |(low, high)| {
                format!("{} to {}", share(low), share(high))
            }),
            floors: Floor::ALL.map(|floor| {
                Figure::of(analysis.has(rooms, Some(floor)), can_be_on(analysis, rooms, floor))
            }),
            per_mansion: analysis.rooms_per_mansion(template, None),
        }
    }
}

struct SecretSize {
    room: String,
    heatmap: Option<String>,
    galleries: [Gallery; 3],
}

struct Gallery {
    floor: Floor,
    chance: String,
    shapes: String,
    picture: Option<String>,
}
