//! The care that `mansion report` takes of its folder.

use std::{
    fs::{self, File},
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, SystemTime},
};

use serde_json::{Value, json};

use crate::{ROOT, answer, mansion, outcome, refusal, report::contents, text};

const SMALL: &str = "report --no-images --mansions 10 --out";
const OTHER: &str = "report --no-images --mansions 20 --out";
const MANIFEST: &str = "mansion-report.json";

fn manifest(folder: &Path) -> Value {
    serde_json::from_slice(&fs::read(folder.join(MANIFEST)).unwrap()).unwrap()
}

fn start(line: &str, folder: &Path) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mansion"));
    command.args(line.split(' ')).arg(folder).stdout(Stdio::null()).stderr(Stdio::null());
    command.spawn().unwrap()
}

/// A run that is in the middle of a long table of mansions.
fn start_drafting(folder: &Path) -> Child {
    let mut child = start("report --no-images --raw --mansions 1M --threads 1 --out", folder);
    let is_drafting = |entry: fs::DirEntry| entry.path().join("mansions.csv").exists();
    while !fs::read_dir(folder).unwrap().flatten().any(is_drafting) {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(5));
    }
    child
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

#[test]
fn a_file_is_ours_only_while_it_has_the_bytes_that_we_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let (path, out) = (|name| folder.path().join(name), [text(folder.path())]);
    answer("report --mansions 1 --out", &out);
    fs::create_dir(path(".mansion-staging-mine")).unwrap();
    for name in ["index.html", "heatmaps/2x2_s1.png", ".mansion-staging-mine/f"] {
        fs::write(path(name), "mine").unwrap();
    }
    let before = contents(folder.path());
    assert!(refusal(SMALL, &out).contains("index.html is in the way, and has changed"));
    assert!(contents(folder.path()) == before);

    fs::remove_file(path("index.html")).unwrap();
    assert!(outcome(&mut mansion(SMALL, &out)).stderr.contains("heatmaps/2x2_s1.png"));
    let mut files = contents(folder.path());
    files.retain(|name, _| name.contains('/'));
    assert!(files.len() == 2 && files.values().all(|bytes| bytes == b"mine"));
    assert!(refusal("report --out", &out).contains("2x2_s1.png is in the way"));
}

/// The manifest of `data/reports` is that of release 0.1.0. Its files have only their first marks.
fn write_format_1(folder: &Path) {
    let bytes = fs::read(format!("{ROOT}/data/reports/0.1-mansion-report.json")).unwrap();
    for name in serde_json::from_slice::<Value>(&bytes).unwrap()["files"].as_array().unwrap() {
        let path = folder.join(name.as_str().unwrap());
        let mark = match path.extension().unwrap().to_str().unwrap() {
            "png" => "tEXtSoftware\0mansion floor-plan simulator",
            "csv" => "template,floor,mansions,rooms\n",
            _ => "Made by <code>mansion report</code>.",
        };
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, mark).unwrap();
    }
    fs::write(folder.join(MANIFEST), bytes).unwrap();
}

#[test]
fn a_report_of_the_first_release_is_replaced_without_complaint() {
    let [old, fresh] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    write_format_1(old.path());
    let run = outcome(&mut mansion(SMALL, &[text(old.path())]));
    assert_eq!((run.status, &*run.stderr), (0, ""));
    answer(SMALL, &[text(fresh.path())]);
    assert!(contents(old.path()) == contents(fresh.path()));
}

#[test]
fn what_seems_changed_in_a_report_of_the_first_release_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    write_format_1(folder.path());
    fs::write(folder.path().join("heatmaps/secret.png"), "a photograph").unwrap();
    let saved_later = File::options().write(true).open(folder.path().join("rooms.csv")).unwrap();
    saved_later.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    drop(saved_later);
    assert!(outcome(&mut mansion(SMALL, &[text(folder.path())])).stderr.contains("moved 2 files"));
    let mut kept = contents(folder.path());
    kept.retain(|name, _| name.starts_with("kept-"));
    assert!(kept.values().eq([&b"a photograph"[..], b"template,floor,mansions,rooms\n"]));
}

#[test]
fn a_folder_that_was_left_mixed_is_mended() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    answer(SMALL, &[text(old.path())]);
    answer(OTHER, &[text(new.path())]);
    let mut mixed = manifest(new.path());
    mixed["mixed"] = json!(true);
    mixed["earlier_sha256"] = manifest(old.path())["sha256"].clone();
    fs::write(old.path().join(MANIFEST), mixed.to_string()).unwrap();
    fs::copy(new.path().join("rooms.csv"), old.path().join("rooms.csv")).unwrap();
    answer(OTHER, &[text(old.path())]);
    assert!(contents(old.path()) == contents(new.path()));
}

#[test]
fn a_second_run_waits_for_the_first_and_clears_away_what_a_kill_leaves() {
    let [folder, fresh] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut first = start_drafting(folder.path());
    let mut command = Command::new(env!("CARGO_BIN_EXE_mansion"));
    command.args(SMALL.split(' ')).arg(folder.path()).stdout(Stdio::null());
    let mut second = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut said = std::io::BufRead::lines(std::io::BufReader::new(second.stderr.take().unwrap()));
    assert!(said.next().unwrap().unwrap().contains("waiting"));
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(second.wait().unwrap().success());
    answer(SMALL, &[text(fresh.path())]);
    assert!(contents(folder.path()) == contents(fresh.path()));
}

#[cfg(unix)]
#[test]
fn a_terminated_run_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    answer(SMALL, &[text(folder.path())]);
    let before = contents(folder.path());
    let mut run = start_drafting(folder.path());
    Command::new("sh").args(["-c", &format!("kill {}", run.id())]).status().unwrap();
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&run.wait().unwrap()), Some(15));
    assert!(contents(folder.path()) == before);
}

/// A limit on the size of files stands in for the full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_earlier_report_whole() {
    let folder = tempfile::tempdir().unwrap();
    answer(SMALL, &[text(folder.path())]);
    let before = contents(folder.path());
    let mut limited = assert_cmd::Command::new("sh");
    limited.args(["-c", &format!(r#"ulimit -f 100; exec "$0" {OTHER} "$1""#)]);
    let run = outcome(limited.arg(env!("CARGO_BIN_EXE_mansion")).arg(folder.path()));
    assert!(run.status == 2 && run.stderr.contains("left as it was"), "{}", run.stderr);
    assert!(contents(folder.path()) == before);
}
