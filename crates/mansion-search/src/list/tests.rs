//! Each list is made from known seeds, which it must give back.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

const A: i64 = -4653889645294772738;
const B: i64 = 69;

#[derive(Debug, Default)]
struct Items {
    world: ListedWorld,
    seeds: Vec<i64>,
    remarks: Vec<Remark>,
    error: Option<SearchError>,
}

fn by_column(text: impl AsRef<[u8]>, column: &str) -> Items {
    let ((sender, receiver), mut items) = (crossbeam_channel::unbounded(), Items::default());
    read(text.as_ref(), column.parse().ok(), sender);
    for item in receiver {
        match item {
            Line::World(world) => items.world = *world,
            Line::Seed(seed) => items.seeds.push(seed),
            Line::Remark(remark) => items.remarks.push(*remark),
            Line::Failed(error) => items.error = Some(*error),
        }
    }
    items
}

fn items(text: impl AsRef<[u8]>) -> Items {
    by_column(text, "")
}

fn kinds(text: &str) -> Vec<Kind> {
    items(text).remarks.iter().map(|remark| remark.kind).collect()
}

/// Each list, with `$A` and `$B` for the seeds, must give just those two in any encoding.
fn assert_both_seeds(column: &str, lists: &[&str]) {
    let mut wrong = Vec::new();
    for list in lists {
        let text = list.replace("$A", &A.to_string()).replace("$B", &B.to_string());
        let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        let forms = [text.replace('\n', "\r").into(), text.into(), windows.into(), utf16];
        wrong.extend(forms.iter().map(|form| (list, by_column(form, column))).find(
            |(_, items)| {
                items.seeds != [A, B]
                    || items.error.is_some()
                    || items.remarks.iter().any(Remark::is_fault)
            },
        ));
    }
    assert!(wrong.is_empty(), "{}", String::from_iter(wrong.iter().map(|it| format!("{it:?}\n"))));
}

#[test]
fn one_seed_on_a_line() {
    assert_both_seeds(
        "",
        &[
            "$A\n$B\n",
            "\u{FEFF}$A \n\n \t\n+0$B",
            "#Version: 4.1.2\n#Seed48: 1, \"2\n$A\n# more\n// 5\n$B # 2 huts\n",
            "10 best seeds, 2024\n\nSeed\n\"$A\"\n'$B\n",
            "Searched: 1000000\nExported May 5, 2024\nseed48\n$A\n$B\n",
            "Top 10\n=\"$A\"\nSeed: [$B]\n",
            "\u{2212}4653889645294772738\n\u{A0}６９,\n",
            "-4.653.889.645.294.772.738\n$B",
            "-4 653 889 645 294 772 738\n0x45",
            "```\n$A.0\n$B.0\n```",
            "-4.653889645294772738E+18\n6.9E+1",
            "$AL,\n$BL",
        ],
    );
}

#[test]
fn seeds_among_words() {
    assert_both_seeds(
        "",
        &[
            "Seed $A\nSeed $B",
            "Lava rooms, 5 best\nseed $A: 3 huts\nseed $B has 4 huts",
            "2024-05-01 12:00:00 found $A\n5/1/2024,$B",
            "1.\t$A\n2)$B",
            "$A near 2 villages\n$B near a village\n",
            "1) $A (at 583, 4135)\n2. $B (nice)",
            "[1] $A\n$B",
            "Seed 1: $A\nSeed: $B",
            "## Finds\n- **$A**: lava at 5, 6\n* `$B`: lava\n---",
            "bob — Today at 1:02 PM\ntry ||$A||\n> my seed is $B!",
            "[1:02 PM] bob: ```$A```\n[1:03 PM] al: seed $B has 2",
            "[12:00:01] 种子：[$A]\n[12:00:02] [Server thread/INFO]: Seed: [§a$B§r]",
            "Startwert: $A\nlevel-seed=$B",
            "x=5 seed=$A z=6\nseed=$B x=7",
            "https://example.org/map#seed=$A&x=5&z=6\n[$B](https://example.org/map#seed=$B&x=5)",
            "{'seed': $A, 'x': 5}\n{'x': 5, 'seed': '$B'}",
            "  $A @ [   512, -1024] [ -2048,   256]\n$B",
        ],
    );
}

