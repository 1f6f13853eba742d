//! An answer's document in 80 columns.

use std::io::{self, Write};

use anstyle::Style;
use mansion_answer::{Document, Part, Stop, Table, TableColumn, Text};
use mansion_base::text;
use textwrap::{Options, WordSplitter};

use super::{grids, printable};

const WIDTH: usize = 80;
const INDENT: usize = 2;
const BOLD: Style = Style::new().bold();

pub fn write(out: &mut impl Write, document: Document<'_>) -> io::Result<()> {
    for (number, section) in document.enumerate() {
        if number > 0 {
            writeln!(out)?;
        }
        section.into_iter().try_for_each(|part| write_part(out, part))?;
    }
    Ok(())
}

fn write_part(out: &mut impl Write, part: Part<'_>) -> io::Result<()> {
    match part {
        Part::Headline(text) => writeln!(out, "{BOLD}{}{BOLD:#}", wrapped(&text, "", 0)),
        Part::Paragraph(text) => writeln!(out, "{}", wrapped(&text, "", 0)),
        Part::List(entries) => {
            let width = INDENT + entries.iter().map(|entry| entry.0.len()).max().unwrap_or(0);
            entries.iter().try_for_each(|(label, text)| {
                writeln!(out, "{}", wrapped(text, &format!("{label:>width$}  "), width + 2))
            })
        }
        Part::Table(table) => write_table(out, table),
        Part::Room(stop) => write_stop(out, &stop),
        Part::Command { label, line } => {
            let text = text![label, ": ", mansion_base::wording::unbroken(line)];
            writeln!(out, "{}", wrapped(&text, "", 2))
        }
        Part::FloorPlan(plan) => write!(out, "{}", mansion_plot::terminal_plan(plan.guide())),
        Part::Grids(side_by_side) => grids::write(out, &side_by_side),
    }
}

/// `text` after `lead`, with the following lines indented. Coordinates stay on one line.
fn wrapped(text: &Text, lead: &str, indent: usize) -> String {
    let indent = " ".repeat(indent);
    let options = Options::new(WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    let options = options.initial_indent(lead).subsequent_indent(&indent);
    let wrap = |text: &str| {
        textwrap::wrap(&printable(text), &options).into_iter().map(Into::into).collect()
    };
    text.wrapped(wrap).join("\n")
}

fn write_table(out: &mut impl Write, Table { columns, rows }: Table<'_>) -> io::Result<()> {
    let titles = columns.iter().map(|column| column.title.clone()).collect();
    let mut lines =
        [titles].into_iter().chain(rows).map(|cells| TableColumn::line(&columns, cells));
    lines.try_for_each(|line| writeln!(out, "{}", printable(&line)))
}

fn write_stop(out: &mut impl Write, stop: &Stop) -> io::Result<()> {
    writeln!(out, "{}", wrapped(&stop.summary(), &format!("  {BOLD}{}{BOLD:#}, ", stop.name), 4))?;
    let paragraphs = stop.warning.map(Text::from).into_iter().chain([stop.directions.clone()]);
    paragraphs.into_iter().try_for_each(|text| writeln!(out, "{}", wrapped(&text, "    ", 4)))
}
