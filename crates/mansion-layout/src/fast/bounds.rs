//! What is known of a mansion's rooms before they are furnished.

use crate::{
    board::Board,
    catalogue::Size,
    compass::Heading::{North, West},
    floor::{Floor, Grid},
};

/// Bounds on how many rooms of each size, secret or not, each floor has, and on its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomBounds {
    /// At least this many, by [`slot`](Self::slot).
    pub least: [u8; Self::SLOTS],
    /// At most this many.
    pub most: [u8; Self::SLOTS],
    /// At least this many built cells, by floor.
    pub least_cells: [u8; 3],
    /// At most this many.
    pub most_cells: [u8; 3],
}

impl RoomBounds {
    /// Eight slots for each floor, of which six are used.
    pub const SLOTS: usize = 24;
    /// Before the first draw.
    pub const UNKNOWN: Self = Self {
        least: [0; Self::SLOTS],
        most: [Board::CELLS as u8; Self::SLOTS],
        least_cells: [0; 3],
        most_cells: [Board::CELLS as u8; 3],
    };

    /// Where such rooms are counted.
    #[inline]
    pub const fn slot(floor: Floor, size: Size, secret: bool) -> usize {
        8 * floor.index() + 2 * size as usize + secret as usize
    }

    /// Limits the secret rooms of `floor` to what fits on the cells that touch no hallway.
    #[inline(always)]
    pub fn learn_grid(&mut self, floor: Floor, grid: &Grid) {
        let hidden = grid.rooms - grid.hallway.beside();
        let (wide, tall) = (hidden & hidden.shifted(West), hidden & hidden.shifted(North));
        let north_west_cells = [hidden, wide | tall, wide & wide.shifted(North)];
        for (size, cells) in Size::ALL.into_iter().zip(north_west_cells) {
            self.most[Self::slot(floor, size, true)] = cells.len() as u8;
        }
        // Floor 3 never reaches beyond the floors below it.
        let cells = grid.built().len() as u8;
        self.least_cells[floor.index()] = cells;
        self.most_cells[floor.index()..].fill(cells);
    }

    /// Counts a packed floor's rooms, from the key cells of each size and the cells beside hallway.
    #[inline(always)]
    pub(super) fn learn_rooms(&mut self, floor: Floor, by_size: [Board; 3], frontage: Board) {
        for (size, keys) in Size::ALL.into_iter().zip(by_size) {
            for (secret, keys) in [(false, keys & frontage), (true, keys - frontage)] {
                let slot = Self::slot(floor, size, secret);
                (self.least[slot], self.most[slot]) = (keys.len() as u8, keys.len() as u8);
            }
        }
    }
}
