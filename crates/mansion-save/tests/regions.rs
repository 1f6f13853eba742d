//! Region files and chunks. The fixtures write them bit by bit, sharing no code with the reader,
//! and LZ4 is written by `lz4-java-wrc`, a port of the game's library.

#[path = "fixtures/chunks.rs"]
mod chunks;

use std::{collections::BTreeMap, io::Write, sync::Arc};

use chunks::{
    ChunkData, FORMATS, SECTOR, compound, data_version, gzip, mansion_dat, region_file, zlib,
};
use fastnbt::{ByteArray, IntArray, LongArray, Value, nbt};
use lz4_java_wrc::Lz4BlockOutput;
use mansion_base::ChunkPos;
use mansion_save::{
    BlockKind, CHUNK_LIMIT, Chunk, Memory, RegionPos, Regions, SavedPiece, Stage, Unopened,
    old_starts,
};
use proptest::{
    prelude::*,
    sample::Index,
    test_runner::{Config, RngSeed},
};

const AT: ChunkPos = ChunkPos::new(-3, 37);
const FILE: &str = "region/r.-1.1.mca";
const DIAMOND: [i32; 3] = [-35, 70, 599];

fn regions(files: &[(&str, &[u8])]) -> Regions {
    let mut memory = Memory::new("save");
    files.iter().for_each(|&(path, bytes)| memory.insert(path, bytes));
    Regions::list(Arc::new(memory)).unwrap()
}

fn stored(packing: u8, packed: Vec<u8>) -> Vec<u8> {
    region_file(&[((AT.x, AT.z), packing, packed)])
}

fn read(file: &[u8]) -> Result<Option<Chunk>, String> {
    regions(&[(FILE, file)]).chunk(AT).map_err(|error| error.to_string())
}

fn parsed(chunk: &Value) -> Chunk {
    read(&stored(3, fastnbt::to_bytes(chunk).unwrap())).unwrap().unwrap()
}

/// A chunk of the newest format, with these fields.
fn with_fields(fields: Value) -> Chunk {
    let mut all = compound(ChunkData::new(AT.x, AT.z, data_version("26.3")).nbt());
    all.extend(compound(fields));
    parsed(&Value::Compound(all))
}

fn lz4(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut encoder = Lz4BlockOutput::with_context(&mut packed, Default::default(), 1024).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.flush().unwrap();
    drop(encoder);
    [&packed[..], b"LZ4Block\x10", &[0; 12]].concat()
}

fn piece() -> Value {
    nbt!({
        "id": "WMP", "Template": "2x2_s1", "Rot": "CLOCKWISE_90", "Mi": "NONE",
        "TPX": -40, "TPY": 64, "TPZ": 600, "BB": [I; 0, 0, 0, 1, 1, 1],
    })
}

fn saved_piece() -> SavedPiece {
    let [template, rotation, mirror] = ["2x2_s1", "CLOCKWISE_90", "NONE"].map(String::from);
    SavedPiece { template, anchor: [-40, 64, 600], rotation, mirror }
}

fn sample(data_version: i32) -> ChunkData {
    let mut chunk = ChunkData { is_built: true, ..ChunkData::new(AT.x, AT.z, data_version) };
    chunk.start = Some(vec![piece()]);
    chunk.blocks.insert(DIAMOND, "diamond_block".into());
    chunk.add_chest([-48, 90, 592], Some(-7));
    chunk.add_chest([-47, 90, 592], None);
    chunk
}

#[test]
fn every_packing_gives_the_same_chunk() {
    let plain = sample(data_version("1.20")).bytes();
    for (packing, packed) in [(1, gzip(&plain)), (2, zlib(&plain)), (4, lz4(&plain)), (3, plain)] {
        let stub = stored(128 + packing, Vec::new());
        let external = regions(&[(FILE, &stub), ("region/c.-3.37.mcc", &packed)]);
        for chunk in [external.chunk(AT).unwrap(), read(&stored(packing, packed)).unwrap()] {
            assert_eq!(chunk.unwrap().block(DIAMOND), Some(BlockKind::DiamondBlock));
        }
    }
}

