//! Java Edition's streams in vectors.
//!
//! A 48-bit state is kept as its top 32 bits and its low 16, each in a 32-bit lane. A vector has a
//! quarter as many of those as of bytes, so four vectors serve a group: the first has mansions 0,
//! 4, 8 and so on, which are the lowest byte of each of its lanes.

use fearless_simd::prelude::*;
use mansion_base::random::{JavaRandom, Leap};

use super::{
    row::{MOST_LANES, Mask, Row, Vector, bits_if, has_bit, less, splat, table},
    small_draw::{OddBound, SmallDraw},
    snakes::ENDED,
    streams::{EachLane, Order},
};
use crate::fast::remainder::{self, LARGEST_BOUND, LARGEST_SAFE_TOP, fraction_factors, split};
use crate::{
    compass::Heading,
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

/// The top and the low part of each state, by quarter and lane.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct JavaStreams([[[u32; MOST_LANES / 4]; 2]; 4]);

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
        let (mut states, longest) = (States::load(simd, self), lens.reduce_max());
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
        states.store(self);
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
        let mut states = States::load(simd, self);
        for (row, [first, second]) in coins.iter_mut().enumerate() {
            let mut tops = states.tops;
            for (quarter, top) in tops.iter_mut().enumerate() {
                *top = states.after::<1>(quarter).0;
            }
            first.store(simd, top_bytes::<S>(simd, tops));
            states.step_where::<2>(less::<S>(Row::of(row).load(simd), counts));
            second.store(simd, top_bytes::<S>(simd, states.tops));
        }
        states.store(self);
    }

    /// A number below each lane's bound, where that is not 0. If one may have to be repeated, this
    /// leaves the streams as they were and gives none.
    #[inline(always)]
    pub(super) fn below<S: Simd>(&mut self, simd: S, bounds: Vector<S>) -> Option<Vector<S>> {
        let (mut states, mut draws) = (States::load(simd, self), splat(simd, 0));
        states.step_where::<1>(!bounds.simd_eq(0));
        if may_repeat::<S>(states.largest()) {
            return None;
        }
        for (divisor, bound) in PLACE_DIVISORS.iter().zip(1..=bounds.reduce_max()).skip(1) {
            draws = bounds.simd_eq(bound).select(states.below(divisor), draws);
        }
        states.store(self);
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
        let (mut states, none) = (States::load(simd, self), splat(simd, 0));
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
        states.store(self);
        turns
    }

    /// Takes each of these draws in the lanes that make it. If one may have to be repeated, this
    /// leaves the streams as they were and says no.
    #[inline(always)]
    pub(super) fn draw_small<S: Simd>(&mut self, simd: S, draws: &mut [[SmallDraw; 2]]) -> bool {
        let (mut states, mut largest) = (States::load(simd, self), S::u32s::splat(simd, 0));
        for [side, template] in draws {
            largest = largest.max(states.draw_small(side, SmallDraw::FOR_SIDES));
            largest = largest.max(states.draw_small(template, SmallDraw::FOR_TEMPLATES));
        }
        let is_safe = !may_repeat::<S>(largest);
        if is_safe {
            states.store(self);
        }
        is_safe
    }
}

/// The streams in registers.
struct States<S: Simd> {
    simd: S,
    tops: [S::u32s; 4],
    lows: [S::u32s; 4],
}

impl<S: Simd> States<S> {
    #[inline(always)]
    fn load(simd: S, streams: &JavaStreams) -> Self {
        let zero = S::u32s::splat(simd, 0);
        let mut states = Self { simd, tops: [zero; 4], lows: [zero; 4] };
        for (quarter, [top, low]) in streams.0.iter().enumerate() {
            states.tops[quarter] = S::u32s::from_slice(simd, &top[..S::u32s::LEN]);
            states.lows[quarter] = S::u32s::from_slice(simd, &low[..S::u32s::LEN]);
        }
        states
    }

    #[inline(always)]
    fn store(&self, streams: &mut JavaStreams) {
        for (quarter, [top, low]) in streams.0.iter_mut().enumerate() {
            self.tops[quarter].store_slice(&mut top[..S::u32s::LEN]);
            self.lows[quarter].store_slice(&mut low[..S::u32s::LEN]);
        }
    }

    /// The top and the low part of a `quarter` of the states, `STEPS` further on.
    #[inline(always)]
    fn after<const STEPS: usize>(&self, quarter: usize) -> (S::u32s, S::u32s) {
        let leap = const { Leap::TABLE[STEPS] };
        let ([by_low, by_top], [low_plus, top_plus]) =
            (split(leap.multiplier), split(leap.increment()));
        let (top, low) = (self.tops[quarter], self.lows[quarter]);
        let lowest = low * by_low + low_plus;
        (top * leap.multiplier as u32 + low * by_top + top_plus + (lowest >> 16), lowest & 0xFFFF)
    }

    #[inline(always)]
    fn step_where<const STEPS: usize>(&mut self, steps: Mask<S>) {
        if steps.all_true() {
            for quarter in 0..4 {
                (self.tops[quarter], self.lows[quarter]) = self.after::<STEPS>(quarter);
            }
        } else {
            self.step_masked::<STEPS>(steps);
        }
    }

