//! The draws that the members of one family make in one area, worked out once for all of them.
//!
//! Members differ only in their top 16 bits. A stream's step squares its state, but the square of
//! such a difference falls off the top. So each state of each stream is a straight line in the
//! member's number, and sixteen cells' draws take one multiplication of 16-bit lanes.

use fearless_simd::{Level, dispatch, i16x16, prelude::*};

use super::{
    area::Area,
    mask::{MOST_CELLS, Rows},
    random::{CellRandom, StartSalt},
    random_kernel,
    stack::Stack,
};

/// A seed's bits below its number as a member.
const FAMILY_BITS: u32 = 48;
const LANES: usize = 16;
/// Lines cost about as much to work out as the own draws of the first member and this many more.
const MEMBERS_BEFORE_LINES: u32 = 3;
/// A family is walked for long only where it has few attempts, so a few areas are enough.
const MOST_AREAS: usize = 160;

/// What is known of the family of the last seed.
#[derive(Default)]
pub struct MemberDraws {
    /// The first of its seeds that asked.
    first: i64,
    areas: Vec<Known>,
}

struct Known {
    layer: usize,
    area: Area,
    /// How many members have asked for it, and the last of them.
    members: u32,
    member: i16,
    /// Row by row for each draw in turn, once enough members have asked.
    lines: Vec<Lines>,
}

/// One draw in a row of cells: it is 0 where `start + member * slope`, wrapped, is below `end`.
#[derive(Clone, Copy)]
struct Lines {
    start: [i16; LANES],
    slope: [i16; LANES],
    end: [i16; LANES],
}

impl MemberDraws {
    /// [`random_kernel::zeros`] for a layer of `stack`, which must always come with these `bounds`.
    pub fn zeros<const N: usize>(
        &mut self,
        stack: &Stack,
        layer: usize,
        area: Area,
        bounds: [i32; N],
    ) -> [Rows; N] {
        let member = (stack.seed() >> FAMILY_BITS) as i16;
        let known = self.known(stack.seed(), layer, area);
        let Some(known) = known.and_then(|it| it.is_often_asked(member).then_some(it)) else {
            return random_kernel::zeros(stack.level, stack.layer(layer).start_salt, area, bounds);
        };
        if known.lines.is_empty() {
            let family = family(stack.seed());
            let salts =
                [0, 1].map(|member| stack.start_salt(layer, family | member << FAMILY_BITS));
            known.lines = Lines::of_area(salts, area, &bounds);
        }
        let mut zeros = [[0; MOST_CELLS]; N];
        evaluate(stack.level, &known.lines, member, &mut zeros);
        zeros
    }

    fn known(&mut self, seed: i64, layer: usize, area: Area) -> Option<&mut Known> {
        if family(seed) != family(self.first) {
            self.first = seed;
            self.areas.clear();
        }
        // Whoever stays in one world, or comes with unrelated seeds, pays nothing.
        if seed == self.first {
            return None;
        }
        let index = self.areas.iter().position(|it| it.layer == layer && it.area == area);
        let index = index.unwrap_or(self.areas.len());
        if index == self.areas.len() && index < MOST_AREAS && area.width() <= LANES {
            self.areas.push(Known { layer, area, members: 0, member: 0, lines: Vec::new() });
        }
        self.areas.get_mut(index)
    }
}

impl Known {
    fn is_often_asked(&mut self, member: i16) -> bool {
        self.members = self.members.saturating_add(u32::from(member != self.member));
        self.member = member;
        self.members > MEMBERS_BEFORE_LINES
    }
}

impl Lines {
    const NEVER: Self = Self { start: [0; LANES], slope: [0; LANES], end: [0; LANES] };

    /// `salts` are those of members 0 and 1, which settle the lines.
    #[inline(always)]
    fn of_area<const N: usize>(salts: [StartSalt; 2], area: Area, bounds: &[i32; N]) -> Vec<Self> {
        let mut lines = vec![Self::NEVER; N * area.height()];
        for (x, z) in area.cells() {
            let (row, lane) = ((z - area.north) as usize, (x - area.west) as usize);
            let mut streams = salts.map(|salt| salt.at(x, z));
            for (draw, &bound) in bounds.iter().enumerate() {
                let states = streams.each_mut().map(CellRandom::next_state);
                lines[draw * area.height() + row].set(lane, states, bound);
            }
        }
        lines
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, [first, second]: [i64; 2], bound: i32) {
        // The draw is (2²⁴ · top + middle) mod bound, and 2²⁴ is 1 mod 3 and 5, and 0 mod 2.
        let (top, middle) = ((first >> FAMILY_BITS) as u16, (first >> 24) as u32 & 0xFF_FFFF);
        let is_ruled_out = bound % 2 == 0 && middle % 2 == 1;
        let (odd, inverse): (u32, u16) = match bound {
            3 => (3, 0xAAAB),
            5 | 10 => (5, 0xCCCD),
            2 => return self.end[lane] = i16::from(!is_ruled_out),
            _ => unreachable!("land has no draw below {bound}"),
        };
        if is_ruled_out {
            return;
        }
        // From the least `top` that draws 0, those that do are the multiples of `odd`, and its
        // inverse maps just these to 0, 1, 2 and so on. Adding the sign bit orders them as signed.
        let least = (0x8000 + odd - middle % odd) % odd;
        let above_least = (top ^ 0x8000).wrapping_sub(least as u16);
        let slope = ((second >> FAMILY_BITS) as u16).wrapping_sub(top);
        self.start[lane] = above_least.wrapping_mul(inverse) as i16 ^ i16::MIN;
        self.slope[lane] = slope.wrapping_mul(inverse) as i16;
        self.end[lane] = ((0xFFFF - least) / odd + 1) as i16 ^ i16::MIN;
    }
}

const fn family(seed: i64) -> i64 {
    seed & ((1 << FAMILY_BITS) - 1)
}

fn evaluate(level: Level, lines: &[Lines], member: i16, zeros: &mut [Rows]) {
    dispatch!(level, simd => find_zeros(simd, lines, member, zeros));
}

#[inline(always)]
fn find_zeros<S: Simd>(simd: S, lines: &[Lines], member: i16, zeros: &mut [Rows]) {
    for (lines, rows) in lines.chunks(lines.len() / zeros.len()).zip(zeros) {
        for (lines, row) in lines.iter().zip(rows) {
            let start = i16x16::from_slice(simd, &lines.start);
            let value = start + i16x16::from_slice(simd, &lines.slope) * member;
            *row = value.simd_lt(i16x16::from_slice(simd, &lines.end)).to_bitmask() as u32;
        }
    }
}