#[test]
fn every_format_gives_its_start_blocks_and_chests() {
    for (release, data_version) in FORMATS {
        let chunk = parsed(&sample(data_version).nbt());
        assert_eq!((chunk.stage, chunk.is_legacy), (Stage::Built, data_version < 1519));
        let pieces = chunk.start.as_ref().map(|start| start.pieces.clone().unwrap());
        assert_eq!(pieces, (!chunk.is_legacy).then(|| vec![saved_piece()]), "{release}");
        assert_eq!(chunk.block(DIAMOND), Some(BlockKind::DiamondBlock));
        assert_eq!(chunk.block([-47, 90, 592]), Some(BlockKind::Chest));
        for air in [[-36, 70, 599], [-35, 200, 599], [-35, -70, 599]] {
            assert_eq!(chunk.block(air), Some(BlockKind::Other));
        }
        assert_eq!(chunk.unopened([-48, 90, 592]), Some(Unopened { loot_seed: Some(-7) }));
        assert_eq!(chunk.unopened([-47, 90, 592]), None);

        let refusal = parsed(&ChunkData::new(AT.x, AT.z, data_version).nbt());
        let stage = if release == "1.13" { Stage::Undecided } else { Stage::Decided };
        assert_eq!((refusal.stage, refusal.start), (stage, None), "{release}");
    }
}

#[test]
fn indices_of_every_width_are_read_with_and_without_padding() {
    let place = |index: i32| [-48 + index % 16, 64 + index / 256, 592 + index / 16 % 16];
    for release in ["1.14", "1.16", "1.18"] {
        for kinds in [1, 2, 16, 17, 33, 100, 300, 1500] {
            let mut data = ChunkData::new(AT.x, AT.z, data_version(release));
            let is_diamond = |index| index % kinds == kinds / 2;
            for index in 0..4096 {
                let other =
                    format!("{}_{}", ["a", "z"][(index % kinds % 2) as usize], index % kinds);
                let name = if is_diamond(index) { "diamond_block".into() } else { other };
                data.blocks.insert(place(index), name);
            }
            let chunk = parsed(&data.nbt());
            for index in 0..4096 {
                let kind =
                    if is_diamond(index) { BlockKind::DiamondBlock } else { BlockKind::Other };
                assert_eq!(chunk.block(place(index)), Some(kind), "{release}, {kinds} kinds");
            }
        }
    }
}

#[test]
fn odd_sections_give_the_right_block_or_none() {
    let first = |section: Value| with_fields(nbt!({"sections": [section]})).block([0, 0, 0]);
    for entry in [nbt!({"id": "minecraft:chest"}), nbt!({"": "minecraft:chest"})] {
        let section = nbt!({"Y": 0, "block_states": {"palette": [entry]}});
        assert_eq!(first(section), Some(BlockKind::Chest));
    }
    let states = |longs| nbt!({"palette": ["chest", "chest"], "data": LongArray::new(longs)});
    assert_eq!(first(nbt!({"Y": 0, "block_states": states(vec![1; 256])})), Some(BlockKind::Chest));
    assert_eq!(first(nbt!({"Y": 0, "block_states": states(vec![1; 255])})), None);
    assert_eq!(first(nbt!({"Y": 0, "block_states": states(vec![2; 256])})), None);

    let diamonds = || ByteArray::new(vec![57; 4096]);
    let with_high =
        |byte| nbt!({"Y": 0, "Blocks": diamonds(), "Add": ByteArray::new(vec![byte; 2048])});
    assert_eq!(first(with_high(0x10)), Some(BlockKind::DiamondBlock));
    assert_eq!(first(with_high(0x01)), Some(BlockKind::Other));
    assert_eq!(
        first(nbt!({"Y": 0, "Blocks": diamonds(), "Palette": IntArray::new(vec![1])})),
        None
    );
}

