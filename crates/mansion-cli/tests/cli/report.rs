//! What `mansion report` writes.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::Value;

use crate::{ROOT, answer, json, mansion, refusal, rows, table, text};

/// Every file under `folder`, by its path from there.
pub fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.extend(
                contents(&entry.path()).into_iter().map(|(k, v)| (format!("{name}/{k}"), v)),
            );
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

#[test]
fn the_committed_report_is_what_the_code_writes() {
    let folder = tempfile::tempdir().unwrap();
    mansion("report --threads 3", &[]).current_dir(&folder).assert().success();
    let written = contents(&folder.path().join("reports"));
    let mut committed = contents(&Path::new(ROOT).join("reports"));
    committed.retain(|name, _| !name.starts_with("exact/"));
    assert!(written.keys().eq(committed.keys()));
    let stale: Vec<_> = written.keys().filter(|&name| written[name] != committed[name]).collect();
    assert!(stale.is_empty(), "run `cargo run --release -- report` for {stale:?}");
}

#[test]
fn the_cited_commands_write_the_same_bytes_again() {
    for line in ["--mansions 1k --sample 7 --mc 1.20 --raw", "--mansions 300 --edition bedrock"] {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
        answer(&format!("report --no-images {line} --out"), &[text(&first)]);
        let files = contents(&first);
        let manifest: Value = serde_json::from_slice(&files["mansion-report.json"]).unwrap();
        let command = manifest["command"].as_str().unwrap();
        answer(command.strip_prefix("mansion ").unwrap(), &["--out", text(&second)]);
        assert!(contents(&second) == files, "{command}");

        let page = String::from_utf8_lossy(&files["index.html"]);
        assert!(page.contains(command.trim_end_matches(" --raw")), "{command}");
        assert_eq!(manifest["program"], concat!("mansion ", env!("CARGO_PKG_VERSION")));
    }
    let citation = fs::read_to_string(Path::new(ROOT).join("CITATION.cff")).unwrap();
    assert!(citation.contains(concat!("\nversion: ", env!("CARGO_PKG_VERSION"), "\n")));
}

#[test]
fn each_raw_row_is_a_mansion_that_plan_shows() {
    for game in ["--mc 26.3", "--mc 1.12.2", "--edition bedrock", "--edition bedrock --mc 1.17"] {
        let folder = tempfile::tempdir().unwrap();
        answer(
            &format!("report --raw --no-images --mansions 3 {game} --out"),
            &[text(folder.path())],
        );
        let written = rows(&fs::read_to_string(folder.path().join("mansions.csv")).unwrap());
        assert_eq!(written.len(), 3);
        for row in written {
            let place =
                format!("{} --chunk {},{} {game}", row["seed"], row["chunk_x"], row["chunk_z"]);
            let rooms = table(&format!("plan {place}"));
            let offices = rooms.iter().filter(|room| room["template"] == "1x1_a3").count();
            assert_eq!(
                [&row["rooms"], &row["office"]],
                [&rooms.len().to_string(), &offices.to_string()]
            );
            assert_eq!(
                json(&format!("plan {place}"), &[])["mansions"][0]["rotation"],
                row["rotation"]
            );
        }
    }
    assert!(refusal("report --raw --exact", &[]).contains("--raw"));
}

/// `data/layout/sample-rooms.csv` was counted with the game's algorithm.
#[test]
fn the_counts_add_up_to_the_games_rooms() {
    let counts = rows(&fs::read_to_string(Path::new(ROOT).join("reports/counts.csv")).unwrap());
    let names = table("rooms");
    for known in crate::data("layout/sample-rooms.csv").iter().filter(|row| row["floor"] == "any") {
        let name = &names.iter().find(|row| row["template"] == known["template"]).unwrap()["query"];
        let (mut all, mut with_one, mut rooms) = (0, 0, 0);
        for row in counts.iter().filter(|row| row["subject"] == *name) {
            let [count, mansions] = ["count", "mansions"].map(|it| row[it].parse::<u64>().unwrap());
            (all, with_one) = (all + mansions, with_one + mansions * count.min(1));
            rooms += mansions * count;
        }
        let ours = [all, with_one, rooms].map(|number| number.to_string());
        assert_eq!(ours, ["100000", &known["mansions"], &known["rooms"]], "{name}");
    }
}
