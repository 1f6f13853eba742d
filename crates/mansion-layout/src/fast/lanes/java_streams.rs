//! Java Edition's draws in vectors: one method for each kind that a mansion makes.

use fearless_simd::prelude::*;
use mansion_base::random::JavaRandom;

use super::{
    row::{MOST_LANES, Row, Vector, bits_if, has_bit, less, splat, table},
    small_draw::SmallDraw,
    snakes::ENDED,
    states::{States, Stored, may_repeat, top_bytes},
    streams::{EachLane, Order},
    swaps::follow_swaps,
};
use crate::{
    compass::Heading,
    fast::remainder::{LARGEST_BOUND, fraction_factors, split},
    stages::{draws::JAVA_HEADINGS, hallways::Snake},
};

/// For each place of a list: the [`fraction_factors`] of the bound of its swap, and that bound.
static PLACE_DIVISORS: [[u32; 3]; LARGEST_BOUND] = {
    let (mut divisors, mut bound) = ([[0; 3]; _], 1);
    while bound <= LARGEST_BOUND as u32 {
        let [whole, high] = fraction_factors(bound);
        divisors[bound as usize - 1] = [whole, high, bound];
        bound += 1;
    }
    divisors
};

/// A stream for each lane.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct JavaStreams(Stored);

impl EachLane for JavaStreams {
    type Stream = JavaRandom;

    #[inline(always)]
    fn seat(&mut self, lane: usize, random: JavaRandom) {
        let ([top, low], place) = (&mut self.0[lane % 4], lane % MOST_LANES / 4);
        [low[place], top[place]] = split(random.state());
    }

    #[inline(always)]
    fn with_lane<T>(&mut self, lane: usize, draw: impl FnOnce(&mut JavaRandom) -> T) -> T {
        let ([top, low], place) = (&self.0[lane % 4], lane % MOST_LANES / 4);
        let state = u64::from(top[place]) << 16 | u64::from(low[place]);
        let mut random = JavaRandom::from_state(state);
        let drawn = draw(&mut random);
        self.seat(lane, random);
        drawn
    }
}

impl JavaStreams {
    pub(super) const BLANK: Self = Self([[[0; MOST_LANES / 4]; 2]; 4]);

    #[inline(always)]
    pub(super) fn shuffle<S: Simd>(&mut self, simd: S, lens: Vector<S>, order: &mut Order) {
        let (mut states, longest) = (States::load(simd, &self.0), lens.reduce_max());
        let mut largest = S::u32s::splat(simd, 0);
        // A lane with a shorter list waits, and swaps each further place with itself.
        for place in (1..usize::from(longest) % order.len()).rev() {
            let (own, divisor) = (Row::numbers()[place].load(simd), &PLACE_DIVISORS[place]);
            let is_listed = less::<S>(own, lens);
            states.step_where::<1>(is_listed);
            largest = largest.max(states.largest());
            order[place].store(simd, is_listed.select(states.below(divisor), own));
        }
        if may_repeat::<S>(largest) {
            return self.shuffle_each(lens.as_slice(), order);
        }
        states.store(&mut self.0);
        order[0].store(simd, splat(simd, 0));
        follow_swaps(simd, order, longest.into());
    }

    #[inline(always)]
    pub(super) fn toss_pairs<S: Simd>(
        &mut self,
        simd: S,
        counts: Vector<S>,
        coins: &mut [[Row; 2]],
    ) {
        let mut states = States::load(simd, &self.0);
        for (row, [first, second]) in coins.iter_mut().enumerate() {
            let mut tops = states.tops;
            for (quarter, top) in tops.iter_mut().enumerate() {
                *top = states.after::<1>(quarter).0;
            }
            first.store(simd, top_bytes::<S>(simd, tops));
            states.step_where::<2>(less::<S>(Row::of(row).load(simd), counts));
            second.store(simd, top_bytes::<S>(simd, states.tops));
        }
        states.store(&mut self.0);
    }

