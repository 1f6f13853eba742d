//! The mark in every picture file, by which a program knows that it may replace one.
//!
//! The mark ends in a checksum of the file, as an editor may keep the mark and change the rest.

use std::ops::Range;

/// The mark as it is first written, for [`seal`] to complete.
pub(crate) const SIGNATURE: &str = "mansion floor-plan simulator, checksum 00000000";
/// The keyword of the text chunk that holds the mark in a PNG.
pub(crate) const PNG_KEYWORD: &str = "Software";

/// The whole mark in the pictures of 0.1.0.
const NAME: &[u8] = b"mansion floor-plan simulator";
const DIGITS: usize = 8;
/// In a PNG these bytes follow the mark and depend on it, so the checksum leaves them out.
const CHUNK_CRC: usize = 4;

/// The mark lies within this many bytes of a file's start.
pub const SIGNED_WITHIN: usize = 2048;

fn mark_start(file: &[u8]) -> Option<usize> {
    file.windows(NAME.len()).take(SIGNED_WITHIN).position(|window| window == NAME)
}

/// Where the checksum lies in a mark that starts at `start`, and what it should be.
fn checksum(file: &[u8], start: usize) -> (Range<usize>, String) {
    let end = start + SIGNATURE.len();
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(file.get(..end - DIGITS).unwrap_or_default());
    hasher.update(file.get(end + CHUNK_CRC..).unwrap_or_default());
    (end - DIGITS..end, format!("{:08x}", hasher.finalize()))
}

/// Fills in the checksum of a finished `file` that has the [`SIGNATURE`].
pub(crate) fn seal(mut file: Vec<u8>) -> Vec<u8> {
    let start = mark_start(&file).expect("every picture is signed");
    let (digits, sum) = checksum(&file, start);
    file[digits.clone()].copy_from_slice(sum.as_bytes());
    if file.starts_with(b"\x89PNG") {
        // The chunk's type, its keyword and a zero byte come before the mark.
        let chunk = start - ("tEXt".len() + PNG_KEYWORD.len() + 1)..digits.end;
        let crc = crc32fast::hash(&file[chunk]);
        file[digits.end..][..CHUNK_CRC].copy_from_slice(&crc.to_be_bytes());
    }
    file
}

/// Whether the file that starts with these bytes was drawn by this crate.
pub fn is_signed(start: &[u8]) -> bool {
    mark_start(start).is_some()
}

/// Whether this crate drew `file`, and nothing has changed it since. A picture of 0.1.0 has no
/// checksum, and passes by its mark.
pub fn is_as_drawn(file: &[u8]) -> bool {
    mark_start(file).is_some_and(|start| {
        let (digits, sum) = checksum(file, start);
        let has_checksum = file[start..].starts_with(&SIGNATURE.as_bytes()[..digits.start - start]);
        !has_checksum || file.get(digits) == Some(sum.as_bytes())
    })
}
