//! What is wrong with a sketch that no mansion fits.

use mansion_layout::{Board, Floor};
use rustc_hash::FxHashMap;

use super::{
    GoOn,
    alignment::{Alignment, View},
    fixes::{Change, Fix, Fixes},
    layouts::{LOWER_LAYOUTS, Layout},
    marks::Look,
    rooms::{Case, Cases, Rooms},
    sketch::{Sketch, Spot},
    sums::Workshop,
};
use crate::exact::{UpperBase, Weight};

/// No mansion looks like the sketch.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("no mansion fits this sketch")]
#[non_exhaustive]
pub struct NoFit {
    /// The likeliest of the ways to make one fit that change the fewest cells, the best first.
    /// There is none if that takes over [`Fix::MOST_CHANGES`].
    pub fixes: Vec<Fix>,
    /// Whether one fits the sketch with left and right swapped.
    pub mirror_fits: bool,
}

/// The search for fixes with the sketch laid on the grid in one way.
struct Search<'a> {
    sketch: &'a Sketch,
    alignment: Alignment,
    view: View,
    /// Floor 3's fixes, as far as they are known: by base, and by the number of a piece.
    on_base: FxHashMap<UpperBase, Fixes>,
    in_piece: FxHashMap<usize, Fixes>,
}

impl Workshop {
    /// Tries the layouts that differ least from `sketch` first, and ends at those whose hallway
    /// alone differs by more than the best fix so far.
    pub(super) fn fixes(&mut self, sketch: &Sketch, go_on: &mut GoOn) -> Option<Vec<Fix>> {
        let search = |alignment: Alignment| {
            let (on_base, in_piece) = Default::default();
            Search { sketch, alignment, view: alignment.view(sketch), on_base, in_piece }
        };
        let mut searches: Vec<Search> = Alignment::all(sketch).into_iter().map(search).collect();
        let mut candidates = Vec::new();
        for (number, Search { view, .. }) in searches.iter().enumerate() {
            for (layout, chance) in LOWER_LAYOUTS.iter() {
                let conflicts = view.evidence[..2].iter().map(|it| layout.conflicts(it).len());
                let fewest = view.strays.len() + conflicts.sum::<u32>() as usize;
                candidates.push((fewest, number, layout, *chance));
            }
        }
        candidates.sort_by_key(|&(fewest, ..)| fewest);

        let mut best = Fixes::default();
        for (fewest, number, layout, chance) in candidates {
            let limit = best.size().unwrap_or(Fix::MOST_CHANGES);
            if fewest > limit {
                break;
            }
            go_on().continue_value()?;
            let search = &mut searches[number];
            let strays = search.view.strays.iter();
            let strays =
                Fixes::of(strays.map(|&(floor, spot, look)| search.change(floor, spot, look)));
            best.add_product(chance, &strays, &search.mansions(layout, limit, self), limit);
        }
        Some(best.0)
    }
}

impl Search<'_> {
    /// The fixes on the grid, for mansions whose floors 1 and 2 have `layout`.
    fn mansions(&mut self, layout: &Layout, limit: usize, workshop: &mut Workshop) -> Fixes {
        let rooms = Rooms::of(layout.whole(), &mut workshop.first_claims);
        let [first, second] = [Floor::First, Floor::Second].map(|it| self.fixed_cells(it, layout));
        let below = first.times(&second, limit);
        let below = below.times(&self.packings(Floor::First, &rooms, limit), limit);
        if below.size().is_none() || self.view.evidence[2].is_blank() {
            return below.times(&self.packings(Floor::Second, &rooms, limit), limit);
        }

        let footprints = self.footprints(Floor::Second, &rooms, limit);
        let around = rooms.packings.sum(&footprints, limit).around_each_footprint();
        let mut upstairs = Fixes::default();
        for (cases, others) in rooms.cases.iter().zip(around) {
            for case in cases.iter().filter(|case| case.room.shape.suits_staircase()) {
                let second = others.times(&self.room(Floor::Second, case), limit);
                let third = self.floor_3((layout.grid.built(), case.room), limit, workshop);
                upstairs.add_product(case.chance, &second, third, limit);
            }
        }
        below.times(&upstairs, limit)
    }

    fn floor_3(&mut self, base: UpperBase, limit: usize, workshop: &mut Workshop) -> &Fixes {
        if !self.on_base.contains_key(&base) {
            let mut best = Fixes::default();
            for (id, chance) in workshop.upper_layouts.on(base).iter() {
                let (layout, pieces) = &workshop.upper_layouts.layouts[*id];
                let fewest = layout.conflicts(&self.view.evidence[2]).len() as usize;
                if fewest > best.size().unwrap_or(limit) {
                    continue;
                }
                let mut in_rooms = Fixes::one();
                for &number in pieces {
                    if !self.in_piece.contains_key(&number) {
                        let piece = workshop.upper_layouts.pieces[number];
                        let rooms = Rooms::of(piece, &mut workshop.first_claims);
                        self.in_piece.insert(number, self.packings(Floor::Third, &rooms, limit));
                    }
                    in_rooms = in_rooms.times(&self.in_piece[&number], limit);
                }
                best.add_product(
                    *chance,
                    &self.fixed_cells(Floor::Third, layout),
                    &in_rooms,
                    limit,
                );
            }
            self.on_base.insert(base, best);
        }
        &self.on_base[&base]
    }

    fn packings(&self, floor: Floor, rooms: &Rooms, limit: usize) -> Fixes {
        if self.view.evidence[floor.index()].on_packing(rooms.cells).is_blank() {
            return Fixes::one();
        }
        rooms.packings.sum(&self.footprints(floor, rooms, limit), limit).whole()
    }

    fn footprints(&self, floor: Floor, rooms: &Rooms, limit: usize) -> Vec<Fixes> {
        let footprint = |cases: &Cases| {
            let mut best = Fixes::default();
            for case in cases {
                best.add_product(case.chance, &self.room(floor, case), &Fixes::one(), limit);
            }
            best
        };
        rooms.cases.iter().map(footprint).collect()
    }

    fn room(&self, floor: Floor, case: &Case) -> Fixes {
        Fixes::of(self.changes(floor, case.look, case.cells()))
    }

    fn fixed_cells(&self, floor: Floor, layout: &Layout) -> Fixes {
        let looks = layout.fixed_looks().into_iter();
        Fixes::of(looks.flat_map(|(look, cells)| self.changes(floor, look, cells)))
    }

    /// What it takes for `cells` to have `look`.
    fn changes(&self, floor: Floor, look: Look, cells: Board) -> impl Iterator<Item = Change> {
        let wrong = self.view.evidence[floor.index()].against(look, cells).cells();
        wrong.map(move |cell| self.change(floor, self.alignment.spot(floor, cell), look))
    }

    fn change(&self, floor: Floor, spot: Spot, look: Look) -> Change {
        let drawn = self.sketch.mark(floor, spot);
        Change { floor, spot, drawn, fitting: drawn.corrected(look) }
    }
}
