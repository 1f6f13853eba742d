//! The floors that the snakes can lay out, as a player would find them.

use std::sync::{Arc, LazyLock};

use mansion_layout::{Board, Grid, internals::staircase};
use rustc_hash::FxHashMap;

use super::marks::{Evidence, Look};
use crate::exact::{self, Snakes, UpperBase};

/// A floor before its rooms are packed.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    pub(super) grid: Grid,
    /// The hallway that can be walked to.
    pub(super) open: Board,
}

/// Room cells, and all that their packing depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub(super) cells: Board,
    /// The hallway beside them.
    pub(super) hallway: Board,
    /// The part of it that can be walked to.
    pub(super) open: Board,
}

/// The layouts of floors 1 and 2, with their chances.
pub(super) static LOWER_LAYOUTS: LazyLock<Vec<(Layout, f64)>> = LazyLock::new(|| {
    let layout = |grid: Grid| Layout { grid, open: grid.hallway_from_entrance() };
    exact::lower_grids().into_iter().map(|(grid, chance)| (layout(grid), chance)).collect()
});

impl Layout {
    /// The looks that don't depend on the packing, with their cells.
    pub(super) fn fixed_looks(&self) -> [(Look, Board); 3] {
        let Grid { hall, rooms, .. } = self.grid;
        let blank = Board::FULL - hall - self.open - rooms;
        [(Look::Hall, hall), (Look::Hallway, self.open), (Look::Blank, blank)]
    }

    /// The cells whose marks are wrong however the rooms are packed.
    pub(super) fn conflicts(&self, evidence: &Evidence) -> Board {
        let packed = [Look::Room, Look::Blank, Look::Secret, Look::Lava].into_iter();
        let in_rooms = packed.fold(self.grid.rooms, |cells, look| evidence.against(look, cells));
        let fixed = self.fixed_looks().into_iter();
        fixed.fold(in_rooms, |all, (look, cells)| all | evidence.against(look, cells))
    }

    /// All its room cells.
    pub(super) fn whole(&self) -> Piece {
        self.piece(self.grid.rooms)
    }

    /// The connected parts of its room cells, which Java Edition packs independently.
    fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.grid.rooms.parts().map(|cells| self.piece(cells))
    }

    fn piece(&self, cells: Board) -> Piece {
        let beside = cells.beside();
        Piece { cells, hallway: beside & self.grid.hallway, open: beside & self.open }
    }
}

/// A layout of floor 3, by its place in [`UpperLayouts`].
pub(super) type UpperId = usize;

/// The layouts of floor 3 on each base that has come up. Many bases share a layout, and many
/// layouts a piece, so both are numbered.
#[derive(Default)]
pub(super) struct UpperLayouts {
    snakes: Snakes,
    on_base: FxHashMap<UpperBase, Arc<[(UpperId, f64)]>>,
    ids: FxHashMap<Layout, UpperId>,
    /// Each with the numbers of its pieces.
    pub(super) layouts: Vec<(Layout, Vec<usize>)>,
    piece_numbers: FxHashMap<Piece, usize>,
    pub(super) pieces: Vec<Piece>,
}

impl UpperLayouts {
    /// With their chances. Where there is no floor 3, its layout is empty.
    pub(super) fn on(&mut self, base: UpperBase) -> Arc<[(UpperId, f64)]> {
        if let Some(known) = self.on_base.get(&base) {
            return known.clone();
        }
        let (grids, landing) = (self.snakes.upper_grids(base), staircase::landing(base.1));
        let layout = |grid: Grid| Layout { grid, open: grid.hallway_from(landing.board()) };
        let found: Arc<[_]> = match grids.is_empty() {
            true => [(self.id(Layout::default()), 1.0)].into(),
            false => grids.into_iter().map(|(grid, it)| (self.id(layout(grid)), it)).collect(),
        };
        self.on_base.insert(base, found.clone());
        found
    }

    fn id(&mut self, layout: Layout) -> UpperId {
        *self.ids.entry(layout).or_insert_with(|| {
            let number = |piece| {
                *self.piece_numbers.entry(piece).or_insert_with(|| {
                    self.pieces.push(piece);
                    self.pieces.len() - 1
                })
            };
            self.layouts.push((layout, layout.pieces().map(number).collect()));
            self.layouts.len() - 1
        })
    }
}
