//! Questions about a mansion's rooms, such as `lava@3 and not evoker`.
//!
//! A term is `NAME[@FLOOR][COMPARISON COUNT]`, and means "at least one" by default. `not` binds
//! tightest, then `and`, then `or`; brackets group. A [`Count`] is a name alone, and gives the number.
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

mod count;
mod error;
mod expression;
mod hints;
mod names;
mod obstacles;
mod parser;
mod query;
mod term;
mod tokens;

pub use mansion_layout::{Floor, LandmarkKind, LayoutSeed, Mansion, Size, Template, Version};

pub use crate::{
    count::Count,
    error::QueryError,
    names::Subject,
    parser::{MAX_DEPTH, MAX_LENGTH},
    query::Query,
    term::{Comparison, Term},
};
