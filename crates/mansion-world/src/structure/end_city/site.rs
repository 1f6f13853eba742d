//! What becomes of an attempt at a city, and where its elytra hangs.

use mansion_base::{Block, Change, ChunkPos, Version, random::JavaRandom};
use mansion_layout::{Heading, LayoutSeed, Rotation};

use super::pieces::{self, Offset, Piece, Pose, SHIP};
use crate::{
    Verdict,
    generator::{end::EndTerrain, ground},
};

/// The lowest origin of a city.
const LOWEST_ORIGIN: i32 = 60;
/// The elytra's item frame, from the ship's anchor.
const FRAME: Offset = [6, 5, 7];

/// An attempt at an End city, and its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CitySite {
    /// The start chunk.
    pub chunk: ChunkPos,
    /// A corner of the city's ground floor. Only a city that passes the tests has a height.
    pub origin: Block,
    /// Whether the city is there.
    pub verdict: Verdict,
    /// How many pieces it has: none if it is refused.
    pub pieces: usize,
    /// Its ship, if it has one.
    pub ship: Option<Ship>,
}

/// A city's ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ship {
    /// The block of the item frame that holds the elytra.
    pub frame: Block,
    /// The way that the frame faces.
    pub facing: Heading,
    /// Whether the game builds that part of the ship.
    pub elytra: Elytra,
}

/// Whether a ship has its elytra. The game cuts off what lies too far from a city's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Elytra {
    /// It has.
    Built,
    /// Before 1.13, a far part is built only if the game met the city's start first.
    Uncertain,
    /// The frame is in the part that is cut off.
    CutOff,
}

impl Elytra {
    /// The name used in CSV and JSON: `yes`, `uncertain` or `no`.
    pub const fn id(self) -> &'static str {
        ["yes", "uncertain", "no"][self as usize]
    }

    fn of(chunks_from_start: u32, version: Version) -> Self {
        match chunks_from_start {
            ..=8 => Self::Built,
            _ if !version.has(Change::ChunkDecoration) => Self::Uncertain,
            9 if !version.has(Change::ShorterCityReach) => Self::Built,
            _ => Self::CutOff,
        }
    }
}

/// One of the pieces of a city, as the game saves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CityPiece {
    /// Its template's name from 1.13 on, such as `fat_tower_top`.
    pub template: &'static str,
    /// The block that it is turned about.
    pub anchor: Block,
    /// How it is turned.
    pub rotation: Rotation,
}

impl CitySite {
    /// The block of its elytra, unless it has no ship or the game cuts the frame off.
    pub fn elytra(&self) -> Option<Block> {
        self.ship.filter(|ship| ship.elytra != Elytra::CutOff).map(|ship| ship.frame)
    }

    fn block_of(&self, Pose { anchor: [east, up, south], .. }: Pose) -> Block {
        let Block { x, y, z } = self.origin;
        Block { x: x + east, y: y.map(|y| y + up), z: z + south }
    }
}

/// The attempt at a city in one chunk of one world.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub seed: i64,
    pub version: Version,
    pub chunk: ChunkPos,
}

impl Attempt {
    /// The stream of the pieces, and the rotation that the city has from the version with `change`.
    /// Before that, the rotation depends on the chunk alone.
    fn stream_and_rotation(self, change: Change) -> (JavaRandom, Rotation) {
        let Self { seed, version, chunk } = self;
        let draw = |stream: &mut JavaRandom| Rotation::ALL[stream.below(4) as usize];
        let mut stream = JavaRandom::new(LayoutSeed::new(seed, chunk).bits() as i64);
        let seeded = draw(&mut stream);
        let by_chunk = chunk.x.wrapping_add(chunk.z.wrapping_mul(10_387_313));
        let fixed = draw(&mut JavaRandom::new(by_chunk.into()));
        (stream, if version.has(change) { seeded } else { fixed })
    }

    /// The top blocks of the measured columns, with 0 for those below `lowest`, unless the biome is
    /// wrong.
    pub fn tops(self, terrain: &EndTerrain, lowest: i32) -> Option<[i32; 4]> {
        let on_island = terrain.on_island(self.chunk)?;
        let (_, rotation) = self.stream_and_rotation(Change::SeededCityGround);
        let columns = ground::measured_square(self.chunk, rotation, self.version);
        Some(terrain.tops(on_island, columns, lowest))
    }

    /// The height of the city's origin, or why the game refuses it.
    pub fn test(self, terrain: &EndTerrain) -> Result<i32, Verdict> {
        let slip = i32::from(!self.version.has(Change::HeightMaps));
        let tops = self.tops(terrain, LOWEST_ORIGIN - slip).ok_or(Verdict::WrongBiome)?;
        Some(ground::lowest(tops) + slip).filter(|&y| y >= LOWEST_ORIGIN).ok_or(Verdict::TooLow)
    }

    fn build(self) -> Vec<Piece> {
        let (stream, rotation) = self.stream_and_rotation(Change::SeededCities);
        pieces::build(stream, rotation, self.version.has(Change::SeededCities).into())
    }

    /// The site with this verdict, and with its city unless that is a refusal.
    pub fn site(self, verdict: Verdict, y: Option<i32>) -> CitySite {
        let Self { chunk, version, .. } = self;
        // A city's origin lies in its chunk where a mansion's does.
        let origin = Block::new(chunk.mansion_origin(version), y);
        let pieces = if verdict.is_refusal() { Vec::new() } else { self.build() };
        let site = CitySite { chunk, origin, verdict, pieces: pieces.len(), ship: None };
        let ship = pieces.iter().find(|piece| piece.template == SHIP).map(|ship| {
            let frame = site.block_of(ship.pose.moved(FRAME));
            let ChunkPos { x, z } = frame.column().chunk();
            let elytra = Elytra::of(x.abs_diff(chunk.x).max(z.abs_diff(chunk.z)), version);
            Ship { frame, facing: Heading::South.turned(ship.pose.rotation), elytra }
        });
        CitySite { ship, ..site }
    }

    pub fn pieces(self, site: &CitySite) -> Vec<CityPiece> {
        let placed = |piece: &Piece| CityPiece {
            template: piece.template.name,
            anchor: site.block_of(piece.pose),
            rotation: piece.pose.rotation,
        };
        self.build().iter().take(site.pieces).map(placed).collect()
    }
}
