//! `search --seeds` on the lists that hunters have. The reader's own tests hold the many forms.

use std::{fs, process::Stdio};

use serde_json::Value;
use tempfile::tempdir;

use crate::{Outcome, mansion, outcome, search};

/// The first two hits of `search lava` in the README, and of the same search in 1.16.5 by release 0.1.
const NEW: [&str; 2] = ["58546795155816457", "6473924464345108"];
const OLD: &str = "38562071809359892";

/// The outcome with `list` in a file, which must be the same as with it on standard input.
fn filtered(list: &str, flags: &str) -> Outcome {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("list"), list).unwrap();
    let piped = outcome(mansion(&format!("search lava --seeds - {flags}"), &[]).write_stdin(list));
    let read =
        outcome(mansion(&format!("search lava --seeds list {flags}"), &[]).current_dir(&folder));
    assert_eq!((piped.status, &piped.stdout), (read.status, &read.stdout));
    read
}

fn world_of(list: &str, flags: &str) -> String {
    let json: Value =
        serde_json::from_str(&filtered(list, &format!("--format json {flags}")).stdout).unwrap();
    format!("{} {}", json["version"].as_str().unwrap(), json["world_type"].as_str().unwrap())
}

#[test]
fn the_viewers_lines_set_the_world_unless_a_flag_does() {
    let list = format!("#Version: 4.1.2\n#MC:    1.16\n#Large: 0\n{OLD}\n");
    assert_eq!(filtered(&list, "").stdout.trim(), OLD);
    assert_eq!(filtered(&list, "--mc 26.3").stdout, "");
    for (lines, flags, world) in [
        ("#MC: 1.16", "", "1.16.5 default"),
        ("#MC: 1.16.1\n#Large: 1", "", "1.16.1 large-biomes"),
        ("#MC: 1.21 WD\n#Large: 1", "--world-type default", "1.21.4 default"),
        ("#MC: Beta 1.7\n#Large: 1", "--mc 1.20.1", "1.20.1 large-biomes"),
    ] {
        assert_eq!(world_of(&format!("{lines}\n5\n"), flags), world);
    }
    assert!(filtered(&list, "--edition bedrock").stderr.contains("in Bedrock Edition"));
    let unknown = filtered("#MC: Beta 1.7\n5\n", "");
    assert!(unknown.status == 2 && unknown.stderr.contains("--mc"), "{}", unknown.stderr);
}

#[test]
fn a_resumed_list_keeps_the_version_that_it_began_in() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    fs::write(here.join("list"), format!("#MC: 1.16\n{}\n{OLD}\n{}\n", NEW[0], NEW[1])).unwrap();
    // The flag makes the checkpoint that release 0.1 made without it.
    for (name, at_first, whole) in [("a", "--mc 26.3", "--mc 26.3"), ("b", "", "--mc 1.16.5")] {
        let resumable = format!("search lava --seeds list --out {name} --checkpoint {name}.json");
        search::answer(here, &format!("{resumable} --limit 1 {at_first}"));
        search::answer(here, &resumable);
        let whole = search::answer(here, &format!("search lava --seeds list {whole}"));
        assert_eq!(search::read(here, name), whole);
    }
}

#[test]
fn a_doubtful_column_must_be_named() {
    let list = format!("left,right\n{0},{1}\n{0},5\n", NEW[0], NEW[1]);
    let refused = filtered(&list, "");
    assert_eq!((refused.status, &*refused.stdout), (2, ""));
    assert!(refused.stderr.contains("line 2") && refused.stderr.contains("--column"));
    for column in ["2", "Right"] {
        let read = filtered(&list, &format!("--column {column}"));
        assert_eq!((read.status, read.stdout.trim()), (0, NEW[1]));
    }
    assert_eq!(filtered(&list, "--column middle").status, 2);
}

#[test]
fn a_list_cut_to_15_digits_is_refused() {
    let refused = filtered("58546795155816400\n6473924464345100\n", "--format csv");
    assert_eq!((refused.status, &*refused.stdout), (2, ""));
    assert!(refused.stderr.contains("15 digits"));
}

#[test]
fn our_own_results_read_back_in_every_format() {
    let here = std::path::Path::new(".");
    let seeds = search::answer(here, "search lava --limit 5");
    for format in ["text", "csv", "json", "csv --show evoker,vex-trim", "json --show evoker"] {
        let results = search::answer(here, &format!("search lava --limit 5 --format {format}"));
        let read = filtered(&results, "");
        assert_eq!((read.status, &read.stdout), (0, &seeds), "{format}");
        let none = search::answer(here, &format!("search lava --families 1 --format {format}"));
        assert_eq!(filtered(&none, "").status, 0, "{format}");
    }
}

#[test]
fn a_silent_pipe_holds_up_neither_a_slip_nor_the_time() {
    for (words, status) in [("lvaa", 2), ("lava --time 1s", 0)] {
        let mut search = search::process(".".as_ref(), &format!("search {words} --seeds -"));
        let mut child = search.stdin(Stdio::piped()).spawn().unwrap();
        let _list = child.stdin.take();
        assert_eq!(child.wait().unwrap().code(), Some(status));
    }
}
