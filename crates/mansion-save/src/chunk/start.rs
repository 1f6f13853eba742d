//! A mansion's start: all its pieces, which the game saves before it builds any.

use std::collections::BTreeMap;

use fastnbt::Value;
use mansion_base::ChunkPos;
use serde::Deserialize;

use super::{bare, int, text};
use crate::{
    error::{Fault, FileError},
    files::Files,
    nbt,
};

const DATA_FOLDER: &str = "data";
const OLD_STARTS: &str = "data/Mansion.dat";

/// A mansion that the game has decided on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    /// Its pieces in the order of placing, unless some are not templates, as with some mods.
    pub pieces: Option<Vec<SavedPiece>>,
}

/// One template of a mansion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedPiece {
    /// The template's name, such as `2x2_s1`.
    pub template: String,
    /// The x, y and z at which the template's block 0, 0, 0 lands.
    pub anchor: [i32; 3],
    /// Such as `CLOCKWISE_90`.
    pub rotation: String,
    /// Such as `LEFT_RIGHT`.
    pub mirror: String,
}

/// The start of any structure. One without pieces stands for a refusal.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub(super) struct RawStart {
    chunk_x: Option<i32>,
    chunk_z: Option<i32>,
    #[serde(default)]
    children: Vec<RawPiece>,
}

/// Other structures use some of these names for values of other types.
#[derive(Deserialize)]
struct RawPiece {
    id: Option<Value>,
    #[serde(rename = "Template")]
    template: Option<Value>,
    #[serde(rename = "TPX")]
    x: Option<Value>,
    #[serde(rename = "TPY")]
    y: Option<Value>,
    #[serde(rename = "TPZ")]
    z: Option<Value>,
    #[serde(rename = "Rot")]
    rotation: Option<Value>,
    #[serde(rename = "Mi")]
    mirror: Option<Value>,
}

impl RawStart {
    /// This start, saved under `key`, if it is a mansion's. A data pack can give mansions another
    /// name, but not another kind of piece.
    pub fn into_mansion(self, key: &str) -> Option<Start> {
        let kind = bare(text(&self.children.first()?.id).unwrap_or_default());
        let is_mansion = bare(&key.to_lowercase()) == "mansion" || kind.eq_ignore_ascii_case("wmp");
        is_mansion.then(|| Start { pieces: self.children.iter().map(RawPiece::read).collect() })
    }
}

impl RawPiece {
    fn read(&self) -> Option<SavedPiece> {
        Some(SavedPiece {
            template: bare(text(&self.template)?).to_owned(),
            anchor: [int(&self.x)?, int(&self.y)?, int(&self.z)?],
            rotation: text(&self.rotation)?.to_owned(),
            mirror: text(&self.mirror)?.to_owned(),
        })
    }
}

/// The starts that 1.11 and 1.12 keep in `data/Mansion.dat`, which stays after an upgrade.
///
/// A world that has found no mansion has no such file. So there are none if only the file is
/// missing, and it is unknown which there are if the whole `data` folder is.
pub fn old_starts(files: &dyn Files) -> Result<Option<BTreeMap<ChunkPos, Start>>, FileError> {
    #[derive(Deserialize)]
    struct Root {
        data: Data,
    }
    #[derive(Deserialize)]
    struct Data {
        #[serde(rename = "Features")]
        features: BTreeMap<String, RawStart>,
    }

    let root: Root = match nbt::read(files, OLD_STARTS) {
        Err(FileError { fault: Fault::Missing, .. }) => {
            return Ok(files.has(DATA_FOLDER).then(BTreeMap::new));
        }
        read => read?,
    };
    let mut starts = BTreeMap::new();
    for raw in root.data.features.into_values() {
        let (Some(x), Some(z)) = (raw.chunk_x, raw.chunk_z) else {
            return Err(Fault::damaged("a mansion has no place").of(files, OLD_STARTS));
        };
        starts.extend(raw.into_mansion("Mansion").map(|start| (ChunkPos::new(x, z), start)));
    }
    Ok(Some(starts))
}
