//! Which releases an answer holds for.

use mansion_layout::Version;
use serde_json::Value;

use crate::{answer, data, json, mansion, outcome, table};

/// Asks every release on its own, which shares nothing with the code that finds the run.
#[test]
fn holds_for_is_the_run_of_releases_with_the_same_verdict_and_rooms() {
    let releases: Vec<String> = Version::all().map(|version| version.to_string()).collect();
    for place in ["272 --chunk 36,258", "52 --chunk -231,115"] {
        let plans = releases.iter().map(|release| {
            let read = json(&format!("plan {place} --mc {release}"), &[])["mansions"][0].clone();
            let rooms = read["rooms"].as_array().unwrap().iter();
            let rooms: Vec<_> =
                rooms.map(|room| ["template", "col", "row"].map(|it| room[it].clone())).collect();
            (release, (read["verdict"].clone(), rooms), read["holds_for"].clone())
        });
        let plans: Vec<_> = plans.collect();
        let runs: Vec<_> = plans.chunk_by(|a, b| a.1 == b.1).collect();
        assert!(runs.len() > 2);
        for run in runs {
            let expected = serde_json::json!({"from": run[0].0, "to": run[run.len() - 1].0});
            assert!(run.iter().all(|plan| plan.2 == expected), "{place}: {expected}");
        }
    }
}

/// Seed 52 has a mansion at -3689, 1847 that a pale garden takes away in 1.21.4 alone.
#[test]
fn the_answer_says_what_differs_from_which_release_on() {
    let said = |line| answer(line, &[]).replace('\n', " ");
    assert!(said("check 52 --mc 1.21").contains("1.21.4 there is no mansion here"));
    assert!(said("check 52 --mc 1.21.4").contains("the mansion at -3689,1847 is nearer"));
    assert!(said("check 52 --mc 1.21.4 --at -3689,1847").contains("there is a mansion here"));
    assert!(said("locate 52 --mc 1.21").contains("from 1.21.4 on pale gardens"));
    assert!(said("odds allium or lava --mansions 1k --mc 1.21").contains("from 1.21.6 on"));
    for line in
        ["locate 52 --mc 1.21.0", "locate 272 --mc 1.21 --count 2", "odds floors=2 --mc 1.21"]
    {
        assert!(!said(line).contains("first release"), "{line}");
    }
}

#[test]
fn a_bare_version_gets_no_warning_and_a_full_one_is_echoed() {
    for line in ["check 272 --mc 1.21", "locate 52 --mc 1.21", "rooms --mc 1.21"] {
        assert_eq!(outcome(&mut mansion(line, &[])).stderr, "", "{line}");
    }
    assert!(answer("check 272 --mc 1.21.0", &[]).contains("Java Edition 1.21.0."));
    assert_eq!(json("check 272 --mc 1.21", &[])["warnings"], Value::Array(Vec::new()));
}

#[test]
fn a_mansion_before_1_18_has_the_height_that_a_real_world_saved() {
    let real = data("real/mansions.csv");
    let real = real.iter().find(|real| real["version"] == "1.12.2").unwrap();
    let line = format!(
        "check {} --mc 1.12.2 --chunk {},{}",
        real["seed"], real["chunk_x"], real["chunk_z"]
    );
    assert_eq!(table(&line)[0]["y"], real["origin_y"]);
}

/// `@s` came with 1.12.
#[test]
fn commands_are_in_the_releases_own_syntax() {
    assert!(!answer("check 69 --mc 1.11.2 --room secret", &[]).contains("@s"));
    assert!(answer("check 69 --mc 1.12 --room secret", &[]).contains("/tp @s"));
}
