//! The game's 48-bit random stream, `java.util.Random`.

const MULTIPLIER: u64 = 0x5DEECE66D;
/// The state is kept in the top 48 bits of a word, where wrapping does the masking.
const SPARE_BITS: u32 = 16;
const INCREMENT: u64 = 11 << SPARE_BITS;

/// A stream that gives the draws of `java.util.Random`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JavaRandom {
    state: u64,
}

impl JavaRandom {
    /// A stream seeded with the low 48 bits of `seed`.
    #[inline]
    pub const fn new(seed: i64) -> Self {
        Self { state: (seed as u64 ^ MULTIPLIER) << SPARE_BITS }
    }

    /// Steps once and takes the state's top `count` bits, at most 32.
    #[inline]
    pub const fn bits(&mut self, count: u32) -> u32 {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
        (self.state >> (64 - count)) as u32
    }

    /// `nextBoolean`.
    #[inline]
    pub const fn coin(&mut self) -> bool {
        self.bits(1) == 1
    }

    /// `nextInt(bound)`, for a bound from 1 to 2³¹ − 1.
    #[inline]
    pub const fn below(&mut self, bound: u32) -> u32 {
        if bound.is_power_of_two() {
            return ((bound as u64 * self.bits(31) as u64) >> 31) as u32;
        }
        loop {
            let draw = self.bits(31);
            // Only the last, incomplete run of `bound` numbers is drawn again.
            let last_start = (1 << 31) - bound;
            if draw <= last_start || draw - draw % bound <= last_start {
                return draw % bound;
            }
        }
    }

    /// `Collections.shuffle`.
    #[inline]
    pub fn shuffle<T>(&mut self, list: &mut [T]) {
        for len in (2..=list.len()).rev() {
            list.swap(len - 1, self.below(len as u32) as usize);
        }
    }

    /// `nextLong`.
    #[inline]
    pub const fn long(&mut self) -> i64 {
        let (high, low) = (self.bits(32) as i32 as i64, self.bits(32) as i32 as i64);
        (high << 32).wrapping_add(low)
    }

    /// `nextFloat`.
    #[inline]
    pub const fn float(&mut self) -> f32 {
        self.bits(24) as f32 / (1 << 24) as f32
    }

    /// `nextDouble`.
    #[inline]
    pub const fn double(&mut self) -> f64 {
        let (high, low) = (self.bits(26) as u64, self.bits(27) as u64);
        ((high << 27) + low) as f64 / (1u64 << 53) as f64
    }
}

/// Several steps of the stream at once: a state `s` becomes `s * multiplier + increment`.
#[derive(Clone, Copy)]
pub struct Leap {
    /// What the state is multiplied by.
    pub multiplier: u64,
    increment: u64,
}

impl Leap {
    /// The leaps of 0, 1, 2 and so on steps.
    pub const TABLE: [Self; 256] = Self::repeated(MULTIPLIER, INCREMENT);

    /// The step that multiplies by `times` and adds `plus`, taken 0, 1, 2 and so on times.
    const fn repeated<const N: usize>(times: u64, plus: u64) -> [Self; N] {
        let mut table = [Self { multiplier: 1, increment: 0 }; N];
        let mut steps = 1;
        while steps < table.len() {
            let Self { multiplier, increment } = table[steps - 1];
            table[steps] = Self {
                multiplier: multiplier.wrapping_mul(times),
                increment: increment.wrapping_mul(times).wrapping_add(plus),
            };
            steps += 1;
        }
        table
    }

    /// The 48-bit increment.
    pub const fn increment(self) -> u64 {
        self.increment >> SPARE_BITS
    }
}

impl JavaRandom {
    /// The stream with this 48-bit state.
    #[inline]
    pub const fn from_state(state: u64) -> Self {
        Self { state: state << SPARE_BITS }
    }

    /// The 48-bit state.
    #[inline]
    pub const fn state(self) -> u64 {
        self.state >> SPARE_BITS
    }

    /// Steps once and appends the state's top `count` bits to `number`, in one instruction.
    #[inline]
    pub fn shift_in(&mut self, number: usize, count: u32) -> usize {
        self.bits(count);
        ((number as u64) << count | self.state >> (64 - count)) as usize
    }

    /// Takes back the last `steps` steps, fewer than 16.
    #[inline]
    pub fn take_back(&mut self, steps: usize) {
        /// The multiplier's inverse modulo 2⁴⁸.
        const INVERSE: u64 = 0xDFE05BCB1365;
        static BACK: [Leap; 16] =
            Leap::repeated(INVERSE, INCREMENT.wrapping_neg().wrapping_mul(INVERSE));
        self.leap(&BACK[steps]);
    }

    /// Passes over `steps` steps.
    #[inline]
    pub fn skip(&mut self, steps: u8) {
        self.leap(&Leap::TABLE[steps as usize]);
    }

    #[inline]
    fn leap(&mut self, leap: &Leap) {
        self.state = self.state.wrapping_mul(leap.multiplier).wrapping_add(leap.increment);
    }
}
