//! One cell of a heatmap.

use mansion_base::wording::percent;

use super::scale::Scale;
use crate::{
    legend::{self, Legend},
    picture::{Colour, Font, Pen, Picture, Rect},
    theme,
};

const LABEL_SIZES: std::ops::RangeInclusive<i32> = 10..=14;

/// What a cell of a [`Panel`](super::Panel) shows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Tile {
    /// A chance from 0 to 1. Exactly 0 shows as "never", unlike any chance above it.
    Chance(f64),
    /// A sample had no such case, which does not rule it out.
    NotSeen,
    /// Hallway.
    Hallway,
    /// The entrance hall.
    Entrance,
    /// The stairwell on floor 3.
    Stairwell,
    /// A room that a player has entered.
    Room,
    /// A cell that a player has found no way into, with its chance.
    Closed(f64),
    /// A cell that a player has dug into, with its mark.
    Dug(char),
    /// Bare paper.
    Nothing,
}

impl Tile {
    /// The chance, if it is above 0.
    pub fn chance(self) -> Option<f64> {
        match self {
            Self::Chance(chance) | Self::Closed(chance) if chance > 0.0 => Some(chance),
            _ => None,
        }
    }

    fn is_never(self) -> bool {
        matches!(self, Self::Chance(_) | Self::Closed(_)) && self.chance().is_none()
    }

    pub(super) fn colour(self, scale: Scale) -> Option<Colour> {
        match self {
            Self::Chance(_) | Self::Closed(_) => {
                Some(self.chance().map_or(theme::NEVER, |chance| scale.colour(chance)))
            }
            Self::NotSeen => Some(theme::NOT_SEEN),
            Self::Hallway => Some(theme::HEATMAP_HALLWAY),
            Self::Entrance => Some(theme::WHITE),
            Self::Stairwell => Some(theme::STAIRS),
            Self::Room => Some(theme::HEATMAP_ROOM),
            Self::Dug(_) => Some(theme::NOT_SEEN),
            Self::Nothing => None,
        }
    }

    /// What the player drew in it, where its colour does not say so alone.
    const fn mark(self) -> Option<char> {
        match self {
            Self::Stairwell => Some('E'),
            Self::Room => Some('r'),
            Self::Closed(_) => Some('x'),
            Self::Dug(mark) => Some(mark),
            _ => None,
        }
    }

    /// The label, in the largest font that keeps it within a cell of `width`, if any does.
    pub(super) fn label(self, width: i32) -> Option<(String, Font)> {
        let text = percent(if self == Self::NotSeen { 0.0 } else { self.chance()? }, 2, 3);
        let mut fonts = LABEL_SIZES.rev().map(Font::regular);
        fonts.find(|font| font.width(&text) + 5 <= width).map(|font| (text, font))
    }

    pub(super) fn draw(self, picture: &mut Picture, cell: Rect, scale: Scale) {
        if let Some(colour) = self.colour(scale) {
            picture.fill(cell, colour);
        }
        let ink = self.chance().map_or(theme::FAINT_INK, |chance| scale.ink(chance));
        if let Some((text, font)) = self.label(cell.width()) {
            picture.text(text, cell.centre(), Pen::new(font, ink).centred());
        }
        if let Some(mark) = self.mark() {
            picture.text(mark, (cell.left + 9, cell.top + 10), mark_pen(ink));
        }
    }
}

const fn mark_pen(ink: Colour) -> Pen {
    Pen::new(Font::bold(13), ink).centred()
}

impl Legend {
    /// Explains those of `tiles` that the colour bar does not.
    pub(super) fn tiles(&mut self, tiles: impl Iterator<Item = Tile> + Clone) {
        let has = |is_wanted: fn(Tile) -> bool| tiles.clone().any(is_wanted);
        if has(|tile| tile == Tile::NotSeen) {
            self.add("Not seen in the sample", |picture, at| {
                legend::swatch(picture, at, theme::NOT_SEEN);
                picture.text("0%", at, Pen::new(Font::regular(12), theme::FAINT_INK).centred());
            });
        }
        if has(Tile::is_never) {
            self.swatch("Never", theme::NEVER);
        }
        if has(|tile| tile == Tile::Hallway) {
            self.swatch("Hallway", theme::HEATMAP_HALLWAY);
        }
        for (meaning, mark, colour) in [
            ("A room that you can enter", 'r', theme::HEATMAP_ROOM),
            ("No way in", 'x', theme::WHITE),
            ("Dug: a secret room", 's', theme::NOT_SEEN),
            ("Dug: no secret room", 'n', theme::NOT_SEEN),
            ("Stairwell", 'E', theme::STAIRS),
        ] {
            if tiles.clone().any(|tile| tile.mark() == Some(mark)) {
                self.add(meaning, move |picture, at| {
                    legend::swatch(picture, at, colour);
                    picture.text(mark, at, mark_pen(theme::FAINT_INK));
                });
            }
        }
    }
}
