//! From the text of a sketch to its marks, however it was typed, saved or passed on.

use std::sync::LazyLock;

use mansion_layout::{Board, Floor};
use regex_lite::Regex;

use super::{
    marks::Mark,
    sketch::{Sketch, SketchError},
};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// A line with its number, counted from 1.
type Line<'a> = (usize, &'a str);

/// The marks of `text`, by floor, row and column.
pub(super) fn blocks(text: &str) -> Result<[Vec<Vec<Mark>>; 3], SketchError> {
    // Word processors turn three dots into one character, and chats quote and escape.
    let text = text.replace(['\u{FEFF}', '\u{200B}', '`', '\\'], "").replace('…', "...");
    let text = text.replace('×', "x").replace('\u{A0}', " ").replace("\r\n", "\n");
    let is_rule = |line: &str| {
        !is_empty_row(line) && line.chars().all(|c| is_filler(c) || "-=+:>".contains(c))
    };
    let lines: Vec<Line> =
        (1..).zip(text.split(['\n', '\r'])).filter(|it| !is_rule(it.1)).collect();

    let mut blocks: [Vec<Vec<Mark>>; 3] = Default::default();
    for section in lines.chunk_by(|_, (_, next)| heading(next).is_none()) {
        let ((line, _), number) = (section[0], heading(section[0].1));
        let rows = rows(&section[usize::from(number.is_some())..])?;
        if !rows.is_empty() {
            let floor = Floor::from_number(number.unwrap_or(1));
            let floor = floor.ok_or(SketchError::UnknownFloor(line))?;
            if !std::mem::replace(&mut blocks[floor.index()], rows).is_empty() {
                return Err(SketchError::RepeatedFloor(floor));
            }
        }
    }
    Ok(blocks)
}

/// The number of the floor that a line such as `Floor 2:` or `**second floor**` names.
fn heading(line: &str) -> Option<u8> {
    static HEADING: LazyLock<Regex> = LazyLock::new(|| {
        let forms = [
            r"(?:floor|level)[\s,;:#_]*(\d|one|two|three|i{1,3})\b",
            r"(ground|first|1st|second|2nd|third|3rd|top)[ -](?:floor|level)",
            r"^\W*(f\d|\df|1st|2nd|3rd|upstairs)\W*$",
        ];
        Regex::new(&forms.join("|")).expect("the pattern is valid")
    });
    let line = line.to_lowercase();
    let (_, [name]) = HEADING.captures(&line)?.extract();
    match name {
        "ground" | "first" | "one" | "i" => Some(1),
        "second" | "upstairs" | "two" | "ii" => Some(2),
        "third" | "top" | "three" | "iii" => Some(3),
        _ => name.trim_matches(char::is_alphabetic).parse().ok(),
    }
}

/// The rows among the lines of one block, between any titles and remarks.
fn rows(block: &[Line]) -> Result<Vec<Vec<Mark>>, SketchError> {
    let (empty, filled): (Vec<Line>, Vec<Line>) = block.iter().partition(|it| is_empty_row(it.1));
    let lines = without_remarks(without_labels(&filled)).into_iter();
    let mut lines: Vec<Line> = lines.skip_while(|(_, line)| !is_row(line)).collect();
    lines.truncate(lines.iter().rposition(|(_, line)| is_row(line)).map_or(0, |last| last + 1));

    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let mut rows = Vec::new();
    for (row, &(line, text)) in lines.iter().enumerate() {
        // Pasting often drops the first line's indent.
        if row > 1 && indent(text) != indent(lines[1].1)
            || row == 1 && indent(text) < indent(lines[0].1)
        {
            return Err(SketchError::UnevenSpaces(line));
        }
        let symbols = symbols(text, line)?;
        if row >= Sketch::MAX_SIDE || symbols.len() > Sketch::MAX_SIDE {
            return Err(SketchError::TooLarge);
        }
        let mark = |found| Mark::from_symbol(found).ok_or(SketchError::UnknownMark { line, found });
        rows.push((line, symbols.into_iter().map(mark).collect::<Result<_, _>>()?));
    }
    Ok(with_empty_rows(rows, empty.iter().map(|&(line, _)| line)))
}

/// A table's row whose cells are all empty.
fn is_empty_row(line: &str) -> bool {
    line.chars().all(is_filler) && line.matches(SEPARATORS).count() > 1
}

