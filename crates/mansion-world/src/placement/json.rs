//! Reading a structure set from the game's JSON, naming the field at fault.

use std::ops::RangeInclusive;

use mansion_base::Edition;
use serde_json::Value;

use super::{
    frequency::{Frequency, Method},
    grid::{RandomSpread, SpreadType},
    set::StructureSet,
};
use crate::json;

pub(super) const SPREADS: [(&str, SpreadType); 2] =
    [("linear", SpreadType::Linear), ("triangular", SpreadType::Triangular)];
pub(super) const METHODS: [(&str, Method); 4] = [
    ("default", Method::Default),
    ("legacy_type_1", Method::Outpost),
    ("legacy_type_2", Method::Treasure),
    ("legacy_type_3", Method::Mineshaft),
];

/// What is wrong with a structure set's JSON.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetFault {
    /// The text is not JSON.
    #[error("this is not valid JSON: {0}")]
    Syntax(String),
    /// A field is missing or out of range.
    #[error("`{field}` is {found}, but must be {allowed}")]
    Field {
        /// The field's path, such as `placement.spacing`.
        field: String,
        /// What it holds, or `missing`.
        found: String,
        /// What it may hold.
        allowed: String,
    },
    /// The placement is not a grid, as with the strongholds' `concentric_rings`.
    #[error("`placement.type` is {0}, which we don't model: only minecraft:random_spread works")]
    UnsupportedPlacement(String),
}

/// A set as its file gives it, before the set that it excludes has been looked up.
#[derive(Clone, Debug)]
pub(super) struct Definition {
    pub set: StructureSet,
    pub excludes: Option<(String, i32)>,
}

/// A name with its namespace, which the game lets files leave out.
pub(crate) fn qualified(name: &str) -> String {
    if name.contains(':') { name.to_owned() } else { format!("minecraft:{name}") }
}

/// Reads the set `id`. Unless it `has_thinning`, its frequency and exclusion zone are passed over.
pub(super) fn parse(id: &str, text: &str, has_thinning: bool) -> Result<Definition, SetFault> {
    let mut value = json::parse(text).map_err(|error| SetFault::Syntax(error.to_string()))?;
    if !has_thinning && let Some(Value::Object(placement)) = value.get_mut("placement") {
        placement.retain(|key, _| !key.starts_with("frequency") && key != "exclusion_zone");
    }
    let root = Field { path: String::new(), value: Some(&value) };
    let placement = root.get("placement").object()?;
    let kind = placement.get("type").id("minecraft:random_spread")?;
    if kind != "minecraft:random_spread" {
        return Err(SetFault::UnsupportedPlacement(kind));
    }
    let set = StructureSet {
        id: id.to_owned(),
        grid: grid(&placement)?,
        frequency: frequency(&placement)?,
        locate_offset: placement.get("locate_offset").or([0; 3], locate_offset)?,
        structures: structures(&root.get("structures"))?,
        exclusion: None,
    };
    let excludes = placement.get("exclusion_zone").or(None, |zone| exclusion(zone).map(Some))?;
    Ok(Definition { set, excludes })
}

fn grid(placement: &Field) -> Result<RandomSpread, SetFault> {
    let spacing = placement.get("spacing").integer(1..=4096)?;
    let separation = placement.get("separation").integer(0..=4096)?;
    if separation >= spacing {
        let allowed = format!("from 0 to {}, below `placement.spacing`", spacing - 1);
        return Err(placement.get("separation").fault(allowed));
    }
    Ok(RandomSpread {
        edition: Edition::Java,
        spacing: spacing as u32,
        offsets: (spacing - separation) as u32,
        salt: placement.get("salt").integer(0..=i32::MAX)?,
        spread: placement
            .get("spread_type")
            .or(SpreadType::Linear, |field| field.one_of(&SPREADS))?,
    })
}

