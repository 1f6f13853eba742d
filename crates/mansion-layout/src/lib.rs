//! Floor plans of Minecraft's woodland mansions, draw for draw as either edition makes them.
//!
//! | to | use |
//! | --- | --- |
//! | name one mansion | [`LayoutSeed`], from a world seed and a [`ChunkPos`]; [`Version`] |
//! | name one of Bedrock Edition | [`LayoutSeed::in_edition`], and a version such as `"bedrock 1.21.60".parse()` |
//! | make its plan | [`Mansion::generate`], or a [`Generator`] for many |
//! | take the plan from a save | [`Mansion::from_pieces`] |
//! | read the plan | [`Room`], [`Template`], and each [`Floor`]'s [`Grid`] of [`Board`]s |
//! | get blocks and directions | [`Mansion::at`], then [`PlacedMansion`] and [`Dig`] |
//! | get them in words | [`Guide`] |
//!
//! Which chunks have a mansion, and how high it stands, is the work of `mansion-world`.
//!
//! ```
//! use mansion_layout::{Block, ChunkPos, LayoutSeed, Mansion, Template, Version};
//!
//! let (chunk, version) = (ChunkPos::new(32, 41), Version::NEWEST);
//! let mansion = Mansion::generate(LayoutSeed::new(-4653889645294772738, chunk), version);
//! let lava = mansion.secret_rooms().find(|room| room.template() == Template::LAVA).unwrap();
//!
//! let placed = mansion.at(Block::new(chunk.mansion_origin(version), Some(64)));
//! let diamond = placed.landmarks(lava).next().unwrap();
//! assert_eq!(diamond.block, Block { x: 470, y: Some(68), z: 654 });
//! for leg in placed.dig(lava).legs {
//!     println!("go {} blocks {}", leg.blocks, leg.facing.name());
//! }
//! ```
//!
//! # Two frames
//!
//! A [`Mansion`] lives on the *unrotated grid* of 9 by 7 cells, with its front door to the east.
//! A [`PlacedMansion`] is turned by the mansion's [`Rotation`], and speaks of the world's blocks
//! and compass.

mod blocks;
mod board;
mod catalogue;
mod compass;
mod directions;
mod fast;
mod floor;
mod footprint;
mod guide;
pub mod internals;
mod landmark;
mod mansion;
mod pieces;
mod room;
mod seed;
mod stages;

pub use mansion_base::{
    Block, ChunkPos, Column, Edition, UnknownVersion, Version, WORLD_BORDER, wording::Text,
};

pub use crate::{
    blocks::{Anchor, CELL_PITCH, Mirror, PlacedMansion, Siting},
    board::{Board, Cell},
    catalogue::{Size, Template},
    compass::{Heading, Rotation},
    directions::{Access, CutOff, Dig, Hazard, Leg, Route, SketchedFloor, Stretch},
    fast::Generator,
    floor::{Floor, Grid},
    guide::{Guide, Stop, teleport},
    landmark::{Landmark, LandmarkKind},
    mansion::Mansion,
    pieces::{Piece, PieceError},
    room::{Door, Room},
    seed::LayoutSeed,
};
