//! The colours. Those that carry meaning differ in lightness or along the axis from blue to
//! orange, which colour-blind readers keep, and a shape or a word always says the same.

use mansion_layout::Size;

use crate::picture::Colour;

pub const WHITE: Colour = Colour(0xff, 0xff, 0xff);
pub const PAPER: Colour = Colour(0xfc, 0xfa, 0xf5);
pub const INK: Colour = Colour(0x26, 0x1e, 0x17);
pub const FAINT_INK: Colour = Colour(0x6b, 0x60, 0x54);
pub const RULE: Colour = Colour(0xdc, 0xd5, 0xc7);
/// Cells that hold nothing.
pub const BLANK: Colour = Colour(0xf0, 0xec, 0xe3);
pub const WARNING: Colour = Colour(0xa3, 0x2c, 0x00);

pub const WALL: Colour = Colour(0x42, 0x2e, 0x1d);
pub const ROOM: Colour = Colour(0xf2, 0xe6, 0xc9);
/// Room cells that no room has claimed yet.
pub const UNPACKED: Colour = Colour(0xb5, 0xa2, 0x83);
pub const HALLWAY: Colour = Colour(0xff, 0xfd, 0xf8);
pub const CARPET: Colour = Colour(0xcf, 0x7b, 0x70);
pub const CUT_OFF: Colour = Colour(0xcd, 0xca, 0xc6);
pub const CUT_OFF_CARPET: Colour = Colour(0x5c, 0x5a, 0x58);
pub const ENTRANCE: Colour = Colour(0xf3, 0xd9, 0xd0);
pub const STAIRS: Colour = Colour(0xd5, 0xe5, 0xcd);
pub const TREAD: Colour = Colour(0xa3, 0xbf, 0x9a);
pub const SECRET: Colour = Colour(0x8f, 0xcb, 0xf2);
pub const LAVA: Colour = Colour(0xf9, 0xa6, 0x2b);
pub const DIG: Colour = Colour(0x0b, 0x4a, 0x99);
/// A mansion on the map.
pub const MANSION: Colour = Colour(0x1f, 0x5f, 0xbf);

/// Heatmap cells off the colour bar, whose own colours are all warm.
pub const NEVER: Colour = Colour(0xd9, 0xdb, 0xde);
pub const NOT_SEEN: Colour = Colour(0xf4, 0xf5, 0xf7);
pub const HEATMAP_ROOM: Colour = Colour(0xd6, 0xe6, 0xf4);
pub const HEATMAP_HALLWAY: Colour = Colour(0x8f, 0xb8, 0xdc);

/// The colour of a secret room. Every secret 2x2 is a lava room.
pub const fn secret(size: Size) -> Colour {
    match size {
        Size::TwoByTwo => LAVA,
        _ => SECRET,
    }
}
