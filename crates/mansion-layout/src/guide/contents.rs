//! What can be counted in each room.

use mansion_base::{Version, wording::counted};

use crate::{catalogue::Template, landmark::LandmarkKind};

/// Counted in the game's templates. Wheat and mushrooms are left out, as saved mansions have
/// usually lost them.
const FURNISHINGS: [(&str, &[&str]); 39] = [
    ("1x1_a1", &["5 potted flowers"]),
    ("1x1_a2", &["18 rails", "1 carved pumpkin"]),
    ("1x1_a3", &["3 potted red tulips"]),
    ("1x1_a5", &["1 potted white tulip"]),
    ("1x1_b3", &["6 wool"]),
    ("1x1_b4", &["12 bookshelves"]),
    ("1x1_b5", &["8 alliums in the chest", "1 cauldron", "5 potted alliums"]),
    ("1x2_a1", &["1 banner"]),
    ("1x2_a2", &["8 lily pads"]),
    ("1x2_a3", &["1 damaged anvil", "2 lava sources"]),
    ("1x2_a4", &["28 dark oak saplings in the chest", "58 planted ones"]),
    ("1x2_a5", &["121 wool"]),
    ("1x2_a6", &["Efficiency I on the axe"]),
    ("1x2_a7", &["1 empty chest"]),
    ("1x2_a8", &["16 pumpkins", "16 melons"]),
    ("1x2_a9", &["42 empty chests"]),
    ("1x2_b1", &["1 cauldron", "2 iron doors"]),
    ("1x2_b2", &["1 cauldron", "1 iron door"]),
    ("1x2_b5", &["37 wool"]),
    ("1x2_c2", &["12 wool"]),
    ("1x2_c3", &["18 wool"]),
    ("1x2_c4", &["24 bookshelves", "4 potted flowers"]),
    ("1x2_c_stairs", &["37 wool"]),
    ("1x2_d1", &["1 bookshelf", "12 wool", "3 banners"]),
    ("1x2_d2", &["18 wool"]),
    ("1x2_d3", &["2 banners"]),
    ("1x2_d4", &["164 wool"]),
    ("1x2_d5", &["111 wool"]),
    ("1x2_d_stairs", &["37 wool"]),
    ("2x2_a1", &["4 cauldrons", "4 iron doors"]),
    ("2x2_a2", &["26 empty chests"]),
    ("2x2_a3", &["222 wool"]),
    ("2x2_b2", &["5 potted white tulips"]),
    ("2x2_b3", &["180 bookshelves"]),
    ("2x2_b4", &["9 bookshelves"]),
    ("1x1_as2", &["95 cobwebs"]),
    ("1x1_as3", &["19 obsidian"]),
    ("1x2_s2", &["2 ender pearls in the chest", "21 wool", "2 TNT", "24 infested cobblestone"]),
    ("2x2_s1", &["110 obsidian", "25 lava sources"]),
];

impl Template {
    /// Its chests, mobs and treasure in `version`, such as `2 vindicators`.
    pub fn contents(self, version: Version) -> Vec<String> {
        let of_kind = |&kind: &LandmarkKind| {
            let count = self.landmarks(version).filter(|landmark| landmark.0 == kind).count();
            (count > 0).then(|| counted(count as u64, &kind.name()))
        };
        LandmarkKind::ALL.iter().filter_map(of_kind).collect()
    }

    /// What else there is to take or to beware of, such as `180 bookshelves`.
    pub fn furnishings(self) -> &'static [&'static str] {
        FURNISHINGS.iter().find(|entry| entry.0 == self.id()).map_or(&[], |entry| entry.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_list_of_furnishings_is_that_of_one_template() {
        let furnished = Template::all().filter(|template| !template.furnishings().is_empty());
        assert_eq!(furnished.count(), FURNISHINGS.len());
    }
}
