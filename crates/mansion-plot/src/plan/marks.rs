//! The small symbols of a plan.

use mansion_layout::{Guide, Landmark, LandmarkKind};

use crate::{
    picture::{Colour, Font, Pen, Picture, Point, Rect},
    theme,
};

/// No symbol reaches further from its middle.
pub const REACH: i32 = 12;

/// The symbol for one or more kinds of landmark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Diamond,
    Lapis,
    LootChest,
    OtherChest,
    TrappedChest,
    Spawner,
    Evoker,
    Vindicator,
    AllayCell,
    Spent,
}

impl Mark {
    pub fn of(kind: LandmarkKind) -> Option<Self> {
        use LandmarkKind::*;
        Some(match kind {
            DiamondBlock => Self::Diamond,
            LapisBlock => Self::Lapis,
            LootChest => Self::LootChest,
            AlliumChest | DarkOakSaplingChest | IronAxeChest => Self::OtherChest,
            EnderPearlTrappedChest => Self::TrappedChest,
            SpiderSpawner => Self::Spawner,
            Evoker => Self::Evoker,
            Vindicator => Self::Vindicator,
            AllayCell => Self::AllayCell,
            _ => return None,
        })
    }

    pub fn in_guide(guide: &Guide<'_>, landmark: &Landmark) -> Option<Self> {
        if guide.is_spent(landmark) { Some(Self::Spent) } else { Self::of(landmark.kind) }
    }

    pub const fn meaning(self) -> &'static str {
        match self {
            Self::Diamond => "Diamond block",
            Self::Lapis => "Lapis block",
            Self::LootChest => "Loot chest",
            Self::OtherChest => "Other chest",
            Self::TrappedChest => "Trapped chest",
            Self::Spawner => "Spider spawner",
            Self::Evoker => "Evoker",
            Self::Vindicator => "Vindicator",
            Self::AllayCell => "Allays",
            Self::Spent => "Opened or gone",
        }
    }

    pub fn draw(self, picture: &mut Picture, at: Point) {
        match self {
            Self::Diamond => diamond(picture, at),
            Self::Lapis => block(picture, at, Colour(0x2a, 0x52, 0xc4)),
            Self::LootChest => chest(picture, at, Colour(0xd9, 0x92, 0x26)),
            Self::OtherChest => chest(picture, at, theme::WHITE),
            Self::TrappedChest => {
                block(picture, at, theme::WARNING);
                picture.text("!", at, Pen::new(Font::bold(14), theme::WHITE).centred());
            }
            Self::Spent => {
                picture.outline(Rect::around(at, 10, 10), 2, theme::FAINT_INK);
                picture.text("×", at, Pen::new(Font::bold(14), theme::FAINT_INK).centred());
            }
            Self::Spawner => spawner(picture, at),
            Self::Evoker => token(picture, at, "E", Colour(0x5c, 0x23, 0x82), theme::WHITE),
            Self::Vindicator => token(picture, at, "V", Colour(0xc4, 0xc9, 0xcc), theme::INK),
            Self::AllayCell => token(picture, at, "A", Colour(0x7f, 0xdd, 0xf5), theme::INK),
        }
    }
}

fn diamond(picture: &mut Picture, at: Point) {
    picture.polygon(at, &[(-7, -10), (7, -10), (12, -3), (0, 12), (-12, -3)], theme::INK);
    let face = [(-6, -8), (6, -8), (10, -3), (0, 9), (-10, -3)];
    picture.polygon(at, &face, Colour(0x4f, 0xe3, 0xdc));
    picture.polygon(at, &[(-6, -8), (6, -8), (10, -3), (-10, -3)], Colour(0xdc, 0xff, 0xfb));
}

fn block(picture: &mut Picture, at: Point, colour: Colour) {
    picture.fill(Rect::around(at, 10, 10), theme::INK);
    picture.fill(Rect::around(at, 8, 8), colour);
}

fn chest(picture: &mut Picture, (x, y): Point, wood: Colour) {
    block(picture, (x, y), wood);
    picture.fill(Rect::around((x, y - 2), 9, 1), theme::INK);
    picture.fill(Rect::around((x, y - 1), 3, 4), theme::INK);
    picture.fill(Rect::around((x, y - 1), 1, 2), theme::WHITE);
}

fn spawner(picture: &mut Picture, (x, y): Point) {
    block(picture, (x, y), theme::WHITE);
    for bar in [-3, 3] {
        picture.fill(Rect::around((x + bar, y), 1, 9), theme::INK);
        picture.fill(Rect::around((x, y + bar), 9, 1), theme::INK);
    }
}

fn token(picture: &mut Picture, at: Point, letter: &str, colour: Colour, ink: Colour) {
    picture.disc(at, REACH - 1, theme::INK);
    picture.disc(at, REACH - 2, colour);
    picture.text(letter, at, Pen::new(Font::bold(13), ink).centred());
}

/// The number that ties a secret room to its directions.
pub fn badge(picture: &mut Picture, at: Point, number: usize, radius: i32) {
    let size = if number < 10 { radius * 4 / 3 } else { radius + 1 };
    picture.disc(at, radius, theme::DIG);
    picture.text(number.to_string(), at, Pen::new(Font::bold(size), theme::WHITE).centred());
}

/// The place to stand before digging.
pub fn stand(picture: &mut Picture, at: Point) {
    picture.disc(at, REACH, theme::WHITE);
    picture.disc(at, REACH - 3, theme::DIG);
}
