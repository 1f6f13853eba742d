//! The hunts of `search` and `locate`, held against `check` and the counts of `--show`.

use std::fs;

use mansion_answer::{Extreme, Options, Ranking, SearchRequest, search};
use mansion_search::Seeds;
use tempfile::tempdir;

use crate::{Row, answer, json, mansion, outcome, refusal, rows, table, text};

fn number(row: &Row, column: &str) -> i64 {
    row[column].parse().unwrap()
}

#[test]
fn a_hit_near_the_spawn_is_where_locate_finds_it() {
    for hit in table("search secret>=4 --near spawn --radius 500 --limit 3") {
        let question = format!("locate {} --near spawn --radius 500 --room secret>=4", hit["seed"]);
        let located = json(&question, &[]);
        assert_eq!(located["near"]["x"], number(&hit, "spawn_x"));
        assert_eq!(located["near"]["z"], number(&hit, "spawn_z"));
        for column in ["x", "y", "z", "distance"] {
            assert_eq!(located["mansions"][0][column], number(&hit, column));
        }
    }
}

#[test]
fn a_search_near_the_spawn_resumes_as_thoroughly_as_it_began() {
    let search = "search secret --near spawn --radius 700";
    let is_narrowed = |line: &str, more: &[&str]| {
        let ended = outcome(&mut mansion(&format!("{search} {line}"), more));
        assert_eq!(ended.status, 0, "{}", ended.stderr);
        ended.stderr.contains("within 950 blocks of 0,0")
    };
    assert!(!is_narrowed("--limit 1 --tries all", &[]));
    assert!(!is_narrowed("--limit 1 --families 1M", &[]));
    for (first, second, began_narrowed) in
        [("--limit 1", "--families 9", true), ("--families 1", "--time 1ms", false)]
    {
        let folder = tempdir().unwrap();
        let state = folder.path().join("state");
        for end in [first, second] {
            assert_eq!(is_narrowed(end, &["--checkpoint", text(&state)]), began_narrowed);
        }
    }
}

/// The hits of a search in 1.16.1 that must succeed, and whether it said that it drops families.
fn old_search(line: &str, more: &[&str]) -> (String, bool) {
    let ended = outcome(&mut mansion(&format!("search lava --mc 1.16.1 {line}"), more));
    assert_eq!(ended.status, 0, "{}", ended.stderr);
    (ended.stdout, ended.stderr.contains("passes over a family"))
}

#[test]
fn before_1_18_only_an_open_ended_search_moves_on() {
    let (thorough, is_noted) = old_search("--limit 4 --tries all", &[]);
    assert!(!is_noted);
    let (quick, is_noted) = old_search("--limit 4", &[]);
    assert!(is_noted && quick != thorough);
    assert_eq!(old_search("--limit 4 --threads 1", &[]).0, quick);
    assert_eq!(old_search("--limit 4 --families 1M", &[]), (thorough.clone(), false));

    let folder = tempdir().unwrap();
    let list = folder.path().join("list");
    fs::write(&list, String::from_iter((0..500).map(|family| format!("{family}\n")))).unwrap();
    assert_eq!(old_search("--limit 4 --as-families --seeds", &[text(&list)]), (thorough, false));
    for (line, moves_on) in [
        ("--per-family 2", true),
        ("--near spawn", true),
        ("--per-family all", false),
        ("--tries 300", false),
        ("--most secret", false),
    ] {
        assert_eq!(old_search(&format!("--limit 1 {line}"), &[]).1, moves_on, "{line}");
    }
}

#[test]
fn before_1_18_a_search_resumes_with_the_tries_that_it_began_with() {
    for (began, resumed) in [("", "--families 1M"), ("--families 1M", ""), ("--tries 20", "")] {
        let folder = tempdir().unwrap();
        let state = folder.path().join("state");
        let part = |line: String| old_search(line.trim(), &["--checkpoint", text(&state)]).0;
        let parts = part(format!("--limit 1 {began}")) + &part(format!("--limit 4 {resumed}"));
        assert_eq!(parts, old_search(format!("--limit 4 {began}").trim(), &[]).0, "{began}");
        let other = refusal("search lava --mc 1.16.1 --tries 64 --checkpoint", &[text(&state)]);
        assert!(other.contains("tries per family"), "{other}");
    }
}

#[test]
fn a_hit_has_as_many_mansions_as_were_asked_for() {
    for seed in answer("search --at-least 2 --radius 600 --limit 3", &[]).lines() {
        assert!(table(&format!("locate {seed} --radius 600")).len() >= 2);
    }
}

#[test]
fn a_score_is_the_count_that_is_shown_and_always_improves() {
    let hits = table("search evoker --fewest cells --families 3000 --show cells");
    assert!(hits.len() > 2 && hits.iter().all(|hit| hit["score"] == hit["cells"]));
    assert!(hits.windows(2).all(|pair| number(&pair[1], "score") < number(&pair[0], "score")));

    let document = json("search --most god-apple --families 20 --tries 500", &[]);
    let best = document["hits"].as_array().unwrap().last().unwrap();
    assert_eq!(document["goal"], "most item:enchanted_golden_apple");
    assert!(best["score"].as_u64() > Some(0) && best["grade"] == "exact");
}

#[test]
fn a_record_is_kept_across_resumes_in_every_format() {
    for format in ["text", "csv", "json"] {
        let folder = tempdir().unwrap();
        let [hits, state] = ["hits", "state"].map(|name| folder.path().join(name));
        let (search, files) = (
            format!("search --most rooms --format {format}"),
            ["--out", text(&hits), "--checkpoint", text(&state)],
        );
        for end in ["--limit 2", "--families 300", "--families 3000"] {
            answer(&format!("{search} {end}"), &files);
        }
        let unbroken = answer(&format!("{search} --families 3000"), &[]);
        assert_eq!(fs::read_to_string(&hits).unwrap(), unbroken);
        let other = refusal(&format!("search --most cells --format {format}"), &files);
        assert!(other.contains("goal was \"most rooms\""), "{other}");
    }
}

