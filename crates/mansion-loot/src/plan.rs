//! Who draws from which stream, and after whom.

use mansion_base::{Block, Change, ChunkPos, Edition, Version};
use mansion_layout::{Floor, LandmarkKind, PlacedMansion, Room};

use crate::{
    allays::{self, AllayCell, PlannedCell},
    chest::{Chest, Contents, Grade},
    decoration::{self, Decoration},
    fixed,
};

/// A loot chest before its seed is drawn.
#[derive(Clone, Copy, Debug)]
struct PlannedChest {
    room: Room,
    block: Block,
    square: ChunkPos,
    /// How many chests draw before it in its square.
    earlier: u32,
    /// Whether it may have changed places with its room's other chest.
    may_be_swapped: bool,
}

/// The part of a mansion's loot that its floor plan and its place decide.
///
/// World seeds with the same low 48 bits share it. So a search makes it once for all of them, and
/// asks it for each one's loot seeds. For one mansion, use [`Loot::of`](crate::Loot::of).
#[derive(Clone, Debug)]
pub struct LootPlan {
    version: Version,
    loot_chests: Vec<PlannedChest>,
    fixed_chests: Vec<Chest>,
    cells: Vec<PlannedCell>,
}

/// Whether it is known how `version` fills its chests and cells. It is not in Bedrock Edition, whose
/// loot chests are all [unknown](Contents::Unknown), and whose cells are left out.
pub const fn is_known(version: Version) -> bool {
    matches!(version.edition(), Edition::Java)
}

/// All that has drawn so far, in the game's order.
#[derive(Default)]
struct Drawn {
    /// The square of each chest.
    chests: Vec<ChunkPos>,
    /// The chunk of each illager and cell.
    mobs: Vec<(ChunkPos, LandmarkKind)>,
}

impl LootPlan {
    /// Follows the game as `version` builds the mansion, room by room.
    pub fn new(placed: PlacedMansion<'_>, version: Version) -> Self {
        let mut plan =
            Self { version, loot_chests: Vec::new(), fixed_chests: Vec::new(), cells: Vec::new() };
        let mut drawn = Drawn::default();
        for &room in placed.plan().rooms() {
            let mut landmarks = room.template().landmarks(placed.plan().version()).peekable();
            let empty_chests = fixed::empty_chests(room.template());
            if landmarks.peek().is_none() && empty_chests.is_empty() {
                continue;
            }
            let anchor = placed.anchor(room);
            if version.has(Change::SeedForEveryChest) {
                let square = |&place| decoration::square(anchor.place(place), version);
                drawn.chests.extend(empty_chests.iter().map(square));
            }
            for (kind, place) in landmarks {
                plan.add(room, kind, anchor.place(place), &mut drawn);
            }
        }
        if !version.has(Change::OrderedChests) {
            plan.order_by_hash();
        }
        plan
    }

    fn add(&mut self, room: Room, kind: LandmarkKind, block: Block, drawn: &mut Drawn) {
        let version = self.version;
        let (square, chunk) = (decoration::square(block, version), block.column().chunk());
        match kind {
            LandmarkKind::LootChest => {
                let earlier = drawn.chests.iter().filter(|&&other| other == square).count() as u32;
                let chest = PlannedChest { room, block, square, earlier, may_be_swapped: false };
                self.loot_chests.push(chest);
                drawn.chests.push(square);
            }
            LandmarkKind::AllayCell if is_known(version) => {
                let earlier = drawn.mobs.iter().filter(|mob| mob.0 == chunk).map(|mob| mob.1);
                self.cells.push(PlannedCell { room, block, earlier: earlier.collect() });
                drawn.mobs.push((chunk, kind));
            }
            LandmarkKind::Evoker | LandmarkKind::Vindicator => drawn.mobs.push((chunk, kind)),
            _ if fixed::is_chest(kind) => {
                let contents = Contents::Fixed;
                self.fixed_chests.push(Chest { room, kind, block, contents, version });
                if version.has(Change::SeedForEveryChest) {
                    drawn.chests.push(square);
                }
            }
            _ => {}
        }
    }

    /// Puts the attic's two chests, the only ones to share a room, in the order of old versions.
    fn order_by_hash(&mut self) {
        for room in self.loot_chests.chunk_by_mut(|a, b| a.room == b.room) {
            let [first, second] = room else { continue };
            let same_stream = first.square == second.square;
            match decoration::hash_bucket(first.block).zip(decoration::hash_bucket(second.block)) {
                Some((a, b)) if a > b => {
                    std::mem::swap(first, second);
                    if same_stream {
                        std::mem::swap(&mut first.earlier, &mut second.earlier);
                    }
                }
                Some(_) => {}
                None => (first.may_be_swapped, second.may_be_swapped) = (same_stream, same_stream),
            }
        }
    }

    /// Whether the loot depends on more than the world seed's low 48 bits, as it does from 1.18 on.
    pub const fn needs_whole_seed(&self) -> bool {
        self.version.has(Change::XoroshiroDecoration)
    }

    /// The floor and the predicted loot seed of each loot chest. This allocates nothing.
    #[inline]
    pub fn loot_seeds(&self, world_seed: i64) -> impl Iterator<Item = (Floor, i64)> {
        let decoration = Decoration::new(world_seed, self.version);
        let chests = self.loot_chests.iter();
        chests.map(move |it| (it.room.floor(), decoration.loot_seed(it.square, it.earlier)))
    }

    /// Each cell with its allays. This allocates nothing.
    pub fn allay_cells(&self, world_seed: i64) -> impl Iterator<Item = AllayCell> {
        let streams = allays::mob_streams(world_seed);
        self.cells.iter().map(move |cell| cell.fill(streams))
    }

    /// The loot chests in the game's order, and then the fixed ones.
    pub(crate) fn chests(&self, world_seed: i64) -> Vec<Chest> {
        let (kind, version) = (LandmarkKind::LootChest, self.version);
        let mut chests = Vec::with_capacity(self.loot_chests.len() + self.fixed_chests.len());
        for (chest, (_, loot_seed)) in self.loot_chests.iter().zip(self.loot_seeds(world_seed)) {
            let grade = match chest.may_be_swapped {
                true => Grade::Doubtful,
                false => decoration::grade(world_seed, chest.square, version),
            };
            let predicted = Contents::Predicted { loot_seed, grade };
            let contents = if is_known(version) { predicted } else { Contents::Unknown };
            chests.push(Chest { room: chest.room, kind, block: chest.block, contents, version });
        }
        chests.extend(&self.fixed_chests);
        chests
    }
}
