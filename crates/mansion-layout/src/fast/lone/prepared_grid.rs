//! A grid with all that packing and furnishing look up about its cells.

use std::array;

use fearless_simd::{prelude::*, u8x64};

use crate::{
    board::{Board, Cell},
    compass::Heading,
    floor::Grid,
    footprint::{Corner, Extent, Footprint},
    stages::doors,
};

/// A byte for each cell.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct CellBytes(pub(super) [u8; 64]);

impl CellBytes {
    pub(super) const ZERO: Self = Self([0; 64]);

    fn from_fn(byte: impl Fn(Cell) -> u8) -> Self {
        Self(array::from_fn(|index| if index < Board::CELLS { byte(Cell(index as u8)) } else { 0 }))
    }

    #[inline(always)]
    pub(super) fn vector<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }
}

/// A footprint in a byte: the place of its extent in [`Extent::ALL`], then its north-west cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct FootprintCode(pub(super) u8);

impl FootprintCode {
    pub(super) fn of(footprint: Footprint) -> Self {
        Self(64 * footprint.extent().place() + footprint.cell(Corner::NORTH_WEST).0)
    }

    pub(super) fn footprint(self) -> Option<Footprint> {
        Footprint::around(
            Cell(self.0 % 64),
            Corner::NORTH_WEST,
            Extent::ALL[usize::from(self.0 / 64)],
        )
    }
}

/// A grid, and the facts about its cells that every packing of it needs.
pub(super) struct PreparedGrid {
    pub(super) grid: Grid,
    /// The cells beside a hallway.
    pub(super) frontage: Board,
    /// The room cells in reading order.
    pub(super) cells: CellBytes,
    /// The sides of each cell that face hallway, a bit for each heading.
    pub(super) sides: CellBytes,
    /// By footprint code: all that the door rule needs to know of a room, apart from its coins.
    ///
    /// The rule asks only how large the room is, and which of its corners touch a hallway. So take
    /// the 2x2 block of cells that starts at the room's north-west cell, and set one of the low
    /// four bits for each cell of it that touches a hallway. The next two bits are the extent's
    /// place in [`Extent::ALL`]. The packer appends the two coins, and looks the door up.
    pub(super) door_cases: [[u8; 64]; Extent::ALL.len()],
}

/// Prepares grids. What a hallway does to the cells around it is the union of what each of its
/// cells would do alone, and that is looked up.
pub(super) struct GridPreparer {
    /// For each hallway cell: the sides in each byte's low half, and the corners in its high half.
    effects: [CellBytes; 64],
    /// For each of a board's eight bytes, and each value of it: its cells.
    lists: Box<[[[u8; 8]; 256]; 8]>,
}

impl GridPreparer {
    pub(super) fn new() -> Self {
        let effect = |hallway: Board| {
            CellBytes::from_fn(|cell| {
                let sides = doors::sides_facing(cell, hallway).into_iter().map(|side| side as u8);
                let north = [cell.board(), cell.board().shifted(Heading::East)];
                let corners =
                    north.into_iter().chain(north.map(|cell| cell.shifted(Heading::South)));
                let beside =
                    (4..).zip(corners).filter(|(_, corner)| corner.meets(hallway.beside()));
                sides.chain(beside.map(|(bit, _)| bit)).map(|bit| 1 << bit).sum()
            })
        };
        let effects = array::from_fn(|index| effect(Board::from_bits(1 << index)));
        let list = |bits: u64| {
            let mut indices = Board::from_bits(bits).cells().map(|cell| cell.0);
            array::from_fn(|_| indices.next().unwrap_or_default())
        };
        let lists =
            array::from_fn(|eighth| array::from_fn(|byte| list((byte as u64) << (8 * eighth))));
        Self { effects, lists: Box::new(lists) }
    }

    /// Lists `cells` in reading order, eight at a time.
    #[inline(always)]
    fn list(&self, cells: Board) -> CellBytes {
        let (mut list, mut len) = (CellBytes::ZERO, 0);
        for (lists, byte) in self.lists.iter().zip(cells.bits().to_le_bytes()) {
            list.0[len..][..8].copy_from_slice(&lists[usize::from(byte)]);
            len += byte.count_ones() as usize;
        }
        list
    }

    #[inline(always)]
    pub(super) fn prepare<S: Simd>(&self, simd: S, grid: Grid) -> PreparedGrid {
        let mut effects = u8x64::splat(simd, 0);
        for cell in grid.hallway.cells() {
            effects |= self.effects[cell.index() % 64].vector(simd);
        }
        let (sides, corners) = (effects & 0x0F, effects >> 4);
        PreparedGrid {
            grid,
            frontage: Board::from_bits(!sides.simd_eq(0).to_bitmask()),
            cells: self.list(grid.rooms),
            sides: CellBytes(sides.to_array()),
            door_cases: [
                corners.to_array(),
                (corners | 16).to_array(),
                (corners | 32).to_array(),
                (corners | 48).to_array(),
            ],
        }
    }
}
