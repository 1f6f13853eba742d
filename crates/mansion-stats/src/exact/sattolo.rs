//! From Java Edition's packings to an estimate of Bedrock Edition's.
//!
//! Bedrock's shuffle gives every order that is a single cycle, and no other. So of the `m` cells
//! that are left for a place in the order, one is barred: the cell that would close a cycle early.
//! If V is a sum over Java's packings from some state on, and V' the same sum after the barred
//! cell has claimed its room, one step of Bedrock's shuffle turns V into V + (V - V') / (m - 1).
//! Bedrock's sum is Java's, and these small terms added up along the shuffle. We average them over
//! random walks, and hang them into the graph as more claims, so every kind of sum gets them.

use mansion_base::random::Xoroshiro;
use mansion_layout::{Board, Cell};

use super::{
    packings::{Claim, Packings, Sums},
    parts::append,
};

/// Runs of Bedrock Edition's shuffle on one floor.
#[derive(Clone, Copy)]
pub(crate) struct Walks {
    pub(crate) count: usize,
    /// What each weighs in the average.
    pub(crate) share: f64,
    pub(crate) random: Xoroshiro,
}

/// The beginning of an order that is a single cycle. Each place leads to the place that its cell
/// had before the shuffle, and these links form chains.
struct Chains {
    /// For the last place of a chain, its first; and the reverse.
    first: [usize; Board::CELLS],
    last: [usize; Board::CELLS],
}

impl Chains {
    fn new() -> Self {
        let alone = std::array::from_fn(|place| place);
        Self { first: alone, last: alone }
    }

    fn link(&mut self, place: usize, to: usize) {
        let (first, last) = (self.first[place], self.last[to]);
        (self.first[last], self.last[first]) = (first, last);
    }
}

/// A packing under way.
#[derive(Default)]
struct State<'a> {
    parts: Vec<u32>,
    /// By unclaimed cell.
    choices: Vec<Option<Choice<'a>>>,
}

/// What a cell would do if it came next.
#[derive(Clone, Copy)]
struct Choice<'a> {
    part: u32,
    claim: &'a Claim,
    /// How many times likelier the evidence would then be.
    promise: f64,
}

struct Walker<'a> {
    java: &'a Packings,
    evidence: Sums<'a, f64>,
    cells: Vec<Cell>,
    corrected: Packings,
}

impl Packings {
    /// These packings of a whole floor's `cells`, such that sums over them estimate Bedrock
    /// Edition's without bias. The walks seek packings that fit the evidence, however rare they
    /// are: `fits` has the chance that each footprint does, and no sum may weigh others.
    pub(crate) fn shuffled_by_sattolo(&self, cells: Board, fits: &[f64], walks: Walks) -> Self {
        let (evidence, cells) = (self.sum(fits, ()), cells.cells().collect());
        let mut walker = Walker { java: self, evidence, cells, corrected: self.clone() };
        let mut root = vec![walker.term(1.0, None, self.roots())];
        let Walks { count, share, mut random } = walks;
        if walker.evidence.whole() > 0.0 {
            (0..count).for_each(|_| root.extend(walker.walk(share, &mut random)));
        }
        let root = walker.add_part(root);
        walker.corrected.whole = append(&mut walker.corrected.links, [root]);
        walker.corrected
    }
}

impl<'a> Walker<'a> {
    /// The terms of one run of the shuffle.
    fn walk(&mut self, mut weight: f64, random: &mut Xoroshiro) -> Vec<Claim> {
        let mut state = State { choices: vec![None; Board::CELLS], ..State::default() };
        self.enter(&mut state, self.java.roots());
        let mut chains = Chains::new();
        let mut left: Vec<usize> = (0..self.cells.len()).collect();
        // Each room that was claimed, with the terms that came up just before.
        let (mut claimed, mut terms) = (Vec::new(), Vec::new());
        // A part that can go only one way is packed alike in both editions.
        let java = self.java;
        let is_open = |part| java.claims_of(part).len() > 1;
        let mut place = 0;
        while state.parts.iter().any(|&part| is_open(part)) {
            let barred = chains.first[place];
            weight /= (left.len() - 1) as f64;
            if let Some(choice) = state.choices[self.cells[barred].index()]
                && is_open(choice.part)
            {
                let mut after = state.parts.clone();
                after.retain(|&part| part != choice.part);
                after.extend(java.rest(choice.claim));
                terms.push(self.term(weight, None, &state.parts));
                terms.push(self.term(-weight, choice.claim.footprint, &after));
            }

            let promise = |index: usize| match state.choices[self.cells[index].index()] {
                _ if index == barred => 0.0,
                choice => choice.map_or(1.0, |choice| choice.promise),
            };
            let Some((drawn, chance)) = draw(left.iter().map(|&index| promise(index)), random)
            else {
                break;
            };
            weight /= chance;
            let next = left.swap_remove(drawn);
            chains.link(place, next);
            place += 1;
            if let Some(Choice { part, claim, .. }) = state.choices[self.cells[next].index()] {
                claimed.push((claim.footprint, std::mem::take(&mut terms)));
                self.claim(&mut state, part, claim);
            }
        }

        while let Some((footprint, mut earlier)) = claimed.pop() {
            if !terms.is_empty() {
                let later = self.add_part(terms);
                earlier.push(self.term(1.0, footprint, &[later]));
            }
            terms = earlier;
        }
        terms
    }

