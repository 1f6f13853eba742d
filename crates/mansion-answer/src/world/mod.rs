//! The world that a question is about.

mod bearings;
mod preamble;
mod start;

use std::{fmt, ops::ControlFlow, path::PathBuf, sync::Arc};

use mansion_base::{
    Version, text,
    wording::{Setting, Text, listed},
};
use mansion_world::{BiomeMap, Save, SaveError, SeedNote, SeedText, World};

pub use self::bearings::Bearings;
pub(crate) use self::{
    preamble::{Preamble, WorldFields, caveat_notice},
    start::StartPoint,
};
use crate::{
    Error, Options,
    input::{link::Link, position::Position, release::Release},
};

/// File names that are never meant as a text seed.
const SAVE_EXTENSIONS: [&str; 5] = [".dat", ".dat_old", ".zip", ".mcworld", ".properties"];

/// A world that has been read from a seed, a link or a save, ready for questions.
#[derive(Clone)]
pub struct OpenWorld {
    world: World,
    release: Release,
    opened_from: OpenedFrom,
    watcher: Option<Arc<dyn Fn() -> Observer>>,
}

#[derive(Clone, Debug)]
enum OpenedFrom {
    Seed { note: Option<SeedNote>, map_centre: Option<Position> },
    Save { save: Box<Save>, is_own_version: bool },
}

type Observer = Box<dyn FnMut(WalkProgress) -> ControlFlow<()>>;

/// How far the search for a world's mansions has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WalkProgress {
    /// Every attempt up to this many blocks away has been looked at.
    pub reach: u32,
    /// How many attempts that is.
    pub attempts: u64,
    /// The share of the work that is done, if its end is known.
    pub share: Option<f64>,
}

impl OpenWorld {
    /// The plain game's world with this seed.
    pub fn new(seed: i64, version: Version) -> Self {
        let opened_from = OpenedFrom::Seed { note: None, map_centre: None };
        Self {
            world: World::new(seed, version),
            release: version.into(),
            opened_from,
            watcher: None,
        }
    }

    /// Reads a seed as players type and paste it, or a link to a seed map.
    pub fn from_text(text: &str, options: &Options) -> Result<Self, Error> {
        let link = Link::find(text);
        let (seed_text, (release, settings)) = match &link {
            Some(link) => (link.seed()?, link.fill_in(options)?.settle()?),
            None => (text, options.settle()?),
        };
        let SeedText { seed, note, .. } = SeedText::parse(seed_text, release.version())?;
        let map_centre = link.as_ref().and_then(Link::position);
        Ok(Self {
            world: World::with_settings(seed, settings),
            release,
            opened_from: OpenedFrom::Seed { note, map_centre },
            watcher: None,
        })
    }

    /// The world of a save. What the save has decided outranks every prediction.
    pub fn from_save(save: Save, options: &Options) -> Result<Self, Error> {
        let edition = save.edition();
        if options.named_edition().is_some_and(|named| named != edition) {
            return Err(SaveError::OtherEdition { edition, seed: save.seed() }.into());
        }
        let named =
            options.release.as_ref().map(|name| Release::named(name, edition)).transpose()?;
        let world = save.world_with(&options.overrides(named))?;
        let is_own_version = named.is_none();
        Ok(Self {
            release: named.unwrap_or(world.version().into()),
            world,
            opened_from: OpenedFrom::Save { save: Box::new(save), is_own_version },
            watcher: None,
        })
    }

    /// Reads text that may be a seed, a link, or the name of a save.
    ///
    /// Unless it is a number, a pasted line or a link, `find` is asked for the files and saves of
    /// that name. The text is hashed only if there are none, and if it does not look like a path.
    pub fn from_name(
        text: &str,
        options: &Options,
        find: impl Fn(&str) -> Vec<PathBuf>,
    ) -> Result<Self, Error> {
        if SeedText::is_explicit(text) || Link::find(text).is_some() || text.trim().is_empty() {
            return Self::from_text(text, options);
        }
        // A path or a name is often pasted with its quotes, or with a space after it.
        let (mut name, mut paths) = (text, find(text));
        if paths.is_empty() {
            name = text.trim().trim_matches(['"', '\'']);
            paths = if name == text || name.is_empty() { paths } else { find(name) };
        }
        let is_named = |extension: &&str| name.to_lowercase().ends_with(extension);
        // A line from a log has a slash too, as in `[Server thread/INFO]`.
        let is_path = (name.contains(['/', '\\']) && !name.starts_with('['))
            || SAVE_EXTENSIONS.iter().any(is_named);
        let mut cause: Text = match &paths[..] {
            [] if name == "/seed" => {
                return Err(Error::new(
                    "type /seed in the game's chat, and give the number that it prints",
                ));
            }
            [] if name.starts_with('/') && name.parse::<Position>().is_ok() => {
                text![
                    "that is a place, and no world: give the seed, and the place with ",
                    Setting::Near
                ]
            }
            [] if is_path => {
                format!("{name} does not exist: give a save's folder or a seed").into()
            }
            [] => return Self::from_text(text, options),
            [path] => match Save::open(path) {
                Ok(save) => return Self::from_save(save, options),
                Err(error) if is_path => return Err(error.into()),
                Err(error) => Error::from(error).text(),
            },
            several => {
                let paths = listed(several.iter().map(|path| path.display()));
                format!("{text:?} is the name of {paths}: give the folder of one").into()
            }
        };
        // `AC/DC` is a seed that looks like a path, and `docs` one that may name a folder.
        if let Ok(SeedText { seed, .. }) = SeedText::literal(text, options.release()?.version()) {
            cause.push(format!(". If this text is the seed, give it as {seed}"));
        }
        Err(Error::new(cause))
    }

    /// Has each search for this world's mansions report to a new observer from `watcher`, which is
    /// dropped when the search ends. If the observer breaks, the answer covers what was searched.
    #[must_use]
    pub fn watched<O>(self, watcher: impl Fn() -> O + 'static) -> Self
    where
        O: FnMut(WalkProgress) -> ControlFlow<()> + 'static,
    {
        Self { watcher: Some(Arc::new(move || Box::new(watcher()))), ..self }
    }

    /// The world itself, for questions of your own.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The Overworld's biomes, unless they are unknown: see [`World::biome_map`].
    pub fn biome_map(&self) -> Option<BiomeMap> {
        self.world.biome_map()
    }

    pub(crate) fn release(&self) -> Release {
        self.release
    }

    pub(crate) fn save(&self) -> Option<&Save> {
        match &self.opened_from {
            OpenedFrom::Save { save, .. } => Some(save),
            OpenedFrom::Seed { .. } => None,
        }
    }

    pub(crate) fn observer(&self) -> Observer {
        match &self.watcher {
            Some(watcher) => watcher(),
            None => Box::new(|_| ControlFlow::Continue(())),
        }
    }
}

impl fmt::Debug for OpenWorld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OpenWorld").field("world", &self.world).finish_non_exhaustive()
    }
}
