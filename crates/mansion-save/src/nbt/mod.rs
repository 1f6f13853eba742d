//! NBT, the game's binary format, read into any type that serde can fill.
//!
//! Arrays need fastnbt's `ByteArray`, `IntArray` and `LongArray`, not `Vec`.

mod node;
mod vetting;

use flate2::read::GzDecoder;
use serde::de::DeserializeOwned;

use crate::{
    error::{Fault, FileError},
    files::{Files, read_at_most},
};

pub(crate) use node::Node;
use vetting::ByteOrder;

/// The most bytes in an NBT file, packed or unpacked. Heavily modded ones reach a few million.
pub const SIZE_LIMIT: u64 = 64 << 20;

/// Reads an NBT file of either edition, such as `level.dat` or `Mansion.dat`.
pub fn read<T: DeserializeOwned>(files: &dyn Files, path: &str) -> Result<T, FileError> {
    let record = files.read(path, SIZE_LIMIT).and_then(unpack).and_then(parse_in_order);
    record.map_err(|fault| fault.of(files, path))
}

/// Reads unpacked NBT. No input makes it panic or overflow the stack: it refuses more than the
/// game's own 512 levels of nesting, and more than 4,000,000 values.
pub fn parse<T: DeserializeOwned>(bytes: Vec<u8>) -> Result<T, Fault> {
    parse_in_order((bytes, ByteOrder::Java))
}

fn parse_in_order<T: DeserializeOwned>(
    (mut bytes, order): (Vec<u8>, ByteOrder),
) -> Result<T, Fault> {
    vetting::vet(&mut bytes, order).map_err(Fault::damaged)?;
    fastnbt::from_bytes(&bytes).map_err(Fault::damaged)
}

fn unpack(mut bytes: Vec<u8>) -> Result<(Vec<u8>, ByteOrder), Fault> {
    match bytes[..] {
        [0x1F, 0x8B, ..] => read_at_most(GzDecoder::new(&bytes[..]), SIZE_LIMIT)
            .map_err(Fault::damaged)?
            .map(|bytes| (bytes, ByteOrder::Java))
            .ok_or(Fault::TooLarge { limit: SIZE_LIMIT }),
        // A format number and a length, both little-endian, and then a nameless compound.
        [_, 0, 0, 0, _, _, _, _, 10, 0, 0, ..] => Ok((bytes.split_off(8), ByteOrder::Bedrock)),
        // NBT editors can save without gzip.
        [10, 0, 0, ..] => Ok((bytes, ByteOrder::Java)),
        [] => Err(Fault::damaged("it is empty")),
        _ if bytes.iter().all(|&byte| byte == 0) => Err(Fault::damaged("it holds only zeros")),
        _ => Err(Fault::OtherFormat),
    }
}
