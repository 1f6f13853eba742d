//! Holding a start against the blocks: whether it is built, and what is left of its treasure.

use std::{collections::HashMap, rc::Rc};

use mansion_base::{Block, ChunkPos, Column, Version};
use mansion_layout::{Floor, Landmark, LandmarkKind};
use mansion_save::{BlockKind, Chunk, Regions, Stage};

use crate::{
    Built,
    land::{LandmarkState, SavedMansion, Start},
};

/// From the middle of a cell to each corner of its inside.
const CELL_CORNERS: [(i32, i32); 4] = [(-3, -3), (3, -3), (-3, 3), (3, 3)];
/// Before 1.13 a chunk builds the 16 by 16 blocks that start this far into it.
const LEGACY_SHIFT: i32 = 8;

/// A chunk can't be read, and that has been noted.
#[derive(Clone, Copy)]
pub(super) struct Damaged;

/// The chunks read for one attempt, each once.
pub(super) struct Inspection<'a> {
    regions: Option<&'a Regions>,
    version: Version,
    chunks: HashMap<ChunkPos, Result<Option<Rc<Chunk>>, Damaged>>,
    pub damage: Vec<String>,
}

impl<'a> Inspection<'a> {
    pub fn new(regions: Option<&'a Regions>, version: Version) -> Self {
        Self { regions, version, chunks: HashMap::new(), damage: Vec::new() }
    }

    pub fn chunk(&mut self, at: ChunkPos) -> Result<Option<Rc<Chunk>>, Damaged> {
        let regions = self.regions.ok_or(Damaged)?;
        let read = || match regions.chunk(at) {
            Ok(chunk) => Ok(chunk.map(Rc::new)),
            Err(error) => {
                self.damage.push(error.to_string());
                Err(Damaged)
            }
        };
        self.chunks.entry(at).or_insert_with(read).clone()
    }

    /// What has become of `start`.
    pub fn mansion(&mut self, mut start: Start) -> SavedMansion {
        let built = self.built(&start);
        if built != Built::No {
            let builder = self.likely_builder(&start);
            start.plan = start.plan.map(|plan| plan.built_by(builder));
        }
        let mut treasure = Vec::new();
        if let Ok(plan) = &start.plan {
            let placed = plan.at(start.origin);
            for landmark in plan.rooms().iter().flat_map(|&room| placed.landmarks(room)) {
                treasure.extend(self.state(landmark).map(|state| (landmark, state)));
            }
        }
        SavedMansion { start, built, treasure }
    }

    /// The last release that puts the origin where `start` has it. The save does not say which
    /// release built a mansion, and one that was started before 1.19 may well have no allays.
    fn likely_builder(&self, start: &Start) -> Version {
        let played = Version::all().take_while(|&version| version <= self.version);
        let fits =
            |&version: &Version| start.chunk.mansion_origin(version) == start.origin.column();
        played.filter(fits).last().unwrap_or(self.version)
    }

    /// Whether some of the roof should stand by now, and none does. The game can save a start in
    /// land that an earlier version had finished, and then never builds it.
    pub fn lacks_roof(&mut self, start: &Start) -> bool {
        let mut seen = start.roof.iter().filter_map(|&block| {
            self.built_chunk(block.column()).ok()??.block(coordinates(block)?)
        });
        let is_roof = |kind| kind == BlockKind::DarkOakPlanks;
        seen.next().is_some_and(|first| !is_roof(first) && !seen.any(is_roof))
    }

    fn built(&mut self, start: &Start) -> Built {
        let cells: Vec<Block> = match &start.plan {
            Ok(plan) => {
                let cells = plan.grid(Floor::First).built().cells();
                cells.map(|cell| plan.at(start.origin).cell_middle(Floor::First, cell)).collect()
            }
            Err(_) => start.roof.iter().copied().chain([start.origin]).collect(),
        };
        let (mut any, mut all) = (false, true);
        for middle in cells {
            for (east, south) in CELL_CORNERS {
                let corner = Column::new(middle.x + east, middle.z + south);
                let is_built = matches!(self.built_chunk(corner), Ok(Some(_)));
                (any, all) = (any || is_built, all && is_built);
            }
        }
        match (any, all) {
            (_, true) => Built::Yes,
            (true, false) => Built::Partly,
            (false, false) => Built::No,
        }
    }

    fn state(&mut self, Landmark { kind, block, .. }: Landmark) -> Option<LandmarkState> {
        let (wanted, if_found) = match kind {
            LandmarkKind::DiamondBlock => (BlockKind::DiamondBlock, LandmarkState::There),
            LandmarkKind::LootChest => (BlockKind::Chest, LandmarkState::Opened),
            _ => return None,
        };
        let Some(chunk) = self.built_chunk(block.column()).ok()? else {
            return Some(LandmarkState::NotBuilt);
        };
        let block = coordinates(block)?;
        if let Some(unopened) = chunk.unopened(block).filter(|_| wanted == BlockKind::Chest) {
            return Some(LandmarkState::Unopened { loot_seed: unopened.loot_seed });
        }
        Some(if chunk.block(block)? == wanted { if_found } else { LandmarkState::Gone })
    }

    /// The chunk that holds `column`, if structures have put their blocks in that column.
    fn built_chunk(&mut self, column: Column) -> Result<Option<Rc<Chunk>>, Damaged> {
        let Some(chunk) = self.chunk(column.chunk())? else { return Ok(None) };
        let mut stage = chunk.stage;
        if chunk.is_legacy {
            let shifted = Column::new(column.x - LEGACY_SHIFT, column.z - LEGACY_SHIFT);
            let builder = self.chunk(shifted.chunk())?.filter(|builder| builder.is_legacy);
            stage = builder.map_or(stage, |builder| builder.stage);
        }
        Ok((stage == Stage::Built).then_some(chunk))
    }
}

fn coordinates(block: Block) -> Option<[i32; 3]> {
    Some([block.x, block.y?, block.z])
}
