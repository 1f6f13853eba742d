//! The `mansion` command, run as users run it.

mod answers;
mod bedrock;
mod cities;
mod docs;
mod guess;
mod hunts;
mod input;
mod lists;
mod loot;
mod packs;
mod pictures;
mod releases;
mod report;
mod report_folder;
mod resume;
mod saves;
mod search;
mod snapshots;
mod spread;

use std::{collections::HashMap, path::Path};

use assert_cmd::Command;
use serde_json::Value;

/// The repository's top folder.
const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

type Row = HashMap<String, String>;

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

/// The command with the words of `line`, and then `more`, which may hold spaces.
fn mansion(line: &str, more: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mansion"));
    command.args(line.split_whitespace()).args(more);
    command
}

fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn answer(line: &str, more: &[&str]) -> String {
    let Outcome { status, stdout, stderr } = outcome(&mut mansion(line, more));
    assert_eq!(status, 0, "{line}: {stderr}");
    stdout
}

fn refusal(line: &str, more: &[&str]) -> String {
    let Outcome { status, stdout, stderr } = outcome(&mut mansion(line, more));
    assert_eq!((status, &*stdout), (2, ""), "{line}: {stderr}");
    stderr
}

fn json(line: &str, more: &[&str]) -> Value {
    serde_json::from_str(&answer(&format!("{line} --format json"), more)).unwrap()
}

fn rows(text: &str) -> Vec<Row> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn table(line: &str) -> Vec<Row> {
    rows(&answer(line, &["--format", "csv"]))
}

fn data(path: &str) -> Vec<Row> {
    rows(&std::fs::read_to_string(format!("{ROOT}/data/{path}")).unwrap())
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}
