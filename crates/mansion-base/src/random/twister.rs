//! Bedrock Edition's random stream, the 32-bit Mersenne Twister (MT19937).

/// The words of the state.
const WORDS: usize = 624;
/// How far ahead the word lies that a step mixes in.
const AHEAD: usize = 397;

/// A stream that gives the draws of Bedrock Edition's generator.
///
/// The usual twister seeds all its words and twists them all before its first draw, which costs
/// far more than the few hundred draws of a mansion. A draw needs only the word at its own place,
/// the next one and the one [`AHEAD`], so this stream seeds and twists each word as it comes to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twister {
    words: [u32; WORDS],
    steps: usize,
}

impl Twister {
    /// A stream with this seed.
    #[inline]
    pub fn new(seed: u32) -> Self {
        let (mut words, mut word) = ([seed; WORDS], seed);
        for (place, slot) in words[..AHEAD].iter_mut().enumerate().skip(1) {
            word = seeded_after(word, place);
            *slot = word;
        }
        Self { words, steps: 0 }
    }

    /// Steps once.
    #[inline]
    pub fn word(&mut self) -> u32 {
        let (words, step) = (&mut self.words, self.steps);
        self.steps += 1;
        let [place, next, ahead] = if step + AHEAD < WORDS {
            words[step + AHEAD] = seeded_after(words[step + AHEAD - 1], step + AHEAD);
            [step, step + 1, step + AHEAD]
        } else {
            [step, step + 1, step + AHEAD].map(|place| place % WORDS)
        };
        let joined = (words[place] & 0x8000_0000) | (words[next] & 0x7FFF_FFFF);
        let mut word = words[ahead] ^ (joined >> 1) ^ ((joined & 1) * 0x9908_B0DF);
        words[place] = word;

        word ^= word >> 11;
        word ^= (word << 7) & 0x9D2C_5680;
        word ^= (word << 15) & 0xEFC6_0000;
        word ^ (word >> 18)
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

#[inline]
const fn seeded_after(word: u32, place: usize) -> u32 {
    1_812_433_253u32.wrapping_mul(word ^ (word >> 30)).wrapping_add(place as u32)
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
