//! Where the mansions are.

mod map;
mod pins;
mod ranked;

use std::{cell::Cell, io, iter, rc::Rc};

use mansion_base::{
    text,
    wording::{Setting, counted},
};
use mansion_layout::Template;
use mansion_world::{Doubt, Verdict};
use serde::{Serialize, Serializer};

pub use self::pins::Pin;
use self::ranked::Ranked;
use crate::{
    Answer, Choice, Document, Error, Found, Notice, OpenWorld, Part, Ranking, TableColumn,
    answer::warnings,
    machine::{self, Later, Stream},
    mansions::{Filter, Mansions, SiteFields, SourceFields, Wanted, uncertain},
    ranking::superlative,
    show::{Counts, Show},
    wording::sentence,
    world::WorldFields,
};

/// Which mansions to list. The default is the nearest ten.
///
/// Start from `LocateRequest::default()`, as later releases add fields.
#[derive(Clone, Debug, PartialEq)]
pub struct LocateRequest {
    /// The mansions. A count is of those that match the query.
    pub choice: Choice,
    /// What they must have.
    pub query: Option<String>,
    /// Lists the best first, and not the nearest. The choice must then be of a radius.
    pub ranking: Option<Ranking>,
    /// How many of the best to list; by default all.
    pub best: Option<u64>,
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
        Self {
            choice,
            query: None,
            ranking: None,
            best: None,
            with_refusals: false,
            show: Vec::new(),
            height: None,
        }
    }
}

/// The answer to [`locate`].
pub struct LocateAnswer<'a> {
    mansions: Mansions<'a>,
    wanted: Option<Wanted>,
    with_refusals: bool,
    show: Show,
    ranked: Option<Ranked>,
}

/// Lists a world's mansions, the nearest or the best first.
pub fn locate<'a>(
    world: &'a OpenWorld,
    request: &LocateRequest,
) -> Result<LocateAnswer<'a>, Error> {
    let (version, with_refusals) = (world.world().version(), request.with_refusals);
    let wanted = request.query.as_ref().map(|text| Wanted::parse(text, version)).transpose()?;
    let matching = || wanted.clone().unwrap_or_else(|| Wanted::any_mansion(version));
    let goal = request.ranking.as_ref().map(|it| it.goal(&matching(), version)).transpose()?;
    if goal.is_some() && !matches!(request.choice, Choice::Within { .. }) {
        return Err(Error::new(text![
            "to rank mansions, say how far to look with ",
            Setting::Radius
        ]));
    }
    let show = Show::parse(&request.show, wanted.as_ref(), version)?;
    let show = goal.into_iter().fold(show, Show::scoring);
    let filter = Filter { query: wanted.clone(), with_refusals, ..Filter::default() };
    let mut mansions = Mansions::choose(world, &request.choice, request.height, filter)?;
    mansions.compare_with_line(None, show.needs_loot());
    if show.needs_loot() {
        mansions.warn_about_loot();
    }
    let ranked = goal.map(|goal| Ranked::new(&mansions, goal, request.best));
    Ok(LocateAnswer { mansions, wanted, with_refusals, show, ranked })
}

impl LocateAnswer<'_> {
    /// The mansions, in order. A long list that is not ranked is found as it is read.
    pub fn mansions(&self) -> impl Iterator<Item = Found> {
        match &self.ranked {
            Some(ranked) => Box::new(ranked.best.iter().copied()),
            None => self.mansions.iter(),
        }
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
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<String>,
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
            goal: self.ranked.as_ref().map(|ranked| ranked.goal.to_string()),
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
        let order = match &self.ranked {
            Some(ranked) => text![" ", mansions.area(), ", with ", superlative(ranked.goal)],
            None => text![", nearest to ", near],
        };
        opening.push(Part::paragraph(text![kind, wanted, order, " first:"]));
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
        let mut notices = self.mansions.notices();
        notices.extend(self.ranked.as_ref().and_then(|ranked| ranked.notice.clone()));
        notices
    }
}
