//! Packing and doors by look-up.

use fearless_simd::{prelude::*, u8x64};

use super::draws::{self, Redraw};
use crate::{
    board::{Board, Cell},
    compass::Heading,
    floor::Grid,
    footprint::{Corner, Extent, Footprint, Form},
    random::JavaRandom,
    stages::{
        doors,
        packing::{self, CLAIMS},
    },
};

/// A byte for each cell.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct CellBytes([u8; 64]);

impl CellBytes {
    #[inline(always)]
    fn get(&self, cell: Cell) -> u8 {
        self.0[cell.index() % 64]
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }
}

/// For each cell, how it lies to the hallway. The low four bits are the sides that face hallway,
/// and the high four the corners of the 2x2 starting there that are beside hallway.
#[derive(Clone, Copy)]
pub(super) struct Frontage(CellBytes);

impl Frontage {
    fn of(hallway: Board) -> Self {
        let mut bytes = [0; 64];
        for cell in Board::FULL.cells() {
            let sides = doors::sides_facing(cell, hallway).into_iter().map(|side| 1 << side as u8);
            let (east, south) =
                (cell.board().shifted(Heading::East), cell.board().shifted(Heading::South));
            let corners = [cell.board(), east, south, east.shifted(Heading::South)];
            let beside = (4..).zip(corners).filter(|(_, corner)| corner.meets(hallway.beside()));
            bytes[cell.index()] = sides.chain(beside.map(|(bit, _)| 1 << bit)).sum();
        }
        Self(CellBytes(bytes))
    }

    /// The sides of `cell` that face hallway, a bit for each heading.
    #[inline(always)]
    pub(super) fn sides(&self, cell: Cell) -> u8 {
        self.0.get(cell) & 0x0F
    }
}

/// A grid, with what packing it needs.
pub(super) struct Layout {
    pub(super) grid: Grid,
    pub(super) frontage: Frontage,
    /// The room cells in reading order.
    cells: CellBytes,
}

/// A packed floor: each room's form, at its key cell.
pub(super) struct Packed(CellBytes);

impl Packed {
    const NO_ROOM: u8 = u8::MAX;
    pub(super) const EMPTY: Self = Self(CellBytes([Self::NO_ROOM; 64]));

    #[inline(always)]
    pub(super) fn form(&self, key: Cell) -> Form {
        Form(self.0.get(key))
    }

    #[inline(always)]
    pub(super) fn set(&mut self, key: Cell, form: Form) {
        self.0.0[key.index() % 64] = form.0;
    }

    /// Every room's key cell.
    #[inline(always)]
    pub(super) fn keys<S: Simd>(&self, simd: S) -> Board {
        Board::from_bits(!self.0.vector(simd).simd_eq(Self::NO_ROOM).to_bitmask())
    }

    /// The key cells of the rooms that are wide, that are tall, and that are secret.
    #[inline(always)]
    pub(super) fn wide_tall_secret<S: Simd>(&self, simd: S) -> [Board; 3] {
        let (forms, keys) = (self.0.vector(simd), self.keys(simd));
        let mut boards = [keys; 3];
        for (board, bit) in boards.iter_mut().zip([Form::WIDE, Form::TALL, Form::SECRET]) {
            *board &= Board::from_bits((forms & bit).simd_eq(bit).to_bitmask());
        }
        boards
    }
}

/// The 3 by 3 cells around a cell, as nine bits.
struct Window;

impl Window {
    const COUNT: usize = 1 << 9;
    /// The cell that windows are moved to.
    const MIDDLE: Cell = Cell::at(1, 1);

    /// Moves `cell` to the middle. Cells from across the grid's edge come along, so mask them.
    #[inline(always)]
    fn centred(board: Board, cell: Cell) -> u32 {
        board.bits().rotate_right(u32::from(cell.0).wrapping_sub(Self::MIDDLE.0.into())) as u32
    }

    fn mask(cell: Cell) -> u32 {
        let near = |other: &Cell| {
            other.col().abs_diff(cell.col()) <= 1 && other.row().abs_diff(cell.row()) <= 1
        };
        Self::centred(Board::FULL.cells().filter(near).collect(), cell)
    }

    /// One multiplication closes the gaps between the three rows.
    #[inline(always)]
    fn index(masked: u32) -> usize {
        (masked.wrapping_mul((1 << 23) | (1 << 17) | (1 << 11)) >> 23) as usize
    }
}

/// A room's form, and how far its key cell comes after its north-west cell.
#[derive(Clone, Copy)]
struct Resolved {
    form: Form,
    key_offset: u8,
}

