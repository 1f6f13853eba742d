//! Finding a server's world, and following its settings.

use fastnbt::{Value, nbt};
use mansion_world::{
    Caveat, ChunkPos, DataPack, Doubt, Overrides, Region, Save, SaveError, Settings, Verdict,
};

use crate::{
    Scratch, cause,
    fixtures::{MANSION_SET, mansions_every, zipped},
    level_data, nearest,
};

const USUAL_SALT: i32 = 10_387_319;
const SPIGOT: &str = "world-settings:\n  default:\n    seed-mansion: 555123\n";

fn run_by(brand: &str) -> Value {
    let packs = nbt!({"Enabled": ["vanilla", "file/bukkit", "paper"]});
    nbt!({"ServerBrands": [brand], "Bukkit.Version": format!("{brand}/1.21.4"), "DataPacks": packs})
}

fn server(brand: &str) -> Scratch {
    let server = Scratch::new(272, "1.21.4", run_by(brand));
    server.add("server.properties", "level-name=world\n");
    server
}

fn salt(settings: &Settings) -> i32 {
    settings.mansion_set().grid().salt()
}

fn salt_at(path: impl AsRef<std::path::Path>) -> i32 {
    salt(Save::open(path).unwrap().world().unwrap().settings())
}

#[test]
fn spigots_salt_moves_the_mansions() {
    let server = server("Paper");
    assert_eq!(server.settings().caveats(), [Caveat::SaltAssumed]);
    assert_eq!(nearest(&server.world()), (583, 4135, Verdict::Generates));
    let settings = server.add("spigot.yml", SPIGOT).settings();
    let attempt = settings.mansion_set().attempt(272, Region::new(0, 3));
    assert_eq!(attempt, Some(ChunkPos::new(37, 278)));
    assert!(matches!(settings.caveats(), [it @ Caveat::ServerSalt { .. }] if !it.is_warning()));
    assert_eq!(nearest(&server.world()), (3047, 119, Verdict::Generates));
}

#[test]
fn spigot_yml_is_read_as_a_server_reads_it() {
    for (text, expected) in [
        (format!("\u{FEFF}{}", SPIGOT.replace('\n', " # note\r\n")), 555_123),
        (format!("{SPIGOT}  world:\n    seed-mansion: -4\n"), -4),
        (
            format!("{SPIGOT}  world:\n    seed-village: 4\n  other:\n    seed-mansion: 4\n"),
            555_123,
        ),
        (format!("{SPIGOT}    seed-mansion: 8\n"), 8),
        (SPIGOT.replace("555123", "5000000123"), 705_032_827),
        (SPIGOT.replace("555123", "017"), 15),
        ("a: &id001 {seed-mansion: 6}\nworld-settings: {default: *id001}".to_owned(), 6),
        ("# nothing\n".to_owned(), USUAL_SALT),
    ] {
        let settings = server("Paper").add("spigot.yml", &text).settings();
        assert_eq!((salt(&settings), settings.doubt()), (expected, None), "{text}");
    }
    let villages = format!("{SPIGOT}    seed-village: 4\n");
    let settings = server("Paper").add("spigot.yml", villages).settings();
    assert_eq!(settings.structure_sets().get("villages").unwrap().grid().salt(), 4);
}

#[test]
fn settings_that_cannot_be_read_leave_a_doubt_until_a_salt_is_given() {
    let doubling = (1..40).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}]\n", n - 1));
    let bomb = format!("k0: &k0 x\n{}", doubling.collect::<String>());
    for text in [SPIGOT.replace("555123", "abc"), "a: [".to_owned(), "[".repeat(100_000), bomb] {
        let server = server("Paper");
        let settings = server.add("spigot.yml", text).settings();
        assert_eq!(settings.doubt(), Some(Doubt::Unseen));
        assert!(cause(&settings).contains("spigot.yml"));
        let overrides = Overrides { salt: Some(3), ..Overrides::default() };
        let world = server.save().world_with(&overrides).unwrap();
        assert_eq!((salt(world.settings()), world.settings().caveats()), (3, &[][..]));
    }
}

#[test]
fn a_server_keeps_a_packs_spacing_and_replaces_its_salt() {
    let (server, set) = (server("Paper"), mansions_every(40).to_string());
    server.add("world/datapacks/p/pack.mcmeta", "{}");
    server.add(&format!("world/datapacks/p/{MANSION_SET}"), &set);
    let grid = server.settings().mansion_set().grid();
    assert_eq!((grid.spacing(), grid.salt()), (40, USUAL_SALT));

    // A set that the player gives outranks a salt that we only assume, but not one that we see.
    let packs = vec![DataPack::open(server.add("set.json", set).path("set.json")).unwrap()];
    let given = Overrides { packs, ..Overrides::default() };
    assert_eq!(salt(server.save().world_with(&given).unwrap().settings()), 5);
    server.add("spigot.yml", SPIGOT);
    assert_eq!(salt(server.save().world_with(&given).unwrap().settings()), 555_123);
}

