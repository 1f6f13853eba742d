//! How often mansions have each room, cell and hallway shape.
//!
//! | to | use |
//! | --- | --- |
//! | tally a [`Sample`] | [`Analysis::sampled`] |
//! | get the same figures exactly | [`Analysis::exact`] |
//! | write them as CSV | [`Analysis::tables`] |
//! | weigh one query, or every count of one name | [`odds`], [`Distribution`] |
//! | get the chances of loot | [`ItemOdds`] |
//! | look at a sample's mansions one by one | [`SampledMansions`], or [`write_mansions`] for CSV |
//! | weigh a player's [`Sketch`] | [`Guess`], or a [`Guesser`] for one sketch after another |
//!
//! "Exact" treats every draw of the game's random stream as ideally random. All work runs on
//! rayon's current pool, and no result depends on the number of threads.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use mansion_layout::{Template, Version};
//! use mansion_stats::{Analysis, RoomSet, Sample};
//!
//! let (mansions, go_on) = (100_000.try_into()?, |_| ControlFlow::Continue(()));
//! let analysis = Analysis::sampled(Sample::new(0), mansions, Version::NEWEST, go_on).unwrap();
//! let lava = analysis.has(RoomSet::Template(Template::LAVA), None);
//! assert_eq!(format!("{:.1}%", 100.0 * lava.probability()), "3.7%");
//! # Ok::<(), std::num::TryFromIntError>(())
//! ```

mod analysis;
mod chance;
mod distribution;
mod exact;
mod guess;
mod loot;
mod odds;
mod pockets;
mod raw;
mod sampling;
mod tables;
mod visible_shapes;

pub use mansion_layout::{
    Board, Cell, ChunkPos, Edition, Floor, Heading, LayoutSeed, Rotation, Size, SketchedFloor,
    Template, Version,
};
pub use mansion_query::{AnyQuery, Count, Item, LootSubject, Query, Subject};

pub use crate::{
    analysis::{Analysis, Method, RoomSet, Shape},
    chance::Chance,
    distribution::Distribution,
    exact::{has_exact_sums, sum_exact_counts},
    guess::{
        Alignment, Change, Clue, DigSpot, Fix, Guess, Guesser, Mark, NoFit, Outcome, Prize, Sketch,
        SketchError, Spot,
    },
    loot::ItemOdds,
    odds::{Odds, odds, odds_with_sample},
    pockets::Pocket,
    raw::write_mansions,
    sampling::{Sample, SampledMansion, SampledMansions},
    visible_shapes::VisibleShape,
};
