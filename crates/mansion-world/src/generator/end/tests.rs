//! The End's terrain against `data/end`, and its short cuts against the plain way.

use mansion_base::simd;

use super::*;
use crate::vectors::{Row, assert_close, rows};

fn terrain_of(row: &Row) -> EndTerrain {
    EndTerrain::new(row.seed(), row.get("version"), simd::level())
}

impl EndTerrain {
    fn plain_corners(&self, corners: &[Column]) -> Corners {
        let land = |at| self.islands.land(at, self.islands.outer_height(at, LOWEST));
        corners.iter().map(|&corner| (corner, land(corner))).collect()
    }

    fn plain_density(&self, column: Column, y: i32) -> f64 {
        let corners = self.plain_corners(&corners_around(column));
        let [below, above] = [0, 1].map(|up| self.level(&corners, y / CELL_HEIGHT + up));
        density(column, y, [0, 1, 2, 3], [&below, &above])
    }

    fn plain_top(&self, column: Column) -> i32 {
        (56..84).rfind(|&y| self.plain_density(column, y) > 0.0).unwrap_or(0)
    }
}

#[test]
fn every_layer_matches_its_checkpoints() {
    for row in rows("end/computed-checkpoints.csv") {
        let terrain = terrain_of(&row);
        let at: Vec<i32> = row.text("arguments").split(' ').map(|it| it.parse().unwrap()).collect();
        let column = Column::new(at[0], at[at.len() - 1]);
        let corners = terrain.plain_corners(&[column]);
        let value = match row.text("kind") {
            "lattice_ox" => terrain.blended.origin_of_octave(at[0] as usize)[0],
            "island_table" => terrain.islands.noise.permutation()[at[0] as usize].into(),
            "simplex" => terrain.islands.noise.sample(at[0].into(), at[1].into()),
            "land" => corners.land[0].into(),
            "noise" => terrain.noise(&corners, at[1])[0],
            "corner" => terrain.level(&corners, at[1])[0],
            "density" => terrain.plain_density(column, at[1]),
            "top" => terrain.plain_top(column).into(),
            kind => panic!("unknown kind {kind}"),
        };
        match row.text("value") {
            "NaN" => assert!(value.is_nan(), "{row:?}"),
            _ => assert_close(value, &row),
        }
    }
}

#[test]
fn columns_millions_of_blocks_out_are_as_saved() {
    for row in rows("end/far-columns.csv") {
        assert_eq!(terrain_of(&row).plain_top(row.column()), row.get::<i32>("top"), "{row:?}");
    }
}

#[test]
fn the_short_cuts_change_no_top_at_any_level_of_vector_instructions() {
    let mut random = JavaRandom::new(1);
    for (_, level) in simd::levels() {
        let terrain = EndTerrain::new(random.long(), "1.20".parse().unwrap(), level);
        // The last chunk lies on a copy of the main island, at the outer edge of a ring of void.
        let anywhere = (0..150).map(|_| ChunkPos::new(random.below(9000) as i32, -300));
        for chunk in anywhere.chain([ChunkPos::new(32768, 1)]) {
            let Some(on_island) = terrain.on_island(chunk) else { continue };
            let Column { x, z } = chunk.corner();
            let columns =
                [(2, 2), (7, 13), (12, 7), (12, 12)].map(|it| Column::new(x + it.0, z + it.1));
            assert_eq!(
                terrain.tops(on_island, columns, 56),
                columns.map(|it| terrain.plain_top(it))
            );
        }
    }
}

#[test]
fn a_close_map_shows_the_ground_that_is_there() {
    let terrain = EndTerrain::new(69, Version::NEWEST, simd::level());
    for (step, first) in [(4, Column::new(-9633, -5402)), (16, Column::new(-9800, -5600))] {
        let (map, mut wrong) = (terrain.ground(first, step, 40, 30), 0);
        for (at, &ground) in (0..).zip(&map) {
            let column = Column::new(first.x + at % 40 * step, first.z + at / 40 * step);
            let expected = match [56, 60].map(|y| terrain.plain_density(column, y) > 0.0) {
                [_, true] => EndGround::HighGround,
                [true, _] => EndGround::Island,
                _ => EndGround::Void,
            };
            wrong += usize::from(ground != expected);
        }
        assert_eq!((map.len(), wrong), (1200, 0));
        assert!(EndGround::ALL[..3].iter().all(|ground| map.contains(ground)));
    }
}

#[test]
fn distant_maps_agree_wherever_they_share_a_block() {
    let terrain = EndTerrain::new(69, Version::NEWEST, simd::level());
    let first = Column::new(-1024, -2048);
    let fine = terrain.ground(first, 32, 128, 128);
    for step in [64, 128, 1024] {
        let (ratio, side) = (step as usize / 32, 4096 / step as usize);
        let shared = (0..side * side).map(|at| fine[(at / side * 128 + at % side) * ratio]);
        assert_eq!(terrain.ground(first, step, side, side), shared.collect::<Vec<_>>());
    }
}
