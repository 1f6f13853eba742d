//! Single blocks of a section, a cube of 16 by 16 by 16.

use fastnbt::{ByteArray, LongArray, Value};
use serde::Deserialize;

use super::bare;

const BLOCKS: usize = 4096;
/// The fewest bits that an index into a palette has.
const NARROWEST: usize = 4;

/// The blocks by which a mansion and its treasure are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    /// Dark oak planks, and before 1.13 any planks.
    DarkOakPlanks,
    /// A block of diamond.
    DiamondBlock,
    /// A chest, trapped or not.
    Chest,
    /// Any other block, or air.
    Other,
}

/// Each block's number before 1.13, and its name since.
const KNOWN: [(u16, &str, BlockKind); 4] = [
    (5, "dark_oak_planks", BlockKind::DarkOakPlanks),
    (54, "chest", BlockKind::Chest),
    (57, "diamond_block", BlockKind::DiamondBlock),
    (146, "trapped_chest", BlockKind::Chest),
];

#[derive(Debug, Deserialize)]
pub(super) struct Section {
    #[serde(rename = "Y")]
    pub y: i32,
    /// To 1.12: the low eight bits of each block's number, and with mods four more.
    #[serde(rename = "Blocks")]
    numbers: Option<ByteArray>,
    #[serde(rename = "Add")]
    high_bits: Option<ByteArray>,
    /// From 1.13 to 1.17.
    #[serde(rename = "Palette")]
    palette: Option<Value>,
    #[serde(rename = "BlockStates")]
    indices: Option<LongArray>,
    /// From 1.18.
    block_states: Option<BlockStates>,
}

#[derive(Debug, Deserialize)]
struct BlockStates {
    palette: Option<Value>,
    data: Option<LongArray>,
}

impl Section {
    /// The block with this `index`, unless the section makes no sense.
    pub fn block(&self, index: usize, is_padded: bool) -> Option<BlockKind> {
        let (palette, indices) = match &self.block_states {
            Some(states) => (&states.palette, &states.data),
            None => (&self.palette, &self.indices),
        };
        let known = match (palette, &self.numbers) {
            (None, None) => None,
            (None, Some(numbers)) => {
                let number = self.number(numbers, index)?;
                KNOWN.iter().find(|known| known.0 == number)
            }
            (Some(Value::List(palette)), _) => {
                let entry = match (&palette[..], indices) {
                    ([only], None) => only,
                    _ => {
                        palette.get(unpack(indices.as_ref()?, palette.len(), index, is_padded)?)?
                    }
                };
                let name = bare(name_of(entry)?);
                KNOWN.iter().find(|known| known.1 == name)
            }
            // A mod's own format.
            (Some(_), _) => return None,
        };
        Some(known.map_or(BlockKind::Other, |known| known.2))
    }

    fn number(&self, numbers: &[i8], index: usize) -> Option<u16> {
        let low = *numbers.get(index).filter(|_| numbers.len() == BLOCKS)? as u8;
        let high = match &self.high_bits {
            Some(halves) => *halves.get(index / 2)? as u8 >> (4 * (index % 2)) & 15,
            None => 0,
        };
        Some(u16::from_be_bytes([high, low]))
    }
}

/// 26.3 writes a bare string or an `id`, and wraps a string among compounds under the empty key.
fn name_of(entry: &Value) -> Option<&str> {
    match entry {
        Value::Compound(fields) => ["Name", "id", ""].iter().find_map(|&key| fields.get(key))?,
        other => other,
    }
    .as_str()
}

/// Number `index` of those that `longs` hold, from their lowest bit, for a palette of `choices`.
/// If they are padded each long holds as many whole ones as fit, and else one may span two longs.
fn unpack(longs: &[i64], choices: usize, index: usize, is_padded: bool) -> Option<usize> {
    let bits = (choices.next_power_of_two().ilog2() as usize).max(NARROWEST);
    let (length, long, shift) = if is_padded {
        let per_long = 64 / bits;
        (BLOCKS.div_ceil(per_long), index / per_long, index % per_long * bits)
    } else {
        (BLOCKS * bits / 64, index * bits / 64, index * bits % 64)
    };
    if longs.len() != length {
        return None;
    }
    let unsigned = |at: usize| u128::from(longs.get(at).map_or(0, |&long| long as u64));
    let both = unsigned(long + 1) << 64 | unsigned(long);
    Some((both >> shift) as usize & ((1 << bits) - 1))
}
