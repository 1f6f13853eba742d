//! Choosing a world's mansions.

mod choice;
mod contents;
mod found;
mod line;
mod walk;
mod wanted;

use std::cell::Cell;

use mansion_base::{
    Block, text,
    wording::{Setting, Text},
};
use mansion_world::{Dimension, Site, World};
use serde::Serialize;

use self::walk::Walk;
pub use self::{choice::Choice, found::Found};
pub(crate) use self::{
    contents::{has_unknown_chest, is_certain, known_grade, loot_at},
    found::{SiteFields, SourceFields, presence, uncertain},
    walk::Filter,
    wanted::{Decision, Phrases, Wanted},
};
use crate::{
    Document, Error, Notice, OpenWorld, Part,
    answer::warnings,
    machine::{Later, Stream},
    wording::{distance, within},
    world::{Preamble, StartPoint, WorldFields},
};

/// Up to so many mansions are found at once and held. A longer list is found as it is read.
const MOST_HELD: u64 = 1000;

/// The mansions that a question is about, nearest first.
pub(crate) struct Mansions<'a> {
    pub open: &'a OpenWorld,
    /// The world, with the caveats that the land of these mansions brings.
    pub world: World,
    pub preamble: Preamble<'a>,
    pub choice: Choice,
    walk: Walk,
    height: Option<i32>,
    held: Option<Vec<Site>>,
    /// How many blocks out we stopped looking, if we gave up. An answer must claim no more.
    stopped_at: Cell<Option<u32>>,
}

impl<'a> Mansions<'a> {
    /// `height` stands in for that of every mansion which no save has.
    pub fn choose(
        open: &'a OpenWorld,
        choice: &Choice,
        height: Option<i32>,
        filter: Filter,
    ) -> Result<Self, Error> {
        if let Some(height) = height.filter(|height| !Choice::HEIGHTS.contains(height)) {
            return Err(Error::new(format!("{height} is no height in the game")));
        }
        let (from, radius, count) = match choice {
            Choice::Nearest { from, count } => (from.as_ref(), None, *count),
            Choice::Within { from, radius } => (from.as_ref(), Some(*radius), u64::MAX),
            Choice::At(place) => (Some(place), None, 1),
            Choice::Chunk(_) => (None, None, 1),
        };
        let start = StartPoint::at_or_default(open, from, Some(&Dimension::Overworld))?;
        let mut walk = Walk { start, radius, count, filter, only_saved: false };
        let (mut world, stopped_at) = (open.world().clone(), Cell::new(None));
        walk.only_saved = walk.must_keep_to_saved(open)?;
        let hold = |world: &World| -> Result<_, Error> {
            Ok(match choice {
                Choice::At(_) => Some(vec![world.site_at(walk.start.column)?]),
                Choice::Chunk(chunk) => Some(vec![world.site(*chunk)?]),
                _ if walk.count > MOST_HELD => None,
                _ => Some(walk.sites(open, world, &stopped_at).collect()),
            })
        };
        let mut held = hold(&world)?;

        // The land that the answer covers may be damaged, or show that something moves mansions.
        let near = walk.start.column;
        let (centre, reach) = match (choice, held.as_deref()) {
            (Choice::At(_) | Choice::Chunk(_), Some([site])) => (site.origin, 16),
            (_, Some(sites @ [.., last])) if sites.len() as u64 == walk.count => {
                (near, near.distance(last.origin).ceil() as u32)
            }
            _ => (near, walk.radius.unwrap_or(Choice::LARGEST_RADIUS)),
        };
        for caveat in world.land_caveats(centre, reach) {
            world = world.with_caveat(caveat);
        }
        if world.settings().doubt() != open.world().settings().doubt() {
            held = hold(&world)?;
        }
        let preamble = Preamble::new(open, world.settings(), walk.start.clone());
        Ok(Self { open, world, preamble, choice: choice.clone(), walk, height, held, stopped_at })
    }

    /// The nearest mansion within `radius` of the same start that surely is there and matches.
    pub fn nearest_match(&self, query: &Wanted, radius: u32) -> Option<Found> {
        let filter =
            Filter { query: Some(query.clone()), is_suggestion: true, ..Filter::default() };
        let walk = Walk { radius: Some(radius), count: 1, filter, ..self.walk.clone() };
        let site = walk.sites(self.open, &self.world, &Cell::new(None)).next()?;
        Some(Found { origin: site.block(), ..self.found(site) })
    }

