//! Which seeds have such a mansion.
//!
//! A search may run for days, so it is no single answer. The front end runs it, keeps its
//! checkpoint, and writes each hit as [`HitWriter`] words it.

mod hits;

use std::num::NonZeroU64;

use mansion_base::{Change, Column, text, wording::Setting};
use mansion_loot::Grade;
use mansion_search::{Checkpoint, FAMILY_SIZE, Remark, Search};
use mansion_stats::{Odds, Sample};
use mansion_world::Settings;

pub use self::hits::{HitFormat, HitWriter};
use crate::{
    Error, Notice, Options, Place,
    input::release::{Affects, Release},
    mansions::Wanted,
    options,
    show::Show,
    wording::within,
    world::caveat_notice,
};

const LOOT_SAMPLE: NonZeroU64 = NonZeroU64::new(500_000).unwrap();

/// What to search for.
///
/// Start from [`SearchRequest::new`], as later releases add fields.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchRequest {
    /// What the mansion must have.
    pub query: String,
    /// What it must be near; by default 0,0.
    pub near: Option<Place>,
    /// How near, in blocks.
    pub radius: u32,
    /// How many seeds of each family to take; by default one.
    pub per_family: Option<u32>,
    /// After how many of its seeds to give up on a family; by default none are left out.
    pub tries: Option<u32>,
    /// Whether the seeds come from a list, and not family by family.
    pub is_list: bool,
    /// Names from queries, to be counted in each hit's mansion.
    pub show: Vec<String>,
}

impl SearchRequest {
    /// How near the mansion must be by default, in blocks.
    pub const USUAL_RADIUS: u32 = 1000;

    /// The usual search for `query`.
    pub fn new(query: &str) -> Self {
        let (query, radius, show) = (query.into(), Self::USUAL_RADIUS, Vec::new());
        Self { query, near: None, radius, per_family: None, tries: None, is_list: false, show }
    }
}

/// A search that can hit, ready to be run.
#[derive(Clone)]
pub struct Hunt {
    search: Search,
    wanted: Wanted,
    release: Release,
    settings: Settings,
    near: Column,
    show: Show,
    notices: Vec<Notice>,
}

/// Sets up a search for seeds, and refuses one that can never hit.
pub fn search(request: &SearchRequest, options: &Options) -> Result<Hunt, Error> {
    let (release, settings) = options.settle()?;
    let near = match &request.near {
        None => Some(Column::default()),
        Some(Place::Position(position)) => position.in_overworld(),
        Some(_) => None,
    };
    let near = near.ok_or_else(|| {
        Error::new("a search measures from one place in every seed: give X,Z in the Overworld")
    })?;
    let wanted = Wanted::parse(&request.query, release.version())?;
    let show = Show::parse(&request.show, Some(&wanted), release.version())?;
    let search = Search::new(wanted.query().clone(), settings.clone(), near, request.radius)?
        .per_family(request.per_family.unwrap_or(1))
        .tries(request.tries.unwrap_or(FAMILY_SIZE));

    let (area, world) =
        (within(request.radius, near), options::describe(release, &settings, |_| true));
    let mut notices =
        vec![Notice::note(text![format!("searching for `{wanted}` "), area, " in ", world])];
    notices.extend(settings.caveats().iter().map(caveat_notice));
    notices.extend(
        release
            .later_changes(|affects| affects != Affects::Loot || show.needs_loot())
            .map(Notice::note),
    );
    if wanted.query().rests_on_loot_chests() && Grade::at_best(release.version()) == Grade::Likely {
        let cause = "a village or the like nearby can change a chest";
        notices.push(Notice::warning(format!("in {release} a hit is only likely, as {cause}")));
    }
    if !release.version().has(Change::NoiseBiomes) && request.tries.is_none() && !request.is_list {
        let advice = " 256 finds hits far faster, but not every one";
        notices.push(Notice::note(text!["before 1.18, ", Setting::Tries, advice]));
    }
    Ok(Hunt { search, wanted, release, settings, near, show, notices })
}

impl Hunt {
    /// The search itself, to run over some seeds.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// Goes on as the search in `checkpoint` began, with its columns unless others were named.
    pub fn as_begun_in(self, checkpoint: &Checkpoint) -> Result<Self, Error> {
        let show = match checkpoint.identity().and_then(|begun| begun.get(hits::COLUMNS)) {
            Some(names) if !self.show.has_names() => Show::parse(
                std::slice::from_ref(names),
                Some(&self.wanted),
                self.release.version(),
            )?,
            _ => self.show,
        };
        Ok(Self { search: self.search.as_begun_in(checkpoint), show, ..self })
    }

    /// What to tell the user before it starts.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// The chance that a family has a matching plan within the radius. This can take seconds.
    pub fn family_chance(&self) -> f64 {
        // Loot takes longer to sample, and a rough figure will do.
        let (query, usual) =
            (self.wanted.query(), Odds::default_sample_size(self.release.version().edition()));
        let mansions = if query.needs_loot() { LOOT_SAMPLE } else { usual };
        let chance =
            mansion_stats::odds_with_sample(query, Sample::new(0), mansions).chance.probability();
        -(-self.search.mean_attempts() * chance).exp_m1()
    }
}

/// What to tell the user about a line of a list of seeds.
impl From<&Remark> for Notice {
    fn from(remark: &Remark) -> Self {
        let text = remark.to_string();
        if remark.is_fault() { Self::warning(text) } else { Self::note(text) }
    }
}
