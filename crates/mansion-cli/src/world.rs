//! The WORLD argument: a seed or a save.

use std::{ffi::OsStr, path::PathBuf};

use anyhow::{Context, Result};
use mansion_base::{Version, wording};
use mansion_world::{Save, SaveError, SeedText, Settings, World, WorldType};
use serde::Serialize;

use crate::{
    arguments::Global,
    output::{self, Format, prose::sentence},
};

/// A world, and what the player should know about how it was read.
pub struct NamedWorld {
    pub world: World,
    /// The text that the seed was made from.
    seed_text: Option<String>,
    notes: Vec<String>,
}

/// The fields that open every JSON answer about a world.
#[derive(Serialize)]
pub struct WorldFields<'a> {
    /// A string, since doubles round long seeds.
    seed: String,
    version: String,
    world_type: &'static str,
    data_packs: &'a [String],
    notes: &'a [String],
}

/// The settings of the command line, for a world that is not a save.
pub fn settings(global: &Global) -> Result<Settings> {
    let version = global.world_version().unwrap_or(Version::NEWEST);
    Ok(Settings::new(version, global.world_type.unwrap_or_default())
        .with_packs(&global.packs()?)?)
}

/// `Java Edition 26.3`, with the world type and data packs unless they are the usual ones.
pub fn describe_settings(settings: &Settings) -> String {
    let mut text = format!("Java Edition {}", settings.version());
    if settings.world_type() != WorldType::Default {
        text += &format!(", {}", settings.world_type().id());
    }
    match settings.pack_names() {
        [] => text,
        [pack] => format!("{text}, with the data pack {pack}"),
        packs => format!("{text}, with the data packs {}", wording::listed(packs)),
    }
}

/// Shells on Windows, and quotes anywhere, leave `~` and `%APPDATA%` as they were typed.
fn expanded(typed: &OsStr) -> PathBuf {
    let path = PathBuf::from(typed);
    let folders = [
        ("~", std::env::home_dir()),
        ("%appdata%", std::env::var_os("APPDATA").map(PathBuf::from)),
    ];
    let mut parts = path.iter();
    let first = parts.next().unwrap_or_default();
    let folder = folders.into_iter().find(|(name, _)| first.eq_ignore_ascii_case(name));
    folder.and_then(|(_, folder)| Some(folder?.join(parts.as_path()))).unwrap_or(path)
}

/// A text seed such as `AC/DC` looks like a path, so a missing save's error gives its number.
fn open_save(typed: &OsStr) -> Result<Save> {
    Save::open(expanded(typed)).map_err(|error| {
        match (&error, SeedText::parse(&typed.to_string_lossy(), Version::NEWEST)) {
            (SaveError::NotFound(_), Ok(SeedText { seed, .. })) => {
                anyhow::anyhow!("{error}. If this text is the seed, give it as {seed}")
            }
            _ => error.into(),
        }
    })
}

impl NamedWorld {
    /// Reads a seed or a save. Unless the answer is text, which says it all, what was read goes
    /// to standard error.
    pub fn open(typed: &OsStr, global: &Global) -> Result<Self> {
        let mut named = match Save::is_named_by(typed) {
            true => Self::from_save(&open_save(typed)?, global)?,
            false => {
                Self::from_seed(typed.to_str().context("the seed is not valid Unicode")?, global)?
            }
        };
        named.notes.extend(named.world.settings().caveats().iter().map(sentence));
        if global.format == Format::Csv {
            output::note(named.describe());
        }
        Ok(named)
    }

    fn from_seed(text: &str, global: &Global) -> Result<Self> {
        let settings = settings(global)?;
        let SeedText { seed, note, .. } = SeedText::parse(text, settings.version())?;
        let seed_text = note.is_some().then(|| text.to_owned());
        let (warnings, notes): (Vec<_>, Vec<_>) =
            note.into_iter().partition(|note| note.is_warning());
        warnings.iter().for_each(output::warn);
        let notes = notes.iter().map(sentence).collect();
        Ok(Self { world: World::with_settings(seed, settings), seed_text, notes })
    }

    fn from_save(save: &Save, global: &Global) -> Result<Self> {
        let version = global.world_version();
        let world = save
            .world_with(&mansion_world::Overrides {
                version,
                world_type: global.world_type,
                packs: global.packs()?,
                salt: None,
            })
            .map_err(|error| match error {
                SaveError::UnknownVersion { .. } => anyhow::anyhow!("{error} with --mc"),
                error => error.into(),
            })?;
        let name = save.name().map(|name| format!(" {name:?}")).unwrap_or_default();
        let world_type = world.settings().world_type().id();
        let note = match (version, save.version()) {
            (None, Ok(played)) => format!(
                "Read from the save{name} ({world_type} world, last played in {played}). Land \
                 explored in an older version keeps that version's mansions: name it with --mc."
            ),
            _ => {
                format!("Read from the save{name} ({world_type} world); the version is from --mc.")
            }
        };
        Ok(Self { world, seed_text: None, notes: vec![note] })
    }

    /// The seed and settings in one sentence.
    pub fn title(&self) -> String {
        format!("Seed {}, {}.", self.world.seed(), describe_settings(self.world.settings()))
    }

    /// The title for a picture, with any text that the seed was made from.
    pub fn caption(&self) -> String {
        let text = self.seed_text.as_ref().map(|text| format!(" Typed as \"{text}\"."));
        self.title() + &text.unwrap_or_default()
    }

    /// The title, and all that there is to note.
    pub fn describe(&self) -> String {
        [&[self.title()], &self.notes[..]].concat().join(" ")
    }

    pub fn fields(&self) -> WorldFields<'_> {
        let settings = self.world.settings();
        WorldFields {
            seed: self.world.seed().to_string(),
            version: settings.version().to_string(),
            world_type: settings.world_type().id(),
            data_packs: settings.pack_names(),
            notes: &self.notes,
        }
    }
}
