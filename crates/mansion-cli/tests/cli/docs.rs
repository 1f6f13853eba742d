//! The manual says what the program does.

use std::fs;

use crate::{ROOT, answer, data, rows};

/// Runs every `console` block. `TRYCMD=overwrite` brings their output up to date.
#[test]
fn the_examples_run_as_shown() {
    trycmd::TestCases::new().case(format!("{ROOT}/README.md")).case(format!("{ROOT}/docs/**/*.md"));
}

#[test]
fn every_help_has_an_example_and_every_flag_is_in_the_manual() {
    let manual = fs::read_to_string(format!("{ROOT}/docs/commands.md")).unwrap();
    let overview = answer("--help", &[]);
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let lines = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let commands: Vec<_> = lines.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"search"));
    for command in commands.into_iter().filter(|&command| command != "help") {
        let help = answer(command, &["--help"]);
        let (options, examples) = help.split_once("\nExample").expect(command);
        assert!(examples.contains(&format!("mansion {command}")), "{command}");
        for flag in options.split([' ', '\n', ',', ';', ')']).filter(|word| word.starts_with("--"))
        {
            assert!(manual.contains(flag), "{command} {flag}");
        }
    }
}

#[test]
fn the_comparison_with_the_article_has_the_reports_figures() {
    let page = fs::read_to_string(format!("{ROOT}/docs/article.md")).unwrap();
    let ours = rows(&fs::read_to_string(format!("{ROOT}/reports/rooms.csv")).unwrap());
    for (theirs, ours) in
        data("article/rooms.csv").iter().zip(ours.iter().filter(|row| row["floor"] == "any"))
    {
        let [a, b] =
            [&ours["mansions"], &theirs["mansions_of_100000"]].map(|n| n.parse::<f64>().unwrap());
        let gap = (a - b) / (a * (1.0 - a / 1e5) + b * (1.0 - b / 1e5)).sqrt();
        let line =
            format!("| `{}` | {} | {a} | {b} | {gap:+.1} |", theirs["template"], ours["name"]);
        assert!(page.contains(&line), "{line}");
    }
}
