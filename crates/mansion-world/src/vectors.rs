//! Reads the right answers under `data/`, whose README says where each file comes from.

use std::{collections::BTreeMap, fmt::Debug, fs, path::PathBuf, str::FromStr, sync::LazyLock};

use mansion_base::{ChunkPos, Column, Version};

use crate::WorldType;

/// A row of a table, by column name.
#[derive(Debug)]
pub struct Row(BTreeMap<String, String>);

impl Row {
    pub fn text(&self, column: &str) -> &str {
        &self.0[column]
    }

    pub fn get<T: FromStr<Err: Debug>>(&self, column: &str) -> T {
        self.text(column).parse().unwrap()
    }

    /// The seed, which is given either in the row or by its number in `seeds.csv`.
    pub fn seed(&self) -> i64 {
        static SEEDS: LazyLock<Vec<Row>> = LazyLock::new(|| rows("world/seeds.csv"));
        let named = |id| SEEDS.iter().find(|row| row.text("seed_id") == id).unwrap();
        self.0.get("seed_id").map_or(self, |id| named(id)).get("seed")
    }

    pub fn world_type(&self) -> WorldType {
        world_type(self.text("world_type"))
    }

    pub fn chunk(&self) -> ChunkPos {
        ChunkPos::new(self.get("chunk_x"), self.get("chunk_z"))
    }

    pub fn column(&self) -> Column {
        Column::new(self.get("x"), self.get("z"))
    }
}

fn data() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../data")
}

fn world_type(name: &str) -> WorldType {
    match name {
        "default" | "overworld" => WorldType::Default,
        "large" | "large_biomes" => WorldType::LargeBiomes,
        "amplified" => WorldType::Amplified,
        _ => panic!("unknown world type {name}"),
    }
}

pub fn rows(file: &str) -> Vec<Row> {
    let mut reader = csv::Reader::from_path(data().join(file)).unwrap();
    let rows: Vec<Row> = reader.deserialize().map(|row| Row(row.unwrap())).collect();
    assert!(!rows.is_empty(), "{file} is empty");
    rows
}

/// The tables named like `KIND_1.21.5.csv` or `KIND_1.21.5_large.csv`.
pub fn tables(kind: &str) -> Vec<(Version, WorldType, Vec<Row>)> {
    let table = |name: String| {
        let world = name.strip_prefix(kind)?.strip_prefix('_')?.strip_suffix(".csv")?;
        let (version, kind) = world.split_once('_').unwrap_or((world, "default"));
        Some((version.parse().unwrap(), world_type(kind), rows(&format!("world/{name}"))))
    };
    let files = fs::read_dir(data().join("world")).unwrap();
    let tables: Vec<_> =
        files.filter_map(|file| table(file.unwrap().file_name().into_string().ok()?)).collect();
    assert!(!tables.is_empty(), "there are no {kind} tables");
    tables
}

/// The rows of one kind in `checkpoints.csv`: inner values of the reference model, in a default
/// world of [`checkpoint_version`].
pub fn checkpoints(kind: &str) -> Vec<Row> {
    let mut rows = rows("world/checkpoints.csv");
    rows.retain(|row| row.text("kind") == kind);
    assert!(!rows.is_empty(), "there are no {kind} checkpoints");
    rows
}

pub fn checkpoint_version() -> Version {
    "1.21.5".parse().unwrap()
}

#[track_caller]
pub fn assert_close(actual: f64, row: &Row) {
    assert!((actual - row.get::<f64>("value")).abs() < 1e-9, "got {actual} for {row:?}");
}

/// Whether a biome hosts mansions, from 1.18 on.
pub fn hosts_mansions(biome: &str, version: Version) -> bool {
    biome == "dark_forest" || (biome == "pale_garden" && version >= "1.21.5".parse().unwrap())
}
