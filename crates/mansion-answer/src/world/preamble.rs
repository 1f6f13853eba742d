//! What every answer about a world says first: which world, how it was read, and from where.

use mansion_base::{
    text,
    wording::{Setting, Text},
};
use mansion_world::{Caveat, SeedNote, Settings};
use serde::Serialize;

use super::{OpenWorld, OpenedFrom, StartPoint};
use crate::{Notice, input::release::ReleaseFields, machine::Xz, options, wording::sentence};

/// The opening of an answer about a world.
pub struct Preamble<'a> {
    open: &'a OpenWorld,
    start: StartPoint,
    /// How the world was read, and what bears on the answer.
    notes: Vec<Notice>,
}

/// The fields that open every JSON answer about a world.
#[derive(Serialize)]
pub struct WorldFields<'a> {
    /// A string, since doubles round long seeds.
    seed: String,
    #[serde(flatten)]
    release: ReleaseFields,
    world_type: &'static str,
    data_packs: &'a [String],
    notes: &'a [Notice],
    near: Xz,
    near_is: &'static str,
}

/// A caveat as a sentence: a warning, or else context for the answer.
pub fn caveat_notice(caveat: &Caveat) -> Notice {
    let doubts_salt = matches!(caveat, Caveat::SaltAssumed | Caveat::SaltLeftOver { .. });
    let advice = doubts_salt.then(|| text![" Give any other with ", Setting::Salt, "."]);
    let text = text![sentence(caveat), advice];
    if caveat.is_warning() { Notice::warning(text) } else { Notice::context(text) }
}

impl<'a> Preamble<'a> {
    /// `settings` are the world's own, with any caveats that its land has added.
    pub fn new(open: &'a OpenWorld, settings: &Settings, start: StartPoint) -> Self {
        Self::noting(open, start, settings.caveats().iter().map(caveat_notice).collect())
    }

    /// The same with other `caveats` than those about mansions.
    pub fn noting(open: &'a OpenWorld, start: StartPoint, caveats: Vec<Notice>) -> Self {
        let mut notes = Vec::new();
        match &open.opened_from {
            OpenedFrom::Seed { note: Some(note @ SeedNote::Hashed { .. }), .. } => {
                notes.push(Notice::context(sentence(note)));
            }
            OpenedFrom::Seed { note, .. } => {
                notes.extend(note.iter().map(|note| Notice::warning(sentence(note))));
            }
            OpenedFrom::Save { save, is_own_version } => {
                let name = save.name().map(|name| format!(" {name:?}"));
                let version = match is_own_version {
                    true => text![format!(", last played in {}.", open.release)],
                    false => text!["; the version is from ", Setting::Version, "."],
                };
                notes.push(Notice::context(text!["Read from the save", name, version]));
            }
        }
        notes.extend(start.explanation().map(Notice::context));
        notes.extend(caveats);
        Self { open, start, notes }
    }

    pub fn add(&mut self, note: Option<Notice>) {
        self.notes.extend(note);
    }

    pub fn start(&self) -> &StartPoint {
        &self.start
    }

    fn title(&self, can_show: fn(&str) -> bool) -> Text {
        let (world, release) = (&self.open.world, self.open.release);
        let settings = options::describe(release, world.settings(), can_show);
        text![format!("Seed {}, ", world.seed()), settings, "."]
    }

    /// The seed and settings, and all that there is to note short of a warning.
    pub fn text(&self) -> Text {
        let notes = self.notes.iter().filter(|note| !note.is_warning());
        let notes = notes.map(|note| note.text.clone());
        Text::joined([self.title(|_| true)].into_iter().chain(notes), " ")
    }

    /// The seed and settings for a picture, with the text that the seed was made from if that can
    /// be drawn.
    pub fn caption(&self) -> String {
        let typed = match &self.open.opened_from {
            OpenedFrom::Seed { note: Some(SeedNote::Hashed { text, .. }), .. } => Some(text),
            _ => None,
        };
        let typed = typed.filter(|text| mansion_plot::can_draw(text));
        let typed = typed.map(|text| format!(" Typed as \"{text}\"."));
        text![self.title(mansion_plot::can_draw), typed].to_string()
    }

    pub fn notices(&self) -> Vec<Notice> {
        let warnings = self.notes.iter().filter(|note| note.is_warning()).cloned();
        [Notice::context(self.text())].into_iter().chain(warnings).collect()
    }

    pub fn fields(&self) -> WorldFields<'_> {
        let world = &self.open.world;
        WorldFields {
            seed: world.seed().to_string(),
            release: self.open.release.fields(),
            world_type: world.settings().world_type().id(),
            data_packs: world.settings().pack_names(),
            notes: &self.notes,
            near: self.start.column.into(),
            near_is: self.start.id(),
        }
    }
}
