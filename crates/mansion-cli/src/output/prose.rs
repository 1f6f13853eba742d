//! Sentences for the terminal.

use std::io::{self, Write};

use anstyle::Style;
use mansion_base::wording;
use textwrap::{Options, WordSplitter};

const WIDTH: usize = 80;

pub const BOLD: Style = Style::new().bold();

/// Users' text stays text: its control characters never reach the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}")
}

/// Writes `text` wrapped to 80 columns. Coordinates and distances stay on one line.
pub fn paragraph(out: &mut impl Write, indent: usize, text: &str) -> io::Result<()> {
    let indent = " ".repeat(indent);
    let options = Options::new(WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    let options = options.initial_indent(&indent).subsequent_indent(&indent);
    let wrap = |text: &str| textwrap::wrap(text, &options).into_iter().map(Into::into).collect();
    wording::wrapped(&printable(text), wrap).iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// A paragraph in bold.
pub fn headline(out: &mut impl Write, text: &str) -> io::Result<()> {
    let mut lines = Vec::new();
    paragraph(&mut lines, 0, text)?;
    writeln!(out, "{BOLD}{}{BOLD:#}", String::from_utf8_lossy(&lines).trim_end())
}

/// A clause as a sentence.
pub fn sentence(clause: impl ToString) -> String {
    let mut text = clause.to_string() + ".";
    // A clause may start with a file's name, whose letter case must stay.
    if text.starts_with("the ") {
        text.replace_range(..1, "T");
    }
    text
}

/// A chance as a percentage with `digits` significant digits, however small it is.
pub fn percent(chance: f64, digits: usize) -> String {
    wording::percent(chance, digits, usize::MAX)
}
