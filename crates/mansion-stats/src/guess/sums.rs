//! Joins the sums over single floors into sums over the mansions that fit a sketch.
//!
//! Given their layout, floors 1 and 2 are independent, and floor 3 depends on them only through
//! their outline and the staircase. So each floor is summed by itself, and then weighed by the
//! chance of what was seen on the others.

use std::sync::Arc;

use mansion_layout::internals::PackedRoom;
use rustc_hash::FxHashMap;

use super::{
    GoOn,
    layouts::{Layout, Piece, UpperLayouts},
    marks::Evidence,
    rooms::{PackingSum, Rooms},
    tally::Totals,
    weights::Lanes,
};
use crate::exact::{FirstClaims, UpperBase, Walks, Weight};

/// Chances by layout.
pub(super) type Weights = FxHashMap<Layout, f64>;

/// The layouts that are packed as in Bedrock Edition, and by which walks. The default has none.
#[derive(Default)]
pub(super) struct Shuffles {
    pub(super) lower: FxHashMap<Layout, Walks>,
    pub(super) upper: FxHashMap<Layout, Walks>,
}

/// The sums over some mansions.
#[derive(Default)]
pub(super) struct Summed {
    pub(super) totals: Totals,
    /// The chance of what was seen together with each layout of floors 1 and 2, if it is not 0.
    pub(super) lower: Weights,
    /// The same for floor 3.
    pub(super) upper: Weights,
}

/// Floors 1 and 2 of one layout, before anything is known of floor 3.
struct LowerSum {
    evidence: [Evidence; 2],
    floors: [Arc<PackingSum>; 2],
    staircases: Vec<(PackedRoom, Lanes)>,
}

/// The work that one sketch leaves for the next. It keeps one sum for each layout or piece, with
/// the marks that it is for, and so its size has a bound.
#[derive(Default)]
pub(super) struct Workshop {
    pub(super) first_claims: FirstClaims,
    pub(super) upper_layouts: UpperLayouts,
    lower: FxHashMap<Layout, Arc<LowerSum>>,
    pieces: FxHashMap<Piece, (Evidence, Arc<PackingSum>)>,
}

/// Floor 3 in one layout.
struct UpperSum {
    pieces: Vec<(Piece, Arc<PackingSum>)>,
    weight: Lanes,
    /// The chance of the layout, together with what was seen below.
    below: f64,
}

/// Floor 3 on one base.
struct BaseSum {
    weight: Lanes,
    below: f64,
}

/// One sum over mansions, under way.
struct Pass<'a> {
    workshop: &'a mut Workshop,
    evidence: &'a [Evidence; 3],
    shuffles: &'a Shuffles,
    bases: FxHashMap<UpperBase, BaseSum>,
    upper: FxHashMap<Layout, UpperSum>,
    summed: Summed,
}

impl Workshop {
    /// Sums over the mansions whose floors 1 and 2 have one of `layouts`, unless it is stopped.
    pub(super) fn sum(
        &mut self,
        layouts: &[(Layout, f64)],
        evidence: &[Evidence; 3],
        shuffles: &Shuffles,
        go_on: &mut GoOn,
    ) -> Option<Summed> {
        let (bases, upper, summed) = Default::default();
        let mut pass = Pass { workshop: self, evidence, shuffles, bases, upper, summed };
        for (layout, chance) in layouts {
            if evidence[..2].iter().all(|evidence| layout.conflicts(evidence).is_empty()) {
                go_on().continue_value()?;
                pass.add_lower_floors(layout, *chance);
            }
        }
        pass.add_floor_3();
        Some(pass.summed)
    }

    fn lower_sum(
        &mut self,
        layout: &Layout,
        evidence: &[Evidence; 3],
        walks: Option<Walks>,
    ) -> Arc<LowerSum> {
        let evidence = [0, 1].map(|floor| evidence[floor].on_packing(layout.grid.rooms));
        let kept = self.lower.get(layout);
        if let Some(sum) = kept.filter(|sum| walks.is_none() && sum.evidence == evidence) {
            return sum.clone();
        }
        let rooms = Rooms::of(layout.whole(), &mut self.first_claims);
        let upstairs = rooms.fitting(&evidence[1], walks);
        let (second, staircases) = (Arc::new(upstairs.sum()), upstairs.staircases());
        let first = match evidence[0] == evidence[1] {
            true => second.clone(),
            false => Arc::new(rooms.fitting(&evidence[0], walks).sum()),
        };
        let floors = [first, second];
        let sum = Arc::new(LowerSum { evidence, floors, staircases });
        if walks.is_none() {
            self.lower.insert(*layout, sum.clone());
        }
        sum
    }

