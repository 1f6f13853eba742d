//! `mansion search`, held against `check` and `locate`, and killed at random moments.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use mansion_base::random::JavaRandom;
use serde_json::Value;
use tempfile::tempdir;

use crate::{Outcome, mansion, outcome};

/// A search that the test talks to or kills while it runs.
pub fn process(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mansion"));
    command.current_dir(folder).args(words.split(' ')).stderr(Stdio::null());
    command
}

fn ending_with(expected: i32, folder: &Path, words: &str) -> Outcome {
    let outcome = outcome(mansion(words, &[]).current_dir(folder));
    assert_eq!(outcome.status, expected, "{words}: {}", outcome.stderr);
    outcome
}

pub fn answer(folder: &Path, words: &str) -> String {
    ending_with(0, folder, words).stdout
}

pub fn refusal(folder: &Path, words: &str) -> String {
    ending_with(2, folder, words).stderr
}

pub fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap_or_default()
}

#[test]
fn every_hit_passes_check_and_locate() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    let placement =
        r#"{"type": "random_spread", "spacing": 20, "separation": 3, "salt": 9, "frequency": 0.5}"#;
    let set = format!(
        r#"{{"structures": [{{"structure": "mansion", "weight": 1}}], "placement": {placement}}}"#
    );
    fs::write(here.join("set.json"), set).unwrap();
    for world in [
        "--mc 26.3",
        "--mc 1.21.4 --world-type amplified --near -70000,900",
        "--mc 1.18.2 --world-type large-biomes --datapack set.json",
        "--mc 1.12.2",
    ] {
        let hits = answer(
            here,
            &format!("search lava --start -9 --limit 3 --tries 2000 --format csv {world}"),
        );
        assert_eq!(hits.lines().count(), 4);
        for hit in hits.lines().skip(1) {
            let (seed, site) = hit.split_once(',').unwrap();
            let question = format!("{seed} --radius 1000 --room lava {world}");
            answer(here, &format!("check {question} --quiet"));
            let located = answer(here, &format!("locate {question} --format csv"));
            assert!(located.contains(&format!("\n{site},generates")), "{hit}: {located}");
        }
    }
}

#[test]
fn a_search_killed_at_random_moments_loses_and_repeats_nothing() {
    let folder = tempdir().unwrap();
    let (here, mut random) = (folder.path(), JavaRandom::new(1));
    let search = "search secret --start -100 --per-family 2 --limit 6000 --format csv --threads 1";
    let resumable = format!("{search} --out hits --checkpoint state");
    for round in 0..8 {
        let mut child = process(here, &resumable).spawn().unwrap();
        // One run outlasts a save; the others die with hits that no checkpoint knows of.
        let life = random.below(200) + if round == 3 { 1100 } else { 0 };
        thread::sleep(Duration::from_millis(life.into()));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    answer(here, &resumable);
    assert!(read(here, "hits") == answer(here, search));
}

#[test]
fn a_limit_counts_across_resumes_in_every_format() {
    for format in ["text", "csv", "json"] {
        let folder = tempdir().unwrap();
        let (here, search) =
            (folder.path(), format!("search lava --per-family 3 --format {format}"));
        for limit in [2, 2, 7, 4] {
            answer(here, &format!("{search} --limit {limit} --out hits --checkpoint state"));
        }
        assert_eq!(read(here, "hits"), answer(here, &format!("{search} --limit 7")));
    }
}

#[test]
fn a_resumed_search_keeps_its_columns_and_its_sets() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    let (search, files) = ("search lava --format csv", "--out hits --checkpoint state");
    answer(here, &format!("{search} --show evoker --limit 1 {files}"));
    assert!(
        refusal(here, &format!("{search} --show secret --limit 2 {files}")).contains("columns")
    );

    // Release 0.1 passed over a second set, and so wrote the checkpoint of a search without it.
    let placement = r#"{"type": "random_spread", "spacing": 20, "separation": 3, "salt": 9}"#;
    let set = format!(
        r#"{{"structures": [{{"structure": "mansion", "weight": 1}}], "placement": {placement}}}"#
    );
    let pack = crate::packs::pack("data/more/worldgen/structure_set/mansions.json", &set);
    let with_pack = format!("{search} --limit 4 --datapack {}", pack.path().display());
    answer(here, &format!("{with_pack} {files}"));
    assert_eq!(read(here, "hits"), answer(here, &format!("{search} --show evoker --limit 4")));
    assert_ne!(read(here, "hits"), answer(here, &format!("{with_pack} --show evoker")));
}

