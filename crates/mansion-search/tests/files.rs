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
        [("notes", "not a checkpoint"), (r#"{"mansion_checkpoint": 3}"#, "format 3")]
    {
        fs::write(&path, text).unwrap();
        assert!(Checkpoint::open(&path).unwrap_err().to_string().contains(cause));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn resuming_completes_whatever_a_killed_run_left() {
    let text = (["22,exact\n", "33,exact\n", ""], "");
    let json = ([",\n  {22}", ",\n  {33}", "\n], \"warnings\": []}\n"], "\n]");
    for ([second, third, ending], closer) in [text, json] {
        let rest = [second, third, ending].concat();
        for (cut, zeros) in (0..=rest.len()).flat_map(|cut| [(cut, ""), (cut, "\0\0\0")]) {
            let folder = tempdir().unwrap();
            let path = folder.path().join("hits");
            let written = first_hit(&path);
            fs::write(&path, format!("11\n{}{zeros}", &rest[..cut])).unwrap();
            // One run is stopped before it has found anything again.
            let mut results = ResultsFile::resume(&path, written, closer.as_bytes()).unwrap();
            results.close(ending.as_bytes()).unwrap();
            let written = results.sync().unwrap();
            drop(results);

            let mut results = ResultsFile::resume(&path, written, closer.as_bytes()).unwrap();
            results.append(second.as_bytes()).unwrap();
            results.append(third.as_bytes()).unwrap();
            results.close(ending.as_bytes()).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), format!("11\n{rest}"), "{cut}");
        }
    }
}

#[test]
fn a_file_that_changes_under_a_running_search_stops_it() {
    let folder = tempdir().unwrap();
    let changes: [fn(&Path); 2] =
        [|path| fs::remove_file(path).unwrap(), |path| fs::write(path, "11\nmine").unwrap()];
    for change in changes {
        let path = folder.path().join("hits");
        let mut results = ResultsFile::create(&path).unwrap();
        results.append(b"11\n").unwrap();
        change(&path);
        assert!(matches!(results.sync(), Err(SearchError::OtherResults(_))));
    }
}

#[test]
fn what_others_wrote_is_kept() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("hits");
    let written = first_hit(&path);
    for text in ["12\n", "1", "11\nmy note", "11\n99\n", "11\n123456789", "11\n23"] {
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
    for (added, ending) in [
        ("\n", ""),
        ("22\n# nice\n", ""),
        ("\n]}\n\n", "\n]"),
        ("\n]}\n1", "\n]"),
        ("\n], \"mine\": 1}\n", "\n]"),
    ] {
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
    fn a_damaged_checkpoint_is_refused_or_means_the_same(at: Index, byte: u8) {
        let folder = tempdir().unwrap();
        let path = folder.path().join("state");
        let saved = save(&path, 3);
        let mut bytes = fs::read(&path).unwrap();
        *at.get_mut(&mut bytes) = byte;
        fs::write(&path, &bytes).unwrap();
        let read = Checkpoint::open(&path).and_then(|mut file| file.claim(identity("lava")));
        prop_assert!(read.is_err() || read.unwrap() == Some(saved));
        prop_assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}
