//! The seeds in JSON: the items of an array, or the fields called `seed` at any depth.

use std::{fmt, io::Read};

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{
    ListColumn,
    claim::Numbers,
    header::is_wanted,
    lines::Lines,
    number::{self, Reading},
    outlet::Outlet,
    remark::Fault,
};
use crate::SearchError;

/// More cells than this make no row.
const WIDEST_ROW: usize = 1000;

/// Whether `line` is an array or an object, or the start of one.
pub fn starts_in(line: &[u8]) -> bool {
    matches!(line.trim_ascii_start(), [b'[' | b'{', ..])
        && serde_json::from_slice::<IgnoredAny>(line).map_or_else(|error| error.is_eof(), |_| true)
}

/// Streams the array or object that comes next in `lines`. Remarks name the line where it starts.
pub fn read(
    lines: &mut Lines<impl Read>,
    wanted: Option<&ListColumn>,
    outlet: &mut Outlet,
) -> Result<(), SearchError> {
    let (line, mut failure) = (lines.number, None);
    let mut give = |text: &str, reading| {
        failure = outlet.give(line, text, reading).err();
        failure.is_none()
    };
    let walk = Walk { give: &mut give, wanted, place: Place::Top };
    let walked = walk.deserialize(&mut serde_json::Deserializer::from_reader(&mut *lines));
    match (failure, walked) {
        (Some(error), _) => Err(error),
        (None, Ok(_)) => Ok(()),
        (None, Err(error)) if error.is_io() => Err(SearchError::List(error.into())),
        (None, Err(error)) => {
            let message = error.to_string();
            let cause = message.split(" at line").next().unwrap_or_default();
            outlet.give(lines.number, cause, Err(Fault::BrokenJson))?;
            lines.skip().map_err(SearchError::List)
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Top,
    /// Under a key that names the seeds.
    Named,
    /// In a list of seeds, so that it must give one.
    Item,
    Elsewhere,
}

enum Found {
    Scalar(String),
    /// Seeds, faults or an empty list, all of which have been dealt with.
    Seeds,
    Nothing,
}

struct Walk<'a> {
    /// Passes on a reading, and tells whether to go on.
    give: &'a mut dyn FnMut(&str, Reading) -> bool,
    wanted: Option<&'a ListColumn>,
    place: Place,
}

impl Walk<'_> {
    fn at(&mut self, place: Place) -> Walk<'_> {
        Walk { give: self.give, wanted: self.wanted, place }
    }

    fn give<E: Error>(&mut self, text: &str, reading: Reading) -> Result<Found, E> {
        if (self.give)(text, reading) { Ok(Found::Seeds) } else { Err(E::custom("stopped")) }
    }

    fn in_row(&self, cells: &[String]) -> Reading {
        match (self.wanted, cells) {
            (Some(ListColumn::Number(number)), _) => {
                number::in_cell(cells.get(number.get() - 1).ok_or(Fault::NoColumn)?)
            }
            (_, [cell]) => number::in_cell(cell),
            _ => Numbers::of(&cells.join("\t")).evident().unwrap_or(Err(Fault::Several)),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = Found;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Found, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E>(self, value: $type) -> Result<Found, E> {
            Ok(Found::Scalar(format!("{value:?}")))
        }
    )*};
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = Found;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON")
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);

    fn visit_str<E>(self, text: &str) -> Result<Found, E> {
        Ok(Found::Scalar(text.to_owned()))
    }

    fn visit_unit<E: Error>(self) -> Result<Found, E> {
        self.visit_str("null")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Found, A::Error> {
        let (mut is_list, mut cells) =
            (matches!(self.place, Place::Top | Place::Named), Vec::new());
        let inner = |is_list| if is_list { Place::Item } else { Place::Elsewhere };
        while let Some(item) = items.next_element_seed(self.at(inner(is_list)))? {
            match item {
                Found::Scalar(text) if is_list => _ = self.give(&text, number::in_cell(&text))?,
                Found::Scalar(text) if cells.len() < WIDEST_ROW => cells.push(text),
                Found::Seeds => is_list = true,
                _ => {}
            }
        }
        match self.place {
            _ if is_list => Ok(Found::Seeds),
            Place::Item => self.give(&cells.join(", "), self.in_row(&cells)),
            _ => Ok(Found::Nothing),
        }
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Found, A::Error> {
        let (mut keys, mut seed, mut found) = (String::new(), None, Found::Nothing);
        while let Some(key) = fields.next_key::<String>()? {
            let is_named = is_wanted(&key, self.wanted);
            let is_plural = self.wanted.is_none() && key.to_ascii_lowercase().ends_with("seeds");
            let place = if is_named || is_plural || key == "hits" {
                Place::Named
            } else {
                Place::Elsewhere
            };
            match fields.next_value_seed(self.at(place))? {
                // A number under `seeds` is how many there are.
                Found::Scalar(text) if is_named && !is_plural => {
                    let reading = number::in_cell(&text);
                    let has_rival = seed.is_some_and(|(_, rival)| rival != reading);
                    seed = Some((text, if has_rival { Err(Fault::Several) } else { reading }));
                }
                Found::Seeds => found = Found::Seeds,
                _ => {}
            }
            if keys.len() < WIDEST_ROW {
                keys.extend([&key, " "]);
            }
        }
        match (seed, found, self.place) {
            (Some((text, reading)), ..) => self.give(&text, reading),
            (None, Found::Nothing, Place::Top | Place::Item) => {
                self.give(&keys, Err(Fault::NoColumn))
            }
            (None, found, _) => Ok(found),
        }
    }
}
