//! Pictures of woodland mansions. Everything comes back as bytes or text, and needs no system font.
//!
//! | to draw | use |
//! | --- | --- |
//! | one mansion | [`plan()`], [`terminal_plan`] |
//! | how it is made | [`animation()`] |
//! | the mansions around a player | [`map()`], or [`map_over`] its biomes |
//! | End cities and their islands | [`end_map`] |
//! | a report | each [`ReportPicture`], [`report_animation`], [`room_tables`] and [`report_page`] |
//! | chances on any grids | [`heatmap()`], from [`Panel`]s of [`Tile`]s |
//! | where in a region a structure is attempted | [`spread`]; [`rings()`] for strongholds |
//!
//! A [`Picture`] saves as PNG or SVG. Captions may hold anything, and show as text.
//!
//! ```
//! use mansion_layout::{Block, ChunkPos, LayoutSeed, Mansion, Version};
//!
//! let (seed, chunk, version) = (-4653889645294772738, ChunkPos::new(32, 41), Version::NEWEST);
//! let mansion = Mansion::generate(LayoutSeed::new(seed, chunk), version);
//! let placed = mansion.at(Block::new(chunk.mansion_origin(version), Some(64)));
//!
//! let picture = mansion_plot::plan(placed, &format!("Seed {seed}, Java Edition {version}"));
//! assert!(picture.svg().contains("Lava Room"));
//! assert!(picture.png().starts_with(b"\x89PNG"));
//! ```

mod animation;
mod floor;
mod frame;
mod heatmap;
mod legend;
mod map;
mod picture;
mod plan;
mod report;
mod rings;
mod signature;
mod theme;
mod ticks;
mod title;

pub use crate::{
    animation::animation,
    heatmap::{Panel, Tile, heatmap, spread},
    map::{MapSite, Presence, end_map, map, map_over},
    picture::Picture,
    plan::{plan, terminal_plan},
    report::{
        Citation, REPORT_ANIMATION, ROOM_TABLES, ReportPicture, report_animation, report_page,
        room_tables,
    },
    rings::rings,
    signature::{SIGNED_WITHIN, is_as_drawn, is_signed},
    title::can_draw,
};
