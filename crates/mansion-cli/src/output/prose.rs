//! Sentences for the terminal.

use std::io::{self, Write};

use anstyle::Style;
use mansion_layout::wording::grouped;
use textwrap::{Options, WordSplitter};

const WIDTH: usize = 80;
/// Stands for a space at which no line may break.
const GLUE: &str = "\u{1}";

pub const BOLD: Style = Style::new().bold();

/// Users' text stays text: its control characters never reach the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}")
}

/// Writes `text` wrapped to 80 columns. Coordinates and distances stay on one line.
pub fn paragraph(out: &mut impl Write, indent: usize, text: &str) -> io::Result<()> {
    let holds_on = |word: &str| {
        ["x", "y", "z", "floor", "blocks", "Java", "Edition"].contains(&word)
            || word.ends_with(|c: char| c.is_ascii_digit())
    };
    let mut glued = String::new();
    for word in printable(text).split(' ') {
        glued.extend([word, if holds_on(word) { GLUE } else { " " }]);
    }
    let indent = " ".repeat(indent);
    let options = Options::new(WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    let options = options.initial_indent(&indent).subsequent_indent(&indent);
    textwrap::wrap(&glued, options)
        .iter()
        .try_for_each(|line| writeln!(out, "{}", line.replace(GLUE, " ").trim_end()))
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

/// A chance as a percentage with `digits` significant digits, which never rounds to 0 or to 100.
pub fn percent(chance: f64, digits: i32) -> String {
    let smaller_part = 100.0 * chance.min(1.0 - chance);
    // Sums of rounded terms fall just short of 1.
    if chance <= 0.0 || chance > 1.0 - 1e-12 {
        return format!("{:.0}%", 100.0 * chance);
    }
    let decimals = |value: f64, digits: i32| (digits - 1 - value.log10().floor() as i32).max(0);
    let decimals = decimals(100.0 * chance, digits).max(decimals(smaller_part, 1));
    format!("{:.*}%", decimals as usize, 100.0 * chance)
}

/// `1 in 26.9`, or `1 in 1,663,490`.
pub fn one_in(chance: f64) -> String {
    match 1.0 / chance {
        rarity if rarity < 10.0 => format!("1 in {rarity:.2}"),
        rarity if rarity < 100.0 => format!("1 in {rarity:.1}"),
        rarity if rarity < 1e15 => format!("1 in {}", grouped(rarity.round() as u64)),
        rarity => format!("1 in {rarity:.2e}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_is_0_or_100_only_if_certain() {
        let shown =
            [0.0, 6.0114568e-7, 0.0371452725, 0.5, 0.9999993989, 1.0].map(|p| percent(p, 3));
        assert_eq!(shown, ["0%", "0.0000601%", "3.71%", "50.0%", "99.99994%", "100%"]);
    }
}
