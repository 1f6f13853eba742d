//! Terrain against the reference model, and against columns of worlds that the game saved.

use mansion_base::{Change, ChunkPos, Version, random::JavaRandom, simd};

use super::{
    caves::Caves,
    fluid::{FluidStatus, SEA_LEVEL},
    spline::{Spline, Splines},
    *,
};
use crate::{
    WorldType,
    generator::{noise::LANES, overworld::climate::Parameter},
    vectors::{Row, assert_close, checkpoint_version, checkpoints, rows, tables},
};

fn checkpoint_world(row: &Row) -> Overworld {
    Overworld::new(row.seed(), checkpoint_version(), WorldType::Default, simd::level())
}

fn density_around(world: &mut Overworld, column: Column) -> (Density, BlockColumn) {
    let mut set = ColumnSet::default();
    let blocks = BlockColumn::new(column, &mut set);
    let corners = climate::points(set.0);
    let shape = Shape::at(world, &corners);
    (Density::new(world, corners, shape), blocks)
}

/// The value of one of the game's density functions, unless we have no such step of our own.
fn function(name: &str, world: &mut Overworld, column: Column, y: i32) -> Option<f64> {
    let blocks = climate::points([column]).at_height(y);
    let shifted = climate::shift(world, &blocks);
    let shape = Shape::at(world, &blocks);
    let smooth = shape.initial_density(y, &shape.peaks(world, &blocks))[0];
    let (mut density, block_column) = density_around(world, column);
    let mut caves = Caves { noises: &mut world.noises, blocks: blocks.clone(), y };
    let roughness = caves.spaghetti_roughness();
    Some(match name.rsplit(['/', ':']).next()? {
        "shift_x" => shifted.x[0] - blocks.x[0] / 4.0,
        "shift_z" => shifted.z[0] - blocks.z[0] / 4.0,
        "temperature" => Parameter::Temperature.at(world, &shifted)[0],
        "vegetation" => Parameter::Humidity.at(world, &shifted)[0],
        "continents" => Parameter::Continentalness.at(world, &shifted)[0],
        "ridges" => Parameter::Weirdness.at(world, &shifted)[0],
        "erosion" => shape.erosion[0],
        "offset" => shape.offset[0],
        "factor" => shape.factor[0],
        "depth" => depth(y, shape.offset[0]),
        "base_3d_noise" => world.noises.base_3d(&blocks)[0],
        "sloped_cheese" => smooth + world.noises.base_3d(&blocks)[0],
        "spaghetti_roughness_function" => roughness[0],
        "entrances" => caves.entrances(&roughness)[0],
        "spaghetti_2d" => caves.spaghetti_2d()[0],
        "pillars" => caves.pillars()[0],
        "noodle" => density.noodle(world, &block_column, y),
        "final_density" => {
            density.terrain(world, &block_column, y).min(density.noodle(world, &block_column, y))
        }
        _ => return None,
    })
}

#[test]
fn density_functions_match_the_checkpoints() {
    let mut checked = 0;
    for row in checkpoints("function").iter().chain(&checkpoints("router")) {
        let world = &mut checkpoint_world(row);
        if let Some(actual) = function(row.text("name"), world, row.column(), row.get("y")) {
            assert_close(actual, row);
            checked += 1;
        }
    }
    assert_eq!(checked, 150);
}

#[test]
fn preliminary_surfaces_match_the_checkpoints() {
    for row in checkpoints("rough_surface") {
        let shape = Shape::at(&mut checkpoint_world(&row), &climate::points([row.column()]));
        assert_close(shape.preliminary_surface(0).into(), &row);
    }
}

#[test]
fn aquifer_centres_match_the_checkpoints() {
    for row in checkpoints("aquifer") {
        let world = &mut checkpoint_world(&row);
        let cell = ["x", "y", "z"].map(|axis| row.get(axis));
        let [x, y, z] = aquifer::centre_position(world.noises.aquifer_factory(), cell);
        let FluidStatus { level, is_lava } = FluidStatus::at(world, [x, y, z], Column::new(x, z));
        let fluid = if is_lava { "lava" } else { "water" };
        assert_eq!(format!("{x} {y} {z} {level} {fluid}"), row.text("value"));
    }
}

