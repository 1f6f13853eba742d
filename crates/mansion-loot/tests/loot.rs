//! Expected values come from `data/loot`: saves of the game, and a separate implementation.

use std::{collections::HashMap, fmt::Debug, str::FromStr};

use mansion_layout::{Block, ChunkPos, LayoutSeed, Mansion, Template, Version};
use mansion_loot::{Contents, Enchantment, Grade, Item, Loot, Slots, Stack, roll, slots};

type Row = HashMap<String, String>;

fn table(name: &str) -> Vec<Row> {
    let path = format!("{}/../../data/loot/{name}.csv", env!("CARGO_MANIFEST_DIR"));
    let rows: Vec<Row> =
        csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty());
    rows
}

fn get<T: FromStr<Err: Debug>>(row: &Row, column: &str) -> T {
    row[column].parse().unwrap()
}

fn block(row: &Row) -> Block {
    Block { x: get(row, "x"), y: Some(get(row, "y")), z: get(row, "z") }
}

fn loot_at_height(row: &Row, y: Option<i32>) -> Loot {
    let (seed, version) = (get(row, "seed"), get(row, "version"));
    let chunk = ChunkPos::new(get(row, "chunk_x"), get(row, "chunk_z"));
    let mansion = Mansion::generate(LayoutSeed::new(seed, chunk), version);
    Loot::of(mansion.at(Block::new(chunk.mansion_origin(version), y)), seed, version)
}

fn loot(row: &Row) -> Loot {
    loot_at_height(row, Some(get(row, "origin_y")))
}

fn by_mansion(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    let columns = ["version", "seed", "chunk_x", "chunk_z", "origin_y"];
    rows.chunk_by(move |a, b| columns.iter().all(|&column| a[column] == b[column]))
}

fn stack_text(stack: &Stack) -> String {
    let enchantment = stack.enchantment.map(|(it, level)| format!("/{}/{level}", it.id()));
    format!("{}{}:{}", stack.item.id(), enchantment.unwrap_or_default(), stack.count)
}

fn slot_texts(slots: Slots) -> Vec<String> {
    let text =
        |(slot, stack): (usize, Option<Stack>)| Some(format!("{slot}:{}", stack_text(&stack?)));
    slots.into_iter().enumerate().filter_map(text).collect()
}

#[test]
fn every_computed_chest_has_its_seed_and_grade_in_order() {
    for rows in by_mansion(&table("computed-chests")) {
        let expected: Vec<_> = rows
            .iter()
            .map(|row| (block(row), Some(get(row, "loot_seed")), &*row["grade"]))
            .collect();
        let loot = loot(&rows[0]);
        let chests = loot.chests().iter().filter(|chest| chest.is_loot_chest());
        let found: Vec<_> = chests.map(|it| (it.block, it.loot_seed(), it.grade().id())).collect();
        assert_eq!(found, expected, "{:?}", rows[0]);
    }
}

#[test]
fn real_chests_have_our_seeds_unless_a_mineshaft_drew_first() {
    for row in table("real-chests") {
        let chest = *loot(&row).chest_at(block(&row)).unwrap();
        let is_right = chest.loot_seed() == Some(get(&row, "loot_seed"));
        assert_eq!((is_right, chest.grade().id()), (get(&row, "predicted"), &*row["grade"]));
    }
}

#[test]
fn stacks_and_slots_are_the_computed_ones() {
    for row in table("computed-items") {
        let (loot_seed, version) = (get(&row, "loot_seed"), get(&row, "version"));
        let stacks = roll(loot_seed, version);
        assert_eq!(stacks.iter().map(stack_text).collect::<Vec<_>>().join(" "), row["stacks"]);
        if !row["slots"].is_empty() {
            assert_eq!(slot_texts(slots(loot_seed, version)).join(" "), row["slots"]);
        }
        for stack in Stack::merged(stacks) {
            assert!(stack.item.releases().contains(version));
            assert!(stack.count <= stack.item.most_in_a_chest(version));
        }
    }
}

#[test]
fn what_players_left_in_real_chests_is_in_our_slots() {
    for row in table("real-items") {
        let ours = slot_texts(slots(get(&row, "loot_seed"), get(&row, "version")));
        assert!(
            row["slots"].split(' ').all(|left| ours.iter().any(|slot| slot == left)),
            "{row:?}"
        );
    }
}

#[test]
fn allay_counts_match() {
    let expected = |row: &Row| (block(row), get(row, "allays"), get(row, "certain"));
    let found = |row: &Row| -> Vec<(Block, u32, bool)> {
        loot(row).allay_cells().iter().map(|it| (it.block, it.allays, it.certain)).collect()
    };
    for rows in by_mansion(&table("computed-allays")) {
        assert_eq!(found(&rows[0]), rows.iter().map(expected).collect::<Vec<_>>());
    }
    for row in table("real-allays") {
        assert!(found(&row).contains(&expected(&row)));
    }
}