    fn piece_sum(&mut self, piece: Piece, evidence: &Evidence) -> Arc<PackingSum> {
        let evidence = evidence.on_packing(piece.cells);
        if let Some((_, sum)) = self.pieces.get(&piece).filter(|kept| kept.0 == evidence) {
            return sum.clone();
        }
        let sum = Arc::new(Rooms::of(piece, &mut self.first_claims).fitting(&evidence, None).sum());
        self.pieces.insert(piece, (evidence, sum.clone()));
        sum
    }
}

impl Pass<'_> {
    fn add_lower_floors(&mut self, layout: &Layout, chance: f64) {
        let walks = self.shuffles.lower.get(layout).copied();
        let lower = self.workshop.lower_sum(layout, self.evidence, walks);
        let [first, second] = lower.floors.each_ref().map(Arc::as_ref);
        let outline = layout.grid.built();
        let with_first = chance * first.weight.all();
        if with_first == 0.0 {
            return;
        }
        let mut upstairs = Lanes::default();
        for &(room, picked) in &lower.staircases {
            let base = self.base((outline, room));
            upstairs += picked * base.weight;
            base.below += with_first * picked.all();
        }
        if upstairs.all() == 0.0 {
            return;
        }

        // Marks on floor 3 make some staircases likelier, and with them some packings of floor 2.
        let under_marks = (!self.evidence[2].is_blank()).then(|| {
            let above = |room| self.bases.get(&(outline, room)).map_or(0.0, |it| it.weight.all());
            let rooms = Rooms::of(layout.whole(), &mut self.workshop.first_claims);
            rooms.fitting(&self.evidence[1], walks).sum_under(above)
        });
        let second = under_marks.as_ref().unwrap_or(second);
        let Totals { weight, floors } = &mut self.summed.totals;
        *weight += first.weight * upstairs * chance;
        let rests = [chance * second.weight.all(), with_first];
        for ((tally, sum), rest) in floors.iter_mut().zip([first, second]).zip(rests) {
            tally.add_layout(layout, sum.weight * rest);
            tally.add_rooms(sum, Lanes::one() * rest);
        }
        self.summed.lower.insert(*layout, with_first * upstairs.all());
    }

    fn base(&mut self, base: UpperBase) -> &mut BaseSum {
        let Self { workshop, evidence: [.., evidence], shuffles, bases, upper, .. } = self;
        bases.entry(base).or_insert_with(|| {
            let mut weight = Lanes::default();
            for (layout, chance) in workshop.upper_layouts.on(base).to_vec() {
                if layout.conflicts(evidence).is_empty() {
                    let walks = shuffles.upper.get(&layout).copied();
                    let new = || UpperSum::new(&layout, evidence, walks, workshop);
                    weight += upper.entry(layout).or_insert_with(new).weight * chance;
                }
            }
            BaseSum { weight, below: 0.0 }
        })
    }

    fn add_floor_3(&mut self) {
        for (&base, sum) in &self.bases {
            for (layout, chance) in self.workshop.upper_layouts.on(base) {
                self.upper.entry(*layout).and_modify(|upper| upper.below += sum.below * chance);
            }
        }
        let tally = &mut self.summed.totals.floors[2];
        // Many layouts share a piece, whose rooms are entered once for them all.
        let mut rests: FxHashMap<Piece, (&PackingSum, Lanes)> = FxHashMap::default();
        for (layout, upper) in self.upper.iter().filter(|(_, it)| it.weight.all() * it.below != 0.0)
        {
            tally.add_layout(layout, upper.weight * upper.below);
            self.summed.upper.insert(*layout, upper.weight.all() * upper.below);
            for (piece, sum) in &upper.pieces {
                let others = upper.pieces.iter().filter(|(other, _)| other != piece);
                let rest = product(others) * upper.below;
                match self.shuffles.upper.contains_key(layout) {
                    true => tally.add_rooms(sum, rest),
                    false => rests.entry(*piece).or_insert((sum, Lanes::default())).1 += rest,
                }
            }
        }
        rests.into_values().for_each(|(sum, rest)| tally.add_rooms(sum, rest));
    }
}

impl UpperSum {
    fn new(
        layout: &Layout,
        evidence: &Evidence,
        walks: Option<Walks>,
        workshop: &mut Workshop,
    ) -> Self {
        let pieces: Vec<_> = if walks.is_some() {
            let rooms = Rooms::of(layout.whole(), &mut workshop.first_claims);
            vec![(layout.whole(), Arc::new(rooms.fitting(evidence, walks).sum()))]
        } else {
            layout.pieces().map(|piece| (piece, workshop.piece_sum(piece, evidence))).collect()
        };
        Self { weight: product(pieces.iter()), pieces, below: 0.0 }
    }
}

fn product<'a>(pieces: impl Iterator<Item = &'a (Piece, Arc<PackingSum>)>) -> Lanes {
    pieces.fold(Lanes::one(), |product, (_, sum)| product * sum.weight)
}
