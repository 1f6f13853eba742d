//! The mark in every picture file, by which a program knows that it may replace one.

pub(crate) const SIGNATURE: &str = "mansion floor-plan simulator";

/// The mark lies within this many bytes of a file's start.
pub const SIGNED_WITHIN: usize = 2048;

/// Whether the file that starts with these bytes was drawn by this crate.
pub fn is_signed(start: &[u8]) -> bool {
    start.windows(SIGNATURE.len()).any(|window| window == SIGNATURE.as_bytes())
}
