//! Sets of the Overworld's biomes.

use std::{fmt, ops::BitOr};

use super::Biome;

/// A bit for each biome.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BiomeSet(u128);

const _: () = assert!(Biome::ALL.len() <= u128::BITS as usize);

impl BiomeSet {
    pub const fn contains(self, biome: Biome) -> bool {
        self.0 >> biome.index() & 1 == 1
    }

    #[cfg(feature = "files")]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl BitOr for BiomeSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Biome> for BiomeSet {
    fn from_iter<I: IntoIterator<Item = Biome>>(biomes: I) -> Self {
        Self(biomes.into_iter().fold(0, |bits, biome| bits | 1 << biome.index()))
    }
}

/// The ids in alphabetical order, joined by spaces. Checkpoints store this.
impl fmt::Display for BiomeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let members = Biome::ALL.iter().filter(|&&biome| self.contains(biome));
        let mut ids: Vec<_> = members.map(|biome| biome.id()).collect();
        ids.sort_unstable();
        f.write_str(&ids.join(" "))
    }
}