#[test]
fn a_random_start_is_remembered_and_json_has_seeds_as_strings() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    let seeds = |words: &str| -> Vec<String> {
        let json: Value =
            serde_json::from_str(&answer(here, &format!("search lava --format json {words}")))
                .unwrap();
        json["hits"]
            .as_array()
            .unwrap()
            .iter()
            .map(|hit| hit["seed"].as_str().unwrap().into())
            .collect()
    };
    let parts =
        [2, 5].map(|limit| seeds(&format!("--start random --checkpoint state --limit {limit}")));
    let state: Value = serde_json::from_str(&read(here, "state")).unwrap();
    let start = state["search"]["start"].as_str().unwrap();
    assert_eq!(parts.concat(), seeds(&format!("--start {start} --limit 5")));
}

#[test]
fn files_of_other_searches_are_left_untouched() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    answer(here, "search lava --limit 2 --out hits --checkpoint state");
    let before = (read(here, "hits"), read(here, "state"));
    for (words, cause) in [
        ("allium --out hits --checkpoint state", "query"),
        ("lava --mc 1.20.1 --out hits --checkpoint state", "version"),
        ("lava --shard 1/2 --out hits --checkpoint state", "shard"),
        ("lava --format csv --out hits --checkpoint state", "output"),
        ("lava --out elsewhere --checkpoint state", "does not hold the results"),
        ("lava --out hits", "already exists"),
        ("lava --out hits --checkpoint new", "already exists"),
        ("lava --checkpoint hits", "not a checkpoint"),
        ("lava --out new --checkpoint ./new", "two different files"),
    ] {
        let message = refusal(here, &format!("search {words} --limit 9"));
        assert!(message.contains(cause), "{message}");
        assert_eq!((read(here, "hits"), read(here, "state")), before);
    }
    assert_eq!(fs::read_dir(here).unwrap().count(), 2);
}

#[test]
fn hopeless_searches_are_refused_at_once() {
    for (words, cause) in [
        ("lava>=20", "no mansion can match"),
        ("allium --mc 1.20.1", "no mansion can match"),
        ("lava --radius 5", "at least 10"),
        ("lava --shard 0/4", "K from 1"),
        ("lava --shard 1/4 --start random", "share their start"),
    ] {
        let message = refusal(Path::new("."), &format!("search {words}"));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn our_own_output_filters_to_itself_and_faulty_lines_are_named() {
    let folder = tempdir().unwrap();
    let here = folder.path();
    let table = answer(here, "search lava --limit 6 --per-family 2 --format csv");
    fs::write(here.join("list"), &table).unwrap();
    assert_eq!(answer(here, "search lava --seeds list --format csv"), table);
    fs::write(here.join("list"), table.replacen("\n", "\n-2.49077E+18,1\n", 1)).unwrap();
    let message = refusal(here, "search lava --seeds list --format csv --out kept");
    assert!(message.contains("line 2") && message.contains("lost"), "{message}");
    assert_eq!(read(here, "kept"), table);
}

#[test]
fn a_hit_comes_out_while_the_list_is_still_open() {
    let seed = answer(Path::new("."), "search lava --limit 1");
    let mut command = process(Path::new("."), "search lava --seeds - --limit 1");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut list, mut hit) = (child.stdin.take().unwrap(), String::new());
    list.write_all(seed.as_bytes()).unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut hit).unwrap();
    assert_eq!((hit, child.wait().unwrap().code()), (seed, Some(0)));
}