#[test]
fn a_status_says_what_is_settled() {
    let stage = |status: &str| with_fields(nbt!({"Status": status})).stage;
    assert_eq!(["empty", "liquid_carved", "mod:odd"].map(stage), [Stage::Undecided; 3]);
    assert_eq!(["minecraft:biomes", "liquid_carvers", "terrain"].map(stage), [Stage::Decided; 3]);
    assert_eq!(["minecraft:features", "light", "decorated"].map(stage), [Stage::Built; 3]);
    let upgraded =
        nbt!({"Status": "empty", "below_zero_retrogen": {"target_status": "heightmaps"}});
    assert_eq!(with_fields(upgraded).stage, Stage::Built);
}

#[test]
fn what_mods_and_packs_add_does_not_spoil_a_chunk() {
    let start = |starts: Value| with_fields(nbt!({"structures": {"starts": starts}})).start;
    let jigsaw = nbt!({"Children": [{"id": "minecraft:jigsaw", "Rot": 2, "Template": {"a": 1}}]});
    assert_eq!(start(nbt!({"minecraft:village_plains": jigsaw})), None);
    assert_eq!(start(nbt!({"minecraft:mansion": jigsaw})).unwrap().pieces, None);
    let renamed =
        start(nbt!({"Mansion": {"id": "INVALID"}, "pack:manor": {"Children": [piece()]}}));
    assert_eq!(renamed.unwrap().pieces, Some(vec![saved_piece()]));

    let chunk = with_fields(nbt!({"block_entities": [
        {"id": 5, "x": "far", "LootTable": {"a": [I; 1]}},
        {"id": "DUMMY", "x": 1, "y": 2, "z": 3},
        {"x": 4, "y": 5, "z": 6, "LootTable": "a", "LootTableSeed": 0_i64},
    ]}));
    let unknown_seed = Some(Unopened { loot_seed: None });
    assert_eq!([[1, 2, 3], [4, 5, 6]].map(|at| chunk.unopened(at)), [unknown_seed; 2]);
}

#[test]
fn only_the_overworlds_own_files_count() {
    let others = [
        "region/r.-1.0(1).mca",
        "region/r.1.1.mca.846657.backup",
        "region/r.2.2.mcr",
        "region/r.03.3.mca",
        "region/r.-0.3.mca",
        "region/r.+4.4.mca",
        "region/r.2147483647.0.mca",
        "region/r.5.5.linear",
        "DIM-1/region/r.6.6.mca",
    ];
    let mut files: Vec<(&str, &[u8])> = others.iter().map(|&name| (name, &[][..])).collect();
    files.push((FILE, &[]));
    assert_eq!(regions(&files).positions(), [RegionPos::of(AT)]);
    assert!(regions(&files).other_format().unwrap().ends_with("r.5.5.linear"));
    files.push(("dimensions/minecraft/overworld/region/r.0.-1.mca", &[]));
    assert_eq!(regions(&files).positions(), [RegionPos::of(ChunkPos::new(31, -32))]);
    assert_eq!(regions(&[]).positions(), []);
}

