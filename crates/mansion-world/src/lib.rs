//! From a Minecraft world seed to the woodland mansions that really generate.
//!
//! The game *attempts* a mansion in one chunk of each region, which depends on the seed's low 48
//! bits. About one attempt in fifty passes the tests of biome and height, which depend on all 64.
//! This crate keeps the two apart. In Bedrock Edition, which a [`Version`] can name too, the attempt
//! depends on 32 bits, and about one in 130 passes.
//!
//! | to | use |
//! | --- | --- |
//! | find mansions, nearest first | [`World::locate`], which yields a [`Site`] with its [`Verdict`] |
//! | ask about one place | [`World::site_at`], [`World::site`] |
//! | get a site's floor plan | [`World::mansion`], and [`Site::block`] to stand it in the world |
//! | read a seed as players type it | [`SeedText`] |
//! | read a save | `Save`, whose world answers from its land: see [`Source`], [`World::landmark_state`] and [`World::land_caveats`] |
//! | set the world type and data packs | [`Settings`], `DataPack`, and the [`Caveat`]s that they bring |
//! | see where any structure is attempted | [`StructureSets`], [`StructureSet`], [`World::attempts`] |
//! | draw the biomes | [`World::biome_map`], whose [`BiomeMap`] gives tiles of [`Biome`]s |
//! | find End cities and their ships | [`World::end`] |
//! | judge many attempts or seeds in your own loop | [`Surveyor`] |
//!
//! ```
//! use mansion_world::{Column, SeedText, Template, Verdict, Version, World};
//!
//! let version: Version = "1.20.6".parse()?;
//! let world = World::new(SeedText::parse("Seed: [69]", version)?.seed, version);
//!
//! // A player stands at a mansion. Is it where we expect one?
//! let site = world.site_at(Column::new(528, -3392))?;
//! assert_eq!(site.verdict, Verdict::Generates);
//!
//! // The three nearest to there, with their floor plans.
//! for site in world.locate(site.origin).take(3) {
//!     let mansion = world.mansion(&site)?;
//!     println!("{} rooms at {}, {}", mansion.rooms().len(), site.origin.x, site.origin.z);
//!     for lava in mansion.secret_rooms().filter(|room| room.template() == Template::LAVA) {
//!         println!("a lava room at {}", mansion.at(site.block()).room_middle(lava));
//!     }
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! Both are on by default. Without them the crate needs neither files nor threads.
//!
//! - `files`: `Save` and `DataPack`.
//! - `parallel`: [`World::locate`] uses rayon's thread pool.

mod biome;
mod caveat;
mod doubt;
mod generator;
mod json;
mod land;
#[cfg(feature = "files")]
mod pack;
mod placement;
#[cfg(feature = "files")]
mod save;
mod seed_text;
mod settings;
mod spawn;
mod structure;
#[cfg(test)]
mod vectors;
mod world;
mod world_type;

pub use mansion_base::{Block, ChunkPos, Column, Edition, SeedTooLong, UnknownVersion, Version};
pub use mansion_layout::{Landmark, LandmarkKind, LayoutSeed, Mansion, Template};

pub use biome::{Biome, BiomeMap};
pub use caveat::Caveat;
pub use doubt::{Doubt, LootDoubt};
pub use generator::end::EndGround;
pub use land::{LandmarkState, NoPlan};
#[cfg(feature = "files")]
pub use mansion_save::{Dimension, Entry, Files, Folder, Location, Memory, OpenFile, Zip};
#[cfg(feature = "files")]
pub use pack::{DataPack, PackError};
pub use placement::{
    ConcentricRings, RandomSpread, Region, RingBand, SetError, SetFault, StructureSet,
    StructureSets,
};
#[cfg(feature = "files")]
pub use save::{Save, SaveError};
pub use seed_text::{SeedError, SeedNote, SeedText, Slip};
pub use settings::{JavaOnly, Overrides, Settings};
pub use structure::end_city::{
    CityOdds, CityPiece, CityRing, CitySite, Elytra, End, EndCaveat, EndError, Ship,
};
pub use structure::mansion::{
    locate::{Locate, LocateProgress},
    surveyor::Surveyor,
    verdict::{Built, Site, Source, Uncertainty, Verdict},
};
pub use world::{LAND_ENDS, PlaceError, World};
pub use world_type::WorldType;
