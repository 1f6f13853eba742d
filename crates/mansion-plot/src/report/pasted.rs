//! The table of rooms, ready to paste into a document or a wiki.

use mansion_base::wording::{counted, percent};
use mansion_layout::{Floor, Template};
use mansion_stats::{Analysis, Chance, Distribution, Method, RoomSet, Subject, has_exact_sums};

use super::{Citation, coverage::can_be_on};

/// The file names of the tables that [`room_tables`] gives.
pub const ROOM_TABLES: [&str; 2] = ["rooms.md", "rooms.wikitext"];

const WORDS: [&str; 4] = ["Room", "Template", "Size", "Secret"];
const NUMBERS: [&str; 5] = ["Any floor", "Floor 1", "Floor 2", "Floor 3", "Per mansion"];
const LAST: &str = "Contents";

/// Every room of the analysis's version, in Markdown and in wikitext. The chances are exact
/// wherever the edition has exact sums, even if the analysis is a sample.
pub fn room_tables(analysis: &Analysis) -> [String; 2] {
    let version = analysis.version();
    let rooms = Template::all().filter(|template| template.is_in(version));
    let rows = Vec::from_iter(rooms.map(|template| Row::of(analysis, template)));

    let is_exact = has_exact_sums(version.edition());
    let method = if is_exact { Method::Exact } else { analysis.method() };
    let Citation { program, game, method, command } = Citation::new(version, method, true);
    let caption = format!("Woodland mansion rooms in {game}");
    let margin = analysis.sample_size().filter(|_| !is_exact).map(|size| {
        let widest = rows.iter().map(|row| row.margin).fold(0.0, f64::max);
        format!(
            " The chances are sampled, not exact: with {}, a 95% interval reaches up to {:.2} \
             percentage points to each side.",
            counted(size, "mansion"),
            100.0 * widest,
        )
    });
    let source = format!(
        "A chance is that of a mansion having at least one such room, and \"per mansion\" is their \
         average number.{} Made by {program} from {method}, with the command",
        margin.unwrap_or_default(),
    );
    [
        format!("**{caption}**\n\n{}\n{source} `{command}`.\n", markdown(&rows)),
        format!("{}\n{source} <code>{command}</code>.\n", wikitext(&caption, &rows)),
    ]
}

struct Row {
    words: [&'static str; WORDS.len()],
    /// Each as it is shown, and the value that it is sorted by.
    numbers: Vec<(String, f64)>,
    contents: String,
    /// How far the widest of its intervals reaches from its chance.
    margin: f64,
}

impl Row {
    fn of(analysis: &Analysis, template: Template) -> Self {
        let (rooms, version) = (RoomSet::Template(template), analysis.version());
        let exact = |floor| Distribution::exact(Subject::Room(template), floor, version);
        let chance = |floor| exact(floor).map_or(analysis.has(rooms, floor), |it| it.at_least(1));
        let mean = exact(None).map_or(analysis.rooms_per_mansion(template, None), |it| it.mean());

        let (mut numbers, mut margin) = (Vec::new(), 0.0_f64);
        for floor in [None].into_iter().chain(Floor::ALL.map(Some)) {
            let chance: Chance = chance(floor);
            let share = chance.probability();
            if floor.is_none_or(|floor| can_be_on(analysis, rooms, floor)) {
                numbers.push((percent(share, 3, 4), share));
                let (low, high) = chance.interval().unwrap_or((share, share));
                margin = margin.max(high - share).max(share - low);
            } else {
                numbers.push(("–".into(), 0.0));
            }
        }
        numbers.push((format!("{mean:.3}"), mean));

        let mut contents = template.contents(version);
        contents.extend(template.furnishings().iter().map(|&it| it.to_owned()));
        let secret = if template.is_secret() { "yes" } else { "no" };
        let words = [template.name(), template.id(), template.size().id(), secret];
        Self { words, numbers, contents: contents.join(", "), margin }
    }
}

fn markdown(rows: &[Row]) -> String {
    let line = |cells: &[&[&str]]| format!("| {} |\n", cells.concat().join(" | "));
    let mut table = line(&[&WORDS, &NUMBERS, &[LAST]]);
    table += &line(&[&WORDS.map(|_| "---"), &NUMBERS.map(|_| "---:"), &["---"]]);
    for Row { words: [name, id, size, secret], numbers, contents, .. } in rows {
        let numbers = Vec::from_iter(numbers.iter().map(|number| number.0.as_str()));
        table += &line(&[&[name, &format!("`{id}`"), size, secret], &numbers, &[contents]]);
    }
    table
}

fn wikitext(caption: &str, rows: &[Row]) -> String {
    let numbers = NUMBERS.map(|title| format!("data-sort-type=\"number\" | {title}"));
    let mut table = format!("{{| class=\"wikitable sortable\"\n|+ {caption}\n|-\n");
    table += &format!("! {} !! {} !! {LAST}\n", WORDS.join(" !! "), numbers.join(" !! "));
    for Row { words: [name, id, size, secret], numbers, contents, .. } in rows {
        table += &format!("|-\n| {name} || <code>{id}</code> || {size} || {secret}");
        for (text, value) in numbers {
            table += &format!(" || data-sort-value=\"{value:.6}\" | {}", text.replace('<', "&lt;"));
        }
        table += format!(" || {contents}").trim_end();
        table.push('\n');
    }
    table + "|}\n"
}
