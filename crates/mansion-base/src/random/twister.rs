//! Bedrock Edition's random stream, the 32-bit Mersenne Twister (MT19937).

/// The words of the state.
const WORDS: usize = 624;
/// How far ahead the word lies that a step mixes in.
const AHEAD: usize = 397;
/// How many draws are made at a time, in a loop that the compiler turns into vector code.
const BATCH: usize = 16;
/// The state with the words that follow it. A mansion never draws past the end of this.
const WINDOW: usize = 1024;

/// A stream that gives the draws of Bedrock Edition's generator.
///
/// Think of the state as one endless list. Its first `WORDS` come from the seed, each from the one
/// before. Draw k is the word at k + `WORDS`, which comes from those at k, k + 1 and k + `AHEAD`.
/// The usual twister seeds and twists all its words before the first draw. This one goes only as
/// far as its draws need, since a mansion takes a few hundred, and its place only four.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twister {
    words: [u32; WINDOW],
    seeded: usize,
    /// The k of the next batch, counted from the start of `words`.
    next: usize,
    draws: [u32; BATCH],
    used: usize,
}

impl Twister {
    /// A stream with this seed.
    #[inline]
    pub const fn new(seed: u32) -> Self {
        let mut words = [0; WINDOW];
        words[0] = seed;
        Self { words, seeded: 1, next: 0, draws: [0; BATCH], used: BATCH }
    }

    /// Steps once.
    #[inline]
    pub fn word(&mut self) -> u32 {
        if self.used >= BATCH {
            self.draw_batch();
            self.used = 0;
        }
        self.used += 1;
        self.draws[self.used - 1]
    }

    #[inline(never)]
    fn draw_batch(&mut self) {
        self.seed_up_to(WORDS.min(self.next + AHEAD + BATCH));
        if self.next + WORDS + BATCH > WINDOW {
            self.words.copy_within(self.next.., 0);
            self.next = 0;
        }
        let words = &mut self.words[self.next..][..WORDS + BATCH];
        let new: [u32; BATCH] = std::array::from_fn(|k| {
            let joined = (words[k] & 0x8000_0000) | (words[k + 1] & 0x7FFF_FFFF);
            words[k + AHEAD] ^ (joined >> 1) ^ ((joined & 1).wrapping_neg() & 0x9908_B0DF)
        });
        words[WORDS..].copy_from_slice(&new);
        self.draws = new.map(tempered);
        self.next += BATCH;
    }

    fn seed_up_to(&mut self, end: usize) {
        let mut word = self.words[self.seeded - 1];
        let (start, end) = (self.seeded, self.seeded.max(end));
        for (slot, place) in self.words[start..end].iter_mut().zip(start as u32..) {
            word = 1_812_433_253u32.wrapping_mul(word ^ (word >> 30)).wrapping_add(place);
            *slot = word;
        }
        self.seeded = end;
    }

    /// A fair coin.
    #[inline]
    pub fn coin(&mut self) -> bool {
        self.word() & 1 << 27 != 0
    }

    /// A number below `bound`, in one step whatever the bound.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.word() % bound
    }

    /// The game's shuffle. It never swaps a place with itself, so the list always ends up as one
    /// cycle (Sattolo's algorithm), and not all orders can occur.
    #[inline]
    pub fn shuffle<T>(&mut self, list: &mut [T]) {
        for last in (1..list.len()).rev() {
            list.swap(last, self.below(last as u32) as usize);
        }
    }
}

const fn tempered(mut word: u32) -> u32 {
    word ^= word >> 11;
    word ^= (word << 7) & 0x9D2C_5680;
    word ^= (word << 15) & 0xEFC6_0000;
    word ^ (word >> 18)
}

#[cfg(test)]
mod tests {
    use super::Twister;

    /// The C++ standard requires the 10,000th word of `std::mt19937`, whose seed is 5489.
    #[test]
    fn the_words_are_those_of_mt19937() {
        let mut random = Twister::new(5489);
        let words: Vec<u32> = (0..10_000).map(|_| random.word()).collect();
        assert_eq!((words[0], words[9999]), (3_499_211_612, 4_123_659_995));
    }
}
