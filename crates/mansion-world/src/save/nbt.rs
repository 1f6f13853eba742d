//! The few values that we need from a gzipped NBT file.
//!
//! fastnbt skips unwanted values by a recursion that has no limit and panics on some damaged lists,
//! so every value is visited here instead.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::Path,
};

use fastnbt::{DeOpts, de::Deserializer as NbtDeserializer};
use flate2::read::GzDecoder;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::SaveError;

/// The most bytes in a settings file, packed or unpacked. Heavily modded ones reach a few million.
pub(super) const SIZE_LIMIT: u64 = 64 << 20;
/// The game's own limit on nesting.
const DEPTH_LIMIT: u32 = 512;
/// The most entries kept of a list.
const LIST_LIMIT: usize = 100_000;

/// Reads `path`, keeping numbers, strings and lists of strings under the `wanted` keys.
pub(super) fn read(path: &Path, wanted: &[&str]) -> Result<Value, SaveError> {
    let damaged = |cause: String| SaveError::Damaged { path: path.to_owned(), cause };
    let within_limit = |bytes: Vec<u8>| {
        let fits = bytes.len() as u64 <= SIZE_LIMIT;
        fits.then_some(bytes).ok_or_else(|| SaveError::TooLarge(path.to_owned()))
    };
    let packed = File::open(path).and_then(read_past_limit);
    let packed = packed.map_err(|cause| SaveError::Unreadable { path: path.to_owned(), cause })?;
    let bytes = match within_limit(packed)? {
        gzip if gzip.starts_with(&[0x1F, 0x8B]) => {
            let bytes = read_past_limit(GzDecoder::new(&gzip[..]));
            within_limit(bytes.map_err(|error| damaged(error.to_string()))?)?
        }
        // A format number and a length, both little-endian, and then a nameless compound.
        other if matches!(other[..], [_, 0, 0, 0, _, _, _, _, 10, 0, 0, ..]) => {
            return Err(SaveError::Bedrock(path.to_owned()));
        }
        // NBT editors can save without gzip.
        plain if plain.starts_with(&[10, 0, 0]) => plain,
        empty if empty.is_empty() => return Err(damaged("it is empty".to_owned())),
        _ => return Err(SaveError::NotASave(path.to_owned())),
    };
    Sieve { wanted, depth: 0 }
        .deserialize(&mut NbtDeserializer::from_bytes(&bytes, DeOpts::new()))
        .map_err(|error| damaged(error.to_string().chars().take(200).collect()))
}

fn read_past_limit(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(SIZE_LIMIT + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[derive(Clone, Copy)]
struct Sieve<'a> {
    wanted: &'a [&'a str],
    depth: u32,
}

impl Sieve<'_> {
    fn inside<E: de::Error>(self, keep: bool) -> Result<Self, E> {
        if self.depth >= DEPTH_LIMIT {
            return Err(E::custom(format!("it nests more than {DEPTH_LIMIT} deep")));
        }
        Ok(Self { wanted: if keep { self.wanted } else { &[] }, depth: self.depth + 1 })
    }
}

impl<'de> DeserializeSeed<'de> for Sieve<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Sieve<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an NBT value")
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, _: f64) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_bytes<E>(self, _: &[u8]) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut strings = Vec::new();
        while let Some(item) = list.next_element_seed(self.inside(false)?)? {
            if item.is_string() && !self.wanted.is_empty() && strings.len() < LIST_LIMIT {
                strings.push(item);
            }
        }
        Ok(strings.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut compound: A) -> Result<Value, A::Error> {
        let mut kept = Map::new();
        while let Some(key) = compound.next_key::<String>()? {
            let keep = self.wanted.contains(&key.as_str());
            let value = compound.next_value_seed(self.inside(keep)?)?;
            if keep {
                kept.insert(key, value);
            }
        }
        Ok(kept.into())
    }
}