#[test]
fn a_search_ends_when_its_time_is_up_or_nothing_is_left_to_find() {
    for (search, said) in [
        ("search secret>=20 --time 0.2s", "0 hits in"),
        ("search --fewest secret", "no mansion can beat the score 0"),
        ("search lava --edition bedrock --shard 1/2000000000", "all 4,294,967,296 families"),
    ] {
        let ended = outcome(&mut mansion(search, &[]));
        assert!(ended.status == 0 && ended.stderr.contains(said), "{search}: {}", ended.stderr);
    }
}

#[test]
fn a_list_of_families_gives_the_hits_of_those_families() {
    let families: String = (1000..1100).map(|family| format!("{family}\n")).collect();
    let mut listed = mansion("search lava --per-family 2 --seeds - --as-families", &[]);
    let expected = answer("search lava --per-family 2 --start 1000 --families 100", &[]);
    assert!(!expected.is_empty());
    assert_eq!(outcome(listed.write_stdin(families)).stdout, expected);
}

/// A terminal gets this command at the end of a search.
#[test]
fn the_check_command_confirms_a_hit_and_no_other_seed() {
    let most = |name: &str| Some(Ranking { extreme: Extreme::Most, name: name.into() });
    let (near, usual) = (|place: &str| place.parse().ok(), SearchRequest::new);
    let release = |name: &str| Options { release: Some(name.into()), ..Options::default() };
    let large_biomes = mansion_answer::input::world_type("large-biomes").ok();
    for (request, options) in [
        (SearchRequest { near: near("spawn"), radius: 400, ..usual("secret>3") }, release("1.20")),
        (SearchRequest { ranking: most("bone"), ..usual("lava or x") }, release("1.19.4")),
        (SearchRequest { near: near("-9000,70"), ..usual("lava") }, release("bedrock 1.21.60")),
        (usual("lava"), Options { salt: Some(-5), world_type: large_biomes, ..Options::default() }),
    ] {
        let hunt = search(&request, &options).unwrap();
        let hit = hunt.search().run(Seeds::families(-900), 1).hits().nth(1).unwrap().unwrap();
        let status = |seed| {
            let words = shlex::split(&hunt.check_command(seed, hit.score)).unwrap();
            outcome(mansion("", &[]).args(&words[1..]).arg("--quiet")).status
        };
        assert_eq!([hit.seed, hit.seed ^ 1].map(status), [0, 1], "{request:?}");
    }
}

#[test]
fn locate_puts_the_best_first_and_of_equals_the_nearest() {
    for (flag, sign, name) in [("most", -1, "secret"), ("fewest", 1, "bone"), ("most", -1, "cells")]
    {
        let question = "locate 272 --radius 25000 --room evoker";
        let mut expected = table(&format!("{question} --show {name}"));
        expected.sort_by_key(|row| sign * number(row, name));
        let ranked = table(&format!("{question} --{flag} {name}"));
        assert!(ranked.len() > 10 && ranked.len() == expected.len());
        for (row, plain) in ranked.iter().zip(&expected) {
            assert_eq!(
                [&row["x"], &row["z"], &row["score"]],
                [&plain["x"], &plain["z"], &plain[name]]
            );
        }
        let best = answer(&format!("{question} --{flag} {name} --count 2 --format csv"), &[]);
        assert_eq!(rows(&best), ranked[..2]);
    }
}

#[test]
fn a_hunt_that_makes_no_sense_says_what_to_give() {
    for (line, advice) in [
        ("search lava --count 2", "--limit N for how many seeds to print, and --at-least N"),
        ("search lava --at-least 2 --radius 300", "at least 330"),
        ("search lava --time 10", "such as 90s"),
        ("search lava --radius 256001", "at most 256,000"),
        ("search lava --seeds - --tries 5", "--as-families"),
        ("search lava>=6", "at most 5"),
        ("search --most allium --mc 1.20.4", "only from 1.21.6"),
        ("search --most bone --mc 1.13.2", "order in which chunks"),
        ("search --most bone --edition bedrock", "fills its chests"),
        ("search lava --near spawn --edition bedrock", "puts the spawn"),
        ("locate 1 --most secret", "--radius"),
        ("locate 1 --radius 5000 --count 2", "--most"),
    ] {
        let said = refusal(line, &[]);
        assert!(said.contains(advice), "{line}: {said}");
    }
}

#[test]
fn a_map_with_too_many_sites_is_refused_before_they_are_found() {
    let folder = tempdir().unwrap();
    let map = folder.path().join("map.png");
    for choice in ["--count 3M", "--radius 20M", "--room lava --count 500k"] {
        let said = refusal(&format!("locate 1 {choice} --out"), &[text(&map)]);
        assert!(said.contains("2,000,000 sites") && !map.exists(), "{said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn threads_that_a_cap_on_memory_has_no_room_for_are_refused() {
    for (words, status) in [
        ("search lava --limit 1 --threads 1024", 2),
        ("272 --threads 1024", 2),
        ("search lava --limit 1 --threads 64", 0),
    ] {
        let mut capped = assert_cmd::Command::new("sh");
        let script = format!("ulimit -v 2097152 && exec \"$0\" {words}");
        let ended = outcome(capped.args(["-c", &script, env!("CARGO_BIN_EXE_mansion")]));
        assert_eq!(ended.status, status, "{words}: {}", ended.stderr);
    }
}
