//! Answers go to standard output; warnings and progress go to standard error.

pub mod files;
pub mod machine;
pub mod picture;
pub mod progress;
pub mod prose;

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use clap::ValueEnum;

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

fn tell(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let message = prose::printable(&message.to_string());
    // If standard error is closed, there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

pub fn note(message: impl Display) {
    tell("note", AnsiColor::Cyan, message);
}

pub fn warn(message: impl Display) {
    tell("warning", AnsiColor::Yellow, message);
}

pub fn error(message: impl Display) {
    tell("error", AnsiColor::Red, message);
}
