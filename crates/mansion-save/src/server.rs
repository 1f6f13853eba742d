//! A server's settings: `server.properties`, and the YAML files of Bukkit and its heirs.

use encoding_rs::UTF_8;
use java_properties::{LineContent, PropertiesIter};
use serde_json::Value;
use serde_saphyr::DuplicateKeyPolicy;

use crate::{
    error::{Fault, FileError},
    files::Files,
    text::read_text,
};

/// The `level-name` of the `server.properties` at `path`: the folder of the server's main world.
pub fn read_level_name(server: &dyn Files, path: &str) -> Result<String, FileError> {
    let text = read_text(server, path)?;
    let mut name = "world".to_owned();
    // A line that the library refuses, such as a `motd` with an escaped emoji, is of no concern.
    for line in PropertiesIter::new_with_encoding(text.as_bytes(), UTF_8).flatten() {
        if let LineContent::KVPair(key, value) = line.consume_content()
            && key == "level-name"
        {
            name = value.trim().to_owned();
        }
    }
    Ok(name)
}

/// One of a server's YAML files, such as `spigot.yml`.
#[derive(Clone, Debug, Default)]
pub struct Config(Value);

/// A value in a [`Config`].
#[derive(Clone, Copy, Debug)]
pub struct ConfigValue<'a>(&'a Value);

impl Config {
    /// Reads the file at `path`. If there is none, nothing is set.
    pub fn read(server: &dyn Files, path: &str) -> Result<Self, FileError> {
        let text = match read_text(server, path) {
            Err(FileError { fault: Fault::Missing, .. }) => return Ok(Self::default()),
            text => text?,
        };
        // Servers read YAML 1.1, and let a key be given twice.
        let options = serde_saphyr::options! {
            duplicate_keys: DuplicateKeyPolicy::LastWins,
            legacy_octal_numbers: true,
            with_snippet: false,
        };
        let tree = serde_saphyr::from_str_with_options(&text, options);
        tree.map(Self).map_err(|error| Fault::damaged(error).of(server, path))
    }

    /// The value under these keys, each within the one before, unless it is missing or blank.
    pub fn get(&self, keys: &[&str]) -> Option<ConfigValue<'_>> {
        let value = keys.iter().try_fold(&self.0, |section, key| section.get(key))?;
        (!value.is_null() && value != "").then_some(ConfigValue(value))
    }
}

impl ConfigValue<'_> {
    /// Its low 32 bits, which are all that a server keeps, if it is a whole number.
    pub fn int(self) -> Option<i32> {
        self.0.as_i64().map(|number| number as i32)
    }

    /// Whether it is `true`.
    pub fn is_on(self) -> bool {
        self.0 == true
    }

    /// The value as text, whatever its type.
    pub fn text(self) -> String {
        self.0.as_str().map_or_else(|| self.0.to_string(), str::to_owned)
    }
}
