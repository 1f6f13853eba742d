//! The 52 templates: their names, and what stands in them.

use super::{Entry, Pool::*};
use crate::landmark::LandmarkKind::*;

/// Templates of one pool stand together, in the order in which the game numbers them.
/// Landmarks are at (x, y, z) in the template's own frame.
#[rustfmt::skip]
pub(super) const ENTRIES: [Entry; 52] = [
    ("1x1_a1", "Flower Room", GroundSmall, &[]),
    ("1x1_a2", "Pumpkin Room", GroundSmall, &[]),
    ("1x1_a3", "Office", GroundSmall, &[]),
    ("1x1_a4", "Checkerboard Room", GroundSmall, &[(LootChest, [6, 6, 3])]),
    ("1x1_a5", "White Tulip Sanctuary", GroundSmall, &[]),
    ("1x1_b1", "Birch Arch Room", UpperSmall, &[]),
    ("1x1_b2", "Small Dining Room", UpperSmall, &[]),
    ("1x1_b3", "Single Bed Bedroom", UpperSmall, &[]),
    ("1x1_b4", "Small Library", UpperSmall, &[]),
    ("1x1_b5", "Allium Room", UpperSmall, &[(AlliumChest, [6, 1, 6])]),
    ("1x2_a1", "Gray Banner Room", GroundSideDoor, &[
        (Vindicator, [3, 1, 3]), (LootChest, [3, 1, 12]),
    ]),
    ("1x2_a2", "Wheat Farm", GroundSideDoor, &[]),
    ("1x2_a3", "Forge Room", GroundSideDoor, &[(Vindicator, [3, 2, 8])]),
    ("1x2_a4", "Sapling Farm", GroundSideDoor, &[(DarkOakSaplingChest, [6, 1, 5])]),
    ("1x2_a5", "Wool Room", GroundSideDoor, &[]),
    ("1x2_a6", "Tree-Chopping Room", GroundSideDoor, &[(IronAxeChest, [2, 1, 8])]),
    ("1x2_a7", "Mushroom Farm", GroundSideDoor, &[]),
    ("1x2_a8", "Dual-staged Farm", GroundSideDoor, &[(Vindicator, [2, 1, 2])]),
    ("1x2_a9", "Small Storage Room", GroundSideDoor, &[(Vindicator, [5, 1, 1])]),
    ("1x2_b1", "Redstone Jail", GroundEndDoor, &[(Vindicator, [3, 1, 13])]),
    ("1x2_b2", "Small Jail", GroundEndDoor, &[(Vindicator, [5, 1, 11])]),
    ("1x2_b3", "Wood Arch Hallway", GroundEndDoor, &[
        (LootChest, [3, 1, 0]), (Vindicator, [3, 1, 4]),
    ]),
    ("1x2_b4", "Winding Stairway Room", GroundEndDoor, &[(LootChest, [4, 3, 9])]),
    ("1x2_b5", "Illager Head Room", GroundEndDoor, &[]),
    ("1x2_c1", "Medium Dining Room", UpperSideDoor, &[]),
    ("1x2_c2", "Double Bed Bedroom", UpperSideDoor, &[]),
    ("1x2_c3", "Triple Bed Bedroom", UpperSideDoor, &[
        (Vindicator, [4, 1, 6]), (Vindicator, [4, 1, 9]), (Vindicator, [4, 1, 12]),
    ]),
    ("1x2_c4", "Medium Library", UpperSideDoor, &[]),
    ("1x2_c_stairs", "Curved Staircase", CurvedStairs, &[]),
    ("1x2_d1", "Master Bedroom", UpperEndDoor, &[]),
    ("1x2_d2", "Bedroom with Loft", UpperEndDoor, &[(LootChest, [6, 7, 12])]),
    ("1x2_d3", "Ritual Room", UpperEndDoor, &[
        (Vindicator, [2, 2, 10]), (Vindicator, [4, 2, 10]), (Evoker, [3, 3, 3]),
    ]),
    ("1x2_d4", "Cat Statue Room", UpperEndDoor, &[]),
    ("1x2_d5", "Chicken Statue Room", UpperEndDoor, &[]),
    ("1x2_d_stairs", "Straight Staircase", StraightStairs, &[]),
    ("2x2_a1", "Large Jail", GroundLarge, &[
        (Vindicator, [12, 1, 3]), (AllayCell, [2, 2, 8]), (AllayCell, [4, 2, 2]),
        (AllayCell, [5, 2, 12]), (AllayCell, [12, 2, 12]),
    ]),
    ("2x2_a2", "Large Storage Room", GroundLarge, &[(Vindicator, [9, 1, 2])]),
    ("2x2_a3", "Illager Statue Room", GroundLarge, &[(LapisBlock, [7, 5, 10])]),
    ("2x2_a4", "Nature Room", GroundLarge, &[]),
    ("2x2_b1", "Large Dining Room", UpperLarge, &[
        (Evoker, [2, 1, 8]), (Vindicator, [4, 1, 4]), (Vindicator, [8, 1, 9]),
    ]),
    ("2x2_b2", "Conference Room", UpperLarge, &[
        (Evoker, [2, 1, 7]), (Vindicator, [9, 1, 8]), (Vindicator, [13, 1, 2]),
    ]),
    ("2x2_b3", "Large Library", UpperLarge, &[]),
    ("2x2_b4", "Map Room", UpperLarge, &[
        (Vindicator, [3, 1, 3]), (Evoker, [3, 1, 8]), (Vindicator, [4, 1, 11]),
    ]),
    ("2x2_b5", "Arena Room", UpperLarge, &[(LootChest, [7, 7, 0])]),
    ("1x1_as1", "X Room", SecretSmall, &[(LootChest, [5, 1, 1])]),
    ("1x1_as2", "Spider Room", SecretSmall, &[(SpiderSpawner, [4, 1, 3])]),
    ("1x1_as3", "Obsidian Room", SecretSmall, &[(DiamondBlock, [3, 2, 3])]),
    ("1x1_as4", "Birch Pillar Room", SecretSmall, &[]),
    ("1x2_s1", "Clean Chest Room", GroundSecretMedium, &[(LootChest, [3, 1, 4])]),
    ("1x2_s2", "Fake End Portal Room", GroundSecretMedium, &[(EnderPearlTrappedChest, [3, 4, 5])]),
    ("1x2_se1", "Attic Room", UpperSecretMedium, &[
        (LootChest, [3, 9, 1]), (LootChest, [3, 9, 13]),
    ]),
    ("2x2_s1", "Lava Room", SecretLarge, &[(DiamondBlock, [7, 4, 7])]),
];

/// Landmarks that lie elsewhere in Bedrock Edition: the template, Java's place and Bedrock's.
pub(super) const MOVED_IN_BEDROCK: [(&str, [u8; 3], [u8; 3]); 2] =
    [("2x2_a1", [2, 2, 8], [3, 2, 8]), ("2x2_a1", [5, 2, 12], [4, 2, 12])];

/// Other names that players use, by template id.
pub(super) const OTHER_NAMES: [(&str, &str); 11] = [
    ("1x1_a2", "Pumpkin Ring Room"),
    ("1x1_a5", "White Tulip Sanctuary Room"),
    ("1x1_b1", "Birch Arches Room"),
    ("1x2_a3", "Anvil Room"),
    ("1x2_a4", "Sapling Room"),
    ("1x2_a5", "Wool Pile Room"),
    ("1x2_a8", "Melon and Pumpkin Farm"),
    ("1x2_a8", "Stem Farm"),
    ("1x2_d4", "Cat Room"),
    ("1x2_d5", "Chicken Room"),
    ("2x2_a4", "Tree Room With Water"),
];
