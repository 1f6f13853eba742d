//! A city in CSV and JSON.

use mansion_world::{CityPiece, CitySite};
use serde::Serialize;

use super::CitiesAnswer;
use crate::{machine::Xyz, mansions::SiteFields, wording::distance};

/// The columns and fields on what a city is built of.
#[derive(Default, Serialize)]
pub(super) struct ShipFields {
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
    site: SiteFields,
    #[serde(flatten)]
    ship: ShipFields,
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
    pub(super) fn row(&self, site: &CitySite) -> (SiteFields, ShipFields) {
        let (distance, elytra) = (distance(self.near(), site.origin.column()), site.elytra());
        let ship = ShipFields {
            pieces: (site.pieces > 0).then_some(site.pieces),
            ship: site.ship.is_some(),
            elytra_x: elytra.map(|block| block.x),
            elytra_y: elytra.and_then(|block| block.y),
            elytra_z: elytra.map(|block| block.z),
            elytra_built: site.ship.map(|ship| ship.elytra.id()),
        };
        (SiteFields::new(site.chunk, site.origin, distance, site.verdict), ship)
    }

    pub(super) fn city_fields(&self, site: &CitySite) -> CityFields {
        let fields = |CityPiece { template, anchor, rotation, .. }| PieceFields {
            template,
            anchor: anchor.into(),
            rotation: rotation.id(),
        };
        let (place, ship) = self.row(site);
        CityFields {
            site: place,
            ship,
            elytra_facing: site.elytra().and(site.ship).map(|ship| ship.facing.name()),
            layout: self.end.pieces(site).into_iter().map(fields).collect(),
        }
    }
}
