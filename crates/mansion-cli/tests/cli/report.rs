//! `mansion report`, and the care that it takes of its folder.

use std::{collections::BTreeMap, fs, path::Path, time::Duration};

use crate::{ROOT, answer, mansion, refusal, text};

/// Every file under `folder`, by its path from there.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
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
fn a_new_report_removes_our_earlier_files_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let out = ["--out", text(folder.path())];
    answer("report --mansions 1", &out);
    fs::write(folder.path().join("heatmaps/mine.png"), "mine").unwrap();
    answer("report --mansions 10 --no-images", &out);
    let files = contents(folder.path());
    assert!(files.keys().filter(|name| name.contains('/')).eq(["heatmaps/mine.png"]));
    assert!(!folder.path().join("shapes").exists());
}

#[test]
fn a_folder_that_cannot_take_the_report_is_refused_before_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let theirs = folder.path().join("rooms.csv");
    fs::write(&theirs, "my own").unwrap();
    let endless = "report --mansions 1e12 --out";
    assert!(refusal(endless, &[text(folder.path())]).contains("rooms.csv is in the way"));
    assert!(refusal(endless, &[text(&theirs.join("inside"))]).contains("can't write"));
    assert_eq!(contents(folder.path()), [("rooms.csv".into(), b"my own".to_vec())].into());
}

#[test]
fn an_interrupted_report_leaves_the_previous_one_whole() {
    let folder = tempfile::tempdir().unwrap();
    let out = ["--out", text(folder.path())];
    answer("report --mansions 100 --no-images", &out);
    let before = contents(folder.path());
    mansion("report --mansions 1e12", &out).timeout(Duration::from_secs(2)).assert().interrupted();
    assert!(contents(folder.path()) == before);
}