    pub fn iter(&self) -> Box<dyn Iterator<Item = Found> + '_> {
        match &self.held {
            Some(sites) => Box::new(sites.iter().map(|&site| self.found(site))),
            None => {
                let sites = self.walk.sites(self.open, &self.world, &self.stopped_at);
                Box::new(sites.map(|site| self.found(site)))
            }
        }
    }

    /// Every mansion out from the same start, whether or not it matches.
    pub fn unfiltered(&self) -> impl Iterator<Item = Site> {
        let filter = Filter { query: None, ..self.walk.filter.clone() };
        let walk = Walk { count: u64::MAX, filter, ..self.walk.clone() };
        walk.sites(self.open, &self.world, &self.stopped_at)
    }

    /// How many were asked for at most.
    pub fn most(&self) -> u64 {
        self.walk.count
    }

    fn found(&self, site: Site) -> Found {
        let height = self.height.filter(|_| site.built.is_none());
        let origin = Block::new(site.origin, height.or(site.y));
        Found { site, origin, distance: distance(self.walk.start.column, site.origin) }
    }

    /// Whether the player named the mansion, and so knows that it is there.
    pub fn is_named(&self) -> bool {
        matches!(self.choice, Choice::At(_) | Choice::Chunk(_))
    }

    /// `mansion`, or `saved mansion` where no others are counted.
    pub fn noun(&self) -> &'static str {
        if self.walk.only_saved && !self.is_named() { "saved mansion" } else { "mansion" }
    }

    /// Where we looked, such as `within 500 blocks of 0,0`.
    pub fn area(&self) -> Text {
        match self.stopped_at.get().or(self.walk.radius) {
            Some(radius) => within(radius, self.walk.start.column),
            None => "in this world".into(),
        }
    }

    /// The caption for a picture of one of them.
    pub fn caption(&self, found: Found) -> String {
        self.preamble.caption() + found.short_doubt()
    }

    /// Warns if packs or mods leave the loot unknown, for an answer that is about it.
    pub fn warn_about_loot(&mut self) {
        let doubt = self.world.settings().loot_doubt();
        self.preamble
            .add(doubt.map(|doubt| Notice::warning(format!("The loot is unknown, as {doubt}."))));
    }

    /// The preamble, and then the `sections` of each of `mansions`, which are made as they are read.
    pub fn document<'d, M>(
        &self,
        mansions: impl Iterator<Item = M> + 'd,
        sections: impl FnMut(M) -> Vec<Vec<Part<'d>>> + 'd,
    ) -> Document<'d> {
        let mut sections = mansions.flat_map(sections);
        let first = sections.next().unwrap_or_else(|| {
            vec![Part::paragraph(text!["There is no ", self.noun(), " ", self.area(), "."])]
        });
        let mut document = Document::default();
        document.section([Part::Paragraph(self.preamble.text())].into_iter().chain(first));
        document.sections(sections);
        document
    }

    /// The JSON of an answer that has only `mansions`, which are made as they are written.
    pub fn json<I: Iterator<Item: Serialize>>(&self, mansions: impl Fn() -> I) -> impl Serialize {
        #[derive(Serialize)]
        struct Json<'a, M, W> {
            #[serde(flatten)]
            world: WorldFields<'a>,
            mansions: M,
            warnings: W,
        }
        let warnings = Later(|| warnings(self.notices()));
        Json { world: self.preamble.fields(), mansions: Stream(mansions), warnings }
    }

    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = self.preamble.notices();
        let is_changed = self.world.settings().has_changed_generator();
        if (is_changed || self.walk.only_saved) && !self.is_named() {
            let why = match self.walk.only_saved {
                true => "only the mansions that the save has are counted",
                false => "we can't tell which attempts become mansions here, and most don't",
            };
            let advice = ": if you have seen a mansion, give its place with ";
            notices.push(Notice::warning(text![why, advice, Setting::At]));
        }
        notices
            .extend(self.stopped_at.get().map(|reach| Notice::stopped_looking(reach, "mansion")));
        notices
    }
}
