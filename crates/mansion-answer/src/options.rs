//! The settings that any question may come with.

use mansion_base::{
    Edition, VersionName, text,
    wording::{Setting, Text, counted, listed},
};
use mansion_world::{DataPack, Overrides, Settings, StructureSet, WorldType};

use crate::{Error, input::release::Release};

/// The settings that any question may come with. Each outranks what a save or a link says.
///
/// Start from `Options::default()`, as later releases add fields.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The edition; by default the save's or the one that the `release` names, or else Java.
    pub edition: Option<Edition>,
    /// That edition's version; by default the save's, or else the newest.
    pub release: Option<VersionName>,
    /// The world type; by default the save's.
    pub world_type: Option<WorldType>,
    /// Data packs, of which later ones win.
    pub packs: Vec<DataPack>,
    /// The mansions' salt, as a server may change it.
    pub salt: Option<i32>,
}

impl Options {
    /// These options for a question about the End, which is the same in every world type. With
    /// them a superflat save opens too.
    #[must_use]
    pub fn for_the_end(self) -> Self {
        Self { world_type: self.world_type.or(Some(WorldType::Default)), ..self }
    }

    /// The edition that the user named, by itself or as part of the version.
    pub(crate) fn named_edition(&self) -> Option<Edition> {
        self.edition.or_else(|| self.release.as_ref()?.edition())
    }

    /// The release, for a question that names no save.
    pub(crate) fn release(&self) -> Result<Release, Error> {
        let edition = self.named_edition().unwrap_or_default();
        let Some(name) = &self.release else { return Ok(edition.newest().into()) };
        Release::named(name, edition).map_err(|unknown| {
            let advice = |other| text![": if you play that, give ", Setting::Edition(other)];
            Error::new(text![unknown.to_string(), unknown.is_only_in().map(advice)])
        })
    }

    pub(crate) fn overrides(&self, release: Option<Release>) -> Overrides {
        let (world_type, packs, salt) = (self.world_type, self.packs.clone(), self.salt);
        Overrides { version: release.map(Release::version), world_type, packs, salt }
    }

    /// The release and its settings, for a question that names no save. A faulty pack is an error
    /// even where the answer does not depend on it.
    pub(crate) fn settle(&self) -> Result<(Release, Settings), Error> {
        let release = self.release()?;
        let plain = Settings::new(release.version(), WorldType::Default);
        Ok((release, plain.with_overrides(&self.overrides(None))?))
    }
}

/// `Java Edition 26.3`, with the world type, salt and data packs unless they are the usual ones.
/// The packs are only counted unless `can_show` their names.
pub(crate) fn describe(release: Release, settings: &Settings, can_show: fn(&str) -> bool) -> Text {
    let mut text = release.label();
    if settings.world_type() != WorldType::Default {
        text.push(format!(", {}", settings.world_type().id()));
    }
    let salt = settings.mansion_set().grid().salt();
    text![
        text,
        (salt != StructureSet::mansions().grid().salt()).then(|| format!(", salt {salt}")),
        match settings.pack_names() {
            [] => String::new(),
            packs if !packs.iter().all(|name| can_show(name)) => {
                format!(", with {}", counted(packs.len() as u64, "data pack"))
            }
            [pack] => format!(", with the data pack {pack}"),
            packs => format!(", with the data packs {}", listed(packs)),
        },
    ]
}
