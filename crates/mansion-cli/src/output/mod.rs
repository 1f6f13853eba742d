//! Answers go to standard output; warnings and progress go to standard error.

mod document;
mod grids;
pub mod picture;
pub mod progress;

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use clap::ValueEnum;
use mansion_answer::{Answer, Notice, Severity};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

/// Standard output. Colour reaches only a terminal, and a closed pipe ends the program quietly.
pub struct Stdout(AutoStream<io::Stdout>);

/// Standard output with a buffer, which the caller flushes.
pub fn stdout() -> BufWriter<Stdout> {
    BufWriter::new(Stdout(anstream::stdout()))
}

fn unless_closed<T>(result: io::Result<T>) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        other => other,
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush())
    }
}

/// Writes `answer` to `out`, and its notices to standard error.
pub fn show(out: &mut impl Write, answer: &impl Answer, format: Format) -> Result<()> {
    let tell = |notice: &Notice| {
        if notice.severity != Severity::Context || format == Format::Csv {
            self::notice(notice);
        }
    };
    let early = answer.notices();
    early.iter().for_each(tell);
    let written = match format {
        Format::Text => document::write(out, answer.document()),
        Format::Csv => answer.write_csv(&mut *out),
        Format::Json => (serde_json::to_writer_pretty(&mut *out, answer).map_err(io::Error::from))
            .and_then(|()| writeln!(out)),
    };
    written.and_then(|()| out.flush()).context("can't write the answer")?;
    answer.notices().iter().filter(|notice| !early.contains(notice)).for_each(tell);
    Ok(())
}

/// Users' text stays text: its control characters never reach the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}")
}

pub fn notice(notice: &Notice) {
    match notice.severity {
        Severity::Warning => tell("warning", AnsiColor::Yellow, notice),
        Severity::Note | Severity::Context => note(notice),
    }
}

fn tell(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let message = printable(&message.to_string());
    // If standard error is closed, there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

pub fn note(message: impl Display) {
    tell("note", AnsiColor::Cyan, message);
}

pub fn error(message: impl Display) {
    tell("error", AnsiColor::Red, message);
}
