//! Making NBT safe for fastnbt.
//!
//! fastnbt recurses without a limit, panics on a list of end tags, and refuses strings that Java
//! writes and reads. One walk over the bytes, which allocates nothing, rules all three out.
//! fastnbt also reads only Java Edition's byte order, so the same walk turns Bedrock's around.

use fastnbt::Tag;

/// The game's own limit on nesting.
const DEPTH_LIMIT: u32 = 512;
/// A value of one byte may become one of dozens in memory. Modded files have some 300,000.
const VALUE_LIMIT: u32 = 4_000_000;

#[derive(Debug, thiserror::Error)]
pub(super) enum Flaw {
    #[error("it ends too soon")]
    CutShort,
    #[error("it has a value of no known type")]
    UnknownTag,
    #[error("it nests more than {DEPTH_LIMIT} deep")]
    TooDeep,
    #[error("it has more than {VALUE_LIMIT} values")]
    TooManyValues,
}

/// How numbers are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ByteOrder {
    /// Big-endian.
    Java,
    /// Little-endian.
    Bedrock,
}

/// Checks that `bytes` start with one whole named value, mends its strings, and leaves its numbers
/// in Java's order.
pub(super) fn vet(bytes: &mut [u8], order: ByteOrder) -> Result<(), Flaw> {
    let mut walk = Walk { rest: bytes, order, values: 0 };
    let tag = walk.tag()?;
    walk.string()?;
    walk.value(tag, 0)
}

struct Walk<'a> {
    rest: &'a mut [u8],
    order: ByteOrder,
    values: u32,
}

impl<'a> Walk<'a> {
    fn value(&mut self, tag: Tag, depth: u32) -> Result<(), Flaw> {
        self.values += 1;
        if self.values > VALUE_LIMIT {
            return Err(Flaw::TooManyValues);
        }
        if depth > DEPTH_LIMIT {
            return Err(Flaw::TooDeep);
        }
        match tag {
            Tag::End => Err(Flaw::UnknownTag),
            Tag::Byte => self.numbers(1, 1).map(drop),
            Tag::Short => self.numbers(1, 2).map(drop),
            Tag::Int | Tag::Float => self.numbers(1, 4).map(drop),
            Tag::Long | Tag::Double => self.numbers(1, 8).map(drop),
            Tag::ByteArray => self.array(1),
            Tag::IntArray => self.array(4),
            Tag::LongArray => self.array(8),
            Tag::String => self.string(),
            Tag::List => {
                let tag = self.tag()?;
                (0..self.length(4)?).try_for_each(|_| self.value(tag, depth + 1))
            }
            Tag::Compound => loop {
                let tag = self.tag()?;
                if tag == Tag::End {
                    return Ok(());
                }
                self.string()?;
                self.value(tag, depth + 1)?;
            },
        }
    }

    fn array(&mut self, width: usize) -> Result<(), Flaw> {
        let length = self.length(4)?;
        self.numbers(length, width).map(drop)
    }

    fn string(&mut self) -> Result<(), Flaw> {
        let length = self.length(2)?;
        match self.order {
            ByteOrder::Java => mend_surrogates(self.take(length)?),
            ByteOrder::Bedrock => mend_utf8(self.take(length)?),
        }
        Ok(())
    }

    fn tag(&mut self) -> Result<Tag, Flaw> {
        Tag::try_from(self.take(1)?[0]).map_err(|()| Flaw::UnknownTag)
    }

    /// A number of `width` bytes.
    fn length(&mut self, width: usize) -> Result<usize, Flaw> {
        Ok(self.numbers(1, width)?.iter().fold(0, |length, &byte| length << 8 | usize::from(byte)))
    }

    /// Takes `count` numbers of `width` bytes, and makes them big-endian.
    fn numbers(&mut self, count: usize, width: usize) -> Result<&'a mut [u8], Flaw> {
        let bytes = self.take(count.saturating_mul(width))?;
        if self.order == ByteOrder::Bedrock {
            bytes.chunks_mut(width).for_each(<[u8]>::reverse);
        }
        Ok(bytes)
    }

    fn take(&mut self, count: usize) -> Result<&'a mut [u8], Flaw> {
        self.rest.split_off_mut(..count).ok_or(Flaw::CutShort)
    }
}

/// Java writes each half of a surrogate pair as three bytes, also when cutting a name short has
/// left one half alone. Such a half becomes the replacement character, which is as long.
fn mend_surrogates(text: &mut [u8]) {
    let mut at = 0;
    while at < text.len() {
        at += match text[at..] {
            [0xED, 0xA0..=0xAF, _, 0xED, 0xB0..=0xBF, _, ..] => 6,
            [0xED, 0xA0..=0xBF, _, ..] => {
                char::REPLACEMENT_CHARACTER.encode_utf8(&mut text[at..]).len()
            }
            _ => 1,
        };
    }
}

/// Bedrock's strings are any bytes. Each that is not UTF-8 becomes a question mark.
fn mend_utf8(mut text: &mut [u8]) {
    while let Err(error) = str::from_utf8(text) {
        text = &mut text[error.valid_up_to()..];
        text[0] = b'?';
    }
}