/// The packing and door rules, tabulated.
pub(super) struct Packer {
    window_masks: [u32; 256],
    /// By window: the place in [`CLAIMS`] of the room that is claimed.
    claims: [u8; Window::COUNT],
    /// By cell and claim: the cells that are left, and the room's north-west cell.
    unclaimed: [[Board; CLAIMS.len()]; 256],
    north_west: [[Cell; CLAIMS.len()]; 256],
    /// By frontage byte, claim and the two coins.
    doors: [[[Resolved; 4]; CLAIMS.len()]; 256],
    /// The frontage of each lone hallway cell. A floor's is the union of these.
    frontages: [Frontage; 64],
}

impl Packer {
    pub(super) fn new() -> Self {
        let claimed = |cell: Cell| CLAIMS.map(|(extent, at)| Footprint::around(cell, at, extent));
        let blank = Resolved { form: Form(0), key_offset: 0 };
        let mut packer = Self {
            window_masks: [0; 256],
            claims: [0; Window::COUNT],
            unclaimed: [[Board::FULL; CLAIMS.len()]; 256],
            north_west: [[Cell(0); CLAIMS.len()]; 256],
            doors: [[[blank; 4]; CLAIMS.len()]; 256],
            frontages: [Frontage::of(Board::EMPTY); 64],
        };
        for cell in Board::FULL.cells() {
            packer.window_masks[cell.index()] = Window::mask(cell);
            packer.frontages[cell.index()] = Frontage::of(cell.board());
            for (claim, footprint) in claimed(cell).into_iter().enumerate() {
                let Some(footprint) = footprint else { continue };
                packer.unclaimed[cell.index()][claim] -= footprint.cells();
                packer.north_west[cell.index()][claim] = footprint.cell(Corner::NORTH_WEST);
            }
        }

        let whole_window = Board::from_bits(Window::mask(Window::MIDDLE).into());
        for unclaimed in subsets(whole_window) {
            let footprint = Some(packing::claim(Window::MIDDLE, unclaimed));
            let claim = claimed(Window::MIDDLE).iter().position(|&other| other == footprint);
            packer.claims[Window::index(unclaimed.bits() as u32)] = claim.unwrap_or_default() as u8;
        }

        let first = |extent| Footprint::around(Cell(0), Corner::NORTH_WEST, extent).expect("fits");
        let frontages: Vec<Board> = subsets(first(Extent::SQUARE).cells()).collect();
        for (byte, by_claim) in packer.doors.iter_mut().enumerate() {
            for ((extent, _), by_coins) in CLAIMS.into_iter().zip(by_claim) {
                *by_coins = std::array::from_fn(|coins| {
                    let picked = doors::picked_corner([coins & 2 != 0, coins & 1 != 0]);
                    let room = doors::resolve(first(extent), picked, frontages[byte >> 4]);
                    Resolved { form: room.form, key_offset: room.key.0 }
                });
            }
        }
        packer
    }

    #[inline(always)]
    pub(super) fn layout<S: Simd>(&self, simd: S, grid: Grid) -> Layout {
        let mut frontage = u8x64::splat(simd, 0);
        for cell in grid.hallway.cells() {
            frontage |= self.frontages[cell.index() % 64].0.vector(simd);
        }
        let mut cells = CellBytes([0; 64]);
        for (slot, cell) in cells.0.iter_mut().zip(grid.rooms.cells()) {
            *slot = cell.0;
        }
        Layout { grid, frontage: Frontage(CellBytes(frontage.to_array())), cells }
    }

    /// Packs a floor into `packed`, which starts empty.
    #[inline(always)]
    pub(super) fn pack<S: Simd>(
        &self,
        simd: S,
        layout: &Layout,
        random: &mut JavaRandom,
        packed: &mut Packed,
    ) -> Result<(), Redraw> {
        let len = layout.grid.rooms.len() as usize % 64;
        let mut draws = [0; 64];
        draws::shuffle_draws(simd, random, len, &mut draws)?;
        // Sized so that any byte is an index.
        let mut order = [0; 256];
        order[..64].copy_from_slice(&layout.cells.0);
        for (last, &draw) in (1..len).rev().zip(&draws) {
            order.swap(last, usize::from(draw as u8));
        }

        let mut unclaimed = layout.grid.rooms;
        for cell in order[..len].iter().map(|&index| Cell(index)) {
            if !unclaimed.contains(cell) {
                continue;
            }
            let window = Window::centred(unclaimed, cell) & self.window_masks[cell.index()];
            let claim = usize::from(self.claims[Window::index(window)]) % CLAIMS.len();
            unclaimed &= self.unclaimed[cell.index()][claim];
            let north_west = self.north_west[cell.index()][claim];
            let coins = 2 * usize::from(random.coin()) + usize::from(random.coin());
            let room = self.doors[usize::from(layout.frontage.0.get(north_west))][claim][coins];
            packed.set(Cell(north_west.0.wrapping_add(room.key_offset)), room.form);
        }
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
