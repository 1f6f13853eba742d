//! Where a new world puts its spawn.

use mansion_base::{Column, Edition};

use crate::{Settings, Surveyor, World, generator::spawn};

impl Settings {
    /// No seed's [estimated spawn](World::estimated_spawn) is farther than this from 0, 0. Bedrock
    /// Edition has no estimate.
    pub fn spawn_reach(&self) -> Option<u32> {
        (self.version().edition() == Edition::Java).then(|| spawn::reach(self.version()))
    }
}

impl World {
    /// An estimate of the spawn that the game gave this world when it was created, in Java Edition.
    ///
    /// See [`Surveyor::estimated_spawn`] for how close it is. It takes the world's version as the
    /// one that created it, and knows nothing of packs, mods or `/setworldspawn`, so prefer a
    /// save's own spawn where there is one.
    ///
    /// ```
    /// use mansion_world::{Column, World};
    ///
    /// let world = World::new(3086794092526178284, "26.2".parse()?);
    /// assert_eq!(world.estimated_spawn(), Some(Column::new(368, 256)));
    /// # Ok::<(), mansion_world::UnknownVersion>(())
    /// ```
    pub fn estimated_spawn(&self) -> Option<Column> {
        Surveyor::new(self.seed(), self.version(), self.settings().world_type()).estimated_spawn()
    }
}
