//! Which seeds have such a mansion.
//!
//! A search may run for days, so it is no single answer. The front end runs it, keeps its
//! checkpoint, and writes each hit as [`HitWriter`] words it.

mod closing;
mod hits;
pub(crate) mod list;
mod request;

use std::num::NonZeroU64;

use mansion_base::{
    Column, text,
    wording::{Setting, Text, grouped},
};
use mansion_loot::Grade;
use mansion_query::Goal;
use mansion_search::{Centre, Checkpoint, Search};
use mansion_stats::{Odds, Sample};
use mansion_world::Settings;

pub use self::{
    hits::{HitFormat, HitWriter},
    request::SearchRequest,
};
use crate::{
    Error, Notice, Options,
    input::release::{Affects, Release},
    mansions::Wanted,
    options,
    ranking::{about_counting_mansions, superlative},
    show::Show,
    wording::{blocks, within},
    world::caveat_notice,
};

const LOOT_SAMPLE: NonZeroU64 = NonZeroU64::new(500_000).unwrap();

/// A search that can hit, ready to be run.
#[derive(Clone)]
pub struct Hunt {
    search: Search,
    wanted: Wanted,
    release: Release,
    settings: Settings,
    request: SearchRequest,
    salt: Option<i32>,
    centre: Centre,
    goal: Option<Goal>,
    show: Show,
}

/// Sets up a search for seeds, and refuses one that can never hit.
pub fn search(request: &SearchRequest, options: &Options) -> Result<Hunt, Error> {
    let (release, settings) = options.settle()?;
    let version = release.version();
    let centre = request.centre(version.edition())?;
    let wanted = Wanted::parse(&request.query, version)?;
    let goal = request.ranking.as_ref().map(|it| it.goal(&wanted, version)).transpose()?;
    let search = Search::new(wanted.query().clone(), settings.clone(), centre, request.radius)?
        .at_least(request.at_least)?
        .per_family(request.per_family.unwrap_or(1));
    let search = request.tries.into_iter().fold(search, Search::tries);
    let search = goal.into_iter().try_fold(search, Search::for_record)?;
    let search = if request.takes_any_hits() { search.near_usual_spawns() } else { search };
    let search = if request.takes_any_families() { search.moving_on() } else { search };

    let (request, salt, show) = (request.clone(), options.salt, Show::default());
    let mut hunt = Hunt { search, wanted, release, settings, request, salt, centre, goal, show };
    hunt.show = hunt.showing(&hunt.request.show)?;
    Ok(hunt)
}

impl Hunt {
    /// What is claimed of a hit with this `score`.
    fn claim(&self, score: Option<u32>) -> Wanted {
        match self.goal.zip(score) {
            Some((goal, score)) => self.wanted.and(goal.reaching(score)),
            None => self.wanted.clone(),
        }
    }

    /// A query that names all that any hit's claim does.
    fn any_claim(&self) -> Wanted {
        self.claim(Some(1))
    }

    fn showing(&self, names: &[String]) -> Result<Show, Error> {
        Show::parse(names, Some(&self.any_claim()), self.release.version())
    }

    /// What is searched for, and where.
    fn description(&self) -> Text {
        let Self { wanted, goal, request: SearchRequest { at_least, radius, .. }, .. } = self;
        let condition = (!wanted.query().is_any_mansion()).then(|| format!(" with `{wanted}`"));
        let mansions = match at_least {
            ..=1 if goal.is_none() => text![format!("`{wanted}`")],
            ..=1 => text!["mansions", condition],
            &count => text![grouped(count.into()), " or more mansions", condition],
        };
        let area = match self.centre {
            Centre::Place(place) => within(*radius, place),
            Centre::Spawn => text!["within ", blocks(*radius), " of the estimated spawn"],
        };
        let best = goal.map(|goal| text![superlative(goal), " among "]);
        text![best, mansions, " ", area]
    }

    /// What to tell the user before it starts.
    pub fn notices(&self) -> Vec<Notice> {
        let (release, version) = (self.release, self.release.version());
        let world = options::describe(release, &self.settings, |_| true);
        let mut notices =
            vec![Notice::note(text!["searching for ", self.description(), " in ", world])];
        notices.extend(self.settings.caveats().iter().map(caveat_notice));
        let matters = |affects| affects != Affects::Loot || self.show.needs_loot();
        notices.extend(release.later_changes(matters).map(Notice::note));
        notices.extend(self.goal.and_then(about_counting_mansions));
        if self.any_claim().query().rests_on_loot_chests()
            && Grade::at_best(version) == Grade::Likely
        {
            let cause = "a village or the like nearby can change a chest";
            notices.push(Notice::warning(format!("in {release} a hit is only likely, as {cause}")));
        }
        if let Some(tries) = self.search.moves_on_after().filter(|_| self.request.tries.is_none()) {
            let rule = format!("it passes over a family whose first {} seeds", grouped(tries));
            let advice = " all misses none, but is far slower";
            notices.push(Notice::note(text![rule, " give no hit; ", Setting::Tries, advice]));
        }
        if let Some(reach) = self.search.narrowed_reach() {
            let kept = text!["it takes mansions ", within(reach, Column::default())];
            let advice = " all also finds those at a far spawn, but is far slower";
            notices.push(Notice::note(text![kept, ", near most spawns; ", Setting::Tries, advice]));
        }
        notices
    }

    /// The search itself, to run over some seeds.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// Goes on as the search in `checkpoint` began, with its columns unless others were named.
    pub fn as_begun_in(mut self, checkpoint: &Checkpoint) -> Result<Self, Error> {
        let begun = checkpoint.identity().and_then(|begun| begun.get(hits::COLUMNS));
        if let Some(names) = begun.filter(|_| !self.show.has_names()) {
            self.show = self.showing(std::slice::from_ref(names))?;
        }
        Ok(Self { search: self.search.as_begun_in(checkpoint), ..self })
    }

    /// The chance that a family gives a hit, where that follows from the odds of one plan. This can
    /// take seconds.
    pub fn family_chance(&self) -> Option<f64> {
        if self.centre == Centre::Spawn || self.request.at_least > 1 || self.goal.is_some() {
            return None;
        }
        // Loot takes longer to sample, and a rough figure will do.
        let (query, usual) =
            (self.wanted.query(), Odds::default_sample_size(self.release.version().edition()));
        let mansions = if query.needs_loot() { LOOT_SAMPLE } else { usual };
        let chance =
            mansion_stats::odds_with_sample(query, Sample::new(0), mansions).chance.probability();
        let mansions = self.search.mean_attempts() * self.search.share_that_generates();
        Some(-(-mansions * chance).exp_m1())
    }
}
