//! A city in CSV and JSON.

use mansion_base::Block;
use mansion_world::{CityPiece, CitySite};
use serde::Serialize;

use super::CitiesAnswer;
use crate::{machine::Xyz, wording::distance};

/// A row of CSV, and the first fields of a city in JSON.
#[derive(Default, Serialize)]
pub(super) struct Row {
    chunk_x: i32,
    chunk_z: i32,
    x: i32,
    y: Option<i32>,
    z: i32,
    distance: u64,
    verdict: &'static str,
    pieces: Option<usize>,
    ship: bool,
    elytra_x: Option<i32>,
    elytra_y: Option<i32>,
    elytra_z: Option<i32>,
    elytra_built: Option<&'static str>,
}

#[derive(Serialize)]
pub(super) struct CityFields {
    #[serde(flatten)]
    row: Row,
    elytra_facing: Option<&'static str>,
    layout: Vec<PieceFields>,
}

#[derive(Serialize)]
struct PieceFields {
    template: &'static str,
    #[serde(flatten)]
    anchor: Xyz,
    rotation: &'static str,
}

impl CitiesAnswer<'_> {
    pub(super) fn row(&self, site: &CitySite) -> Row {
        let (Block { x, y, z }, elytra) = (site.origin, site.elytra());
        Row {
            chunk_x: site.chunk.x,
            chunk_z: site.chunk.z,
            x,
            y,
            z,
            distance: distance(self.near(), site.origin.column()),
            verdict: site.verdict.id(),
            pieces: (site.pieces > 0).then_some(site.pieces),
            ship: site.ship.is_some(),
            elytra_x: elytra.map(|block| block.x),
            elytra_y: elytra.and_then(|block| block.y),
            elytra_z: elytra.map(|block| block.z),
            elytra_built: site.ship.map(|ship| ship.elytra.id()),
        }
    }

    pub(super) fn city_fields(&self, site: &CitySite) -> CityFields {
        let fields = |CityPiece { template, anchor, rotation, .. }| PieceFields {
            template,
            anchor: anchor.into(),
            rotation: rotation.id(),
        };
        CityFields {
            row: self.row(site),
            elytra_facing: site.elytra().and(site.ship).map(|ship| ship.facing.name()),
            layout: self.end.pieces(site).into_iter().map(fields).collect(),
        }
    }
}
