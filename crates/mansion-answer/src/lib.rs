//! Everything that `mansion` can say about Minecraft's woodland mansions, with no terminal in it.
//!
//! Where is my lava room?
//!
//! ```
//! use mansion_answer::{CheckRequest, OpenWorld, check};
//!
//! let world = OpenWorld::new(272, "1.21.4".parse()?);
//! for room in check(&world, &CheckRequest::default())?.rooms() {
//!     println!("{room}");
//! #   assert!(room.to_string().contains("diamond block at 534 74 4134"));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A request goes in, and an [`Answer`] comes out as a value. It serialises to the JSON of the
//! `mansion` command, writes its CSV, and gives a [`Document`] for a front end to lay out.
//!
//! | to | use |
//! | --- | --- |
//! | name a world | [`OpenWorld`], from a seed, a link or a [`Save`], with [`Options`] |
//! | say which mansions | [`Choice`] and [`Place`] |
//! | ask whether they have something | [`check()`] |
//! | get their rooms, or list them | [`plan()`], [`locate()`] |
//! | see what their chests hold | [`loot()`] |
//! | weigh a query or a sketch | [`odds()`], [`guess()`]; a [`Guesser`] for one sketch after another |
//! | get the chance of every count of one name | [`distribution()`] |
//! | get the catalogue, or the whole analysis | [`rooms()`], [`report()`] |
//! | offer the names that a query takes | [`vocabulary()`] |
//! | see where any structure is attempted | [`attempts()`], [`spread()`] |
//! | draw a map of biomes | [`OpenWorld::biome_map`] |
//! | find End cities and their elytra, or map them | [`cities()`], [`OpenWorld::end_map`] |
//! | set up a search for seeds | [`search()`] |
//! | read numbers and world types as people type them | [`input`] |
//!
//! Nothing here prints, reads a clock or writes a file, and the crate builds for WebAssembly.
//! Requests gain fields in later releases, so build them with `..Default::default()`.

mod answer;
mod check;
mod cities;
mod distribution;
mod document;
mod error;
mod guess;
pub mod input;
mod locate;
mod loot;
mod machine;
mod mansions;
mod odds;
mod options;
mod plan;
mod profile;
mod ranking;
mod releases;
mod report;
mod rooms;
mod search;
mod show;
mod spread;
mod vocabulary;
mod wording;
mod world;

pub use mansion_base::{
    Block, ChunkPos, Column, Edition, Version, VersionName,
    wording::{Action, Setting, Span, Text},
};
pub use mansion_layout::{Heading, Stop};
pub use mansion_plot::{Picture, Presence, Tile};
pub use mansion_query::Extreme;
pub use mansion_world::{Biome, BiomeMap, CitySite, DataPack, EndGround, Save, WorldType};

pub use crate::{
    answer::{Answer, Notice, Severity},
    check::{CheckAnswer, CheckRequest, check},
    cities::{CitiesAnswer, CitiesRequest, CityPin, EndMap, cities},
    distribution::{DistributionAnswer, distribution},
    document::{ChanceGrid, Document, Part, Table, TableColumn},
    error::Error,
    guess::{ChanceMap, GuessAnswer, Guesser, guess},
    input::{door::FrontDoor, place::Place, position::Position},
    locate::{LocateAnswer, LocateRequest, Pin, locate},
    loot::{LootAnswer, chest_contents, loot},
    mansions::{Choice, Found},
    odds::{OddsAnswer, OddsRequest, odds},
    options::Options,
    plan::{MansionRequest, PlanAnswer, plan},
    profile::FloorPlan,
    ranking::Ranking,
    report::{Provenance, ReportAnswer, ReportFile, ReportRequest, report},
    rooms::{RoomEntry, RoomsAnswer, rooms},
    search::{HitFormat, HitWriter, Hunt, SearchRequest, search},
    spread::{AttemptsAnswer, AttemptsRequest, SpreadAnswer, attempts, spread},
    vocabulary::{Word, WordKind, vocabulary},
    world::{Bearings, OpenWorld, WalkProgress},
};

/// The manual's examples run as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
