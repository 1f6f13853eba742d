//! Rings against strongholds that the game saved, and against the reference model.

use serde_json::json;

use super::*;
use crate::{
    Settings,
    vectors::{Row, rows},
};

fn placement(row: &Row) -> RingPlacement {
    let mut sets = Settings::new(row.get("version"), row.world_type()).sets;
    if !row.text("preferred").is_empty() {
        let [distance, spread, count] =
            ["distance", "spread", "count"].map(|it| row.get::<u32>(it));
        let placement = json!({
            "type": "concentric_rings", "salt": 0, "preferred_biomes": row.text("preferred"),
            "distance": distance, "spread": spread, "count": count,
        });
        sets.define(
            "strongholds",
            "",
            &json!({"structures": [], "placement": placement}).to_string(),
        );
    }
    *sets.get("strongholds").unwrap().rings.unwrap()
}

#[test]
fn bases_searches_and_attempts_match() {
    let rows = rows("world/rings.csv");
    let world = |row: &Row| ["version", "seed", "preferred"].map(|it| row.text(it).to_owned());
    for rows in rows.chunk_by(|a, b| world(a) == world(b)) {
        let (placement, seed) = (placement(&rows[0]), rows[0].seed());
        let last = rows.iter().map(|row| row.get::<usize>("index")).max().unwrap();
        let slots: Vec<_> = placement.place(seed).take(last + 1).collect();
        for row in rows {
            let slot = &slots[row.get::<usize>("index")];
            assert_eq!(slot.base, ChunkPos::new(row.get("base_x"), row.get("base_z")), "{row:?}");
            assert_eq!(placement.attempt(seed, slot), row.chunk(), "{row:?}");
            let matches = placement.preferred_cells(seed, slot.base, &mut None).len();
            assert_eq!(matches, row.get::<usize>("matches"), "{row:?}");
        }
    }
}

/// The counts are the reference model's, and the radii are 16 times 128 less and plus 40 chunks.
#[test]
fn the_strongholds_rings_have_their_known_sizes() {
    let bands: Vec<_> = ConcentricRings { distance: 32, spread: 3, count: 128 }.bands().collect();
    assert_eq!(Vec::from_iter(bands.iter().map(|it| it.attempts)), [3, 6, 10, 15, 21, 28, 36, 9]);
    assert_eq!(bands[0].radii, 1408..=2688);
    assert_eq!(bands[7].slots, 10);
}
