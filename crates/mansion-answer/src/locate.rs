//! Where the mansions are.

use std::{cell::Cell, io, iter, rc::Rc};

use mansion_base::{
    text,
    wording::{Setting, counted, grouped},
};
use mansion_layout::Template;
use mansion_plot::{MapSite, Picture};
use mansion_world::{Doubt, Verdict};
use serde::{Serialize, Serializer};

use crate::{
    Answer, Choice, Document, Error, Found, Notice, OpenWorld, Part, TableColumn,
    answer::warnings,
    machine::{self, Later, Stream},
    mansions::{Filter, Mansions, SiteFields, SourceFields, Wanted, presence, uncertain},
    show::{Counts, Show},
    wording::sentence,
    world::WorldFields,
};

/// A map holds its sites in memory.
const MOST_MAPPED: usize = 2_000_000;

/// Which mansions to list. The default is the nearest ten.
///
/// Start from `LocateRequest::default()`, as later releases add fields.
#[derive(Clone, Debug, PartialEq)]
pub struct LocateRequest {
    /// The mansions. A count is of those that match the query.
    pub choice: Choice,
    /// What they must have.
    pub query: Option<String>,
    /// Whether to list the attempts that the game refuses too.
    pub with_refusals: bool,
    /// Names from queries, to be counted in each mansion.
    pub show: Vec<String>,
    /// The height of the ground floor's floor blocks, in place of ours.
    pub height: Option<i32>,
}

impl LocateRequest {
    /// How many mansions are listed by default.
    pub const USUAL_COUNT: u64 = 10;
}

impl Default for LocateRequest {
    fn default() -> Self {
        let choice = Choice::Nearest { from: None, count: Self::USUAL_COUNT };
        Self { choice, query: None, with_refusals: false, show: Vec::new(), height: None }
    }
}

/// The answer to [`locate`].
pub struct LocateAnswer<'a> {
    mansions: Mansions<'a>,
    wanted: Option<Wanted>,
    with_refusals: bool,
    show: Show,
}

/// Lists a world's mansions, nearest first.
pub fn locate<'a>(
    world: &'a OpenWorld,
    request: &LocateRequest,
) -> Result<LocateAnswer<'a>, Error> {
    let (version, with_refusals) = (world.world().version(), request.with_refusals);
    let wanted = request.query.as_ref().map(|text| Wanted::parse(text, version)).transpose()?;
    let show = Show::parse(&request.show, wanted.as_ref(), version)?;
    let filter = Filter { query: wanted.clone(), with_refusals, ..Filter::default() };
    let mut mansions = Mansions::choose(world, &request.choice, request.height, filter)?;
    mansions.compare_with_line(None, show.needs_loot());
    if show.needs_loot() {
        mansions.warn_about_loot();
    }
    Ok(LocateAnswer { mansions, wanted, with_refusals, show })
}

impl LocateAnswer<'_> {
    /// The mansions, nearest first. A long list is found as it is read.
    pub fn mansions(&self) -> impl Iterator<Item = Found> {
        self.mansions.iter()
    }

    /// A map of every mansion out to the last that is listed. It marks those that match the query,
    /// or else those with a lava room.
    pub fn map(&self) -> Result<Picture, Error> {
        let world = &self.mansions.world;
        let marked = self.wanted.clone().unwrap_or_else(|| Wanted::lava(world.version()));
        let (mut sites, mut unlisted) = (Vec::new(), self.mansions.most());
        for site in self.mansions.unfiltered() {
            if sites.len() == MOST_MAPPED {
                let limit = format!("a map can take {} sites", grouped(MOST_MAPPED as u64));
                let advice = text![": give a smaller ", Setting::Radius, " or ", Setting::Count];
                return Err(Error::new(text![limit, advice]));
            }
            let matches = marked.accepts(world, &site);
            sites.push(MapSite::new(site.origin, presence(site.verdict), matches));
            unlisted = unlisted.saturating_sub(u64::from(matches || self.wanted.is_none()));
            if unlisted == 0 {
                break;
            }
        }
        let preamble = &self.mansions.preamble;
        let caption = format!("{} A match meets the query “{marked}”.", preamble.caption());
        Ok(mansion_plot::map(preamble.start().column, &sites, &caption))
    }

    fn cells(&self, found: Found) -> Vec<String> {
        let world = &self.mansions.world;
        let mut cells = found.cells(self.mansions.world.has_land());
        cells.extend(self.show.counts(world, &found.site).cells());
        let plan =
            (!found.site.verdict.is_refusal()).then(|| world.mansion(&found.site).ok()).flatten();
        let rooms = plan.iter().flat_map(|plan| plan.rooms());
        cells.push(match rooms.filter(|room| room.template() == Template::LAVA).count() {
            0 => String::new(),
            1 => "lava room".into(),
            several => counted(several as u64, "lava room"),
        });
        cells
    }
}

