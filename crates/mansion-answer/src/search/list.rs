//! What a list of seeds says of its worlds, and what to tell about its lines.

use mansion_base::{
    Change, Edition, Spelling, Version, VersionName, text,
    wording::{Setting, Text},
};
use mansion_search::{Checkpoint, ListedWorld, Remark};
use mansion_world::WorldType;

use crate::{Error, Notice, Options, input::release::unknown_version};

impl Options {
    /// Takes from a list the version and world type that these options leave open, and says so.
    ///
    /// A search that began without them, as all did in release 0.1, goes on without them.
    pub fn follow_list(
        &mut self,
        list: &ListedWorld,
        checkpoint: Option<&Checkpoint>,
    ) -> Result<Option<Notice>, Error> {
        let (version, world_type) =
            (self.release()?.version(), self.world_type.unwrap_or_default());
        let began_without = checkpoint.is_some_and(|it| it.began_in(version, world_type));
        if version.edition() == Edition::Bedrock || began_without {
            return Ok(None);
        }
        let mut taken = Vec::new();
        if let Some(name) = list.version.as_ref().filter(|_| self.release.is_none()) {
            self.release = Some(viewers_version(name)?.into());
            taken.push(text!["version (", Setting::Version, " outranks it)"]);
        }
        if list.has_large_biomes && self.world_type.is_none() {
            self.world_type = Some(WorldType::LargeBiomes);
            taken.push(text!["world type (", Setting::WorldType, " outranks it)"]);
        }
        Ok((!taken.is_empty())
            .then(|| Notice::note(text!["the list sets the ", Text::listed(taken)])))
    }
}

/// To cubiomes-viewer a bare `1.16` is the line's last release, and `1.21 WD` the Winter Drop.
fn viewers_version(text: &str) -> Result<Version, Error> {
    if text.eq_ignore_ascii_case("1.21 WD") {
        return Ok(Change::PaleGarden.since());
    }
    let name = VersionName::new(text);
    let first = name.in_edition(Edition::Java).map_err(|_| unknown_version("list", text))?;
    let is_bare = name.spelling(Edition::Java) == Spelling::Bare;
    let line = Edition::Java.releases().filter(|it| is_bare && it.line_start() == first);
    Ok(line.last().unwrap_or(first))
}

/// The remark, with the setting that would settle it.
pub(crate) fn advised(remark: &Remark) -> Text {
    let advice = text!["; ", Setting::Column, " gives the name or number of the seeds' column"];
    text![remark.to_string(), remark.is_about_columns().then_some(advice)]
}

/// What to tell the user about a line of a list of seeds.
impl From<&Remark> for Notice {
    fn from(remark: &Remark) -> Self {
        let text = advised(remark);
        if remark.is_fault() { Self::warning(text) } else { Self::note(text) }
    }
}
