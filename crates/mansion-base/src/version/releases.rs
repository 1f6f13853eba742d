//! Which releases there have been. They come in runs that skip no number.

use super::{Edition, Version, bedrock, java};

/// The last release of each line, which starts at its bare number.
#[rustfmt::skip]
const JAVA: &[Version] = &[
    java(1, 11, 2), java(1, 12, 2), java(1, 13, 2), java(1, 14, 4), java(1, 15, 2), java(1, 16, 5),
    java(1, 17, 1), java(1, 18, 2), java(1, 19, 4), java(1, 20, 6), java(1, 21, 11),
    java(26, 1, 2), java(26, 2, 0), java(26, 3, 0),
];

/// The last known hotfix of each update, which starts at a multiple of ten.
#[rustfmt::skip]
const BEDROCK: &[Version] = &[
    bedrock(16, 1), bedrock(16, 10), bedrock(16, 21), bedrock(16, 42), bedrock(16, 50),
    bedrock(16, 61), bedrock(16, 101), bedrock(16, 201), bedrock(16, 210), bedrock(16, 221),
    bedrock(17, 2), bedrock(17, 11), bedrock(17, 34), bedrock(17, 41),
    bedrock(18, 2), bedrock(18, 12), bedrock(18, 33),
    bedrock(19, 2), bedrock(19, 11), bedrock(19, 22), bedrock(19, 31), bedrock(19, 41),
    bedrock(19, 51), bedrock(19, 63), bedrock(19, 73), bedrock(19, 83),
    bedrock(20, 1), bedrock(20, 15), bedrock(20, 32), bedrock(20, 41), bedrock(20, 51),
    bedrock(20, 62), bedrock(20, 73), bedrock(20, 81),
    bedrock(21, 3), bedrock(21, 23), bedrock(21, 31), bedrock(21, 44), bedrock(21, 51),
    bedrock(21, 62), bedrock(21, 73), bedrock(21, 84), bedrock(21, 94), bedrock(21, 101),
    bedrock(21, 114), bedrock(21, 124), bedrock(21, 132),
    bedrock(26, 3), bedrock(26, 13), bedrock(26, 23), bedrock(26, 31), bedrock(26, 40),
    bedrock(26, 52),
];

pub(super) const fn run_ends(edition: Edition) -> &'static [Version] {
    match edition {
        Edition::Java => JAVA,
        Edition::Bedrock => BEDROCK,
    }
}

impl Version {
    pub(super) const fn run_start(self) -> Self {
        match self.edition {
            Edition::Java => self.line_start(),
            Edition::Bedrock => Self { number: self.number - (self.number & 0xFF) % 10, ..self },
        }
    }

    /// Whether the game has had this release.
    ///
    /// Some of Bedrock's hotfixes reached only one console, so any hotfix of a known update counts.
    /// A line's first update is the exception, as its next numbers are Java's, such as 1.21.4.
    pub(super) fn is_released(self) -> bool {
        let takes_any_hotfix = self.edition == Edition::Bedrock
            && self.run_start() != self.line_start()
            && self <= self.edition.newest();
        let ends_its_run =
            |end: &Self| end.run_start() == self.run_start() && (self <= *end || takes_any_hotfix);
        run_ends(self.edition).iter().any(ends_its_run)
    }
}
