//! The game's biome ids before 1.18, and how the biomes are related.

pub const OCEAN: i32 = 0;
pub const PLAINS: i32 = 1;
pub const DESERT: i32 = 2;
pub const MOUNTAINS: i32 = 3;
pub const FOREST: i32 = 4;
pub const TAIGA: i32 = 5;
pub const SWAMP: i32 = 6;
pub const SNOWY_TUNDRA: i32 = 12;
pub const SNOWY_MOUNTAINS: i32 = 13;
pub const MUSHROOM_FIELDS: i32 = 14;
pub const MUSHROOM_SHORE: i32 = 15;
pub const BEACH: i32 = 16;
pub const DESERT_HILLS: i32 = 17;
pub const WOODED_HILLS: i32 = 18;
pub const TAIGA_HILLS: i32 = 19;
pub const JUNGLE: i32 = 21;
pub const JUNGLE_HILLS: i32 = 22;
pub const JUNGLE_EDGE: i32 = 23;
pub const DEEP_OCEAN: i32 = 24;
pub const STONE_SHORE: i32 = 25;
pub const SNOWY_BEACH: i32 = 26;
pub const BIRCH_FOREST: i32 = 27;
pub const BIRCH_HILLS: i32 = 28;
pub const DARK_FOREST: i32 = 29;
pub const SNOWY_TAIGA: i32 = 30;
pub const SNOWY_TAIGA_HILLS: i32 = 31;
pub const GIANT_TAIGA: i32 = 32;
pub const GIANT_TAIGA_HILLS: i32 = 33;
pub const WOODED_MOUNTAINS: i32 = 34;
pub const SAVANNA: i32 = 35;
pub const SAVANNA_PLATEAU: i32 = 36;
pub const BADLANDS: i32 = 37;
pub const WOODED_PLATEAU: i32 = 38;
pub const BADLANDS_PLATEAU: i32 = 39;
pub const DARK_FOREST_HILLS: i32 = DARK_FOREST + MUTATION;
pub const BAMBOO_JUNGLE: i32 = 168;
pub const BAMBOO_HILLS: i32 = 169;

/// What is added to an id to get that of its rare variant.
pub const MUTATION: i32 = 128;

pub const fn hosts_mansions(biome: i32) -> bool {
    matches!(biome, DARK_FOREST | DARK_FOREST_HILLS)
}

pub const fn suits_spawn(biome: i32) -> bool {
    matches!(biome, PLAINS | FOREST | WOODED_HILLS | TAIGA | TAIGA_HILLS | JUNGLE | JUNGLE_HILLS)
}

/// The rare variant of a biome, if it has one.
pub fn mutated(biome: i32) -> Option<i32> {
    let has_one = matches!(
        biome,
        PLAINS..=SWAMP
            | SNOWY_TUNDRA
            | JUNGLE
            | JUNGLE_EDGE
            | BIRCH_FOREST..=SNOWY_TAIGA
            | GIANT_TAIGA..=BADLANDS_PLATEAU
    );
    has_one.then_some(biome + MUTATION)
}

/// The biome that stands for all those that count as alike when hills are placed.
pub const fn category(biome: i32, badlands_stand_apart: bool) -> i32 {
    match biome {
        DEEP_OCEAN => OCEAN,
        WOODED_MOUNTAINS => MOUNTAINS,
        BIRCH_FOREST | DARK_FOREST => FOREST,
        SNOWY_TAIGA | GIANT_TAIGA => TAIGA,
        JUNGLE_EDGE | BAMBOO_JUNGLE => JUNGLE,
        BADLANDS_PLATEAU => WOODED_PLATEAU,
        BADLANDS if !badlands_stand_apart => WOODED_PLATEAU,
        _ => biome,
    }
}

/// What the hills of a biome are, where that takes no draw.
pub const fn hill(biome: i32) -> Option<i32> {
    Some(match biome {
        OCEAN => DEEP_OCEAN,
        DESERT => DESERT_HILLS,
        MOUNTAINS => WOODED_MOUNTAINS,
        FOREST => WOODED_HILLS,
        TAIGA => TAIGA_HILLS,
        SNOWY_TUNDRA => SNOWY_MOUNTAINS,
        JUNGLE => JUNGLE_HILLS,
        BIRCH_FOREST => BIRCH_HILLS,
        DARK_FOREST => PLAINS,
        SNOWY_TAIGA => SNOWY_TAIGA_HILLS,
        GIANT_TAIGA => GIANT_TAIGA_HILLS,
        SAVANNA => SAVANNA_PLATEAU,
        WOODED_PLATEAU | BADLANDS_PLATEAU => BADLANDS,
        BAMBOO_JUNGLE => BAMBOO_HILLS,
        _ => return None,
    })
}

pub const fn is_ocean(biome: i32) -> bool {
    matches!(biome, OCEAN | DEEP_OCEAN)
}

pub const fn is_jungle(biome: i32) -> bool {
    matches!(biome % MUTATION, JUNGLE..=JUNGLE_EDGE)
        || matches!(biome, BAMBOO_JUNGLE | BAMBOO_HILLS)
}

pub const fn is_badlands(biome: i32) -> bool {
    matches!(biome % MUTATION, BADLANDS..=BADLANDS_PLATEAU)
}

/// Whether the biome meets the sea with a snowy beach.
pub const fn is_snowy(biome: i32) -> bool {
    matches!(biome % MUTATION, SNOWY_TUNDRA | SNOWY_MOUNTAINS | SNOWY_TAIGA | SNOWY_TAIGA_HILLS)
}
