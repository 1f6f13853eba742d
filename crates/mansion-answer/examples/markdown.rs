//! A front end of your own: the same answer as `mansion SEED`, laid out as Markdown.
//!
//! `cargo run --example markdown -- SEED`

use mansion_answer::{Answer, CheckRequest, OpenWorld, Options, Part, Span, Text, check};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).unwrap_or("272".into());
    let world = OpenWorld::from_text(&seed, &Options::default())?;
    let answer = check(&world, &CheckRequest::default())?;
    for part in answer.document().flatten() {
        match part {
            Part::Headline(text) => println!("# {}\n", markdown(&text)),
            Part::Paragraph(text) => println!("{}\n", markdown(&text)),
            Part::Room(stop) => {
                println!("- **{}**, {}.", stop.name, markdown(&stop.summary()));
                let directions = Text::joined([stop.warning.into(), stop.directions], " ");
                println!("  {}\n", markdown(&directions));
            }
            Part::Command { label, line } => println!("{}: `{line}`\n", markdown(&label)),
            // A check of one mansion has no other parts.
            _ => {}
        }
    }
    Ok(())
}

/// Coordinates become code. Words may be the user's own, so their marks are escaped.
fn markdown(text: &Text) -> String {
    let escaped = |c: char| if "\\`*_[]<>#|".contains(c) { format!("\\{c}") } else { c.into() };
    let spans = text.spans().iter().map(|span| match span {
        Span::Coordinates(_) | Span::Place(_) => format!("`{span}`"),
        _ => span.to_string().chars().map(escaped).collect(),
    });
    spans.collect()
}
