//! The pictures, read back from their files.

mod files;
mod report;
mod terminal;

use mansion_layout::{Block, LayoutSeed, Mansion, Version};

/// Mansion 60 of data/layout/mansions.csv: unturned, with a lava room on floor 1.
const LAVA_SEED: LayoutSeed = LayoutSeed::from_bits(66661698383769);
const LAVA_ORIGIN: Block = Block { x: 519, y: Some(64), z: 663 };

fn lava_mansion() -> Mansion {
    Mansion::generate(LAVA_SEED, Version::NEWEST)
}

/// The lines of text of an SVG file, which must be well-formed.
fn svg_texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let known = ["svg", "rect", "circle", "polygon", "text"];
    let mut elements = document.descendants().filter(|node| node.is_element());
    assert!(elements.all(|element| known.contains(&element.tag_name().name())));
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|text| text.text().unwrap_or_default().trim_matches('\n').to_owned()).collect()
}
