//! What a player sees in each room.

use crate::catalogue::Template;

#[rustfmt::skip]
const DESCRIPTIONS: [(&str, &str); Template::COUNT] = [
    ("1x1_a1", "Five potted flowers line a cobblestone ledge between two slim pillars."),
    ("1x1_a2", "A rail runs high around three walls, and a carved pumpkin watches the door."),
    ("1x1_a3", "Two stone desks have wooden seats and pots of red tulips."),
    ("1x1_a4", "The carpet is checked in two grays, and a chest hides above the doorway."),
    ("1x1_a5", "One white tulip stands in the niche of a cobblestone shrine."),
    ("1x1_b1", "Everything is birch, from the corner seats to the tall arch at the back."),
    ("1x1_b2", "Chairs stand around a single table with a gray cloth."),
    ("1x1_b3", "A bed of red and white wool faces a stone hearth and a tiny tree."),
    ("1x1_b4", "Twelve bookshelves fill the corners, with oak benches between them."),
    ("1x1_b5", "Potted alliums crowd an oak stand under vines, and a chest holds eight more."),
    ("1x2_a1", "A gray banner hangs on a narrow stone shrine, with a chest behind it."),
    ("1x2_a2", "A water channel crosses a wheat field that is edged with logs."),
    ("1x2_a3", "A damaged anvil and a small basin of lava stand on polished andesite."),
    ("1x2_a4", "Dark oak saplings grow on two tiers, and the chest by the door holds 28 more."),
    ("1x2_a5", "Wool in three shades of blue lies in one great heap."),
    ("1x2_a6", "Planks seal the doorway; behind them are a small tree and a chest with an iron axe."),
    ("1x2_a7", "Red and brown mushrooms are planted in coarse dirt under a low canopy."),
    ("1x2_a8", "Pumpkins grow on the lower level of a field, and melons on the upper."),
    ("1x2_a9", "Oak racks hold 42 chests, and every one is empty."),
    ("1x2_b1", "A lever and a trail of redstone work the double iron door of one large cell."),
    ("1x2_b2", "A guard's table stands outside one raised cell with an iron door."),
    ("1x2_b3", "Five arches of dark logs lead to a chest at the far end."),
    ("1x2_b4", "A path one block wide coils up and down between dark planks to a chest."),
    ("1x2_b5", "The floor is bare, and an illager's face of wool fills the end wall."),
    ("1x2_c1", "A table for four stands under a chandelier, with a counter in the corner."),
    ("1x2_c2", "Two wool beds with covers of purple and pink share a side table."),
    ("1x2_c3", "Three blue beds of wool stand in a row, with a desk beside them."),
    ("1x2_c4", "Two dozen bookshelves and two canopied benches surround a table of flowers."),
    ("1x2_c_stairs", "Stairs with a red carpet make a quarter turn up to floor 3."),
    ("1x2_d1", "A red four-poster bed has light gray banners and a writing desk for company."),
    ("1x2_d2", "A ladder leads past two closets to a loft with a second bed and a chest."),
    ("1x2_d3", "A white runner leads between benches to a stepped altar with black banners."),
    ("1x2_d4", "A giant black cat of wool stares with lime eyes."),
    ("1x2_d5", "A giant chicken of white and orange wool fills the room."),
    ("1x2_d_stairs", "One straight flight with a red carpet climbs to floor 3."),
    ("2x2_a1", "Four cobblestone cells have iron doors and levers, and from 1.19 hold allays."),
    ("2x2_a2", "Aisles of oak racks hold 13 double chests, and every one is empty."),
    ("2x2_a3", "A huge illager of wool holds up a torch, and hides a lapis block in its head."),
    ("2x2_a4", "A dark oak grows indoors beside an L-shaped pool."),
    ("2x2_b1", "Three round tables and a sideboard stand under a chandelier."),
    ("2x2_b2", "Chairs surround a horseshoe table that is set with white tulips."),
    ("2x2_b3", "Three double rows make 180 bookshelves, with reading nooks between them."),
    ("2x2_b4", "A map of coloured carpet covers a large table beside a bookcase."),
    ("2x2_b5", "A gallery with a chest looks down on a fenced ring."),
    ("1x1_as1", "Cobblestone crosses mark the walls, and a chest stands in a corner."),
    ("1x1_as2", "Cobwebs pack the room around a spider spawner."),
    ("1x1_as3", "A lump of obsidian has a diamond block at its core."),
    ("1x1_as4", "Four birch columns are all that it holds."),
    ("1x2_s1", "One chest stands among four torches in an otherwise bare room."),
    ("1x2_s2", "A wool copy of an End portal has silverfish in its stone, and TNT beside its chest."),
    ("1x2_se1", "It looks empty, but two chests lie above its false ceiling."),
    ("2x2_s1", "A diamond block floats in a glass tank of lava with an obsidian base and lid."),
];

impl Template {
    /// What a player sees in it, as a sentence.
    pub const fn description(self) -> &'static str {
        DESCRIPTIONS[self.index()].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_descriptions_are_in_the_catalogues_order() {
        assert!(Template::all().map(Template::id).eq(DESCRIPTIONS.map(|(id, _)| id)));
    }
}
