//! An answer's document as plain values.

use mansion_answer::{self as answer, Action, Answer, Block, Setting, Severity, Text};
use serde::Serialize;
use tsify::Tsify;

use crate::fields::Field;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Span {
    Plain {
        text: String,
    },
    Unbroken {
        text: String,
    },
    /// `copy` is as the game's commands take it.
    Coordinates {
        text: String,
        copy: String,
    },
    Field {
        field: Field,
    },
    Edition {
        id: &'static str,
        text: String,
    },
    ShowAt {
        at: String,
    },
    ShowPlan,
    ShowLoot,
    ShowMap,
    /// Something that only the command has.
    Code {
        text: String,
    },
}

pub fn spans(text: &Text) -> Vec<Span> {
    let span = |span: &answer::Span| {
        let text = span.to_string();
        match *span {
            answer::Span::Plain(_) => Span::Plain { text },
            answer::Span::Unbroken(_) | answer::Span::Place(_) => Span::Unbroken { text },
            answer::Span::Coordinates(Block { x, y: None, z }) => {
                Span::Coordinates { text, copy: format!("{x} ~ {z}") }
            }
            answer::Span::Coordinates(_) => Span::Coordinates { copy: text.clone(), text },
            answer::Span::Setting(Setting::Edition(edition)) => {
                Span::Edition { id: edition.id(), text: edition.to_string() }
            }
            answer::Span::Setting(setting) => {
                Field::of(setting).map_or(Span::Code { text }, |field| Span::Field { field })
            }
            answer::Span::Action(Action::ShowAt(place)) => {
                Span::ShowAt { at: answer::Span::Place(place).to_string() }
            }
            answer::Span::Action(Action::ShowPlan) => Span::ShowPlan,
            answer::Span::Action(Action::ShowLoot) => Span::ShowLoot,
            answer::Span::Action(Action::DrawMap) => Span::ShowMap,
            _ => Span::Code { text },
        }
    };
    text.spans().iter().map(span).collect()
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Part {
    Headline {
        text: Vec<Span>,
    },
    Paragraph {
        text: Vec<Span>,
    },
    List {
        entries: Vec<(String, Vec<Span>)>,
    },
    Table {
        titles: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    Command {
        label: Vec<Span>,
        line: String,
    },
    /// A room, a plan or a grid, which the page draws from values of their own.
    Drawn,
}

impl From<answer::Part<'_>> for Part {
    fn from(part: answer::Part<'_>) -> Self {
        match part {
            answer::Part::Headline(text) => Self::Headline { text: spans(&text) },
            answer::Part::Paragraph(text) => Self::Paragraph { text: spans(&text) },
            answer::Part::List(entries) => Self::List {
                entries: entries.into_iter().map(|(label, text)| (label, spans(&text))).collect(),
            },
            answer::Part::Table(table) => Self::Table {
                titles: table.columns.into_iter().map(|column| column.title).collect(),
                rows: table.rows.collect(),
            },
            answer::Part::Command { label, line } => Self::Command { label: spans(&label), line },
            answer::Part::Room(_) | answer::Part::FloorPlan(_) | answer::Part::Grids(_) => {
                Self::Drawn
            }
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Notice {
    warns: bool,
    text: Vec<Span>,
}

/// For a view that has no document.
pub fn every_notice(all: Vec<answer::Notice>) -> Vec<Notice> {
    let notice = |it: answer::Notice| Notice {
        warns: it.severity == Severity::Warning,
        text: spans(&it.text),
    };
    all.into_iter().map(notice).collect()
}

/// An answer in words.
#[derive(Serialize, Tsify)]
pub struct Words {
    sections: Vec<Vec<Part>>,
    notices: Vec<Notice>,
}

impl Words {
    pub fn of(answer: &impl Answer) -> Self {
        let section = |parts: Vec<_>| parts.into_iter().map(Part::from).collect();
        let sections = answer.document().map(section).collect();
        let mut beside = answer.notices();
        beside.retain(|notice| notice.severity != Severity::Context);
        Self { sections, notices: every_notice(beside) }
    }
}