    fn claim(&self, state: &mut State<'a>, part: u32, claim: &Claim) {
        state.parts.retain(|&other| other != part);
        for cell in self.java.claims_of(part).iter().flat_map(|claim| claim.claimers.cells()) {
            state.choices[cell.index()] = None;
        }
        self.enter(state, self.java.rest(claim));
    }

    fn enter(&self, state: &mut State<'a>, parts: &[u32]) {
        state.parts.extend(parts);
        for &part in parts {
            for claim in self.java.claims_of(part) {
                let rest = self.evidence.together(self.java.rest(claim), None);
                let promise =
                    self.evidence.room(claim) * *rest / self.evidence.inside[part as usize];
                for cell in claim.claimers.cells() {
                    state.choices[cell.index()] = Some(Choice { part, claim, promise });
                }
            }
        }
    }

    fn term(&mut self, chance: f64, footprint: Option<u16>, rest: &[u32]) -> Claim {
        let rest = append(&mut self.corrected.links, rest.iter().copied());
        Claim { chance, claimers: Board::EMPTY, footprint, rest }
    }

    fn add_part(&mut self, terms: Vec<Claim>) -> u32 {
        self.corrected.parts.push(append(&mut self.corrected.claims, terms));
        self.corrected.parts.len() as u32 - 1
    }
}

/// The place of one of `weights`, drawn in proportion to them, and the chance that it had.
fn draw(
    weights: impl Iterator<Item = f64> + Clone,
    random: &mut Xoroshiro,
) -> Option<(usize, f64)> {
    let total: f64 = weights.clone().sum();
    let (target, mut sum) = (total * random.double(), 0.0);
    let (place, weight) = weights.enumerate().find(|(_, weight)| {
        sum += weight;
        sum > target
    })?;
    Some((place, weight / total))
}

#[cfg(test)]
mod tests {
    use mansion_layout::internals::packing;

    use super::*;
    use crate::exact::FirstClaims;

    /// Every order that Sattolo's swaps can give to the first `len` entries.
    fn orders(list: Vec<Cell>, len: usize) -> Vec<Vec<Cell>> {
        let swapped = |other: usize| {
            let mut list = list.clone();
            list.swap(len - 1, other);
            orders(list, len - 1)
        };
        if len > 1 { (0..len - 1).flat_map(swapped).collect() } else { vec![list] }
    }

    /// The expected chances come from packing all 5,040 orders of a floor in two parts.
    #[test]
    fn the_estimate_is_bedrocks_chance_and_not_javas() {
        let cells = Board::from_bits(0b1100_0111 | 0b0111 << Board::COLS);
        let java = Packings::of(cells, &mut FirstClaims::default());
        let pack = |order: Vec<Cell>| {
            let (mut unclaimed, mut rooms) = (cells, Vec::new());
            for cell in order {
                if unclaimed.contains(cell) {
                    rooms.push(packing::claim(cell, unclaimed));
                    unclaimed -= rooms[rooms.len() - 1].cells();
                }
            }
            rooms
        };
        let all: Vec<_> = orders(cells.cells().collect(), 8).into_iter().map(pack).collect();

        let mut widest_gap: f64 = 0.0;
        // The evidence rules out each footprint in turn.
        for ruled_out in &java.footprints {
            let fits: Vec<f64> =
                java.footprints.iter().map(|it| f64::from(it != ruled_out)).collect();
            let walks = Walks { count: 20_000, share: 1.0 / 20_000.0, random: Xoroshiro::new(1) };
            let bedrock = java.shuffled_by_sattolo(cells, &fits, walks);
            let [estimates, javas] =
                [&bedrock, &java].map(|it| it.sum(&fits, ()).around_each_footprint());
            for (number, room) in java.footprints.iter().enumerate().filter(|it| it.1 != ruled_out)
            {
                let with_room =
                    all.iter().filter(|it| it.contains(room) && !it.contains(ruled_out));
                let chance = with_room.count() as f64 / all.len() as f64;
                assert!(
                    (estimates[number] - chance).abs() < 0.003,
                    "{} {chance}",
                    estimates[number]
                );
                widest_gap = widest_gap.max((javas[number] - chance).abs());
            }
        }
        assert!(widest_gap > 0.02, "{widest_gap}");
    }
}
