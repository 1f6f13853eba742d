//! Everything about a world but its seed.

use std::collections::BTreeMap;

use mansion_base::{ChunkPos, Column, Version, WORLD_BORDER};

use crate::{
    Surveyor,
    caveat::Caveat,
    doubt::{Doubt, LootDoubt},
    placement::{Disc, Region, StructureSet, StructureSets},
    world_type::WorldType,
};

/// A world's version, world type and data packs: all that decides its mansions besides the seed.
#[derive(Clone, Debug)]
pub struct Settings {
    version: Version,
    world_type: WorldType,
    pub(crate) sets: StructureSets,
    pub(crate) mansions: StructureSet,
    pub(crate) pack_names: Vec<String>,
    pub(crate) caveats: Vec<Caveat>,
    /// By id, the file of each set that an overlay would replace.
    pub(crate) overlaid_sets: BTreeMap<String, String>,
}

impl Settings {
    /// The unmodified game.
    pub fn new(version: Version, world_type: WorldType) -> Self {
        Self {
            version,
            world_type,
            sets: StructureSets::vanilla(version),
            mansions: StructureSet::mansions().clone(),
            pack_names: Vec::new(),
            caveats: Vec::new(),
            overlaid_sets: BTreeMap::new(),
        }
    }

    /// The game version.
    pub fn version(&self) -> Version {
        self.version
    }

    /// The world type.
    pub fn world_type(&self) -> WorldType {
        self.world_type
    }

    /// The names of the data packs in use, the winning one last.
    pub fn pack_names(&self) -> &[String] {
        &self.pack_names
    }

    /// Every structure set.
    pub fn structure_sets(&self) -> &StructureSets {
        &self.sets
    }

    /// The set that places mansions.
    pub fn mansion_set(&self) -> &StructureSet {
        &self.mansions
    }

    /// Every set that places mansions. There is always one, and a pack may add more.
    pub fn mansion_sets(&self) -> &[StructureSet] {
        std::slice::from_ref(&self.mansions)
    }

    /// A surveyor of the world with these settings and `seed`. It knows nothing of any
    /// [`doubt`](Self::doubt).
    pub fn surveyor(&self, seed: i64) -> Surveyor {
        Surveyor::new(seed, self.version, self.world_type)
    }

    /// The same settings with one more caveat.
    pub fn with_caveat(mut self, caveat: Caveat) -> Self {
        self.caveats.push(caveat);
        self
    }

    /// The gravest doubt among the caveats.
    pub fn doubt(&self) -> Option<Doubt> {
        self.caveats.iter().filter_map(Caveat::doubt).max()
    }

    /// Why the chests may not hold what the plain game's would, if they may not.
    pub fn loot_doubt(&self) -> Option<LootDoubt> {
        self.caveats.iter().find_map(|caveat| match caveat {
            Caveat::RoomsReplaced { file: cause } | Caveat::MissingPack { name: cause } => {
                Some(LootDoubt::Seeds { cause: cause.clone() })
            }
            _ => None,
        })
    }

    /// What should be said along with any answer about mansions.
    pub fn caveats(&self) -> &[Caveat] {
        &self.caveats
    }

    /// Why every verdict is [unchecked](crate::Verdict::Unchecked), if it is.
    pub fn unchecked_because(&self) -> Option<&Caveat> {
        let gravest = self.doubt()?;
        self.caveats.iter().find(|caveat| caveat.doubt() == Some(gravest))
    }

    /// Why `set` may be attempted elsewhere than it says, if it may.
    pub fn doubt_about(&self, set: &StructureSet) -> Option<Caveat> {
        let file = set.chain().find_map(|link| self.overlaid_sets.get(link.id()))?;
        Some(Caveat::Overlay { file: file.clone() })
    }

    /// The regions whose mansion can lie within `radius` of `near` and inside the world border.
    #[doc(hidden)]
    pub fn regions_within(
        &self,
        near: Column,
        radius: u32,
    ) -> impl Iterator<Item = Region> + use<> {
        self.disc(near, Some(radius), WORLD_BORDER).whole().regions()
    }

    pub(crate) fn disc(&self, centre: Column, radius: Option<u32>, border: i32) -> Disc {
        let anchor = ChunkPos::default().mansion_origin(self.version);
        Disc { grid: self.mansions.grid(), anchor, centre, radius, border }
    }
}
