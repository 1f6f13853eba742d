//! What can hurt or stop a player in a room, besides illagers.

use crate::catalogue::Template;

/// Something in a room that a player should know of before going in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hazard {
    /// The Lava Room's tank.
    LavaTank,
    /// The Forge Room's basin.
    LavaBasin,
    /// The Fake End Portal Room's chest, with TNT on both sides.
    TrappedChest,
    /// The Spider Room's spawner.
    Spawner,
    /// The planks behind the Tree-Chopping Room's doorway.
    SealedDoor,
}

impl Hazard {
    /// The hazard of rooms of this design, if they have one.
    pub fn of(template: Template) -> Option<Self> {
        Some(match template.id() {
            "2x2_s1" => Self::LavaTank,
            "1x2_a3" => Self::LavaBasin,
            "1x2_s2" => Self::TrappedChest,
            "1x1_as2" => Self::Spawner,
            "1x2_a6" => Self::SealedDoor,
            _ => return None,
        })
    }

    /// A few words, for a player who only passes through.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LavaTank => "a tank of lava",
            Self::LavaBasin => "a basin of lava",
            Self::TrappedChest => "a trapped chest with TNT",
            Self::Spawner => "a spider spawner",
            Self::SealedDoor => "a door sealed with planks",
        }
    }

    /// A sentence, for a player who is headed there.
    pub const fn warning(self) -> &'static str {
        match self {
            Self::LavaTank => "The diamond block sits inside lava: bring blocks or water.",
            Self::LavaBasin => "It has an open basin of lava.",
            Self::TrappedChest => "The chest is trapped: opening it sets off TNT.",
            Self::Spawner => "Spiders spawn among the cobwebs: bring a sword and torches.",
            Self::SealedDoor => "Its door is sealed with planks: break two of them to get in.",
        }
    }
}
