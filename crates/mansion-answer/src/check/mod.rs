//! Has my mansion a lava room, and where do I dig?

mod document;
mod tally;

use std::{
    cell::{OnceCell, RefCell},
    io,
};

use mansion_layout::{Stop, Template};
use mansion_loot::Grade;
use serde::{Serialize, Serializer};

use self::tally::{Checked, Tally};
use crate::{
    Answer, Choice, Document, Error, FloorPlan, Found, MansionRequest, Notice, OpenWorld, Picture,
    Text,
    answer::warnings,
    machine::{self, Later, Stream},
    mansions::{Decision, Mansions, SiteFields, SourceFields, Wanted},
    profile::{Profile, ProfileFields, Profiler},
    show::{Counts, Show},
    world::WorldFields,
};

/// How far to look for a mansion that does match: so many regions, and so many blocks at most.
const SUGGESTION_REGIONS: u32 = 120;
const SUGGESTION_RADIUS: u32 = 150_000;

/// What to ask of which mansions. The default asks the nearest for a lava room.
///
/// Start from `CheckRequest::default()`, as later releases add fields.
#[derive(Clone, Debug, PartialEq)]
pub struct CheckRequest {
    /// The mansions. With several, yes means that any of them matches.
    pub choice: Choice,
    /// The query.
    pub query: String,
    /// Names from queries, to be counted in each mansion.
    pub show: Vec<String>,
    /// The height of the ground floor's floor blocks, in place of ours.
    pub height: Option<i32>,
    /// Whether to look, after a no, for the nearest mansion that matches. That can take seconds.
    pub with_suggestion: bool,
}

impl Default for CheckRequest {
    fn default() -> Self {
        Self {
            choice: Choice::default(),
            query: "lava".into(),
            show: Vec::new(),
            height: None,
            with_suggestion: true,
        }
    }
}

/// The answer to [`check`].
pub struct CheckAnswer<'a> {
    mansions: Mansions<'a>,
    wanted: Wanted,
    show: Show,
    profiler: Profiler,
    with_suggestion: bool,
    /// Worked out at the first need, since writing a long list as JSON gives it on the way.
    outcome: OnceCell<Outcome>,
}

/// The whole answer but for the list of every mansion.
struct Outcome {
    tally: Tally,
    /// The only mansion, or of several the nearest that matches.
    profile: Option<Profile>,
    /// Which releases that profile holds for.
    releases: Option<Text>,
    /// After a no, the nearest mansion that does match.
    nearest_match: Option<Found>,
}

/// Checks a world's mansions against a query, and gives the way to their secret rooms.
pub fn check<'a>(world: &'a OpenWorld, request: &CheckRequest) -> Result<CheckAnswer<'a>, Error> {
    let version = world.world().version();
    let wanted = Wanted::parse(&request.query, version)?;
    let show = Show::parse(&request.show, Some(&wanted), version)?;
    let mut mansions =
        MansionRequest { choice: request.choice.clone(), height: request.height }.choose(world)?;
    if request.choice.is_several() {
        mansions.compare_with_line(Some(&wanted), show.needs_loot());
    }
    if show.needs_loot() {
        mansions.warn_about_loot();
    }
    let profiler = Profiler::new(Some(wanted.clone()));
    let (with_suggestion, outcome) = (request.with_suggestion, OnceCell::new());
    Ok(CheckAnswer { mansions, wanted, show, profiler, with_suggestion, outcome })
}

