//! Where is my lava room?
//!
//! `cargo run --example lava_room -- SEED VERSION`

use mansion_answer::{CheckRequest, OpenWorld, Options, check};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let seed = arguments.next().unwrap_or("272".into());
    let release = arguments.next().as_deref().map(Into::into);

    let world = OpenWorld::from_text(&seed, &Options { release, ..Options::default() })?;
    let answer = check(&world, &CheckRequest::default())?;
    for room in answer.rooms() {
        println!("{room}");
    }
    if let Some(other) = answer.nearest_match() {
        println!("The nearest mansion has none, but the one at {} has.", other.origin);
    }
    Ok(())
}
