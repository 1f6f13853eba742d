//! Questions about a mansion's rooms and loot, such as `lava@3 and not evoker`.
//!
//! A term is `NAME[@FLOOR][COMPARISON COUNT]`, and means "at least one" by default. `not` binds
//! tightest, then `and`, then `or`; brackets group. A [`Count`] is a name alone, and gives the
//! number.
//!
//! ```
//! use mansion_layout::{ChunkPos, LayoutSeed, Mansion, Version};
//! use mansion_query::Query;
//!
//! let query = Query::parse("Lava Room >= 3 and floors = 3", Version::NEWEST)?;
//! let seed = LayoutSeed::new(-9170954341078060951, ChunkPos::new(40, 28));
//! assert!(query.matches(&Mansion::generate(seed, Version::NEWEST)));
//! assert!(query.accepts(seed));
//! # Ok::<(), mansion_query::QueryError>(())
//! ```
//!
//! To test thousands of seeds, a [`Sieve`] is several times as fast.
//!
//! A [`Query`] is one that a floor plan answers. An [`AnyQuery`] may also ask for items, books and
//! allays, and so needs the [`Loot`] too.
//!
//! ```
//! use mansion_layout::Block;
//! use mansion_query::{AnyQuery, ChunkPos, Grade, LayoutSeed, Loot, Mansion, Version};
//!
//! let (seed, chunk, version) = (-2152535657050944081, ChunkPos::new(31, 5), Version::NEWEST);
//! let mansion = Mansion::generate(LayoutSeed::new(seed, chunk), version);
//! let loot = Loot::of(mansion.at(Block::new(chunk.mansion_origin(version), None)), seed, version);
//!
//! let query = AnyQuery::parse("item:bone>=8 and secret", version)?;
//! assert!(query.matches(&mansion, &loot));
//! assert_eq!(query.grade(&mansion, &loot), Grade::Exact);
//! # Ok::<(), mansion_query::QueryError>(())
//! ```

mod any_query;
mod candidate;
mod count;
mod counter;
mod error;
mod expression;
mod goal;
mod hints;
mod loot_names;
mod names;
mod obstacles;
mod outlook;
mod parser;
mod plan_test;
mod query;
mod ranges;
mod sieve;
mod spelling;
mod tallies;
mod term;
mod tokens;

pub use mansion_layout::{
    ChunkPos, Floor, LandmarkKind, LayoutSeed, Mansion, Size, Template, Version,
};
pub use mansion_loot::{AllayCell, Chest, Enchantment, Grade, Item, Loot, Stack};

pub use crate::{
    any_query::AnyQuery,
    candidate::Candidate,
    count::Count,
    error::QueryError,
    goal::{Extreme, Goal},
    loot_names::LootSubject,
    names::Subject,
    parser::{MAX_DEPTH, MAX_LENGTH},
    query::Query,
    sieve::Sieve,
    term::{Comparison, Term},
};
