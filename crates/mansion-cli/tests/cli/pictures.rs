//! `--out` for pictures.

use std::fs;

use crate::{answer, mansion, refusal, text};

#[test]
fn each_picture_is_written_and_can_be_drawn_again() {
    let folder = tempfile::tempdir().unwrap();
    let sketch = folder.path().join("sketch.txt");
    fs::write(&sketch, "....#####\n....###.#\n....#..EE\n....#..EE\n#######.#\n").unwrap();
    for (line, name, start) in [
        ("plan 1234", "plan.PNG", &b"\x89PNG"[..]),
        ("plan 1234", "plan.svg", b"<svg"),
        ("plan 1234", "plan.gif", b"GIF89a"),
        ("locate 1234 --room lava --count 2", "map.png", b"\x89PNG"),
        ("guess sketch.txt", "guess.svg", b"<svg"),
        ("spread end_cities", "spread.png", b"\x89PNG"),
    ] {
        for _ in 0..2 {
            mansion(line, &["--out", name]).current_dir(&folder).assert().success();
        }
        let bytes = fs::read(folder.path().join(name)).unwrap();
        assert!(bytes.starts_with(start) && bytes.len() < 2_000_000, "{name}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 7, "no temporary file is left");
}

#[test]
fn a_picture_that_has_been_edited_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plan.svg");
    answer("plan 1 --out", &[text(&path)]);
    let edited = fs::read_to_string(&path).unwrap().replace("Floor 1", "My base");
    fs::write(&path, &edited).unwrap();
    assert!(refusal("plan 1 --out", &[text(&path)]).contains("already exists"));
    assert_eq!(fs::read_to_string(&path).unwrap(), edited);
}

#[test]
fn a_seeds_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plan.svg");
    answer("plan", &["<script>&\u{1}", "--out", text(&path)]);
    let svg = fs::read_to_string(path).unwrap();
    assert!(
        svg.contains("&lt;script&gt;&amp;") && !svg.contains("<script") && !svg.contains('\u{1}')
    );
}

#[test]
fn a_seed_that_the_typeface_cannot_draw_shows_as_its_number() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plan.svg");
    answer("plan 林地府邸 --out", &[text(&path)]);
    let svg = fs::read_to_string(path).unwrap();
    assert!(svg.contains("Seed ") && !svg.contains("Typed as"));
}

#[test]
fn a_path_that_cannot_take_the_picture_is_refused_and_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| text(&folder.path().join(name)).to_owned();
    fs::write(path("holiday.png"), "a photograph").unwrap();
    for (line, name, advice) in [
        ("plan 1", "plan.jpg", ".png or .svg or .gif"),
        ("locate 1", "map.gif", ".png or .svg"),
        ("plan 1", "missing/plan.png", "folder"),
        ("plan 1", "holiday.png", "already exists"),
        ("plan 1 --count 2", "plan.png", "one mansion"),
    ] {
        assert!(refusal(line, &["--out", &path(name)]).contains(advice), "{name}");
    }
    assert_eq!(fs::read_to_string(path("holiday.png")).unwrap(), "a photograph");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
