//! Everything about a world but its seed.

use std::collections::BTreeMap;

use mansion_base::{ChunkPos, Column, Version, WORLD_BORDER};

use crate::{
    caveat::Caveat,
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

    /// What should be said along with any answer about mansions.
    pub fn caveats(&self) -> &[Caveat] {
        &self.caveats
    }

    /// Why every verdict is [unchecked](crate::Verdict::Unchecked), if it is.
    pub fn unchecked_because(&self) -> Option<&Caveat> {
        self.caveats.iter().find(|caveat| caveat.leaves_unchecked())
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
