//! One chunk, in any format from 1.11 on.
//!
//! The game rewrites a chunk only when it loads it, so one save holds every format of its past.
//! The keys that a chunk has say which it is.

mod section;
mod stage;
mod start;

use std::collections::BTreeMap;

use fastnbt::Value;
use mansion_base::ChunkPos;
use serde::{Deserialize, de::IgnoredAny};

use self::{section::Section, start::RawStart};
use crate::{error::Fault, nbt};

pub use self::{
    section::BlockKind,
    stage::Stage,
    start::{SavedPiece, Start, old_starts},
};

/// The data version from which no block's index is split between two longs.
const PADDED_INDICES: i32 = 2527;

/// What one chunk says about mansions.
#[derive(Debug)]
pub struct Chunk {
    /// How far the game has come with it.
    pub stage: Stage,
    /// Whether it was last saved before 1.13. Its starts are then in [`old_starts`].
    pub is_legacy: bool,
    /// The mansion that starts in it.
    pub start: Option<Start>,
    has_padded_indices: bool,
    sections: Vec<Section>,
    unopened: Vec<([i32; 3], Unopened)>,
}

/// A container whose loot is still to be rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unopened {
    /// The seed of that roll, unless the game will pick one by chance or has yet to.
    pub loot_seed: Option<i64>,
}

/// A chunk's root from 1.18 on, and its `Level` before.
#[derive(Deserialize)]
struct RawChunk {
    #[serde(rename = "DataVersion", default)]
    data_version: i32,
    #[serde(rename = "Level")]
    level: Option<Box<RawChunk>>,
    #[serde(rename = "xPos")]
    x: Option<i32>,
    #[serde(rename = "zPos")]
    z: Option<i32>,
    #[serde(rename = "TerrainPopulated")]
    populated: Option<i8>,
    #[serde(rename = "Status")]
    status: Option<String>,
    below_zero_retrogen: Option<Retrogen>,
    #[serde(alias = "Structures", default)]
    structures: Structures,
    #[serde(alias = "Sections", default)]
    sections: Vec<Section>,
    #[serde(alias = "TileEntities", default)]
    block_entities: Vec<BlockEntity>,
}

/// An upgrade to 1.18 resets a chunk's status until the land below y 0 is made, and keeps it here.
#[derive(Deserialize)]
struct Retrogen {
    target_status: Option<String>,
}

#[derive(Default, Deserialize)]
struct Structures {
    #[serde(alias = "Starts", default)]
    starts: BTreeMap<String, RawStart>,
}

/// Mods put all sorts under these names, which must not spoil the chunk.
#[derive(Deserialize)]
struct BlockEntity {
    id: Option<Value>,
    x: Option<Value>,
    y: Option<Value>,
    z: Option<Value>,
    #[serde(rename = "LootTable")]
    loot_table: Option<IgnoredAny>,
    #[serde(rename = "LootTableSeed")]
    loot_seed: Option<Value>,
}

impl Chunk {
    /// Reads the unpacked NBT of the chunk at `at`.
    pub(crate) fn parse(bytes: Vec<u8>, at: ChunkPos) -> Result<Self, Fault> {
        let mut root: RawChunk = nbt::parse(bytes)?;
        let has_padded_indices = root.data_version >= PADDED_INDICES;
        let raw = match root.level.take() {
            Some(level) if root.x.is_none() => *level,
            _ => root,
        };
        if (raw.x, raw.z) != (Some(at.x), Some(at.z)) {
            return Err(Fault::damaged("it is not the chunk of that place"));
        }
        let stage = match (&raw.status, raw.populated) {
            (Some(status), _) => {
                let before = raw.below_zero_retrogen.and_then(|retrogen| retrogen.target_status);
                Stage::of(status).max(before.as_deref().map_or(Stage::Undecided, Stage::of))
            }
            (None, Some(0)) => Stage::Decided,
            (None, Some(_)) => Stage::Built,
            (None, None) => return Err(Fault::damaged("it has no status")),
        };
        let mut starts = raw.structures.starts.into_iter();
        Ok(Self {
            stage,
            is_legacy: raw.status.is_none(),
            start: starts.find_map(|(key, start)| start.into_mansion(&key)),
            has_padded_indices,
            sections: raw.sections,
            unopened: raw.block_entities.iter().filter_map(BlockEntity::unopened).collect(),
        })
    }

    /// The block at these coordinates of the world, unless its section makes no sense.
    pub fn block(&self, [x, y, z]: [i32; 3]) -> Option<BlockKind> {
        let index = 256 * (y & 15) + 16 * (z & 15) + (x & 15);
        match self.sections.iter().find(|section| section.y == y >> 4) {
            Some(section) => section.block(index as usize, self.has_padded_indices),
            None => Some(BlockKind::Other),
        }
    }

    /// The container at these coordinates of the world, if nobody has opened it yet.
    pub fn unopened(&self, block: [i32; 3]) -> Option<Unopened> {
        self.unopened.iter().find(|&&(at, _)| at == block).map(|&(_, unopened)| unopened)
    }
}

impl BlockEntity {
    fn unopened(&self) -> Option<([i32; 3], Unopened)> {
        // A placeholder is only ever in a chunk that no player has been in.
        let is_placeholder = text(&self.id) == Some("DUMMY");
        if self.loot_table.is_none() && !is_placeholder {
            return None;
        }
        let loot_seed = self.loot_seed.as_ref().and_then(Value::as_i64).filter(|&seed| seed != 0);
        Some(([int(&self.x)?, int(&self.y)?, int(&self.z)?], Unopened { loot_seed }))
    }
}

fn int(value: &Option<Value>) -> Option<i32> {
    value.as_ref()?.as_i64()?.try_into().ok()
}

fn text(value: &Option<Value>) -> Option<&str> {
    value.as_ref()?.as_str()
}

/// `name` without the game's own namespace, which some versions write and others don't.
fn bare(name: &str) -> &str {
    name.strip_prefix("minecraft:").unwrap_or(name)
}
