//! The parts of `pack.mcmeta` that change which files count.

use regex_lite::Regex;
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub(super) struct Metadata {
    overlays: Overlays,
    filter: Filter,
}

#[derive(Clone, Debug, Default, Deserialize)]
struct Overlays {
    entries: Vec<Overlay>,
}

#[derive(Clone, Debug, Deserialize)]
struct Overlay {
    directory: String,
}

#[derive(Clone, Debug, Default, Deserialize)]
struct Filter {
    block: Vec<Pattern>,
}

#[derive(Clone, Debug, Deserialize)]
struct Pattern {
    namespace: Option<String>,
    path: Option<String>,
}

impl Metadata {
    /// The rest of `name`, if it lies in one of the pack's overlays.
    pub fn within_overlay<'a>(&self, name: &'a str) -> Option<&'a str> {
        let (folder, rest) = name.split_once('/')?;
        self.overlays.entries.iter().any(|overlay| overlay.directory == folder).then_some(rest)
    }

    /// Whether the pack's filter may hide this file of the game or of an earlier pack.
    pub fn may_hide(&self, namespace: &str, path: &str) -> bool {
        // Java has patterns that this engine lacks. Those are assumed to match.
        let finds = |pattern: &Option<String>, text: &str| {
            let regex = pattern.as_deref().and_then(|pattern| Regex::new(pattern).ok());
            regex.is_none_or(|regex| regex.is_match(text))
        };
        self.filter.block.iter().any(|it| finds(&it.namespace, namespace) && finds(&it.path, path))
    }
}
