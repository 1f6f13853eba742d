//! Which seeds have such a mansion.
//!
//! A search may run for days, so it is no single answer. The front end runs it, keeps its
//! checkpoint, and writes each hit as [`HitWriter`] words it.

mod hits;

use mansion_base::{Change, Column, text, wording::Setting};
use mansion_search::{FAMILY_SIZE, Remark, Search};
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
    let (release, settings) = (options.release(), options.settings()?);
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

    /// What to tell the user before it starts.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// The chance that a family has a matching plan within the radius. This can take seconds.
    pub fn family_chance(&self) -> f64 {
        let chance = mansion_stats::odds(self.wanted.query()).chance.probability();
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