#[test]
fn an_empty_file_has_no_chunks_and_a_damaged_one_says_why() {
    assert!(read(&[]).unwrap().is_none() && read(&[0; 2 * SECTOR]).unwrap().is_none());
    let plain = sample(data_version("1.20")).bytes();
    let whole = stored(2, zlib(&plain));
    let edited =
        |at: usize, bytes: &[u8]| [&whole[..at], bytes, &whole[at + bytes.len()..]].concat();
    let entry = 4 * (29 + 32 * 5);
    let mut bad_checksum = lz4(&plain);
    bad_checksum[17] ^= 1;
    let mut huge_block = lz4(&plain);
    huge_block[13..17].fill(0xFF);
    let deep = [[10, 0, 0].repeat(100_000), vec![0; 100_000]].concat();
    for (file, cause) in [
        (b"version https://git-lfs.github.com/spec/v1".to_vec(), "shorter than its header"),
        (edited(entry, &[0, 0, 1, 1]), "entry is wrong"),
        (edited(entry, &[0, 0, 2, 0]), "entry is wrong"),
        (edited(entry, &[9, 9, 9, 1]), "ends too soon"),
        (whole[..whole.len() - 1].to_vec(), "ends too soon"),
        (edited(2 * SECTOR, &[0; 4]), "no bytes"),
        (edited(2 * SECTOR, &[0xFF; 4]), "limit is 32 MiB"),
        (stored(2, zlib(&vec![0; CHUNK_LIMIT as usize + 1])), "limit is 32 MiB"),
        (stored(4, huge_block), "limit is 32 MiB"),
        (stored(4, bad_checksum), "checksum"),
        (stored(127, zlib(&plain)), "type 127"),
        (stored(130, Vec::new()), "c.-3.37.mcc is missing"),
        (stored(3, plain[..plain.len() / 2].to_vec()), "ends too soon"),
        (stored(3, deep), "512 deep"),
        (stored(3, ChunkData::new(0, 0, 3463).bytes()), "not the chunk of that place"),
    ] {
        let error = read(&file).unwrap_err();
        assert!(error.starts_with("chunk -3, 37 in save") && error.contains(cause), "{error}");
    }
}

#[test]
fn old_starts_are_known_only_with_the_data_folder() {
    let starts = |path: &str, bytes: Vec<u8>| {
        let mut files = Memory::new("save");
        files.insert(path, bytes);
        old_starts(&files)
    };
    let file = mansion_dat(&BTreeMap::from([((AT.x, AT.z), vec![piece()])]));
    let found = starts("data/Mansion.dat", file.clone()).unwrap().unwrap();
    assert_eq!((found.len(), &found[&AT].pieces), (1, &Some(vec![saved_piece()])));
    assert!(starts("data/Mansion.dat", file[..40].to_vec()).is_err());
    assert_eq!(starts("data/villages.dat", Vec::new()).unwrap(), Some(BTreeMap::new()));
    assert_eq!(starts("level.dat", Vec::new()).unwrap(), None);
}

proptest! {
    #![proptest_config(Config {
        cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    /// Half of the damage is done to the NBT before it is packed, where no checksum notices it.
    #[test]
    fn a_damaged_region_is_an_error_or_a_chunk_but_never_no_chunk(
        format in prop::sample::select(&FORMATS[..]),
        packing in 1..=4_u8,
        before_packing: bool,
        edits in prop::collection::vec((any::<Index>(), prop_oneof![0..13_u8, any::<u8>()]), 1..5),
    ) {
        let damage = |bytes: &mut [u8]| {
            // The arrays of blocks are nearly all zeros, and damage there shows nothing.
            let is_busy = |&at: &usize| bytes[at.saturating_sub(4)..=at].iter().any(|&b| b != 0);
            let busy: Vec<usize> = (0..bytes.len()).filter(is_busy).collect();
            edits.iter().for_each(|(at, byte)| bytes[*at.get(&busy)] = *byte);
        };
        let mut plain = sample(format.1).bytes();
        if before_packing {
            damage(&mut plain);
        }
        let pack = [gzip, zlib, <[u8]>::to_vec, lz4][usize::from(packing) - 1];
        let mut file = stored(packing, pack(&plain));
        if !before_packing {
            damage(&mut file[2 * SECTOR..]);
        }
        if let Ok(chunk) = read(&file) {
            prop_assert!(chunk.is_some());
            for block in [DIAMOND, [-33, 95, 607], [i32::MIN, i32::MAX, 0]] {
                chunk.as_ref().unwrap().block(block);
            }
        }
    }
}