#[test]
fn files_left_by_an_earlier_server_are_not_followed() {
    let server = Scratch::new(272, "1.21.4", nbt!({"ServerBrands": ["Paper", "vanilla"]}));
    server.add("server.properties", "").add("spigot.yml", SPIGOT);
    let settings = server.add("bukkit.yml", "worlds: {world: {generator: Old}}").settings();
    assert_eq!(salt(&settings), USUAL_SALT);
    assert!(matches!(settings.caveats(), [Caveat::SaltLeftOver { salt: 555_123, .. }]));
}

#[test]
fn every_way_into_a_server_leads_to_its_world() {
    let server = server("Paper");
    let level = |seed| nbt!({"Data": level_data(seed, "1.21.4", run_by("Paper"))});
    let properties = "\u{FEFF}motd=\\uD83D\\uDE00\r\nlevel-name = maps/R\\u00E4ume\r\n";
    server.add("server.properties", properties);
    server.add("spigot.yml", format!("{SPIGOT}  maps/Räume:\n    seed-mansion: 1\n"));
    server.add_nbt("maps/Räume/level.dat", &level(1)).add("maps/Räume/region/r.0.0.mca", "");
    server.add_nbt("maps/Räume_nether/level.dat", &level(2));
    server.add_nbt("maps/Räume_the_end/level.dat", &level(3));
    server.add("maps/Räume_nether/DIM-1/region/r.0.0.mca", "");
    for way in [
        "",
        "server.properties",
        "spigot.yml",
        "maps/Räume",
        "maps/Räume/region/r.0.0.mca",
        "maps/Räume_nether",
        "maps/Räume_nether/DIM-1/region",
        "maps/Räume_the_end/level.dat",
    ] {
        assert_eq!(Save::open(server.path(way)).unwrap().seed(), 1, "{way}");
        assert_eq!(salt_at(server.path(way)), 1, "{way}");
    }
    server.add_nbt("maps/creative/level.dat", &level(4));
    assert_eq!(salt_at(server.path("maps/creative")), 555_123);

    server.add("server.properties", "level-name=creative");
    assert!(matches!(Save::open(server.path("")), Err(SaveError::NoWorld { .. })));
    server.add("bukkit.yml", "settings:\n  world-container: maps");
    assert_eq!(Save::open(server.path("")).unwrap().seed(), 4);
}

#[test]
fn a_zipped_server_brings_its_settings() {
    let server = server("Paper");
    let level = std::fs::read(server.path("world/level.dat")).unwrap();
    let backup = zipped(&[
        ("srv/world/level.dat", &level[..]),
        ("srv/world_nether/level.dat", &level),
        ("srv/server.properties", b""),
        ("srv/spigot.yml", SPIGOT.as_bytes()),
    ]);
    assert_eq!(salt_at(server.add("backup.zip", backup).path("backup.zip")), 555_123);
}

#[test]
fn a_plugin_that_generates_the_world_is_named() {
    for key in ["generator", "biome-provider"] {
        let server = server("Paper");
        server.add("bukkit.yml", format!("worlds:\n  lobby:\n    {key}: Void\n"));
        assert_eq!(server.settings().doubt(), None);
        server.add("bukkit.yml", format!("worlds:\n  world:\n    {key}: Terra:ALPS\n"));
        assert_eq!(server.settings().doubt(), Some(Doubt::Replaced));
        assert!(cause(&server.settings()).contains("Terra:ALPS"));
        assert_eq!(nearest(&server.world()), (583, 4135, Verdict::Unchecked));
    }
}

#[test]
fn leafs_settings_that_move_structures_are_named() {
    let random = |switches| format!("performance:\n  faster-random-generator: {{{switches}}}");
    for (brand, text, setting) in [
        ("Leaf", "misc:\n  secure-seed:\n    enabled: true".to_owned(), Some("secure-seed")),
        ("Leaf", "misc: {secure-seed: {enabled: yes}}".to_owned(), Some("secure-seed")),
        ("Leaf", "misc: {secure-seed: {enabled: false}}".to_owned(), None),
        ("Paper", "misc: {secure-seed: {enabled: true}}".to_owned(), None),
        ("Leaf", random("enabled: true, enable-for-worldgen: true"), Some("faster-random")),
        ("Leaf", random("enabled: true, enable-for-worldgen: false"), None),
        ("Leaf", random("enabled: false, enable-for-worldgen: true"), None),
    ] {
        let settings = server(brand).add("config/leaf-global.yml", &text).settings();
        assert_eq!(settings.doubt(), setting.map(|_| Doubt::Replaced), "{text}");
        assert!(setting.is_none_or(|name| cause(&settings).contains(name)));
    }
}
