//! Seeds that share the bits which place and plan their mansions.

use mansion_base::{Change, Edition, Version};

/// How many seeds share their low 48 bits, and so make a family in Java Edition.
pub const FAMILY_SIZE: u32 = 1 << 16;

/// How one version's seeds fall into families: the low bits of a seed are its family, and the
/// others its number as a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Families {
    family_bits: u32,
    member_bits: u32,
}

impl Families {
    /// Those of `version`.
    pub const fn of(version: Version) -> Self {
        let (family_bits, member_bits) = match version.edition() {
            Edition::Java => (48, 16),
            Edition::Bedrock if version.has(Change::LongSeeds) => (32, 32),
            Edition::Bedrock => (32, 0),
        };
        Self { family_bits, member_bits }
    }

    /// How many families there are.
    pub const fn count(self) -> u64 {
        1 << self.family_bits
    }

    /// How many members each has.
    pub const fn size(self) -> u64 {
        1 << self.member_bits
    }

    /// The number of the family that `seed` is in.
    pub const fn number(self, seed: i64) -> u64 {
        seed as u64 & (self.count() - 1)
    }

    /// The member with this number, from 0, of the family that `seed` is in.
    pub const fn member(self, seed: i64, member: u32) -> i64 {
        self.as_shown((self.number(seed) | (member as u64) << self.family_bits) as i64)
    }

    /// `seed` as the game shows it, which for one of 32 bits is with a sign.
    pub const fn as_shown(self, seed: i64) -> i64 {
        if self.member_bits == 0 { seed as i32 as i64 } else { seed }
    }
}
