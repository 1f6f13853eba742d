//! Where concentric rings lie, for the player who does not know the seed.

use mansion_base::wording::{counted, grouped};
use mansion_world::ConcentricRings;
use serde::Serialize;

use crate::{Part, TableColumn};

#[derive(Default, Serialize)]
pub struct RingRow {
    ring: u32,
    attempts: u32,
    min_distance: u32,
    max_distance: u32,
    /// Unless a `spread` of 0 leaves the ring without an even cut.
    degrees_apart: Option<f64>,
}

pub fn rows(rings: ConcentricRings) -> impl Iterator<Item = RingRow> {
    (1..).zip(rings.bands()).map(|(ring, band)| RingRow {
        ring,
        attempts: band.attempts,
        min_distance: *band.radii.start(),
        max_distance: *band.radii.end(),
        degrees_apart: (band.slots > 0).then(|| 360.0 / f64::from(band.slots)),
    })
}

/// What the rings' figures mean.
pub fn explanation(rings: ConcentricRings) -> String {
    let drawn = match rings.bands().next().filter(|band| band.slots == 0 && band.attempts > 1) {
        Some(_) => {
            "With a spread of 0, one attempt is drawn on the ring, and all others at 0,0.".into()
        }
        None => format!(
            "Attempts are drawn on {} about 0,0, at equal angles from a random first one, so one \
             that you find gives the directions of its whole ring.",
            counted(rings.bands().count() as u64, "ring")
        ),
    };
    let drift = ConcentricRings::DRIFT;
    format!(
        "{drawn} Each then moves up to {drift} blocks on each axis, to a biome that it prefers."
    )
}

pub fn table(rings: ConcentricRings) -> Part<'static> {
    let cells = rows(rings).map(|row| {
        let numbers = [row.ring, row.attempts, row.min_distance, row.max_distance];
        let degrees = row.degrees_apart.map(|degrees| format!("{degrees:.1}"));
        numbers
            .map(|it| grouped(it.into()))
            .into_iter()
            .chain([degrees.unwrap_or_default()])
            .collect()
    });
    let columns = [
        ("ring", 4),
        ("attempts", 9),
        ("from blocks", 12),
        ("to blocks", 11),
        ("degrees apart", 14),
    ];
    Part::table(columns.map(|(title, width)| TableColumn::numbers(title, width)), cells)
}
