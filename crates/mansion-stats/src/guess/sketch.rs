//! A player's picture of the ground floor's hallway.

use std::str::FromStr;

/// A place in a sketch, as (column, row) from its top left corner, counted from 0. Places outside
/// the picture can be negative.
pub type Spot = (i32, i32);

/// What a sketch says of a cell that the player has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seen {
    Hallway,
    Other,
    Entrance,
}

/// A picture of the ground floor: `#` is hallway that can be walked to, `E` the entrance hall,
/// `.` anything else, and `?` a cell not seen yet, as is every cell that the picture leaves out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// Every cell that is drawn, with `None` for `?`.
    pub(super) cells: Vec<(Spot, Option<Seen>)>,
}

/// The text is not a sketch.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SketchError {
    /// A line holds a character that is no mark.
    #[error(
        "line {line} of the sketch has {found:?}: draw only # (hallway), . (anything else), \
         ? (not seen) and E (entrance hall)"
    )]
    UnknownMark {
        /// The line, counted from 1.
        line: usize,
        /// The character.
        found: char,
    },
    /// Spaces seem to stand for cells on this line.
    #[error(
        "line {0} of the sketch is spaced unevenly, so its columns are unclear: \
         draw . or ? for every cell, not a space"
    )]
    UnevenSpaces(usize),
    /// The picture has more rows or columns than the limit.
    #[error("the sketch is over {limit} cells across, and a floor has only 9 by 7: draw one mark for each 8 by 8 blocks", limit = Sketch::MAX_SIDE)]
    TooLarge,
    /// There is no `E`, or the `E`s are further apart than a 2 by 2.
    #[error("the sketch needs the entrance hall, drawn once as a 2 by 2 of E")]
    NoEntrance,
}

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

fn mark(symbol: char) -> Option<Option<Seen>> {
    match symbol {
        '#' => Some(Some(Seen::Hallway)),
        '.' => Some(Some(Seen::Other)),
        'E' | 'e' => Some(Some(Seen::Entrance)),
        '?' => Some(None),
        _ => None,
    }
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c) || c == '"'
}

/// Whether a line is a row of the picture, and not a title, a comment or a rule.
fn is_row(line: &str) -> bool {
    let (marks, others): (Vec<char>, Vec<char>) =
        line.chars().filter(|&c| !is_filler(c)).partition(|&c| mark(c).is_some());
    marks.len() > others.len()
}

/// One character for each cell of a row.
fn symbols(line: &str, number: usize) -> Result<Vec<char>, SketchError> {
    let fields: Vec<String> =
        (line.split(SEPARATORS)).map(|field| field.trim_matches(is_filler).to_owned()).collect();
    if fields.len() > 1 && fields.iter().all(|field| field.chars().count() <= 1) {
        // A spreadsheet's row, in which an empty field is a cell too.
        return Ok(fields.iter().map(|field| field.chars().next().unwrap_or('?')).collect());
    }
    let groups: Vec<&str> = line.split(is_filler).filter(|group| !group.is_empty()).collect();
    let is_one_cell = |group: &&str| group.chars().count() == 1 || group.eq_ignore_ascii_case("ee");
    match groups.concat().chars().find(|&symbol| mark(symbol).is_none()) {
        None if groups.len() > 1 && !groups.iter().all(is_one_cell) => {
            Err(SketchError::UnevenSpaces(number))
        }
        _ => Ok(groups.concat().chars().collect()),
    }
}

impl Sketch {
    /// The most rows or columns that a sketch may have.
    pub const MAX_SIDE: usize = 64;

    pub(super) fn entrance(&self) -> impl Iterator<Item = Spot> {
        self.cells.iter().filter(|(_, mark)| *mark == Some(Seen::Entrance)).map(|&(spot, _)| spot)
    }
}

impl FromStr for Sketch {
    type Err = SketchError;

    fn from_str(text: &str) -> Result<Self, SketchError> {
        // Word processors turn three dots into one character.
        let text = text.replace('\u{FEFF}', "").replace('…', "...").replace("\r\n", "\n");
        let lines =
            (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !line.chars().all(is_filler));
        let mut rows: Vec<(usize, &str)> = lines.skip_while(|(_, line)| !is_row(line)).collect();
        rows.truncate(rows.iter().rposition(|(_, line)| is_row(line)).map_or(0, |last| last + 1));

        let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        let mut cells = Vec::new();
        for (row, &(line, text)) in rows.iter().enumerate() {
            // Pasting often drops the first line's indent.
            if row > 1 && indent(text) != indent(rows[1].1)
                || row == 1 && indent(text) < indent(rows[0].1)
            {
                return Err(SketchError::UnevenSpaces(line));
            }
            for (col, found) in symbols(text, line)?.into_iter().enumerate() {
                if row.max(col) >= Self::MAX_SIDE {
                    return Err(SketchError::TooLarge);
                }
                let mark = mark(found).ok_or(SketchError::UnknownMark { line, found })?;
                cells.push(((col as i32, row as i32), mark));
            }
        }

        let sketch = Self { cells };
        let first = sketch.entrance().next().ok_or(SketchError::NoEntrance)?;
        let is_near = |(col, row): Spot| col.abs_diff(first.0) <= 1 && row.abs_diff(first.1) <= 1;
        if sketch.entrance().all(is_near) { Ok(sketch) } else { Err(SketchError::NoEntrance) }
    }
}
