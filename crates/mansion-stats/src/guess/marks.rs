//! What a cell can be, and what the marks of a sketch say about that.

use std::fmt;

use mansion_layout::Board;

/// What a player can find a cell to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Hall,
    /// Hallway that can be walked to.
    Hallway,
    /// A room whose door opens onto such hallway.
    Room,
    /// Outside, or cut off.
    Blank,
    /// A secret room without lava.
    Secret,
    Lava,
}

impl Look {
    const ALL: [Self; 6] =
        [Self::Hall, Self::Hallway, Self::Room, Self::Blank, Self::Secret, Self::Lava];
}

/// What a sketch says of one cell. It displays as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mark {
    /// `?`: not seen.
    Unseen,
    /// `E`: the entrance hall, or on floor 3 the stairwell.
    Hall,
    /// `#`: hallway that can be walked to.
    Hallway,
    /// `.`: anything but those two.
    Other,
    /// `r`: a room whose door opens onto hallway that can be walked to.
    Room,
    /// `x`: no way in. It is a secret room, cut off, or outside.
    Closed,
    /// `s`: dug into, and a secret room, but no lava room.
    Secret,
    /// `n`: dug into, and no secret room. It is cut off, or outside.
    Nothing,
}

impl Mark {
    const ALL: [Self; 8] = {
        use Mark::*;
        [Unseen, Hall, Hallway, Other, Room, Closed, Secret, Nothing]
    };

    /// The character that stands for it.
    pub const fn symbol(self) -> char {
        b"?E#.rxsn"[self as usize] as char
    }

    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.symbol().eq_ignore_ascii_case(&symbol))
    }

    /// Whether the player has dug into the cell.
    pub const fn is_dug(self) -> bool {
        matches!(self, Self::Secret | Self::Nothing)
    }

    pub(super) fn allows(self, look: Look) -> bool {
        match self {
            Self::Unseen => true,
            Self::Hall => look == Look::Hall,
            Self::Hallway => look == Look::Hallway,
            Self::Other => !matches!(look, Look::Hall | Look::Hallway),
            Self::Room => look == Look::Room,
            Self::Closed => matches!(look, Look::Blank | Look::Secret | Look::Lava),
            Self::Secret => look == Look::Secret,
            Self::Nothing => look == Look::Blank,
        }
    }

    /// What to draw in place of this mark on a cell that has `look`.
    pub(super) fn corrected(self, look: Look) -> Self {
        match (look, self) {
            (Look::Hall, _) => Self::Hall,
            (Look::Hallway, _) => Self::Hallway,
            (_, Self::Hall | Self::Hallway) => Self::Other,
            (Look::Room, _) => Self::Room,
            _ => Self::Closed,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// The marks of one floor, on the unrotated grid: the cells that can't have each look.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Evidence([Board; Look::ALL.len()]);

impl Evidence {
    pub(super) fn add(&mut self, mark: Mark, cells: Board) {
        for look in Look::ALL.into_iter().filter(|&look| !mark.allows(look)) {
            self.0[look as usize] |= cells;
        }
    }

    /// Those of `cells` whose marks rule out `look`.
    pub(super) fn against(&self, look: Look, cells: Board) -> Board {
        self.0[look as usize] & cells
    }

    /// Only what bears on how the room cells `cells` are packed.
    pub(super) fn on_packing(&self, cells: Board) -> Self {
        let mut evidence = Self(self.0.map(|ruled_out| ruled_out & cells));
        evidence.0[Look::Hall as usize] = Board::EMPTY;
        evidence.0[Look::Hallway as usize] = Board::EMPTY;
        evidence
    }

    pub(super) fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}
