//! The plan in characters.

mod sheet;

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use mansion_base::text;
use mansion_layout::{Floor, Guide, Room, Stop, Template};
use textwrap::{Options, WordSplitter};

use self::sheet::{PITCH, Sheet};
use super::axes;

const WIDTH: usize = 80;
const INDENT: &str = "    ";

const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const SECRET: Style = AnsiColor::Cyan.on_default().bold();
const LAVA: Style = AnsiColor::Yellow.on_default().bold();
const STAIRS: Style = AnsiColor::Green.on_default().bold();
const HALLWAY: Glyph = ('░', AnsiColor::Red.on_default());
const CUT_OFF: Glyph = ('▓', FAINT);

type Glyph = (char, Style);

/// Draws every floor of a mansion in 80 columns with north up, each beside a key to its rooms,
/// and then gives the directions.
///
/// The text has ANSI colour codes, and says as much when they are stripped.
pub fn terminal_plan<'a>(mansion: impl Into<Guide<'a>>) -> String {
    let guide = mansion.into();
    let placed = guide.placed();
    let frame = axes::frame_of(placed);
    let [xs, zs] = axes::coordinates(placed, frame);
    let margin = zs.iter().map(String::len).max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for &floor in placed.plan().floors() {
        let height = axes::standing_height(placed, floor).map(|y| format!(", {y}"));
        lines.push(format!("{BOLD}Floor {floor}{BOLD:#}{}", height.unwrap_or_default()));
        lines.push(format!("{FAINT}{:>margin$}{}{FAINT:#}", "x", ruler(&xs)));

        let mut sheet = Sheet::of(placed, frame, floor);
        let key = sheet.name_rooms(&guide, floor);
        sheet.point_at_walls(&guide, floor);
        let blank = " ".repeat(sheet.rows[0].len());
        let built = frame.span(placed.plan().grid(floor).built());
        let shown = (built.top * PITCH.1) as usize..(built.bottom * PITCH.1 + 1) as usize;
        for line in 0..shown.len().max(key.len()) {
            let place = Some(shown.start + line).filter(|place| shown.contains(place));
            let axis = match place.filter(|place| place % 2 == 1).map(|place| &zs[place / 2]) {
                Some(z) if line == 1 => format!("{FAINT}z{z:>0$}{FAINT:#}", margin - 1),
                Some(z) => format!("{FAINT}{z:>margin$}{FAINT:#}"),
                None => " ".repeat(margin),
            };
            let row = place.map_or_else(|| blank.clone(), |place| styled(&sheet.rows[place]));
            lines.push(format!("{axis} {row}   {}", key.get(line).map_or("", String::as_str)));
        }
        lines.push(String::new());
    }
    if !placed.plan().floors().contains(&Floor::Third) {
        lines.extend([Guide::NO_THIRD_FLOOR.to_owned(), String::new()]);
    }
    lines.extend(legend(&guide));
    let mut teleport = guide.teleport().map(|(_, command)| command);
    for stop in guide.stops() {
        lines.extend(directions(&guide, stop, teleport.take()));
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// As many of the columns' coordinates as fit, each starting over its cell.
fn ruler(xs: &[String]) -> String {
    let longest = xs.iter().map(String::len).max().unwrap_or(0);
    let stride = (longest + 1).div_ceil(PITCH.0 as usize);
    let width = stride * PITCH.0 as usize;
    let labels: String = xs.iter().step_by(stride).map(|x| format!("{x:<width$}")).collect();
    format!("  {}", labels.trim_end())
}

fn styled(glyphs: &[Glyph]) -> String {
    glyphs.chunk_by(|a, b| a.1 == b.1).fold(String::new(), |mut line, run| {
        let (text, style): (String, _) = (run.iter().map(|glyph| glyph.0).collect(), run[0].1);
        write!(line, "{style}{text}{style:#}").expect("writing to a string cannot fail");
        line
    })
}

fn legend(guide: &Guide<'_>) -> [String; 2] {
    let (placed, mut symbols) =
        (guide.placed(), format!("{} hallway   ─ ─ door", styled(&[HALLWAY; 3])));
    if guide.has_cut_off() {
        symbols += &format!("   {} cut-off hallway", styled(&[CUT_OFF; 3]));
    }
    if placed.plan().secret_rooms().next().is_some() {
        symbols += &format!("   {SECRET}*1*{SECRET:#} secret room");
    }
    if guide.stops().iter().any(|stop| stop.dig.is_some()) {
        symbols += &format!("   {SECRET}→{SECRET:#} way to dig");
    }
    [symbols, format!("North is up, and the front door faces {}.", placed.front().name())]
}

fn directions(guide: &Guide<'_>, stop: &Stop, teleport: Option<String>) -> Vec<String> {
    let numbered = stop.room.and_then(|room| Some(numbered_symbol(guide.number_of(room)?, room)));
    let symbol = styled(&numbered.unwrap_or(vec![CUT_OFF; 3]));
    let options = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
    let options = options.subsequent_indent(INDENT);
    let wrap = |text: &str| textwrap::wrap(text, &options).into_iter().map(Into::into).collect();

    let title = text![format!("{symbol} {BOLD}{}{BOLD:#}, ", stop.name), stop.summary()];
    let mut lines = [vec![String::new()], title.wrapped(wrap)].concat();
    for text in [stop.warning.into(), stop.directions.clone(), teleport.into()] {
        if !text.is_empty() {
            lines.extend(text![INDENT, text].wrapped(wrap));
        }
    }
    lines
}

fn symbol(text: &str, style: Style) -> Vec<Glyph> {
    text.chars().map(|character| (character, style)).collect()
}

fn numbered_symbol(number: usize, room: Room) -> Vec<Glyph> {
    symbol(&format!("{number:*^3}"), if room.template() == Template::LAVA { LAVA } else { SECRET })
}