#[test]
fn tables() {
    assert_both_seeds(
        "",
        &[
            "seed,chunk_x,chunk_z,x,y,z,distance\n$A,1,2,23,,39,45\n$B,1,2,23,70,39,45\n",
            "sep=;\nMy seeds;;\nNr;World Seed;Size\n1;$A;1,5\n;;\n2;$B;2,5\n",
            "Nr;Startwert;Zeit\n1;$A;1700000000\n2;$B;1700000000\n",
            "x,seed\n#N/A,$A\n#NOTE\n#Nice!\n2,$B\n",
            "structure seed,world_seed\n1,$A\n2,$B\n",
            "seed48,seed64\n1,$A\n2,$B\n",
            "x,map seed,time\n1,$A,1700000000\n2,$B,17\n",
            "seed,x,secret@3\n$A,1,2\n$B,1,2\n",
            "#,seed\n1,$A\n2,$B\n",
            "\tSEED\n\t$A\n\t$B\n",
            "note,seed\n\"big, 12\n34\",$A\nnote,seed\n\"say \"\"hi\"\"\",$B\n",
            "x,seed\n1,$A\nseed,x\n$B,2\n",
            "Lava seeds,,\nMade in May,,\nx,seed\n1,\"-4,653,889,645,294,772,738\"\n2,$B",
            "| # | Seed | note |\n| --: | :-- | --- |\n| 1 | `$A` | a, b |\n| 2 | **$B** | 5 |",
            "Sep=;\nid;seed/condition;x;z\n@;$A;0;0\n01;Village;160;-320\n@;$B;0;0\n01;5;6;7",
            "1,$A,5\n$B,,\n",
            "village;$A\nhill;$B",
        ],
    );
}

#[test]
fn json() {
    assert_both_seeds(
        "",
        &[
            "[$A, $B]",
            "Finds\n[\n  \"$A\",\n  $B\n]\n",
            "{\"x\": 1700000000, \"seed\": \"$A\"}\n{\"seed\": $B, \"at\": [[5, 6]]}\n",
            "[{\n\"at\": [\n5,\n6\n],\n\"World Seed\": $A\n}, {\"seed\": $B, \"loot_seed\": 7}]",
            "{\"made\": 1700000000, \"seeds\": [$A, $B]}",
            "{\"hits\": []}\n{\"hits\": [\n  {\"seed\": \"$A\"},\n  {\"seed\": \"$B\"}\n], \"warnings\": [\"7\"]}",
        ],
    );
    let long = Vec::from_iter(1_000_000..1_020_000);
    assert_eq!(items(format!("{long:?}")).seeds, long);
    assert_eq!(kinds("[1, null, 5.8e16]"), [Fault::NoNumber, Fault::Rounded].map(Kind::Fault));
    for broken in ["[1, 2", "[272, -755044858,]"] {
        assert!(matches!(items(broken).error, Some(SearchError::Json(Some(_)))), "{broken}");
    }
    let endless = format!("[{}1]", " ".repeat(32 << 20));
    assert!(matches!(items(endless).error, Some(SearchError::Json(None))));
    assert_eq!(kinds("{\"seed\": 1}\n{\"id\": 2}"), [Kind::Fault(Fault::NoColumn)]);
}

#[test]
fn a_column_that_could_be_any_of_several_is_not_picked() {
    for (list, column) in [
        ("5,$A,$A1\n6,$B,7", "2"),
        ("a b c\n700000000 $A 1\n5 $B 2", "B"),
        ("Finds\nseed,World Seed\n700000000,$A\n5,$B", "world_seed"),
        ("seed 1;seed 2\n1;$A\n2;$B", "seed 2"),
        ("seed a;seed b\n1;$A\n2;$B", "seed b"),
        ("Seed #,World\n1,$A\n2,$B", "world"),
        ("My finds\n| a | b |\n|-|-|\n| 700000000 | $A |\n| 1 | $B |", "2"),
        ("{\"id\": $A}\n{\"id\": $B}", "id"),
        ("[{\"seed\": 1, \"world_seed\": $A}, {\"seed\": 2, \"world_seed\": $B}]", "world seed"),
        ("x=5 seed=$A time=1700000000\nx=7 seed=$B time=1700000001", "2"),
    ] {
        let Items { seeds, error, .. } =
            items(list.replace("$A", &A.to_string()).replace("$B", "69"));
        assert!(seeds.is_empty() && matches!(error, Some(SearchError::ListColumn(_))), "{list}");
        assert_both_seeds(column, &[list]);
    }
    for list in ["5,6\n7,8", "My seed list\n5 6 7", "[[1, 272], [2, 69]]"] {
        assert!(matches!(items(list).error, Some(SearchError::ListColumn(_))), "{list}");
    }
    assert_eq!(by_column("5,6\n7,8\n9", "1").seeds, [5, 7, 9]);
    assert_eq!(by_column("id\n5\n7", "id").seeds, [5, 7]);
    for missing in ["3", "world"] {
        assert!(matches!(by_column("a,b\n5,6", missing).error, Some(SearchError::ListColumn(_))));
    }
}