fn frequency(placement: &Field) -> Result<Frequency, SetFault> {
    let share = placement.get("frequency").or(1.0, |field| {
        let share = field.value.and_then(Value::as_f64).filter(|share| (0.0..=1.0).contains(share));
        // `abs` turns -0 into 0, whose inverse is a usable bound.
        share.map(|share| share.abs() as f32).ok_or_else(|| field.fault("a number from 0 to 1"))
    })?;
    let method = placement.get("frequency_reduction_method");
    Ok(Frequency { share, method: method.or(Method::Default, |field| field.one_of(&METHODS))? })
}

fn locate_offset(field: Field) -> Result<[i32; 3], SetFault> {
    let allowed = "a list of three whole numbers from -16 to 16";
    let numbers = field.list(allowed)?.map(|number| number.integer(-16..=16));
    numbers.collect::<Result<Vec<_>, _>>()?.try_into().map_err(|_| field.fault(allowed))
}

fn structures(field: &Field) -> Result<Vec<String>, SetFault> {
    let structure = |entry: Field| {
        let entry = entry.object()?;
        entry.get("weight").integer(1..=i32::MAX)?;
        entry.get("structure").id("a structure's name, such as minecraft:mansion")
    };
    field.list("a list of objects with a `structure` and a `weight`")?.map(structure).collect()
}

fn exclusion(zone: Field) -> Result<(String, i32), SetFault> {
    let zone = zone.object()?;
    let other = zone.get("other_set").id("a structure set's name, such as minecraft:villages")?;
    Ok((other, zone.get("chunk_count").integer(1..=16)?))
}

/// A place in the document, and the value there if any.
struct Field<'a> {
    path: String,
    value: Option<&'a Value>,
}

impl<'a> Field<'a> {
    fn get(&self, key: &str) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        let value = self.value.and_then(|value| value.get(key)).filter(|value| !value.is_null());
        Self { path: format!("{}{dot}{key}", self.path), value }
    }

    fn fault(&self, allowed: impl Into<String>) -> SetFault {
        const LONGEST_QUOTE: usize = 60;
        let quote = |value: &Value| value.to_string().chars().take(LONGEST_QUOTE).collect();
        let found = self.value.map_or_else(|| "missing".to_owned(), quote);
        SetFault::Field { field: self.path.clone(), found, allowed: allowed.into() }
    }

    /// Reads a field that may be left out.
    fn or<T>(self, absent: T, read: impl Fn(Self) -> Result<T, SetFault>) -> Result<T, SetFault> {
        if self.value.is_some() { read(self) } else { Ok(absent) }
    }

    fn object(self) -> Result<Self, SetFault> {
        if self.value.is_some_and(Value::is_object) {
            Ok(self)
        } else {
            Err(self.fault("an object"))
        }
    }

    fn list(&self, allowed: &str) -> Result<impl Iterator<Item = Self>, SetFault> {
        let items = self.value.and_then(Value::as_array).ok_or_else(|| self.fault(allowed))?;
        let item = |(index, value)| Self { path: format!("{}[{index}]", self.path), value };
        Ok(items.iter().map(Some).enumerate().map(item))
    }

    /// A whole number, which tools that write packs sometimes spell `80.0`. The game keeps only
    /// the low 32 bits of a longer one.
    fn integer(&self, range: RangeInclusive<i32>) -> Result<i32, SetFault> {
        let number = self.value.and_then(Value::as_number);
        let whole = number.and_then(|number| {
            let exact = number.as_f64().filter(|it| it.fract() == 0.0 && it.abs() < 2_f64.powi(53));
            number.as_i128().or(exact.map(|it| it as i128)).map(|whole| whole as i32)
        });
        whole.filter(|whole| range.contains(whole)).ok_or_else(|| {
            self.fault(format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    fn id(&self, allowed: &str) -> Result<String, SetFault> {
        let is_legal = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-' | '.' | '/' | ':');
        let name = self.value.and_then(Value::as_str).filter(|name| name.chars().all(is_legal));
        name.map(qualified).ok_or_else(|| self.fault(allowed))
    }

    fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, SetFault> {
        let text = self.value.and_then(Value::as_str);
        let chosen = choices.iter().find(|(name, _)| Some(*name) == text);
        chosen.map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            self.fault(format!("one of {}", names.join(", ")))
        })
    }
}