    /// The same where some lanes are known to wait.
    #[inline(always)]
    fn step_masked<const STEPS: usize>(&mut self, steps: Mask<S>) {
        for quarter in 0..4 {
            let (top, low) = self.after::<STEPS>(quarter);
            let steps =
                has_bit::<S>(spread::<S>(self.simd, steps.to_vector().to_bytes(), quarter), 7);
            let (old_top, old_low) = (self.tops[quarter].to_bytes(), self.lows[quarter].to_bytes());
            self.tops[quarter] = S::u32s::from_bytes(steps.select(top.to_bytes(), old_top));
            self.lows[quarter] = S::u32s::from_bytes(steps.select(low.to_bytes(), old_low));
        }
    }

    /// Fills in `draw` for these `odd_bounds`, and gives the largest top.
    #[inline(always)]
    fn draw_small<const N: usize>(
        &mut self,
        draw: &mut SmallDraw,
        odd_bounds: [OddBound; N],
    ) -> S::u32s {
        let simd = self.simd;
        self.step_where::<1>(has_bit::<S>(draw.is_made.load(simd), 7));
        draw.top.store(simd, top_bytes::<S>(simd, self.tops));
        for (odd, row) in odd_bounds.iter().zip(&mut draw.products) {
            let mut products = self.tops;
            for product in &mut products {
                *product = (*product >> 1) * odd.inverse;
            }
            row.store(simd, top_bytes::<S>(simd, products));
        }
        self.largest()
    }

    #[inline(always)]
    fn largest(&self) -> S::u32s {
        let [a, b, c, d] = self.tops;
        a.max(b).max(c.max(d))
    }

    /// What the last step gives for `bound`, unless that [`may_repeat`].
    #[inline(always)]
    fn below(&self, &[whole, high, bound]: &[u32; 3]) -> Vector<S> {
        let factors = [S::u32s::splat(self.simd, whole), S::u32s::splat(self.simd, high)];
        let (bound, mut draws) = (S::u32s::splat(self.simd, bound), self.tops);
        for draw in &mut draws {
            *draw = remainder::below::<S>(*draw, factors, bound);
        }
        top_bytes::<S>(self.simd, draws)
    }
}

#[inline(always)]
fn may_repeat<S: Simd>(tops: S::u32s) -> bool {
    tops.simd_gt(LARGEST_SAFE_TOP).any_true()
}

/// Each mansion's top byte from the four quarters.
#[inline(always)]
fn top_bytes<S: Simd>(simd: S, [a, b, c, d]: [S::u32s; 4]) -> Vector<S> {
    let upper_halves = has_bit::<S>(S::u32s::splat(simd, 0xFFFF_0000).to_bytes(), 7);
    let odd_bytes = has_bit::<S>(S::u32s::splat(simd, 0xFF00_FF00).to_bytes(), 7);
    let even = upper_halves.select(c.to_bytes(), (a >> 16).to_bytes());
    let odd = upper_halves.select(d.to_bytes(), (b >> 16).to_bytes());
    odd_bytes.select(odd, (S::u16s::from_bytes(even) >> 8).to_bytes())
}

/// The other way: the bytes of one `quarter` of the mansions, each in all of its 32-bit lane.
#[inline(always)]
fn spread<S: Simd>(simd: S, bytes: Vector<S>, quarter: usize) -> Vector<S> {
    bytes.swizzle_dyn_within_blocks(S::u8s::from_fn(simd, |byte| {
        (byte % 16 / 4 * 4 + quarter) as u8
    }))
}

/// Turns the place that each place was swapped with, from the last down, into the shuffled list.
///
/// Lanes can't swap, so each place asks where its entry came from: from its partner, unless an
/// earlier swap had put another entry there, and so on. That is work by the square of the length,
/// but only two instructions for each pair and all lanes.
#[inline(always)]
fn follow_swaps<S: Simd>(simd: S, order: &mut Order, len: usize) {
    /// As many places as registers hold are followed together.
    const BLOCK: usize = 8;
    let (len, numbers) = (len % order.len(), Row::numbers());
    let padding = len..len.next_multiple_of(BLOCK);
    order[padding.clone()].copy_from_slice(&numbers[padding]);
    for first in (0..len).step_by(BLOCK) {
        let (block, later) = order[first..].split_at_mut(BLOCK);
        let mut sources = [splat(simd, 0); BLOCK];
        for (offset, partners) in block.iter().enumerate() {
            sources[offset] = partners.load(simd);
            follow(simd, &mut sources[..offset], partners, &numbers[first..][..BLOCK][offset]);
        }
        for (partners, place) in later.iter().zip(&numbers[first + BLOCK..len.max(first + BLOCK)]) {
            follow(simd, &mut sources, partners, place);
        }
        for (row, source) in block.iter_mut().zip(sources) {
            row.store(simd, source);
        }
    }
}

/// Takes `sources` back through the swap of `place` with `partners`.
#[inline(always)]
fn follow<S: Simd>(simd: S, sources: &mut [Vector<S>], partners: &Row, place: &Row) {
    for source in sources {
        *source = source.simd_eq(partners.load(simd)).select(place.load(simd), *source);
    }
}
