//! What the stages ask of a random stream. The editions share every rule, and differ only here.

use mansion_base::random::{JavaRandom, Twister};

use crate::compass::Heading::{self, East, North, South, West};

/// The kinds of draw that make a mansion.
pub trait Draws {
    /// A number below `bound`.
    fn below(&mut self, bound: u32) -> u32;

    /// A fair coin.
    fn coin(&mut self) -> bool;

    /// A heading for a snake to try. All are equally likely.
    fn heading(&mut self) -> Heading;

    /// Puts `list` in a random order.
    fn shuffle<T>(&mut self, list: &mut [T]);
}

/// The headings that Java Edition's `below(4)` stands for.
pub(crate) const JAVA_HEADINGS: [Heading; 4] = [South, West, North, East];

impl Draws for JavaRandom {
    #[inline(always)]
    fn below(&mut self, bound: u32) -> u32 {
        Self::below(self, bound)
    }

    #[inline(always)]
    fn coin(&mut self) -> bool {
        Self::coin(self)
    }

    #[inline(always)]
    fn heading(&mut self) -> Heading {
        JAVA_HEADINGS[Self::below(self, 4) as usize]
    }

    #[inline]
    fn shuffle<T>(&mut self, list: &mut [T]) {
        Self::shuffle(self, list);
    }
}

impl Draws for Twister {
    #[inline]
    fn below(&mut self, bound: u32) -> u32 {
        Self::below(self, bound)
    }

    #[inline]
    fn coin(&mut self) -> bool {
        Self::coin(self)
    }

    #[inline]
    fn heading(&mut self) -> Heading {
        [North, South, West, East][Self::below(self, 4) as usize]
    }

    #[inline]
    fn shuffle<T>(&mut self, list: &mut [T]) {
        Self::shuffle(self, list);
    }
}