#[derive(Serialize)]
struct Json<'a, M, W> {
    #[serde(flatten)]
    world: WorldFields<'a>,
    query: Option<String>,
    mansions: M,
    warnings: W,
}

#[derive(Serialize)]
struct MansionFields<'a> {
    #[serde(flatten)]
    site: SiteFields,
    #[serde(flatten)]
    source: SourceFields,
    #[serde(flatten)]
    counts: Counts<'a>,
}

impl Serialize for LocateAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = |found: Found| MansionFields {
            site: found.site_fields(),
            source: found.source_fields(),
            counts: self.show.counts(&self.mansions.world, &found.site),
        };
        let json = Json {
            world: self.mansions.preamble.fields(),
            query: self.wanted.as_ref().map(Wanted::to_string),
            mansions: Stream(|| self.mansions().map(fields)),
            warnings: Later(|| warnings(self.notices())),
        };
        json.serialize(serializer)
    }
}

impl Answer for LocateAnswer<'_> {
    fn document(&self) -> Document<'_> {
        let (mansions, mut document) = (&self.mansions, Document::default());
        let wanted = self.wanted.as_ref().map(|query| format!(" that match `{query}`"));
        let mut opening = vec![Part::Paragraph(mansions.preamble.text())];
        let doubt = mansions.world.settings().unchecked_because();
        opening.extend(doubt.map(|cause| Part::paragraph(sentence(cause))));
        let mut found = self.mansions().peekable();
        if found.peek().is_none() {
            let none =
                text!["There are no ", mansions.noun(), "s", wanted, " ", mansions.area(), "."];
            document.section(opening.into_iter().chain([Part::Paragraph(none)]));
            return document;
        }
        let lists_attempts = mansions.world.settings().doubt() == Some(Doubt::Unmodelled);
        let kind = if self.with_refusals || lists_attempts { "Attempts" } else { "Mansions" };
        let near = mansions.preamble.start().column;
        opening.push(Part::paragraph(text![kind, wanted, ", nearest to ", near, " first:"]));
        document.section(opening);

        let mut columns = Found::columns(mansions.world.has_land());
        columns.extend(self.show.columns().chain([TableColumn::words("", 0)]));
        let has_uncertain = Rc::new(Cell::new(false));
        let saw_uncertain = has_uncertain.clone();
        let rows = found.map(move |found| {
            saw_uncertain.update(|saw| saw || found.site.verdict == Verdict::Uncertain);
            self.cells(found)
        });
        document.section([Part::table(columns, rows)]);
        let meaning = uncertain(self.mansions.world.version().edition());
        let footnote =
            move || Vec::from_iter(has_uncertain.get().then(|| Part::paragraph(meaning)));
        document.sections(iter::once_with(footnote));
        document
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        let rows = self.mansions().map(|found| {
            let counts = self.show.counts(&self.mansions.world, &found.site).values;
            (found.site_fields(), found.source_fields(), counts)
        });
        let header = machine::columns::<(SiteFields, SourceFields)>();
        machine::csv_under(out, header.into_iter().chain(self.show.titles()), rows)
    }

    fn notices(&self) -> Vec<Notice> {
        self.mansions.notices()
    }
}
