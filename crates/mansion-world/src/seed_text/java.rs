//! The two Java functions with which the game reads its seed field.

/// The zero of every run of decimal digits that Java reads, which are those below U+10000.
const ZEROS: [u32; 37] = [
    0x0030, 0x0660, 0x06F0, 0x07C0, 0x0966, 0x09E6, 0x0A66, 0x0AE6, 0x0B66, 0x0BE6, 0x0C66, 0x0CE6,
    0x0D66, 0x0DE6, 0x0E50, 0x0ED0, 0x0F20, 0x1040, 0x1090, 0x17E0, 0x1810, 0x1946, 0x19D0, 0x1A80,
    0x1A90, 0x1B50, 0x1BB0, 0x1C40, 0x1C50, 0xA620, 0xA8D0, 0xA900, 0xA9D0, 0xA9F0, 0xAA50, 0xABF0,
    0xFF10,
];

/// `String.hashCode`.
pub(super) fn hash(text: &str) -> i64 {
    let step = |hash: i32, unit: u16| hash.wrapping_mul(31).wrapping_add(unit.into());
    text.encode_utf16().fold(0, step).into()
}

/// `Long.parseLong`.
pub(super) fn decimal(text: &str) -> Option<i64> {
    with_ascii_digits(text).parse().ok()
}

pub(super) fn with_ascii_digits(text: &str) -> String {
    let digit = |c: char| {
        ZEROS.iter().find_map(|zero| char::from_digit(u32::from(c).checked_sub(*zero)?, 10))
    };
    text.chars().map(|c| digit(c).unwrap_or(c)).collect()
}
