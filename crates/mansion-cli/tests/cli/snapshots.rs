//! Every command in every format, with its standard error and exit status.
//!
//! The snapshots are the program's own output, first taken from release 0.1.0. They prove nothing
//! right, but no word, column or field changes unnoticed. `SNAPSHOTS=overwrite` renews them.

use std::{fmt::Write, fs, path::Path};

use crate::{Outcome, ROOT, mansion, outcome};

const FORMATS: [&str; 3] = ["text", "csv", "json"];

/// Runs each of `in_every_format` three times and each of `in_text` once, in a scratch folder.
fn pin(name: &str, in_every_format: &[&str], in_text: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(format!("{ROOT}/docs/guess.in/sketch.txt"), folder.path().join("sketch.txt")).unwrap();
    fs::write(folder.path().join("misfit.txt"), "EE#.#\nEE.#.\n#.#.#\n").unwrap();
    fs::write(folder.path().join("seeds.txt"), "seed\n272\n5\n#N/A\n").unwrap();

    let mut lines = Vec::new();
    for line in in_every_format {
        lines.extend(FORMATS.map(|format| format!("{line} --format {format}")));
    }
    lines.extend(in_text.iter().map(ToString::to_string));
    let mut transcript = String::new();
    for line in lines {
        let Outcome { status, stdout, stderr } = outcome(mansion(&line, &[]).current_dir(&folder));
        writeln!(transcript, "$ mansion {line}\n{stdout}").unwrap();
        writeln!(transcript, "--- standard error\n{}", without_rates(&stderr)).unwrap();
        if let Ok(json) = serde_json::from_str::<serde_json::Value>(&stdout)
            && json.is_object()
        {
            let warnings =
                json["warnings"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
            assert!(
                warnings.eq(stderr.lines().filter_map(|it| it.strip_prefix("warning: "))),
                "{line}"
            );
        }
        writeln!(transcript, "--- status {status}\n").unwrap();
    }
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.txt"));
    snapbox::assert_data_eq!(transcript, snapbox::Data::read_from(&file, None).raw());
}

/// A search's last line ends in its speed.
fn without_rates(stderr: &str) -> String {
    let lines = stderr.lines().map(|line| match line.rsplit_once(", ") {
        Some((work, rate)) if rate.ends_with(" a second") => work,
        _ => line,
    });
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn check() {
    pin(
        "check",
        &["272", "check Glacier --mc 1.12.2 --count 2", "check 1 --radius 0"],
        &[
            "check 50",
            "check 69 --mc 1.20.6 --at 528,-3392 --room attic",
            "check 272 --room evoker>=2",
            "check 272 --radius 4200 --room obsidian",
            "check 1234 --radius 40000",
            "check -4653889645294772738 --at 519,663",
            "check 1 --chunk 0,0 --y 70",
            "check 3096224744005787 --room floors=2",
            "check 69 --mc 1.11.2 --y 70 --room secret",
            "check 272 --mc 1.21",
            "check 272 --quiet",
            "check 50 --quiet",
            "check 1,234,567",
            "check 1 --room lava@1>12",
            "check 69 --at 1200,1200",
            "check no/such/save",
        ],
    );
}

#[test]
fn plan() {
    pin(
        "plan",
        &["plan 69 --mc 1.20.6 --at 528,-3392", "plan 1 --radius 0"],
        &["plan 272 --out plan.svg", "plan 1234 --mc 1.16.5 --count 2", "plan 1 --out plan.jpg"],
    );
}

#[test]
fn loot() {
    pin(
        "loot",
        &["loot 69 --mc 1.20.6 --at 528,-3392"],
        &["loot 272 --mc 1.12.2", "check 272 --room god-apple"],
    );
}

#[test]
fn locate() {
    pin(
        "locate",
        &["locate 1234 --room lava --count 3", "locate 1 --radius 0", "locate Glacier --count 2"],
        &[
            "locate 272 --all --near -500,2000 --mc 1.16.5 --world-type large-biomes",
            "locate 5348024557506137 --radius 1000 --room lava>=2",
            "locate 272 --out map.png",
            "locate 1 --room lava@1>12",
        ],
    );
}

#[test]
fn odds() {
    pin(
        "odds",
        &[
            "odds floors=2",
            "odds lava and obsidian --mansions 20k",
            "odds allium --mc 1.20",
            "odds --distribution lava@1",
        ],
        &[
            "odds floors=2 and evoker --mansions 1000",
            "odds anvil",
            "odds lava and obsidain",
            "odds --distribution god apple",
            "odds --distribution lava>2",
            "odds --distribution rooms --edition bedrock --mansions 2k",
        ],
    );
}

#[test]
fn guess() {
    let in_text = [
        "guess sketch.txt --door 590,4142 --door-faces east",
        "guess sketch.txt --edition bedrock",
        "guess misfit.txt",
        "guess missing.txt",
    ];
    pin("guess", &["guess sketch.txt"], &in_text);
}

#[test]
fn report() {
    pin("report", &["report --mansions 1000 --no-images"], &["report --mansions 0"]);
}

#[test]
fn rooms() {
    pin("rooms", &["rooms --mc 1.20.4"], &[]);
}

#[test]
fn search() {
    pin(
        "search",
        &["search lava --limit 2", "search lava --radius 5000 --seeds seeds.txt"],
        &["search lava --mc 1.16.5 --limit 1", "search lava --radius 1"],
    );
}

#[test]
fn spread() {
    pin(
        "spread",
        &["spread villages 69 --radius 600", "spread end_cities"],
        &["spread pillager_outposts", "spread villages 69 --radius 1", "spread igloos"],
    );
}

#[test]
fn cities() {
    pin(
        "cities",
        &["cities 272 --near -1849,71 --radius 200 --all", "cities 1 --radius 0"],
        &[
            "cities 272 --ship",
            "cities 69 --mc 1.12.2 --near 35288,28500 --count 2",
            "cities 69 --mc 1.16.5 --at 35288,28640",
            "cities 69 --at 50,20",
            "cities 272 --salt 5 --count 1 --out end.png",
            "cities 272 --edition bedrock",
            "cities 272 --near spawn",
            "spread end_cities 272 --near 400,1000 --radius 400",
        ],
    );
}
