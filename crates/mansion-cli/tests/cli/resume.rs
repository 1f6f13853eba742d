//! A search's checkpoint and results file: those of earlier releases, and those at risk.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use serde_json::Value;
use tempfile::tempdir;

use crate::{
    ROOT, data,
    search::{answer, process, read, refusal},
};

const FILES: &str = "--out hits --checkpoint state";

/// A search that has had one seed, which is no hit, and waits for more on standard input.
fn waiting(folder: &Path, words: &str) -> Child {
    let before = read(folder, "state");
    let mut child = process(folder, words).stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"100\n").unwrap();
    wait_until(|| read(folder, "state") != before);
    child
}

fn wait_until(is_so: impl Fn() -> bool) {
    for _ in 0..6000 {
        if is_so() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("waited for a minute");
}

/// The seeds of a results file in any format.
fn seeds_in(results: &str) -> Vec<&str> {
    let starts = results.lines().map(|line| line.trim_start_matches("  {\"seed\": \""));
    let first_cells = starts.filter_map(|line| line.split([',', '"']).next());
    first_cells.filter(|cell| cell.parse::<i64>().is_ok()).collect()
}

/// The files, and the seeds of an unbroken run, are from the program that wrote format 1.
#[test]
fn format_1_resumes_to_the_same_hits() {
    for case in data("resume/searches.csv") {
        let (folder, name) = (tempdir().unwrap(), &case["name"]);
        let (here, kept) = (folder.path(), Path::new(ROOT).join("data/resume"));
        fs::copy(kept.join("list.txt"), here.join("list.txt")).unwrap();
        fs::copy(kept.join(format!("{name}.hits")), here.join("hits")).unwrap();
        fs::copy(kept.join(format!("{name}.checkpoint")), here.join("state")).unwrap();
        let (before, expected) = (read(here, "hits"), Vec::from_iter(case["seeds"].split(' ')));
        let search = format!("search {}", case["arguments"]);

        for limit in [expected.len() - 1, expected.len()] {
            answer(here, &format!("{search} --limit {limit} {FILES}"));
        }
        let after = read(here, "hits");
        assert_eq!(seeds_in(&after), expected, "{name}");
        assert!(after.starts_with(before.split("\n]").next().unwrap()), "{name}");
        assert!(read(here, "state").contains("\"mansion_checkpoint\": 2"));
        // Before 1.18, release 0.1 left the height out.
        if !search.contains("--mc") {
            assert_eq!(after, answer(here, &format!("{search} --limit {}", expected.len())));
        }
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_before_a_resumed_search_has_caught_up_harms_nothing() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    let seeds = answer(here, "search lava --limit 3");
    fs::write(here.join("list"), format!("100\n{seeds}")).unwrap();
    let search = format!("search lava --format json {FILES} --seeds");
    let mut killed = waiting(here, &format!("{search} -"));
    let before_any_hit = read(here, "state");
    killed.stdin.as_mut().unwrap().write_all(seeds.as_bytes()).unwrap();
    wait_until(|| seeds_in(&read(here, "hits")).len() == 3);
    killed.kill().unwrap();
    killed.wait().unwrap();
    fs::write(here.join("state"), &before_any_hit).unwrap();

    // Its list stops short of the hits, so it can't catch up.
    let mut resumed = waiting(here, &format!("{search} -"));
    let _list = resumed.stdin.take();
    let ctrl_c = format!("kill -INT {}", resumed.id());
    std::process::Command::new("sh").args(["-c", &ctrl_c]).status().unwrap();
    assert_eq!(resumed.wait().unwrap().code(), Some(130));
    let json: Value = serde_json::from_str(&read(here, "hits")).unwrap();
    assert_eq!(json["hits"].as_array().unwrap().len(), 3);

    answer(here, &format!("{search} list"));
    assert_eq!(read(here, "hits"), answer(here, "search lava --format json --seeds list"));
}

#[test]
fn digits_that_were_added_to_the_results_are_never_removed() {
    for format in ["text", "csv", "json"] {
        let folder = tempdir().unwrap();
        let (here, search) = (folder.path(), format!("search lava --format {format} {FILES}"));
        answer(here, &format!("{search} --limit 2"));
        let before = (read(here, "hits") + "123456789", read(here, "state"));
        fs::write(here.join("hits"), &before.0).unwrap();
        for limit in [2, 4] {
            assert!(
                refusal(here, &format!("{search} --limit {limit}")).contains("more at its end")
            );
            assert_eq!((read(here, "hits"), read(here, "state")), before);
        }
    }
}

#[test]
fn a_second_search_keeps_off_the_files_of_one_that_has_no_hit_yet() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    let mut first = process(here, &format!("search lava --seeds - {FILES}"));
    let mut first = first.stdin(Stdio::piped()).spawn().unwrap();
    wait_until(|| here.join("hits.lock").exists());
    for files in ["--out hits", "--out hits --checkpoint own", "--checkpoint hits", "--out state"] {
        assert!(refusal(here, &format!("search lava --limit 1 {files}")).contains("in use"));
    }
    first.stdin.as_mut().unwrap().write_all(b"100\n").unwrap();
    wait_until(|| !read(here, "state").is_empty());
    assert!(refusal(here, "search lava --limit 1 --out hits").contains("in use"));
    let seed = answer(here, "search lava --limit 1");
    first.stdin.take().unwrap().write_all(seed.as_bytes()).unwrap();
    assert!(first.wait().unwrap().success());
    assert_eq!((read(here, "hits"), fs::read_dir(here).unwrap().count()), (seed, 2));
}

#[cfg(unix)]
#[test]
fn a_link_is_the_file_that_it_leads_to() {
    use std::os::unix::fs::symlink;

    let folder = tempdir().unwrap();
    let here = folder.path();
    symlink("state", here.join("to-state")).unwrap();
    fs::write(here.join("empty"), "").unwrap();
    fs::hard_link(here.join("empty"), here.join("twin")).unwrap();
    for (files, cause) in [
        ("--out to-state --checkpoint state", "two different files"),
        ("--out state --checkpoint to-state", "two different files"),
        ("--out twin --checkpoint empty", "through a link"),
        ("--out state.lock --checkpoint state", "in use"),
    ] {
        assert!(
            refusal(here, &format!("search lava --limit 1 {files}")).contains(cause),
            "{files}"
        );
    }
    answer(here, "search lava --limit 1 --checkpoint to-state");
    assert!(here.join("to-state").is_symlink() && read(here, "state").contains("\"hits\": 1"));
}

#[test]
fn a_lock_that_cannot_be_taken_stops_the_search() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    fs::create_dir(here.join("state.lock")).unwrap();
    refusal(here, &format!("search lava --limit 1 {FILES}"));
    assert_eq!(fs::read_dir(here).unwrap().count(), 1);
}

#[test]
fn a_changed_checkpoint_is_refused_but_other_line_ends_are_no_change() {
    let folder = tempdir().unwrap();
    let (here, search) = (folder.path(), format!("search lava {FILES}"));
    answer(here, &format!("{search} --limit 2"));
    let state = read(here, "state");
    for (old, new) in
        [("\"done\": 2", "\"done\": 1"), ("point\": 2", "point\": 1"), ("checksum", "check")]
    {
        fs::write(here.join("state"), state.replace(old, new)).unwrap();
        assert!(refusal(here, &format!("{search} --limit 3")).contains("checksum"), "{new}");
    }
    fs::write(here.join("state"), format!("\u{FEFF}{}", state.replace('\n', "\r\n"))).unwrap();
    answer(here, &format!("{search} --limit 3"));
    assert_eq!(read(here, "hits"), answer(here, "search lava --limit 3"));
}