#[test]
fn fixed_chests_hold_what_their_templates_do() {
    let mut unseen: HashMap<_, _> = (table("template-draws").into_iter())
        .filter(|row| !row["slots"].is_empty())
        .map(|row| (Template::from_id(&row["template"]).unwrap(), row["slots"].clone()))
        .collect();
    for seed in 0..200 {
        let mansion = Mansion::generate(LayoutSeed::from_bits(seed), Version::NEWEST);
        let loot = Loot::of(mansion.at(Block { x: 0, y: None, z: 0 }), 0, Version::NEWEST);
        for chest in loot.chests() {
            if let Some(expected) = unseen.remove(&chest.room.template()) {
                assert_eq!(slot_texts(chest.slots()).join(" "), expected);
                assert_eq!((chest.loot_seed(), chest.grade()), (None, Grade::Exact));
                assert_eq!(chest.stacks()[0].item.chest(), chest.kind);
            }
        }
    }
    assert!(unseen.is_empty());
}

#[test]
fn without_a_height_a_chest_is_right_or_doubtful() {
    let mut swapped = 0;
    for row in table("computed-chests") {
        let loot = loot_at_height(&row, None);
        let at_its_place = |it: &&mansion_loot::Chest| it.block.column() == block(&row).column();
        let mut chests = loot.chests().iter().filter(at_its_place);
        if !chests.clone().any(|chest| chest.loot_seed() == Some(get(&row, "loot_seed"))) {
            let chest = chests.next_back().unwrap();
            assert_eq!((chest.room.template().id(), chest.grade()), ("1x2_se1", Grade::Doubtful));
            swapped += 1;
        }
    }
    assert!(swapped > 0);
}

#[test]
fn a_save_outranks_the_prediction() {
    let (chests, items) = (table("computed-chests"), table("computed-items"));
    assert_eq!(chests[0]["version"], items[0]["version"]);
    let mut chest = loot(&chests[0]).chests()[0];
    chest.contents = Contents::from_save(Some(get(&items[0], "loot_seed")));
    assert_eq!(chest.grade(), Grade::Exact);
    assert_eq!(slot_texts(chest.slots()).join(" "), items[0]["slots"]);
    for (contents, grade) in [
        (Contents::Opened, Grade::Exact),
        (Contents::Gone, Grade::Exact),
        (Contents::from_save(Some(0)), Grade::Doubtful),
    ] {
        chest.contents = contents;
        assert_eq!((chest.stacks(), chest.grade()), (vec![], grade));
    }
}

fn stack(id: &str, count: u32, enchantment: Option<(&str, u8)>) -> Stack {
    let enchantment = enchantment.map(|(id, level)| (Enchantment::from_id(id).unwrap(), level));
    Stack { item: Item::from_id(id).unwrap(), count, enchantment }
}

#[test]
fn stacks_are_worded_and_ranked_for_players() {
    let book = |id, level| stack("enchanted_book", 1, Some((id, level)));
    let best_first = [
        (stack("enchanted_golden_apple", 2, None), "2 enchanted golden apples", true),
        (book("mending", 1), "enchanted book (Mending)", true),
        (book("sharpness", 5), "enchanted book (Sharpness V)", true),
        (stack("vex_armor_trim_smithing_template", 1, None), "vex armor trim", true),
        (stack("golden_apple", 1, None), "golden apple", true),
        (book("sharpness", 1), "enchanted book (Sharpness I)", false),
        (stack("iron_axe", 1, Some(("efficiency", 1))), "iron axe (Efficiency I)", false),
        (stack("coal", 4, None), "4 coal", false),
        (stack("bone", 3, None), "3 bones", false),
    ];
    assert!(best_first.is_sorted_by_key(|(stack, ..)| stack.rank()));
    for (stack, text, is_prize) in best_first {
        assert_eq!((&*stack.to_string(), stack.is_prize()), (text, is_prize));
    }
}

#[test]
fn finds_are_all_the_items_with_the_prizes_first() {
    for rows in by_mansion(&table("computed-chests")) {
        let loot = loot(&rows[0]);
        let finds = loot.finds();
        assert!(finds.is_sorted_by_key(|find| !find.stack.is_prize()));
        let items: u32 = loot.chests().iter().flat_map(|it| it.stacks()).map(|it| it.count).sum();
        assert_eq!(finds.iter().map(|find| find.stack.count).sum::<u32>(), items);
    }
}
