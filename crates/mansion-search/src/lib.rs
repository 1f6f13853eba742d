//! Finds world seeds by what their woodland mansions hold.
//!
//! Where a mansion is attempted and which rooms it has depend only on a seed's low 48 bits. The
//! 65,536 seeds that share them are a *family*, and its *members* differ only in biomes and
//! terrain. So a search makes each plan once for a whole family, and walks the members only of the
//! few families whose plan is wanted. Up to 1.17.1 a family shares its loot too. From 1.18 on each
//! member has its own, which is tested before its biomes, as that is far cheaper. In Bedrock Edition
//! a family is the low 32 bits; see [`Families`].
//!
//! | to | use |
//! | --- | --- |
//! | say what is wanted | [`Search`], about a [`Centre`], and perhaps with a [`Goal`] |
//! | say where to look | [`Seeds`]: families in order, or a list; and a [`Shard`] of either |
//! | get the hits | [`Search::run`], an iterator of [`Event`]s; or [`Search::scan`], which needs no thread |
//! | stop and go on later | [`Cursor`], kept in a [`Checkpoint`] beside a [`ResultsFile`] |
//!
//! ```
//! use mansion_layout::{Column, Version};
//! use mansion_query::Query;
//! use mansion_search::{Search, Seeds};
//! use mansion_world::{Settings, World, WorldType};
//!
//! let (version, centre) = (Version::NEWEST, Column::new(0, 0));
//! let settings = Settings::new(version, WorldType::Default);
//! let search = Search::new(Query::parse("lava", version)?, settings, centre, 1000)?;
//!
//! for hit in search.run(Seeds::families(0), 2).hits().take(3) {
//!     let hit = hit?;
//!     let world = World::new(hit.seed, version);
//!     assert!(world.locate(centre).within(1000).any(|site| site == hit.site));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The hits and their order never depend on the number of threads.

mod area;
mod checkpoint;
mod error;
mod examiner;
mod family;
mod list;
mod lock;
mod members;
mod prospects;
mod reach;
mod results;
mod run;
mod scan;
mod screen;
mod search;
mod seeds;
mod tries;
mod worker;

pub use area::Centre;
pub use checkpoint::{Checkpoint, Progress, Record};
pub use error::SearchError;
pub use family::{FAMILY_SIZE, Families};
pub use list::{ListColumn, ListedWorld, Remark};
pub use lock::Lock;
pub use mansion_base::{Column, Version};
pub use mansion_query::{AnyQuery, Count, Extreme, Goal, Grade, Query};
pub use mansion_world::{Caveat, LootDoubt, Settings, Site, WorldType};
pub use results::{ResultsFile, Written};
pub use run::{Event, Run};
pub use search::{Hit, Search};
pub use seeds::{BadShard, Cursor, Seeds, Shard};
