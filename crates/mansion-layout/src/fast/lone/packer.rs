//! Packing and doors by look-up.

use std::array;

use fearless_simd::Simd;
use mansion_base::random::JavaRandom;

use super::{
    draws::{Draws, Redraw},
    packed_floor::PackedFloor,
    prepared_grid::{FootprintCode, PreparedGrid},
};
use crate::{
    board::{Board, Cell},
    fast::room_byte::RoomByte,
    footprint::{Corner, Extent, Footprint},
    stages::{
        doors,
        packing::{self, CLAIMS},
    },
};

/// Which room each cell claims, found as chess programs find sliding moves.
///
/// The claim depends only on which of the cell's eight neighbours are still free. Their bits lie
/// scattered over the board, so they are masked and multiplied by a "magic" number, which gathers
/// them in the product's top byte. That byte is the place in a table. Each cell's multiplier is
/// found at start-up, by trying random ones until no two different claims share a place.
struct Claims {
    /// By cell: the neighbours that matter, and the multiplier.
    neighbours: [Board; 256],
    multipliers: [u64; 256],
    /// By cell and byte.
    footprints: [FootprintCode; 1 << 16],
}

impl Claims {
    fn new() -> Self {
        let footprints = [FootprintCode(0); 1 << 16];
        let mut claims =
            Self { neighbours: [Board::EMPTY; 256], multipliers: [0; 256], footprints };
        let mut random = JavaRandom::new(0);
        for cell in Board::FULL.cells() {
            let rooms =
                CLAIMS.into_iter().filter_map(|(extent, at)| Footprint::around(cell, at, extent));
            let neighbours =
                rooms.fold(Board::EMPTY, |all, room| all | room.cells()) - cell.board();
            let claim =
                |free: Board| (free, FootprintCode::of(packing::claim(cell, free | cell.board())));
            let cases: Vec<_> = subsets(neighbours).map(claim).collect();
            claims.neighbours[cell.index()] = neighbours;
            // A multiplier serves if no two cases with different rooms share a byte. Sparse ones
            // often do.
            while !claims.try_to_enter(cell, &cases) {
                claims.multipliers[cell.index()] =
                    (random.long() & random.long() & random.long()) as u64;
            }
        }
        claims
    }

    fn try_to_enter(&mut self, cell: Cell, cases: &[(Board, FootprintCode)]) -> bool {
        let mut taken = [false; 256];
        cases.iter().all(|&(free, footprint)| {
            let place = self.place(cell, free);
            let earlier = std::mem::replace(&mut self.footprints[place], footprint);
            !std::mem::replace(&mut taken[place % 256], true) || earlier == footprint
        })
    }

    #[inline(always)]
    fn place(&self, cell: Cell, unclaimed: Board) -> usize {
        let around = unclaimed & self.neighbours[cell.index()];
        let folded = around.bits().wrapping_mul(self.multipliers[cell.index()]);
        (u64::from(cell.0) << 8 | folded >> 56) as usize
    }
}

/// Room for the shuffled cells. Any byte is a valid place in it.
#[repr(align(64))]
pub(super) struct Order([u8; 256]);

impl Order {
    pub(super) const BLANK: Self = Self([0; 256]);
}

/// The packing and door rules, tabulated.
pub(super) struct Packer {
    claims: Claims,
    /// By footprint code: the cells that it leaves unclaimed.
    outside: [Board; 256],
    /// By door case and two coins: the room's byte, and what turns its footprint code into its key.
    rooms: [RoomByte; 1024],
    key_offsets: [usize; 1024],
}

impl Packer {
    /// The walk takes this many cells at a time, which the compiler unrolls.
    const STRIDE: usize = 8;

    pub(super) fn new() -> Self {
        let first =
            |extent| Footprint::around(Cell(0), Corner::NORTH_WEST, extent).expect("it fits");
        let frontages: Vec<Board> = subsets(first(Extent::SQUARE).cells()).collect();
        let room = |index: usize| {
            let (extent, corners) = (Extent::ALL[index / 64 % 4], index / 4 % 16);
            let picked = doors::picked_corner([index & 2 != 0, index & 1 != 0]);
            doors::resolve(first(extent), picked, frontages[corners])
        };
        let cells = |code| FootprintCode(code as u8).footprint().map(Footprint::cells);
        Self {
            claims: Claims::new(),
            outside: array::from_fn(|code| Board::FULL - cells(code).unwrap_or_default()),
            rooms: array::from_fn(|index| RoomByte::of(room(index).shape)),
            key_offsets: array::from_fn(|index| room(index).key.0.into()),
        }
    }

    /// Packs a floor into `packed`.
    #[inline(always)]
    pub(super) fn pack<S: Simd>(
        &self,
        simd: S,
        prepared: &PreparedGrid,
        random: &mut JavaRandom,
        (draws, Order(order)): (&mut Draws, &mut Order),
        packed: &mut PackedFloor,
    ) -> Result<(), Redraw> {
        let len = prepared.grid.rooms.len() as usize % 64;
        draws.draw_shuffle(simd, random, len)?;
        order[..64].copy_from_slice(&prepared.cells.0);
        draws.shuffle(order, len);

        let (mut unclaimed, mut keys) = (prepared.grid.rooms, 0);
        // Whatever follows the list is passed over, as every cell is claimed by then.
        for cells in order[..64].as_chunks::<{ Self::STRIDE }>().0 {
            for cell in cells.iter().map(|&index| Cell(index)) {
                if unclaimed.contains(cell) {
                    let FootprintCode(code) =
                        self.claims.footprints[self.claims.place(cell, unclaimed)];
                    unclaimed &= self.outside[usize::from(code)];
                    let case = prepared.door_cases.as_flattened()[usize::from(code)];
                    let case = random.shift_in(case.into(), 1);
                    let case = random.shift_in(case, 1);
                    let key = (usize::from(code) + self.key_offsets[case]) % 64;
                    packed.set(key, self.rooms[case]);
                    keys |= 1 << key;
                }
            }
            if unclaimed.is_empty() {
                break;
            }
        }
        packed.keys = Board::from_bits(keys);
        Ok(())
    }
}

/// Every subset of `board`, counting upwards with its first cell as the lowest bit.
fn subsets(board: Board) -> impl Iterator<Item = Board> {
    (0..1u32 << board.len()).map(move |chosen| {
        let cells = board.cells().enumerate();
        cells.filter(|(bit, _)| chosen >> bit & 1 == 1).map(|(_, cell)| cell).collect()
    })
}