    /// Passes over `counts` pairs of steps, fewer than 32.
    #[inline(always)]
    pub(super) fn skip_pairs<S: Simd>(&mut self, simd: S, counts: Vector<S>) {
        let mut states = States::load(simd, &self.0);
        states.step_masked::<2>(has_bit::<S>(counts, 0));
        states.step_masked::<4>(has_bit::<S>(counts, 1));
        states.step_masked::<8>(has_bit::<S>(counts, 2));
        states.step_masked::<16>(has_bit::<S>(counts, 3));
        states.step_masked::<32>(has_bit::<S>(counts, 4));
        states.store(&mut self.0);
    }

    /// A number below each lane's bound, where that is not 0. If one may have to be repeated, this
    /// leaves the streams as they were and gives none.
    #[inline(always)]
    pub(super) fn below<S: Simd>(&mut self, simd: S, bounds: Vector<S>) -> Option<Vector<S>> {
        let (mut states, mut draws) = (States::load(simd, &self.0), splat(simd, 0));
        states.step_where::<1>(!bounds.simd_eq(0));
        if may_repeat::<S>(states.largest()) {
            return None;
        }
        for (divisor, bound) in PLACE_DIVISORS.iter().zip(1..=bounds.reduce_max()).skip(1) {
            draws = bounds.simd_eq(bound).select(states.below(divisor), draws);
        }
        states.store(&mut self.0);
        Some(draws)
    }

    /// Lets the snakes with these `headings` try for one of their `open` ones, and gives it, or
    /// [`ENDED`]. Each round is one draw: a heading, or the coin for the one before.
    #[inline(always)]
    pub(super) fn try_turns<S: Simd>(
        &mut self,
        simd: S,
        headings: Vector<S>,
        open: Vector<S>,
    ) -> Vector<S> {
        let (mut states, none) = (States::load(simd, &self.0), splat(simd, 0));
        let (mut turns, mut tossed_for) = (splat(simd, ENDED), none);
        let mut tries = headings.simd_eq(ENDED).select(none, splat(simd, Snake::TRIES));
        // Here a heading is its bit.
        let needs_coin =
            bits_if::<S>(!headings.simd_eq(Heading::West as u8), 1 << Heading::East as u8);
        while !tries.simd_eq(0).all_true() {
            let is_trying = less::<S>(none, tries);
            states.step_masked::<1>(is_trying);
            let top = top_bytes::<S>(simd, states.tops);
            let drawn = table!(|top| 1 << JAVA_HEADINGS[top as usize / 4] as u8).at(simd, top >> 4);
            let drawn = tossed_for.simd_eq(0).select(drawn, none);
            let wanted = drawn & !needs_coin | has_bit::<S>(top, 7).select(none, tossed_for);
            tossed_for = drawn & needs_coin;
            let succeeds = is_trying & less::<S>(none, wanted & open);
            turns =
                succeeds.select(table!(|bit| bit.trailing_zeros() as u8).at(simd, wanted), turns);
            tries =
                succeeds.select(none, tossed_for.simd_eq(0).select(tries.saturating_sub(1), tries));
        }
        states.store(&mut self.0);
        turns
    }

    /// Takes each of these draws in the lanes that make it. If one may have to be repeated, this
    /// leaves the streams as they were and says no.
    #[inline(always)]
    pub(super) fn draw_small<S: Simd>(&mut self, simd: S, draws: &mut [[SmallDraw; 2]]) -> bool {
        let (mut states, mut largest) = (States::load(simd, &self.0), S::u32s::splat(simd, 0));
        for [side, template] in draws {
            largest = largest.max(states.draw_small(side, SmallDraw::FOR_SIDES));
            largest = largest.max(states.draw_small(template, SmallDraw::FOR_TEMPLATES));
        }
        let is_safe = !may_repeat::<S>(largest);
        if is_safe {
            states.store(&mut self.0);
        }
        is_safe
    }
}