impl CheckAnswer<'_> {
    /// Whether any of the mansions matches, unless we can't tell. This looks no further than the
    /// first that does.
    pub fn matches(&self) -> Option<bool> {
        let mut tally = Tally::default();
        for checked in self.checked() {
            if checked.matches() == Some(true) {
                return Some(true);
            }
            tally.add(checked);
        }
        tally.answer()
    }

    /// The rooms that were asked for, each with the way there, in the nearest mansion that matches.
    pub fn rooms(&self) -> Vec<Stop> {
        let Outcome { profile, tally, .. } = self.outcome();
        let profile = profile.as_ref().filter(|_| tally.answer() == Some(true));
        let Some(Ok(interior)) = profile.map(|profile| &profile.interior) else {
            return Vec::new();
        };
        let mut stops = interior.guide().stops().to_vec();
        stops.retain(|stop| {
            stop.room.is_some_and(|room| self.wanted.asks_for(room, interior.loot()))
        });
        stops
    }

    /// The mansion that the document describes, if it describes one.
    pub fn floor_plan(&self) -> Option<&FloorPlan> {
        let profile = self.outcome().profile.as_ref();
        let profile = profile.filter(|it| !it.found.is_ruled_out() && !self.is_guess(&it.found));
        profile?.interior.as_ref().ok()
    }

    /// The picture of that mansion, with the rooms that were asked for first.
    pub fn picture(&self) -> Option<Picture> {
        let found = self.outcome().profile.as_ref()?.found;
        Some(mansion_plot::plan(self.floor_plan()?.guide(), &self.mansions.caption(found)))
    }

    /// After a no, the matching mansion that is nearest to the player.
    pub fn nearest_match(&self) -> Option<Found> {
        self.outcome().nearest_match
    }

    /// Whether `found` is a mere attempt, which the player has not seen to be a mansion.
    fn is_guess(&self, found: &Found) -> bool {
        !self.mansions.is_named() && found.is_mere_attempt(self.mansions.world.settings())
    }

    fn checked(&self) -> impl Iterator<Item = Checked> {
        let world = &self.mansions.world;
        self.mansions.iter().map(move |found| {
            let decision = match found.is_ruled_out() {
                true => Some(Decision { matches: false, grade: Grade::Exact }),
                false if self.is_guess(&found) => None,
                false => self.wanted.decide(world, &found.site),
            };
            Checked { found, decision }
        })
    }

    fn outcome(&self) -> &Outcome {
        self.outcome.get_or_init(|| self.conclude(self.checked().collect()))
    }

    fn conclude(&self, tally: Tally) -> Outcome {
        let described = match self.mansions.choice.is_several() {
            true => tally.nearest_match(),
            false => tally.listed().first().map(|only| only.found),
        };
        let spacing = self.mansions.world.settings().mansion_set().usual_gap();
        let radius = SUGGESTION_RADIUS.min(16 * spacing * SUGGESTION_REGIONS);
        let suggests = self.with_suggestion && tally.answer() == Some(false);
        let profile = described.map(|found| self.profiler.profile(&self.mansions, found));
        Outcome {
            releases: profile.as_ref().and_then(|it| self.profiler.releases(&self.mansions, it)),
            profile,
            nearest_match: suggests
                .then(|| self.mansions.nearest_match(&self.wanted, radius))
                .flatten(),
            tally,
        }
    }
}

#[derive(Serialize)]
struct Json<'a, M, T, R, N, W> {
    #[serde(flatten)]
    world: WorldFields<'a>,
    query: String,
    mansions: M,
    // These are known only when every mansion has been written.
    matches: T,
    releases: R,
    nearest_match: N,
    warnings: W,
}

#[derive(Serialize)]
struct MansionFields<'a> {
    matches: Option<bool>,
    #[serde(flatten)]
    profile: ProfileFields,
    #[serde(flatten)]
    counts: Counts<'a>,
}

impl Serialize for CheckAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (tally, show) = (RefCell::new(Tally::default()), self.show.without("floors"));
        let fields = |checked: Checked| {
            tally.borrow_mut().add(checked);
            let profile = self.profiler.profile(&self.mansions, checked.found);
            MansionFields {
                matches: checked.matches(),
                profile: self.profiler.fields(&self.mansions, &profile),
                counts: show.counts(&self.mansions.world, &checked.found.site),
            }
        };
        let outcome = || self.outcome.get_or_init(|| self.conclude(tally.take()));
        let json = Json {
            world: self.mansions.preamble.fields(),
            query: self.wanted.to_string(),
            mansions: Stream(|| self.checked().map(fields)),
            matches: Later(|| outcome().tally.answer()),
            releases: Later(|| outcome().releases.as_ref().map(Text::to_string)),
            nearest_match: Later(|| outcome().nearest_match.map(|found| found.site_fields())),
            warnings: Later(|| warnings(self.notices())),
        };
        json.serialize(serializer)
    }
}

#[derive(Default, Serialize)]
struct Row {
    matches: Option<bool>,
    secret_rooms: Option<usize>,
    lava_rooms: Option<usize>,
}

impl Answer for CheckAnswer<'_> {
    fn document(&self) -> Document<'_> {
        document::write(self, self.outcome())
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        let world = &self.mansions.world;
        let rows = self.checked().map(|checked| {
            let (found, matches) = (checked.found, checked.matches());
            let plan = world.mansion(&found.site).ok();
            let count = |counts: fn(Template) -> bool| {
                Some(plan.as_ref()?.rooms().iter().filter(|room| counts(room.template())).count())
            };
            let (secret_rooms, lava_rooms) =
                (count(Template::is_secret), count(|it| it == Template::LAVA));
            let counts = self.show.counts(world, &found.site).values;
            (
                found.site_fields(),
                Row { matches, secret_rooms, lava_rooms },
                found.source_fields(),
                counts,
            )
        });
        let header = machine::columns::<(SiteFields, Row, SourceFields)>();
        machine::csv_under(out, header.into_iter().chain(self.show.titles()), rows)
    }

    fn notices(&self) -> Vec<Notice> {
        self.mansions.notices()
    }
}
