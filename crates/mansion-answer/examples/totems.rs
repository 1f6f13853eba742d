//! The mansions within 20,000 blocks that have five evokers or more, as CSV.
//!
//! `cargo run --example totems -- SEED`

use mansion_answer::{Answer, Choice, LocateRequest, OpenWorld, Options, locate};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).unwrap_or("272".into());
    let world = OpenWorld::from_text(&seed, &Options::default())?;
    let request = LocateRequest {
        choice: Choice::Within { from: None, radius: 20_000 },
        query: Some("evoker>=5".into()),
        show: vec!["evoker".into(), "vindicator".into()],
        ..LocateRequest::default()
    };
    Ok(locate(&world, &request)?.write_csv(std::io::stdout())?)
}
