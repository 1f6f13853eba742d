//! The page's fields, as they were typed, and the settings that they stand for.

use std::collections::BTreeMap;

use mansion_answer::{Edition, Error, Options, Place, Setting, VersionName, input};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::failure::Failure;

/// A field of the page, by its name in the address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Field {
    Seed,
    Edition,
    Mc,
    Type,
    Salt,
    Room,
    Near,
    At,
    Y,
    Dim,
    Sketch,
    Door,
    Faces,
    Radius,
    Least,
    Tries,
}

impl Field {
    /// The field that gives `setting`, if the page has one.
    pub fn of(setting: Setting) -> Option<Self> {
        Some(match setting {
            Setting::Version => Self::Mc,
            Setting::WorldType => Self::Type,
            Setting::Salt => Self::Salt,
            Setting::Near => Self::Near,
            Setting::At => Self::At,
            Setting::Height => Self::Y,
            Setting::Door => Self::Door,
            Setting::DoorFaces => Self::Faces,
            Setting::Radius => Self::Radius,
            Setting::AtLeast => Self::Least,
            Setting::Tries => Self::Tries,
            _ => return None,
        })
    }
}

#[derive(Deserialize, Tsify)]
#[tsify(type = "Partial<Record<Field, string>>")]
pub struct Fields(BTreeMap<Field, String>);

impl Fields {
    pub fn text(&self, field: Field) -> &str {
        self.0.get(&field).map_or("", String::as_str)
    }

    /// What `parse` makes of a field, unless that is blank.
    pub fn read<T, E: Into<Error>>(
        &self,
        field: Field,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Failure> {
        let text = Some(self.text(field).trim()).filter(|text| !text.is_empty());
        text.map(parse).transpose().map_err(|error| Failure::in_field(field, error))
    }

    pub fn place(&self, field: Field) -> Result<Option<Place>, Failure> {
        self.read(field, str::parse::<Place>)
    }

    pub fn query(&self) -> &str {
        Some(self.text(Field::Room)).filter(|text| !text.trim().is_empty()).unwrap_or("lava")
    }

    pub fn options(&self) -> Result<Options, Failure> {
        let options = Options {
            edition: self.read(Field::Edition, str::parse::<Edition>)?,
            release: self.read(Field::Mc, |name| Ok::<_, Error>(VersionName::new(name)))?,
            world_type: self.read(Field::Type, input::world_type)?,
            salt: self.read(Field::Salt, input::salt)?,
            ..Options::default()
        };
        Ok(if self.is_about_the_end() { options.for_the_end() } else { options })
    }

    pub fn is_about_the_end(&self) -> bool {
        self.text(Field::Dim) == "end"
    }
}
