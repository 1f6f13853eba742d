//! Joins the sums over single floors into sums over the mansions that fit a sketch.
//!
//! Given their layout, floors 1 and 2 are independent, and floor 3 depends on them only through
//! their outline and the staircase. So each floor is summed by itself, and then weighed by the
//! chance of what was seen on the others.

use std::sync::Arc;

use mansion_layout::internals::PackedRoom;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::{
    GoOn,
    layouts::{Layout, UpperId, UpperLayouts},
    marks::Evidence,
    rooms::{PackingSum, Rooms},
    tally::Totals,
    weights::Lanes,
};
use crate::exact::{FirstClaims, UpperBase, Walks, Weight};

/// The layouts that are packed as in Bedrock Edition, and by which walks. The default has none.
#[derive(Default)]
pub(super) struct Shuffles {
    pub(super) lower: FxHashMap<Layout, Walks>,
    pub(super) upper: FxHashMap<UpperId, Walks>,
}

/// The sums over some mansions.
#[derive(Default)]
pub(super) struct Summed {
    pub(super) totals: Totals,
    /// The chance of what was seen together with each layout of floors 1 and 2, if it is not 0.
    pub(super) lower: FxHashMap<Layout, f64>,
    /// The same for floor 3, in an order that only the sketch decides.
    pub(super) upper: Vec<(UpperId, f64)>,
}

/// Floors 1 and 2 of one layout, before anything is known of floor 3.
struct LowerSum {
    evidence: [Evidence; 2],
    floors: [Arc<PackingSum>; 2],
    staircases: Arc<[(PackedRoom, Lanes)]>,
}

/// The work that one sketch leaves for the next. It keeps one sum for each layout or piece, with
/// the marks that it is for, and so its size has a bound.
#[derive(Default)]
pub(super) struct Workshop {
    pub(super) first_claims: FirstClaims,
    pub(super) upper_layouts: UpperLayouts,
    lower: FxHashMap<Layout, Arc<LowerSum>>,
    /// The packings of the layouts that were last walked, as the next sketch will walk most again.
    walked: FxHashMap<Layout, Arc<Rooms>>,
    /// By the number of a piece of floor 3.
    pieces: FxHashMap<usize, (Evidence, Arc<PackingSum>)>,
}

