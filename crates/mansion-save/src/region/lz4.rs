//! The block stream of the lz4-java library, which is not the standard LZ4 frame.
//!
//! The `lz4-java-wrc` crate reads it too, but allocates whatever size a block claims, up to 2 GiB.

use std::io;

use twox_hash::XxHash32;

const MAGIC: &[u8] = b"LZ4Block";
/// The high half of a block's token.
const PLAIN: u8 = 1;
const PACKED: u8 = 2;
const CHECKSUM_SEED: u32 = 0x9747_B28C;
/// lz4-java keeps only these bits of the hash.
const CHECKSUM_BITS: u32 = 0x0FFF_FFFF;

struct Block<'a> {
    method: u8,
    packed: &'a [u8],
    size: usize,
    checksum: u32,
}

/// The bytes in `stream`, or `None` if they are more than `limit`.
pub(super) fn unpack(mut stream: &[u8], limit: usize) -> io::Result<Option<Vec<u8>>> {
    let wrong = |what| io::Error::other(format!("an LZ4 block {what}"));
    let mut bytes = Vec::new();
    loop {
        let block = next_block(&mut stream).ok_or_else(|| wrong("is not whole"))?;
        if block.size == 0 {
            return Ok(Some(bytes));
        }
        if block.size > limit - bytes.len() {
            return Ok(None);
        }
        let plain = match block.method {
            PLAIN => block.packed.to_vec(),
            PACKED => lz4_flex::decompress(block.packed, block.size).map_err(io::Error::other)?,
            _ => return Err(wrong("is of no known type")),
        };
        let checksum = XxHash32::oneshot(CHECKSUM_SEED, &plain) & CHECKSUM_BITS;
        if (plain.len(), checksum) != (block.size, block.checksum) {
            return Err(wrong("fails its checksum"));
        }
        bytes.extend(plain);
    }
}

fn next_block<'a>(stream: &mut &'a [u8]) -> Option<Block<'a>> {
    *stream = stream.strip_prefix(MAGIC)?;
    let method = stream.split_off_first()? >> 4;
    let mut number = || Some(u32::from_le_bytes(stream.split_off(..4)?.try_into().ok()?));
    let (packed_size, size, checksum) = (number()? as usize, number()? as usize, number()?);
    Some(Block { method, packed: stream.split_off(..packed_size)?, size, checksum })
}
