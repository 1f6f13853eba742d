use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

const A: i64 = -4653889645294772738;
const B: i64 = 69;

fn read(text: impl AsRef<[u8]>) -> (Vec<i64>, Vec<Remark>) {
    let (mut seeds, mut remarks) = (Vec::new(), Vec::new());
    for item in Parser::new(text.as_ref()) {
        match item {
            Line::Seed(seed) => seeds.push(seed),
            Line::Remark(remark) => remarks.push(*remark),
            Line::Failed(error) => panic!("{error}"),
        }
    }
    (seeds, remarks)
}

#[test]
fn lists_as_they_are_written_give_the_same_seeds() {
    for text in [
        format!("{A}\n{B}\n"),
        format!("\u{FEFF}{A} \r\n\r\n \t\r\n+0{B}"),
        format!("{A}\r{B}\r"),
        format!("#Version: 4.1.2\n#Seed48: 1, \"2\n{A}\n# more\n{B} # nice\n"),
        format!("10 best seeds, 2024\n\nSeed\n\"{A}\"\n'{B}\n"),
        format!("Searched: 1000000\nseed48\n{A}\n{B}\n"),
        format!("Top 10\n=\"{A}\"\nSeed: [{B}]\n"),
        format!("seed,chunk_x,chunk_z,x,y,z,distance\n{A},1,2,23,,39,45\n{B},1,2,23,70,39,45\n"),
        format!("sep=;\nMy seeds;;\nNr;World Seed;Size\n1;{A};1,5\n;;\n2;{B};2,5\n"),
        format!("x,seed\n#N/A,{A}\n#NOTE\n#Nice!\n2,{B}\n"),
        format!("structure seed,world_seed\n1,{A}\n2,{B}\n"),
        format!("seed48,seed64\n1,{A}\n2,{B}\n"),
        format!("#,seed\n1,{A}\n2,{B}\n"),
        format!("\tSEED\n\t{A}\n\t{B}\n"),
        format!("note,seed\n\"big, 12\n34\",{A}\nnote,seed\n\"say \"\"hi\"\"\",{B}\n"),
        format!("```\n-4.653889645294772738E+18\n{B}.0\n```"),
        format!("Lava seeds,,\nMade in May,,\nx,seed\n1,\"-4,653,889,645,294,772,738\"\n2,{B}"),
        format!("1,{A},x\n{B},5,6\n"),
        format!("{A} near a village\n{B} 5 6\n"),
        format!("\u{2212}{}\n\u{A0}{B},\n", -A),
    ] {
        let utf16: Vec<_> =
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (seeds, remarks) in [read(&text), read(utf16)] {
            assert_eq!(seeds, [A, B], "{text}");
            assert!(!remarks.iter().any(Remark::is_fault), "{text}: {remarks:?}");
        }
    }
}

#[test]
fn a_line_that_is_no_seed_is_reported_with_its_number() {
    for (line, cause) in [
        ("Glacier", "not a whole number"),
        ("#N/A", "not a whole number"),
        ("#VALUE!,3,4", "not a whole number"),
        ("#DIV/0!", "not a whole number"),
        ("12x", "not a whole number"),
        ("1.5", "not a whole number"),
        ("-2.49077E+18", "lost"),
        ("-2,49077E+18", "lost"),
        ("3;-2,49077E+18", "lost"),
        ("4653889645294772224.0", "lost"),
        ("1.000", "two ways"),
        ("9223372036854775808", "out of range"),
        ("1,234,567", "thousands"),
        ("1 234 567", "thousands"),
        ("4653889645294772738 4653889645294772739", "several"),
        (&"7".repeat(100_000), "64 KiB"),
    ] {
        let (seeds, remarks) = read(format!("1\r\n\r\n{line}\r\n2\r\n"));
        let message = remarks[0].to_string();
        assert_eq!((seeds, remarks.len(), remarks[0].is_fault()), (vec![1, 2], 1, true));
        assert!(message.starts_with("line 3") && message.contains(cause), "{message}");
    }
}

#[test]
fn nothing_is_dropped_in_silence() {
    assert!(read("-2.49077E+18\n1").1[0].is_fault());
    assert!(read("seed,x\n1,2\n,3").1[0].is_fault());
    assert!(read("seed,x\nn/a,2\n1,3").1[0].is_fault());
    assert!(read("1\n2,\"oops\n3\n").1[0].is_fault());
    assert_eq!(read("Glacier\n1").1[0].kind, Kind::Heading);
    assert_eq!(
        read("5,6\n7,8").1[..].iter().map(|it| it.kind).collect::<Vec<_>>(),
        [Kind::Chosen(5)]
    );
    let rounded = "4653889645294770000\n-815388964529477000\n1153889645294770000\n";
    assert_eq!(read(rounded).1[0].kind, Kind::Rounded);
    assert_eq!(read("58546795155816400\n7\n".repeat(5)).1[0].kind, Kind::Rounded);
    assert_eq!(read("58546795155816400\n58546795155816457\n".repeat(9)).1, []);
    assert_eq!(read("Seed #,World\n1,69").1[0].kind, Kind::Header(1));
    assert!(matches!(Parser::new(&b"PK\x03\x04"[..]).next(), Some(Line::Failed(_))));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_hides_a_seed_on_a_line_of_its_own(text in "[-0-9a-zE#,;.=' \t\r\n−é]{0,80}") {
        prop_assert_eq!(read(format!("{text}\n{A}")).0.pop(), Some(A));
    }

    #[test]
    fn any_bytes_give_at_most_a_seed_for_each(bytes: Vec<u8>) {
        let seeds = Parser::new(&bytes[..]).filter(|item| matches!(item, Line::Seed(_)));
        prop_assert!(seeds.count() <= bytes.len());
    }
}