/// Floor 3 in one layout.
struct UpperSum {
    /// By their numbers. A floor that is packed as in Bedrock Edition is one piece, without one.
    pieces: SmallVec<[(Option<usize>, Arc<PackingSum>); 3]>,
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
    /// The layouts of floor 3 that fit, in the order in which they came up.
    upper: Vec<(UpperId, UpperSum)>,
    /// By layout, once it has come up: its place in `upper`, if it fits.
    upper_places: Vec<Option<Option<u32>>>,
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
        if !shuffles.lower.is_empty() {
            self.walked.retain(|layout, _| shuffles.lower.contains_key(layout));
        }
        let (bases, upper, upper_places, summed) = Default::default();
        let mut pass =
            Pass { workshop: self, evidence, shuffles, bases, upper, upper_places, summed };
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
        let kept = self.lower.get(layout).filter(|_| walks.is_none()).cloned();
        if let Some(sum) = kept.as_ref().filter(|sum| sum.evidence == evidence) {
            return sum.clone();
        }
        let rooms = self.lower_rooms(layout, walks.is_some());
        // A new mark is on one floor, and leaves the other's sums as they were.
        let kept =
            |floor: usize| kept.as_ref().filter(|sum| sum.evidence[floor] == evidence[floor]);
        let (second, staircases) = match kept(1) {
            Some(sum) => (sum.floors[1].clone(), sum.staircases.clone()),
            None => {
                let upstairs = rooms.fitting(&evidence[1], walks);
                (Arc::new(upstairs.sum()), upstairs.staircases().into())
            }
        };
        let first = match kept(0) {
            Some(sum) => sum.floors[0].clone(),
            None if evidence[0] == evidence[1] => second.clone(),
            None => Arc::new(rooms.fitting(&evidence[0], walks).sum()),
        };
        let floors = [first, second];
        let sum = Arc::new(LowerSum { evidence, floors, staircases });
        if walks.is_none() {
            self.lower.insert(*layout, sum.clone());
        }
        sum
    }

    fn lower_rooms(&mut self, layout: &Layout, is_walked: bool) -> Arc<Rooms> {
        if let Some(rooms) = self.walked.get(layout) {
            return rooms.clone();
        }
        let rooms = Arc::new(Rooms::of(layout.whole(), &mut self.first_claims));
        if is_walked {
            self.walked.insert(*layout, rooms.clone());
        }
        rooms
    }

    fn piece_sum(&mut self, number: usize, evidence: &Evidence) -> Arc<PackingSum> {
        let piece = self.upper_layouts.pieces[number];
        let evidence = evidence.on_packing(piece.cells);
        if let Some((_, sum)) = self.pieces.get(&number).filter(|kept| kept.0 == evidence) {
            return sum.clone();
        }
        let sum = Arc::new(Rooms::of(piece, &mut self.first_claims).fitting(&evidence, None).sum());
        self.pieces.insert(number, (evidence, sum.clone()));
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
        for &(room, picked) in lower.staircases.iter() {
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
            let rooms = self.workshop.lower_rooms(layout, false);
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
        let Self {
            workshop, evidence: [.., evidence], shuffles, bases, upper, upper_places, ..
        } = self;
        bases.entry(base).or_insert_with(|| {
            let (layouts, mut weight) = (workshop.upper_layouts.on(base), Lanes::default());
            upper_places.resize(workshop.upper_layouts.layouts.len(), None);
            for &(id, chance) in layouts.iter() {
                let place = upper_places[id].get_or_insert_with(|| {
                    upper.push((id, UpperSum::new(id, evidence, shuffles, workshop)?));
                    Some(upper.len() as u32 - 1)
                });
                if let Some(place) = *place {
                    weight += upper[place as usize].1.weight * chance;
                }
            }
            BaseSum { weight, below: 0.0 }
        })
    }

    fn add_floor_3(&mut self) {
        for (&base, sum) in &self.bases {
            for &(id, chance) in self.workshop.upper_layouts.on(base).iter() {
                if let Some(place) = self.upper_places[id].flatten() {
                    self.upper[place as usize].1.below += sum.below * chance;
                }
            }
        }
        let (tally, known) = (&mut self.summed.totals.floors[2], &self.workshop.upper_layouts);
        // Many layouts share a piece, whose rooms are entered once for them all.
        let mut rests: Vec<(&PackingSum, Lanes)> = Vec::new();
        let mut rest_places = vec![None; known.pieces.len()];
        for (id, upper) in self.upper.iter().filter(|(_, it)| it.weight.all() * it.below != 0.0) {
            tally.add_layout(&known.layouts[*id].0, upper.weight * upper.below);
            self.summed.upper.push((*id, upper.weight.all() * upper.below));
            for (number, sum) in &upper.pieces {
                let others = upper.pieces.iter().filter(|(other, _)| other != number);
                let rest = product(others) * upper.below;
                let Some(number) = *number else {
                    tally.add_rooms(sum, rest);
                    continue;
                };
                let place = *rest_places[number].get_or_insert_with(|| {
                    rests.push((sum, Lanes::default()));
                    rests.len() - 1
                });
                rests[place].1 += rest;
            }
        }
        rests.into_iter().for_each(|(sum, rest)| tally.add_rooms(sum, rest));
    }
}

impl UpperSum {
    /// Nothing, if the layout's hallway or outline goes against the evidence.
    fn new(
        id: UpperId,
        evidence: &Evidence,
        shuffles: &Shuffles,
        workshop: &mut Workshop,
    ) -> Option<Self> {
        let (layout, numbers) = &workshop.upper_layouts.layouts[id];
        if !layout.conflicts(evidence).is_empty() {
            return None;
        }
        let pieces: SmallVec<_> = if let Some(&walks) = shuffles.upper.get(&id) {
            let rooms = Rooms::of(layout.whole(), &mut workshop.first_claims);
            smallvec![(None, Arc::new(rooms.fitting(evidence, Some(walks)).sum()))]
        } else {
            let numbers = SmallVec::<[usize; 8]>::from_slice(numbers).into_iter();
            numbers.map(|number| (Some(number), workshop.piece_sum(number, evidence))).collect()
        };
        Some(Self { weight: product(pieces.iter()), pieces, below: 0.0 })
    }
}

fn product<'a>(pieces: impl Iterator<Item = &'a (Option<usize>, Arc<PackingSum>)>) -> Lanes {
    pieces.fold(Lanes::one(), |product, (_, sum)| product * sum.weight)
}
