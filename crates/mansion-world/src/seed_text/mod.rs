//! Seeds as players type and paste them.

mod java;
mod pasted;
mod slips;

use std::fmt;

use mansion_base::{Change, Edition, SeedTooLong, Version};

pub use self::slips::Slip;

/// The seed that a text stands for.
///
/// ```
/// use mansion_world::{SeedText, Version};
///
/// assert_eq!(SeedText::parse("Seed: [-42]", Version::NEWEST)?.seed, -42);
/// let hashed = SeedText::parse("Glacier", Version::NEWEST)?;
/// assert_eq!(hashed.note.unwrap().to_string(), "the text \"Glacier\" becomes seed 1772835215");
/// assert!(SeedText::parse("1,000", Version::NEWEST).is_err());
/// # Ok::<(), mansion_world::SeedError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeedText {
    /// The world seed.
    pub seed: i64,
    /// What the player should be told about how it was read.
    pub note: Option<SeedNote>,
}

/// How a text became a seed, where that is not obvious. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeedNote {
    /// It is no number, and so was hashed.
    Hashed {
        /// The text, as the game hashes it.
        text: String,
        /// The result.
        seed: i64,
    },
    /// A zero before 1.18.2, which is taken as seed 0 although the seed field did not.
    OldZero,
}

/// The text does not tell which seed the world has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeedError {
    /// There is nothing to make a seed from.
    #[error(
        "the seed is empty, so the game picked one at random: type /seed in the game to see it, \
         or in Bedrock Edition look under Edit World, Advanced"
    )]
    Empty,
    /// The game would hash the text, but it looks as if something else was meant.
    #[error(
        "{text:?} can be read in two ways, so give the seed as a plain number: {hashed} if the \
         world was made from exactly this text, which the game hashes, {slip}"
    )]
    Ambiguous {
        /// The text.
        text: String,
        /// The seed that the game makes of it.
        hashed: i64,
        /// What else may have been meant.
        slip: Slip,
    },
    /// The number is too large for the version.
    #[error(transparent)]
    TooLong(#[from] SeedTooLong),
    /// It is not known how Bedrock Edition made a seed of text before 1.18.30.
    #[error(
        "we don't know how Bedrock Edition made a seed of the text {0:?} before 1.18.30: give the \
         number that the game shows under Edit World, Advanced"
    )]
    OldBedrockText(String),
}

impl SeedText {
    /// Reads a number, the output of `/seed`, a server's `level-seed=` line, or any other text,
    /// which is hashed. Text that looks like a slip, such as `1,000`, is an error with both readings.
    pub fn parse(text: &str, version: Version) -> Result<Self, SeedError> {
        // A server has read this line already, so there is no doubt what it made of it.
        if let Some(value) = pasted::level_seed(text) {
            return Self::literal(&value, version);
        }
        if let Some(seed) = pasted::labelled_number(text) {
            version.check_seed(seed)?;
            return Ok(Self { seed, note: None });
        }
        let read = Self::literal(text, version)?;
        if let Some(SeedNote::Hashed { text, seed }) = &read.note
            && let Some(slip) = slips::find(text)
        {
            return Err(SeedError::Ambiguous { text: text.clone(), hashed: *seed, slip });
        }
        Ok(read)
    }

    /// Reads `text` exactly as the game's seed field does.
    pub fn literal(text: &str, version: Version) -> Result<Self, SeedError> {
        let is_modern = version.has(Change::TrimmedSeeds);
        // The field never takes a line's end, and from 1.18.2 on drops outer spaces too.
        let text = text.trim_matches(|c| c < ' ' || (c == ' ' && is_modern));
        if text.trim_matches(' ').is_empty() {
            return Err(SeedError::Empty);
        }
        if version.edition() == Edition::Bedrock && !is_modern {
            let seed = java::decimal(text.trim_matches(' '));
            let seed = seed.ok_or_else(|| SeedError::OldBedrockText(text.to_owned()))?;
            version.check_seed(seed)?;
            return Ok(Self { seed, note: None });
        }
        Ok(match java::decimal(text) {
            Some(0) if !is_modern => Self { seed: 0, note: Some(SeedNote::OldZero) },
            Some(seed) => Self { seed, note: None },
            None => {
                let seed = java::hash(text);
                Self { seed, note: Some(SeedNote::Hashed { text: text.to_owned(), seed }) }
            }
        })
    }

    /// The text with plain digits, dashes and spaces, and no colour codes or invisible marks.
    pub fn plain(text: &str) -> String {
        slips::straightened(text)
    }

    /// Whether `word` means "seed", in a language that writes it in ASCII.
    pub fn is_label(word: &str) -> bool {
        pasted::is_seed_word(word)
    }

    /// Whether `text` is a number or a line that gives a seed, and so is not meant as a name.
    pub fn is_explicit(text: &str) -> bool {
        java::decimal(text.trim()).is_some()
            || pasted::level_seed(text).is_some()
            || pasted::labelled_number(text).is_some()
    }
}

impl fmt::Display for SeedNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hashed { text, seed } => write!(f, "the text {text:?} becomes seed {seed}"),
            Self::OldZero => write!(
                f,
                "using seed 0, but typing 0 before {} gave a world another seed: /seed prints \
                 the true one",
                Change::TrimmedSeeds.since()
            ),
        }
    }
}