#[test]
fn a_line_that_is_no_seed_is_reported_with_its_number() {
    for (line, cause) in [
        ("Glacier", "not a whole number"),
        ("#N/A", "not a whole number"),
        ("#DIV/0!", "not a whole number"),
        ("12x", "not a whole number"),
        ("1.5", "not a whole number"),
        ("3. Glacier", "not a whole number"),
        ("-2.49077E+18", "lost"),
        ("-2,49077E+18", "lost"),
        ("3;-2,49077E+18", "lost"),
        ("4653889645294772224.0", "lost"),
        ("9223372036854775808", "out of range"),
        ("1.000", "two ways"),
        ("(755044858)", "two ways"),
        ("755044858-", "two ways"),
        ("1,234,567", "thousands"),
        ("Seed: 1 234 567", "thousands"),
        ("Seed 1: 272", "several"),
        ("2,69,6", "several"),
        ("Seeds: 272, -755044858", "several"),
        ("4653889645294772738 4653889645294772739", "several"),
        (&"7".repeat(200_000), "64 KiB"),
    ] {
        let Items { seeds, remarks, .. } = items(format!("1\r\n\r\n{line}\r\n2\r\n"));
        assert_eq!((seeds, remarks.len()), (vec![1, 2], 1), "{line}");
        let message = remarks[0].to_string();
        assert!(remarks[0].is_fault() && message.starts_with("line 3"), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn nothing_is_dropped_in_silence() {
    for list in [
        "-2.49077E+18\n1",
        "Seed: Glacier\n1",
        "Seeds: 272, 69\n1",
        "world4653889645294772738.png\n1",
        "seed,x\n1,2\n,3",
        "seed,x\nn/a,2\n1,3",
        "seed,x\n1,2\n#VALUE!,3",
        "x,seed\n1,2\n3",
        "seed,x\n1,\"oops\n3,4\n",
        "note,x,seed\na,1,2\nb,c,5,4653889645294772738",
    ] {
        assert!(matches!(kinds(list)[..], [Kind::Fault(_)]), "{list}");
    }
    assert_eq!(kinds("Glacier\nTop 10 seeds\nseed-5\nMy seeds\n1"), [Kind::Title; 3]);
    assert_eq!(kinds(&format!("1\n# {A}\n# 5")), [Kind::Comment]);
    assert_eq!(kinds("5 nice\n7 too"), [Kind::Chosen(5)]);
    assert_eq!(kinds("x,my seed\n1,69"), [Kind::Header(2)]);
    assert!(matches!(items(b"PK\x03\x04").error, Some(SearchError::List(_))));
}

#[test]
fn a_list_that_a_spreadsheet_has_cut_is_refused_before_any_seed() {
    for cut in [
        "seed\n4653889645294770000\n",
        "58546795155816400\n272\n6473924464345100\n",
        &"58546795155816400\n7\n".repeat(100),
    ] {
        let Items { seeds, error, .. } = items(cut);
        assert!(seeds.is_empty() && matches!(error, Some(SearchError::CutList)), "{cut}");
    }
    let joined = format!("{A}\n{}", "4653889645294770000\n".repeat(4));
    assert!(matches!(items(joined).error, Some(SearchError::CutList)));
    for whole in [
        "58546795155816400\n",
        "1000000000000000000\n-2000000000000000000\n",
        &"4653889645294770000\n58546795155816457\n".repeat(9),
    ] {
        assert_eq!(items(whole).seeds.len(), whole.lines().count(), "{whole}");
    }
}

#[test]
fn the_viewers_lines_count_above_the_first_seed() {
    let Items { world, remarks, .. } =
        items("#MC:       1.16\n#Large:    1\n#Progress: 123456789012\n5\n#MC: 1.16\n#MC: 1.18\n6");
    assert_eq!(world, ListedWorld { version: Some("1.16".into()), has_large_biomes: true });
    assert_eq!(
        Vec::from_iter(remarks.iter().map(|it| (it.line, it.kind))),
        [(6, Kind::OtherWorld)]
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_hides_a_seed_on_a_line_of_its_own(text in "[-0-9a-zE#,;.=' \t\r\n−é]{0,80}") {
        prop_assert_eq!(items(format!("1\n{text}\n{A}")).seeds.pop(), Some(A));
    }

    #[test]
    fn a_line_with_a_seed_gives_it_or_is_told_of(around in ["[-0-9a-z/,;:.=|<@\\[\\]\" \té]{0,12}"; 2]) {
        let Items { seeds, remarks, error, .. } = items(format!("{} {A} {}", around[0], around[1]));
        let is_told = remarks.iter().any(|remark| remark.kind != Kind::Title);
        prop_assert!(seeds.contains(&A) || is_told || error.is_some());
    }

    #[test]
    fn any_bytes_give_at_most_a_seed_for_each(bytes: Vec<u8>, column in "[12a]?") {
        prop_assert!(by_column(&bytes, &column).seeds.len() <= bytes.len());
    }
}
