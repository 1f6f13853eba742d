//! Checkpoints and results files: what is not ours is never touched.

use std::{collections::BTreeMap, fs, path::Path};

use mansion_search::{Checkpoint, Progress, ResultsFile, SearchError, Written};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use tempfile::tempdir;

fn identity(query: &str) -> BTreeMap<String, String> {
    BTreeMap::from([("query".into(), query.into()), ("start".into(), "7".into())])
}

fn save(path: &Path, hits: u64) -> Progress {
    let (mut checkpoint, mut progress) = (Checkpoint::open(path).unwrap(), Progress::default());
    assert_eq!(checkpoint.claim(identity("lava")).unwrap(), None);
    progress.hits = hits;
    checkpoint.save(progress).unwrap();
    progress
}

/// Writes the hit `11` to a new results file.
fn first_hit(path: &Path) -> Written {
    let mut results = ResultsFile::create(path).unwrap();
    results.append(b"11\n").unwrap();
    results.sync().unwrap()
}

#[test]
fn a_checkpoint_serves_its_own_search_only_and_one_process_at_a_time() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("state");
    let progress = save(&path, 3);
    let mut checkpoint = Checkpoint::open(&path).unwrap();
    assert!(matches!(Checkpoint::open(&path), Err(SearchError::InUse(_))));
    let message = checkpoint.claim(identity("allium")).unwrap_err().to_string();
    assert!(message.contains("query was \"lava\" and not \"allium\""), "{message}");
    assert_eq!(
        (checkpoint.claim(identity("lava")).unwrap(), checkpoint.start()),
        (Some(progress), Some(7))
    );
    drop(checkpoint);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn other_files_are_not_taken_for_checkpoints() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("state");
    for (text, cause) in
        [("notes", "not a checkpoint"), (r#"{"mansion_checkpoint": 2}"#, "format 2")]
    {
        fs::write(&path, text).unwrap();
        assert!(Checkpoint::open(&path).unwrap_err().to_string().contains(cause));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn resuming_completes_whatever_a_killed_run_left() {
    for left in ["", "2", "22\n", "22\n3", "22\n33\n", "22\n\0\0\0\0", "22\n9", "end}\n", "22\nen"]
    {
        let folder = tempdir().unwrap();
        let path = folder.path().join("hits");
        let written = first_hit(&path);
        fs::write(&path, format!("11\n{left}")).unwrap();
        let mut results = ResultsFile::resume(&path, written, b"end").unwrap();
        for line in ["22\n", "33\n", "end}\n"] {
            results.append(line.as_bytes()).unwrap();
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), "11\n22\n33\nend}\n", "{left:?}");
    }
}

#[test]
fn what_others_wrote_is_kept() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("hits");
    let written = first_hit(&path);
    for text in ["12\n", "1", "11\nmy note", "11\n99\n"] {
        fs::write(&path, text).unwrap();
        assert!(matches!(ResultsFile::create(&path), Err(SearchError::ResultsExist(_))));
        let resumed =
            ResultsFile::resume(&path, written, b"").and_then(|mut file| file.append(b"22\n"));
        assert!(matches!(resumed, Err(SearchError::OtherResults(_))));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn an_addition_is_noticed_before_the_next_hit() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("hits");
    let written = first_hit(&path);
    for (added, ending) in
        [("\n", ""), ("22\n# nice\n", ""), ("end}\n\n", "end"), ("end} mine\n", "end")]
    {
        fs::write(&path, format!("11\n{added}")).unwrap();
        let resumed = ResultsFile::resume(&path, written, ending.as_bytes());
        assert!(matches!(resumed, Err(SearchError::OtherResults(_))), "{added:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn reading_a_damaged_checkpoint_leaves_it_as_it_is(at: Index, byte: u8) {
        let folder = tempdir().unwrap();
        let path = folder.path().join("state");
        save(&path, 3);
        let mut bytes = fs::read(&path).unwrap();
        *at.get_mut(&mut bytes) = byte;
        fs::write(&path, &bytes).unwrap();
        _ = Checkpoint::open(&path).and_then(|mut checkpoint| checkpoint.claim(identity("lava")));
        prop_assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}
