//! Mods, and the loaders and experiments that are none.

use fastnbt::nbt;
use mansion_world::{Caveat, Doubt, LootDoubt, Verdict};

use crate::{Scratch, cause, level_data, nearest};

#[test]
fn a_mod_is_named_and_the_plain_games_mansions_are_unchecked() {
    for pack in
        ["mod:tectonic", "mod/tectonic", "fabric/tectonic", "tectonic", "mod:forge,tectonic"]
    {
        let world = Scratch::enabling("1.20.1", &["vanilla", "mod:forge", pack]).world();
        assert_eq!(world.settings().caveats(), [Caveat::Mods { names: vec!["tectonic".into()] }]);
        assert_eq!(nearest(&world), (-3161, 663, Verdict::Unchecked));
        assert!(matches!(world.settings().loot_doubt(), Some(LootDoubt::Seeds { .. })));
    }
}

#[test]
fn loaders_servers_and_harmless_experiments_change_nothing() {
    let loaders = ["mod:forge", "mod/neoforge", "mod_data", "Fabric Mods", "fabric", "quilt_tags"];
    let others = ["fabric-convention-tags-v2", "file/bukkit", "paper", "bundle", "trade_rebalance"];
    let settings = Scratch::enabling("1.20.4", &[&loaders[..], &others].concat()).settings();
    assert_eq!((settings.caveats(), settings.loot_doubt()), (&[][..], None));
    assert_eq!(
        Scratch::enabling("1.20.4", &["fabric-seasons"]).settings().doubt(),
        Some(Doubt::Unseen)
    );
}

#[test]
fn forge_lists_mods_that_have_no_pack() {
    for (root, list) in [("FML", "ModList"), ("fml", "LoadingModList")] {
        let with_mods = |ids: &[&str]| {
            let mods: Vec<_> = ids.iter().map(|id| nbt!({"ModId": id})).collect();
            let data =
                level_data(69, "1.20.1", nbt!({"ServerBrands": ["forge"], "WasModded": 1_i8}));
            let save = Scratch::enabling("1.20.1", &[]);
            save.add_nbt("world/level.dat", &nbt!({"Data": data, root: {list: mods}})).settings()
        };
        assert_eq!(with_mods(&["minecraft", "mcp", "FML", "forge"]).caveats(), []);
        assert!(cause(&with_mods(&["minecraft", "biomesoplenty"])).contains("(biomesoplenty)"));
    }
}

#[test]
fn a_fabric_servers_mods_are_found_in_its_folder() {
    let server = Scratch::new(69, "1.20.1", nbt!({"ServerBrands": ["fabric"]}));
    server.add("server.properties", "").add("mods/fabric-api-0.92.2+1.20.1.jar", "");
    assert!(matches!(server.settings().caveats(), [Caveat::ModsUnrecorded { .. }]));
    assert!(cause(&server.add("mods/sparse-2.1.jar", "").settings()).contains("(sparse-2.1.jar)"));
}

/// Seed 52's nearest mansion lies where the pale garden came, which hosts none until 1.21.5.
#[test]
fn the_winter_drop_brings_the_pale_garden_early() {
    let enabling =
        |packs: &[&str]| Scratch::new(52, "1.21.3", nbt!({"DataPacks": {"Enabled": packs}}));
    assert_eq!(nearest(&enabling(&["vanilla"]).world()), (-3689, 1847, Verdict::Generates));
    let world = enabling(&["vanilla", "winter_drop"]).world();
    assert_eq!(nearest(&world), (3175, 4375, Verdict::Generates));
    assert_eq!(world.settings().caveats(), [Caveat::WinterDrop]);
    for version in ["1.21.1", "1.21.5"].map(|name| name.parse().unwrap()) {
        let settings = world.settings().for_version(version).unwrap();
        assert_eq!((settings.biomes_version(), settings.caveats()), (version, &[][..]));
    }
}

#[test]
fn an_experiment_may_bring_items_early() {
    for (version, name) in [("1.19.4", "update_1_20"), ("1.20.6", "update_1_21")] {
        let settings = Scratch::enabling(version, &["vanilla", name]).settings();
        assert_eq!(settings.doubt(), None);
        assert!(
            matches!(settings.loot_doubt(), Some(LootDoubt::Table { cause }) if cause.contains(name))
        );
        assert_eq!(settings.for_version("1.21".parse().unwrap()).unwrap().loot_doubt(), None);
    }
}
