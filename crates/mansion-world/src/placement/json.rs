//! Reading a structure set from the game's JSON, naming the field at fault.

use mansion_base::{Edition, Version};
use serde_json::Value;

use super::{
    concentric::ConcentricRings,
    frequency::{Frequency, Method},
    grid::{RandomSpread, SpreadType},
    set::StructureSet,
};
use crate::{
    biome::Member,
    json::{self, Field},
};

pub(super) const SPREADS: [(&str, SpreadType); 2] =
    [("linear", SpreadType::Linear), ("triangular", SpreadType::Triangular)];
pub(super) const METHODS: [(&str, Method); 4] = [
    ("default", Method::Default),
    ("legacy_type_1", Method::Outpost),
    ("legacy_type_2", Method::Treasure),
    ("legacy_type_3", Method::Mineshaft),
];

/// What is wrong with the JSON of a structure set, or of the biomes that a tag or a structure lists.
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
    /// A field names a biome, a tag or a structure that does not exist.
    #[error("`{field}` is {id}, which neither {} nor any of the packs has", version.label())]
    UnknownId {
        /// The field's path, such as `values[2]`.
        field: String,
        /// What it names, with `#` before a tag.
        id: String,
        /// The release.
        version: Version,
    },
    /// The placement is not one of the game's own, as with a mod's.
    #[error(
        "`placement.type` is {0}, but must be minecraft:random_spread or minecraft:concentric_rings"
    )]
    UnsupportedPlacement(String),
}

/// A set as its file gives it, before its biomes and the set that it excludes have been looked up.
#[derive(Clone, Debug)]
pub(super) struct Definition {
    pub set: StructureSet,
    pub excludes: Option<(String, i32)>,
    /// Its rings, with their preferred biomes if the file can name them.
    pub rings: Option<(ConcentricRings, Vec<Member>)>,
}

/// Reads the set `id`. Unless it `has_thinning`, as from 1.19, its frequency and exclusion zone are
/// passed over, and rings have no salt or biomes of their own.
pub(super) fn parse(id: &str, text: &str, has_thinning: bool) -> Result<Definition, SetFault> {
    let mut value = json::parse(text).map_err(|error| SetFault::Syntax(error.to_string()))?;
    if !has_thinning && let Some(Value::Object(placement)) = value.get_mut("placement") {
        placement.retain(|key, _| !key.starts_with("frequency") && key != "exclusion_zone");
    }
    let root = Field::root(&value);
    let placement = root.get("placement").object()?;
    let kind = placement.get("type").id("minecraft:random_spread")?;
    let (grid, rings) = match &*kind {
        "minecraft:random_spread" => (grid(&placement)?, None),
        "minecraft:concentric_rings" => {
            let rings = rings(&placement)?;
            let (preferred, salt) = match has_thinning {
                true => (Member::read_all(&placement.get("preferred_biomes"))?, salt(&placement)?),
                false => Default::default(),
            };
            (RandomSpread::even(1, salt), Some((rings, preferred)))
        }
        _ => return Err(SetFault::UnsupportedPlacement(kind)),
    };
    let (structures, weights) = structures(&root.get("structures"))?;
    let set = StructureSet {
        id: id.to_owned(),
        grid,
        rings: None,
        frequency: frequency(&placement)?,
        locate_offset: placement.get("locate_offset").or([0; 3], locate_offset)?,
        structures,
        weights,
        has_order: true,
        exclusion: None,
    };
    let excludes = placement.get("exclusion_zone").or(None, |zone| exclusion(zone).map(Some))?;
    Ok(Definition { set, excludes, rings })
}

fn rings(placement: &Field) -> Result<ConcentricRings, SetFault> {
    Ok(ConcentricRings {
        distance: placement.get("distance").integer(0..=1023)? as u32,
        spread: placement.get("spread").integer(0..=1023)? as u32,
        count: placement.get("count").integer(1..=4095)? as u32,
    })
}

fn salt(placement: &Field) -> Result<i32, SetFault> {
    placement.get("salt").integer(0..=i32::MAX)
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
        salt: salt(placement)?,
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

/// Their ids and their weights.
fn structures(field: &Field) -> Result<(Vec<String>, Vec<u32>), SetFault> {
    // The game adds the weights up in 32 bits.
    let mut room = i32::MAX;
    let structure = |entry: Field| {
        let entry = entry.object()?;
        let weight = entry.get("weight").integer(1..=i32::MAX)?;
        room -= weight;
        if room < 0 {
            let allowed = format!("less, as the weights may add up to {} at most", i32::MAX);
            return Err(entry.get("weight").fault(allowed));
        }
        let id = entry.get("structure").id("a structure's name, such as minecraft:mansion")?;
        Ok((id, weight as u32))
    };
    field.list("a list of objects with a `structure` and a `weight`")?.map(structure).collect()
}

fn exclusion(zone: Field) -> Result<(String, i32), SetFault> {
    let zone = zone.object()?;
    let other = zone.get("other_set").id("a structure set's name, such as minecraft:villages")?;
    Ok((other, zone.get("chunk_count").integer(1..=16)?))
}
