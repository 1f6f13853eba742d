use std::io::Cursor;

use mansion_layout::{LayoutSeed, Version};
use mansion_plot::{animation, is_as_drawn, plan};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{LAVA_ORIGIN, LAVA_SEED, lava_mansion, svg_texts};

const LAVA_COLOUR: [u8; 3] = [0xf9, 0xa6, 0x2b];

#[test]
fn a_hostile_caption_shows_as_text() {
    let caption = "</text><script>&amp; \u{0}\u{1b}[2J\r\n\u{202e}\u{ffff} 世界  !";
    let texts = svg_texts(&plan(lava_mansion().at(LAVA_ORIGIN), caption).svg());
    let shown =
        concat!(r"</text><script>&amp; \u{0}\u{1b}[2J\r\n\u{202e}\u{ffff}", " 世界 \u{a0}!");
    assert!(texts.iter().any(|text| text == shown), "{texts:?}");
}

#[test]
fn a_huge_caption_keeps_its_two_ends() {
    let caption = format!("Seed {}, Java Edition 26.3", "W".repeat(1_000_000));
    let text = svg_texts(&plan(lava_mansion().at(LAVA_ORIGIN), &caption).svg()).join(" ");
    assert!(
        text.contains("Seed WWW") && text.contains("W, Java Edition 26.3") && text.len() < 9000
    );
}

proptest! {
    #![proptest_config(Config {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_caption_leaves_the_svg_well_formed(caption in prop::collection::vec(any::<char>(), 0..400)) {
        let caption: String = caption.into_iter().collect();
        let texts = svg_texts(&plan(lava_mansion().at(LAVA_ORIGIN), &caption).svg());
        prop_assert!(texts.iter().any(|text| text == "Lava Room"));
    }
}

/// The diamond's block is that of data/layout/mansion-landmarks.csv.
#[test]
fn the_plan_gives_directions_and_warnings() {
    let text = svg_texts(&plan(lava_mansion().at(LAVA_ORIGIN), "").svg()).join(" ");
    assert!(text.contains("diamond block at 470 68 654"), "{text}");
    assert!(text.contains("From the hallway at 474 65 682, go 20 blocks north"));
    assert!(text.contains("inside lava") && text.contains("/tp @s 474 65 682"));
}

#[test]
fn the_png_has_the_svgs_lava_room_pixel_for_pixel() {
    let picture = plan(lava_mansion().at(LAVA_ORIGIN), "");
    let svg = picture.svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let room =
        document.descendants().find(|node| node.attribute("fill") == Some("#F9A62B")).unwrap();
    let [x, y, width, height] = ["x", "y", "width", "height"]
        .map(|name| room.attribute(name).unwrap().parse::<usize>().unwrap());

    let mut decoder = png::Decoder::new(Cursor::new(picture.png()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let stride = reader.next_frame(&mut bytes).unwrap().width as usize;
    let is_lava = |(x, y): (usize, usize)| bytes.as_chunks().0[y * stride + x] == LAVA_COLOUR;

    let (right, bottom) = (x + width - 1, y + height - 1);
    assert!([(x, y), (right, bottom)].into_iter().all(is_lava));
    assert!(
        ![(x - 1, y), (x, y - 1), (right + 1, bottom), (right, bottom + 1)]
            .into_iter()
            .any(is_lava)
    );
}

#[test]
fn a_picture_is_ours_only_until_a_byte_of_it_changes() {
    let picture = plan(lava_mansion().at(LAVA_ORIGIN), "");
    for file in
        [picture.png(), picture.svg().into_bytes(), animation(LAVA_SEED, Version::NEWEST, "")]
    {
        assert!(is_as_drawn(&file) && !is_as_drawn(&file[..file.len() - 1]));
        for place in [7, file.len() / 2] {
            let mut edited = file.clone();
            edited[place] ^= 1;
            assert!(!is_as_drawn(&edited), "{place}");
        }
    }
    let png = picture.png();
    let reader = png::Decoder::new(Cursor::new(&png)).read_info().unwrap();
    assert!(reader.info().uncompressed_latin1_text[0].text.contains("checksum"), "its CRC holds");
    // Release 0.1.0 signed without a checksum.
    assert!(is_as_drawn(b"<svg><!-- mansion floor-plan simulator --></svg>"));
}

/// Plays a GIF, and returns how many pixels have the lava room's colour after each frame.
fn lava_pixels(file: &[u8]) -> Vec<usize> {
    let mut decoder = gif::DecodeOptions::new().read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut counts) = (vec![false; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let palette = frame.palette.as_ref().unwrap().as_chunks().0;
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &index) in (usize::from(frame.left)..).zip(row) {
                screen[width * y + x] = palette[usize::from(index)] == LAVA_COLOUR;
            }
        }
        counts.push(screen.iter().filter(|&&is_lava| is_lava).count());
    }
    counts
}

#[test]
fn the_animation_packs_room_by_room_and_stays_small() {
    let file = animation(LAVA_SEED, Version::NEWEST, "Seed 1");
    let mut counts = lava_pixels(&file);
    assert!(file.len() < 400_000 && counts.len() > lava_mansion().rooms().len());
    counts.dedup();
    assert!(counts.len() == 2 && counts[1] > 5 * counts[0], "the legend alone, then the room too");
}

#[test]
fn a_mansion_without_floor_3_is_animated() {
    let file = animation(LayoutSeed::from_bits(113409096100969), Version::NEWEST, "");
    assert!(lava_pixels(&file).len() > 30);
}