#[test]
fn column_tops_match_saved_worlds() {
    for row in rows("world/saved_world_columns.csv") {
        // The data versions of 1.19 and 1.19.3, the only two changes to terrain among these saves.
        let version = match row.get::<i32>("data_version") {
            ..3105 => "1.18.2",
            3105..3218 => "1.19",
            3218.. => "1.19.3",
        };
        let world = &mut Overworld::new(
            row.seed(),
            version.parse().unwrap(),
            row.world_type(),
            simd::level(),
        );
        assert_eq!(tops(world, [row.column()]), [row.get::<i32>("top_y")], "{row:?}");
    }
}

#[test]
fn the_four_heights_match_the_reference_model() {
    let check = |row: &Row, version, world_type| {
        let mut world = Overworld::new(row.seed(), version, world_type, simd::level());
        let expected = ["h00", "h01", "h10", "h11"].map(|corner| row.get::<i32>(corner));
        assert_eq!(world.tops(row.chunk()), expected, "{version} {row:?}");
    };
    for (version, world_type, rows) in tables("mansions") {
        if version.has(Change::NoiseBiomes) {
            rows.iter().for_each(|row| check(row, version, world_type));
        }
    }
    for row in rows("world/edge_cases.csv") {
        check(&row, row.get("version"), WorldType::Default);
    }
}

/// The walk for the preliminary surface starts at depth 0, which is right only for a positive
/// factor.
#[test]
fn factors_are_weighted_means_of_positive_numbers() {
    fn is_positive(spline: &Spline) -> bool {
        match spline {
            Spline::Constant(value) => *value > 0.0,
            Spline::Curve { knots, .. } => {
                knots.iter().all(|knot| knot.derivative == 0.0 && is_positive(&knot.value))
            }
        }
    }
    assert!(WorldType::ALL.iter().all(|&world_type| is_positive(&Splines::of(world_type).factor)));
}

#[test]
fn a_spline_gives_each_column_its_own_piece() {
    let mut random = JavaRandom::new(5);
    let shaper = |parameters: &_, len| {
        TerrainShaper::new(Version::NEWEST, WorldType::Default, parameters, len)
    };
    for _ in 0..200 {
        let parameters = [(); 3].map(|()| [(); LANES].map(|()| 3.0 * random.double() - 1.5));
        let alone = |lane: usize| {
            shaper(&parameters.map(|parameter| [parameter[lane]; LANES]), 1).offset()[0]
        };
        assert_eq!(shaper(&parameters, LANES).offset(), std::array::from_fn(alone));
    }
}

#[test]
fn skipping_the_sky_never_changes_a_top() {
    let mut random = JavaRandom::new(6);
    for &world_type in WorldType::ALL.iter().cycle().take(300) {
        let world = &mut Overworld::new(random.long(), Version::NEWEST, world_type, simd::level());
        let column = Column::new(random.bits(24) as i32 - (1 << 23), random.bits(16) as i32);
        let (mut density, block_column) = density_around(world, column);
        let mut aquifers = Aquifers::new(world, column.chunk(), TOP);
        let walked = (BOTTOM..TOP).rev().find(|&y| match aquifers.substance(world, column, y) {
            Substance::Fluid => true,
            Substance::Pressure(pressure) => density.is_solid(world, &block_column, y, pressure),
        });
        assert_eq!(Some(tops(world, [column])[0]), walked, "{column:?}");
    }
}

#[test]
fn pools_above_the_sea_keep_within_their_bounds() {
    let mut random = JavaRandom::new(12);
    let world = &mut Overworld::new(12, Version::NEWEST, WorldType::Amplified, simd::level());
    let mut above_the_sea = 0;
    for _ in 0..20_000 {
        let chunk = ChunkPos::new(random.bits(16) as i32, -(random.bits(16) as i32));
        let [east, up, south] = [3, 7, 3].map(|bound| random.below(bound) as i32);
        let cell = [chunk.x - 1 + east, 6 + up, chunk.z - 1 + south];
        let centre = aquifer::centre_position(world.noises.aquifer_factory(), cell);
        let FluidStatus { level, .. } =
            FluidStatus::at(world, centre, Column::new(centre[0], centre[2]));
        if level > SEA_LEVEL {
            above_the_sea += 1;
            assert!(FluidStatus::may_rise_above_sea(world, centre), "{centre:?}");
            let probed = Shape::at(world, &climate::points(Aquifers::probed_columns(chunk)));
            assert!((0..9).any(|lane| level <= probed.preliminary_surface(lane)), "{centre:?}");
        }
    }
    assert!(above_the_sea > 20, "{above_the_sea}");
}
