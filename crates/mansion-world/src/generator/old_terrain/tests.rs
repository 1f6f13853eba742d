//! The old terrain against the reference model, and its early exits against a plain walk.

use mansion_base::{Column, simd};

use super::*;
use crate::{
    generator::noise::Points,
    vectors::{Row, rows},
};

fn world(row: &Row, level: Level) -> (LayeredWorld, OldTerrain) {
    let (version, world_type) = (row.get("version"), row.world_type());
    (
        LayeredWorld::new(row.seed(), version, world_type, level),
        OldTerrain::new(version, world_type, level),
    )
}

#[test]
fn the_four_heights_and_the_origin_match_the_reference_model_on_every_level() {
    for row in rows("world/legacy_terrain_sites.csv") {
        let tops = ["h00", "h01", "h10", "h11"].map(|corner| row.get(corner));
        for (name, level) in simd::levels() {
            let (mut world, mut terrain) = world(&row, level);
            assert_eq!(terrain.tops(&mut world, row.chunk()), Some(tops), "{name} {row:?}");
            let origin = terrain.origin_height(&mut world, row.chunk());
            assert_eq!(origin, Some(row.get("origin_y")), "{name} {row:?}");
        }
    }
}

/// Our values for a row of checkpoints at the site in `chunk`, which are the row's last ones.
/// Single octaves and sums are left out: the values that are made of them show any fault in them.
fn checkpoint(row: &Row, chunk: ChunkPos) -> Option<Vec<f64>> {
    let (mut world, mut terrain) = world(row, simd::level());
    let shapes = BiomeShapes::around(&mut world, chunk, row.world_type()).unwrap();
    let noises = terrain.noises(row.seed());
    let corner = || Column::new(4 * row.get::<i32>("x"), 4 * row.get::<i32>("z"));
    let point = |y: f64| Points::from_iter([[row.get("x"), y, row.get("z")]]);
    let density_around = |column| {
        let mut corners = ColumnSet::default();
        let blocks = BlockColumn::new(column, &mut corners);
        (Density::new(noises, &shapes, &corners), blocks)
    };
    Some(match row.text("kind") {
        "relief" => {
            let shape = shapes.blended(corner());
            vec![shape.depth.into(), shape.scale.into()]
        }
        "lift" => vec![noises.depth_offsets(&point(0.0))[0]],
        "noise" => vec![noises.blended(&point(row.get("y")))[0]],
        "corners" => {
            let (mut density, _) = density_around(corner());
            (7..=32).map(|level| density.level(level)[0]).collect()
        }
        "top" => {
            let ((mut density, blocks), y) = (density_around(row.column()), row.get("y"));
            vec![density.at(&blocks, y), density.at(&blocks, y + 1)]
        }
        "soil" => {
            let is_basin = noises.surface.is_basin(row.column());
            vec![noises.surface.at(row.column()), is_basin.into()]
        }
        _ => return None,
    })
}

#[test]
fn inner_values_match_the_checkpoints() {
    let rows = rows("world/legacy_terrain_checkpoints.csv");
    let mut checked = 0;
    for site in rows.split_inclusive(|row| row.text("kind") == "origin") {
        let chunk = site[site.len() - 1].column().chunk();
        for row in site {
            let Some(actual) = checkpoint(row, chunk) else { continue };
            for (actual, expected) in actual.iter().rev().zip(row.text("values").rsplit(' ')) {
                let expected: f64 = expected.parse().unwrap();
                assert!((actual - expected).abs() < 1e-6, "got {actual} for {row:?}");
            }
            checked += 1;
        }
    }
    assert_eq!(checked, 170);
}

#[test]
fn early_exits_find_the_top_that_a_plain_walk_finds() {
    let mut random = JavaRandom::new(11);
    for row in rows("world/legacy_terrain_sites.csv") {
        // The site lends only its biomes. The noises and the columns are new.
        let (mut world, mut terrain) = world(&row, simd::level());
        let shapes = BiomeShapes::around(&mut world, row.chunk(), row.world_type()).unwrap();
        let noises = terrain.noises(random.long());
        for _ in 0..4 {
            let Column { x, z } = row.chunk().corner();
            let column = Column::new(x + random.below(16) as i32, z + random.below(16) as i32);
            let (mut corners, is_basin) = (ColumnSet::default(), random.coin());
            let blocks = BlockColumn::new(column, &mut corners);

            let mut density = Density::new(noises, &shapes, &corners);
            let mut is_solid = |y| density.at(&blocks, y) > 0.0;
            let plain = (63..=254).rev().find(|&y| is_solid(y) && (!is_basin || is_solid(y + 1)));
            let quick = top(&mut Density::new(noises, &shapes, &corners), &blocks, is_basin);
            assert_eq!(quick, plain.unwrap_or(62), "{column:?} {row:?}");
        }
    }
}

#[test]
fn noises_are_kept_only_for_their_own_seed() {
    let rows = rows("world/legacy_terrain_sites.csv");
    let mut terrain = OldTerrain::new("1.16.5".parse().unwrap(), WorldType::Default, simd::level());
    let alike = |row: &&Row| row.text("version") == "1.16.5" && row.text("world_type") == "default";
    let sites: Vec<_> = rows.iter().filter(alike).collect();
    assert!(sites.len() > 5);
    for row in sites {
        let origin = terrain.origin_height(&mut world(row, simd::level()).0, row.chunk());
        assert_eq!(origin, Some(row.get("origin_y")), "{row:?}");
    }
}
