//! The `filter` of `pack.mcmeta`, which hides files of the game and of earlier packs.

use regex_lite::Regex;
use serde_json::Value;

/// The patterns of a filter's entries. `None` matches anything.
#[derive(Clone, Debug, Default)]
pub(super) struct Filter {
    namespaces: Vec<Option<Regex>>,
    paths: Vec<Option<Regex>>,
}

impl Filter {
    pub fn new(section: &Value) -> Self {
        // Java has patterns that this engine lacks. Those are assumed to match, like a missing one.
        let patterns = |key: &str| {
            let entries = section["block"].as_array().into_iter().flatten();
            entries.map(|entry| Regex::new(entry[key].as_str()?).ok()).collect()
        };
        Self { namespaces: patterns("namespace"), paths: patterns("path") }
    }

    /// The game does not pair an entry's two patterns: any namespace with any path will do.
    pub fn hides(&self, namespace: &str, path: &str) -> bool {
        let any_finds = |patterns: &[Option<Regex>], text| {
            patterns.iter().any(|it| it.as_ref().is_none_or(|regex| regex.is_match(text)))
        };
        any_finds(&self.namespaces, namespace) && any_finds(&self.paths, path)
    }
}