/// Puts a row of `?` among the numbered `rows` for the `empty` lines, as far as a floor has room
/// for them. The others only space the sheet out: first those below, then those above.
fn with_empty_rows(
    mut rows: Vec<(usize, Vec<Mark>)>,
    empty: impl Iterator<Item = usize>,
) -> Vec<Vec<Mark>> {
    let (Some(&(top, _)), Some(&(bottom, _))) = (rows.first(), rows.last()) else {
        return Vec::new();
    };
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    let height = if width > Board::ROWS.into() { Board::ROWS } else { Board::COLS };
    let room = usize::from(height).saturating_sub(rows.len());
    let (mut kept, mut around): (Vec<_>, Vec<_>) = empty.partition(|it| (top..bottom).contains(it));
    if kept.len() <= room {
        around.sort_by_key(|&line| (line > bottom, line.abs_diff(top)));
        kept.extend(around);
        rows.extend(kept.into_iter().take(room).map(|line| (line, vec![Mark::Unseen; width])));
        rows.sort_by_key(|&(line, _)| line);
    }
    rows.into_iter().map(|(_, row)| row).collect()
}

/// The lines without words after a row, which shows in that it is as long as a row beside it.
fn without_remarks(mut lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    let are_marks =
        |text: &str| text.chars().all(|c| is_filler(c) || Mark::from_symbol(c).is_some());
    let row_of = |line: &str| {
        let word = line.split_whitespace().next()?;
        (word.len() > 2 && are_marks(word)).then_some(word.len())
    };
    let lengths: Vec<_> = lines.iter().map(|(_, line)| row_of(line)).collect();
    for (index, (_, line)) in lines.iter_mut().enumerate() {
        let mut beside = [index.wrapping_sub(1), index + 1].into_iter();
        if let Some(length) = lengths[index].filter(|_| !are_marks(line))
            && beside.any(|other| lengths.get(other) == Some(&Some(length)))
        {
            *line = &line[..line.len() - line.trim_start().len() + length];
        }
    }
    lines
}

/// The lines without what stands before a row: its number, a chat's `>`, or a time and a name.
/// That is a label, and not a title, if the next or the last line has one too or is as long.
fn without_labels<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    static LABEL: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"^(.*[>:\])] *|[ |"]*\d+"? *[,;\t|]?)"#).expect("the pattern is valid")
    });
    let split = |line: &'a str| line.split_at(LABEL.find(line).map_or(0, |label| label.end()));
    let parts: Vec<(&str, &str)> = lines.iter().map(|&(_, line)| split(line)).collect();
    let mut bare = lines.to_vec();
    for (index, pair) in parts.windows(2).enumerate() {
        let [(label, row), (next_label, next_row)] = [pair[0], pair[1]];
        let are_labelled = !label.is_empty() && !next_label.is_empty();
        if is_row(row)
            && is_row(next_row)
            && (are_labelled || row.trim().len() == next_row.trim().len())
        {
            (bare[index].1, bare[index + 1].1) = (row, next_row);
        }
    }
    bare
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c) || c == '"'
}

/// Whether a line is a row of the picture, perhaps with a slip in it, and not a title or a remark.
fn is_row(line: &str) -> bool {
    let (mut signs, mut halls, mut letters, mut others) = (0, 0, 0, 0);
    for symbol in line.chars().filter(|&c| !is_filler(c)) {
        match Mark::from_symbol(symbol) {
            Some(Mark::Hall) => halls += 1,
            Some(_) if symbol.is_alphabetic() => letters += 1,
            Some(_) => signs += 1,
            None => others += 1,
        }
    }
    // Words are full of the letters that are marks, and a lone N or S is a compass.
    let is_all_marks = others == 0 && signs + halls + letters > 1;
    is_all_marks || signs + halls > letters + others || signs + letters > 4 * others.max(1)
}

/// One character for each cell of a row.
fn symbols(line: &str, number: usize) -> Result<Vec<char>, SketchError> {
    // The bars at the ends of a table's row are its frame.
    let line =
        line.trim_matches(' ').strip_suffix('|').map_or(line, |it| it.trim_start_matches('|'));
    let fields: Vec<&str> = line.split(SEPARATORS).map(|it| it.trim_matches(is_filler)).collect();
    if fields.len() > 1 && fields.iter().all(|field| field.chars().count() <= 1) {
        // A spreadsheet's row, in which an empty field is a cell too.
        return Ok(fields.iter().map(|field| field.chars().next().unwrap_or('?')).collect());
    }
    let groups: Vec<&str> = line.split(is_filler).filter(|group| !group.is_empty()).collect();
    let symbols: Vec<char> = groups.concat().chars().collect();
    let is_one_cell = |group: &&str| group.chars().count() == 1 || group.eq_ignore_ascii_case("ee");
    let are_marks = symbols.iter().all(|&symbol| Mark::from_symbol(symbol).is_some());
    if are_marks && groups.len() > 1 && !groups.iter().all(is_one_cell) {
        return Err(SketchError::UnevenSpaces(number));
    }
    Ok(symbols)
}
