//! One chunk's bytes in a region file.
//!
//! The file is made of sectors. The first has four bytes for each chunk: three for the sector where
//! the chunk begins, and one for how many it has. There stand the chunk's length, its type of
//! packing and its packed NBT. The last sector may be cut off where the chunk ends.

use std::io::{self, Read, Seek, SeekFrom};

use flate2::read::{GzDecoder, ZlibDecoder};
use mansion_base::ChunkPos;

use super::{RegionPos, lz4};
use crate::{
    error::Fault,
    files::{Files, OpenFile, join, read_at_most},
};

/// The most bytes in a chunk, packed or unpacked. One with a mansion's start has about 150,000.
pub const CHUNK_LIMIT: u64 = 32 << 20;
const TOO_LARGE: Fault = Fault::TooLarge { limit: CHUNK_LIMIT };

const SECTOR: u64 = 4096;
const HEADER_SECTORS: u64 = 2;

const GZIP: u8 = 1;
const ZLIB: u8 = 2;
const PLAIN: u8 = 3;
const LZ4: u8 = 4;
/// Added to the type of a large chunk, whose bytes are in a file of their own.
const EXTERNAL: u8 = 128;

/// A chunk that is still packed.
pub(super) struct Stored {
    packing: u8,
    bytes: Vec<u8>,
}

impl Stored {
    pub fn read(file: &mut OpenFile, at: ChunkPos) -> Result<Option<Self>, Fault> {
        // The game leaves many files without a byte in them.
        if file.size() == 0 {
            return Ok(None);
        }
        if file.size() < HEADER_SECTORS * SECTOR {
            return Err(Fault::damaged("the file is shorter than its header"));
        }
        let (east, south) = (at.x.rem_euclid(RegionPos::SIDE), at.z.rem_euclid(RegionPos::SIDE));
        let entry = 4 * (east + RegionPos::SIDE * south) as u64;
        let [high, middle, low, count] = read_at(file, entry)?;
        let sector = u64::from(u32::from_be_bytes([0, high, middle, low]));
        match (sector, count) {
            (0, 0) => return Ok(None),
            (..HEADER_SECTORS, _) | (_, 0) => return Err(Fault::damaged("its entry is wrong")),
            _ => {}
        }

        // The length counts the type too.
        let [length @ .., packing]: [u8; 5] = read_at(file, sector * SECTOR)?;
        let Some(length) = u64::from(u32::from_be_bytes(length)).checked_sub(1) else {
            return Err(Fault::damaged("it has no bytes"));
        };
        if length > CHUNK_LIMIT {
            return Err(TOO_LARGE);
        }
        let mut bytes = vec![0; length as usize];
        fill(file, &mut bytes)?;
        Ok(Some(Self { packing, bytes }))
    }

    /// The NBT of this chunk, which is at `at` among the region files in `folder`.
    pub fn unpack(self, files: &dyn Files, folder: &str, at: ChunkPos) -> Result<Vec<u8>, Fault> {
        let packed = if self.packing & EXTERNAL == 0 {
            self.bytes
        } else {
            let name = format!("c.{}.{}.mcc", at.x, at.z);
            files.read(&join(folder, &name), CHUNK_LIMIT).map_err(|fault| match fault {
                Fault::Missing => Fault::damaged(format!("its file {name} is missing")),
                other => other,
            })?
        };
        let unpacked = match self.packing & !EXTERNAL {
            GZIP => read_at_most(GzDecoder::new(&packed[..]), CHUNK_LIMIT),
            ZLIB => read_at_most(ZlibDecoder::new(&packed[..]), CHUNK_LIMIT),
            PLAIN => Ok(Some(packed)),
            LZ4 => lz4::unpack(&packed, CHUNK_LIMIT as usize),
            other => {
                let cause = format!("its packing, type {other}, is not one of the game's");
                return Err(Fault::Unreadable(io::Error::other(cause)));
            }
        };
        unpacked.map_err(Fault::damaged)?.ok_or(TOO_LARGE)
    }
}

fn read_at<const N: usize>(file: &mut OpenFile, offset: u64) -> Result<[u8; N], Fault> {
    let mut bytes = [0; N];
    file.seek(SeekFrom::Start(offset))?;
    fill(file, &mut bytes)?;
    Ok(bytes)
}

fn fill(file: &mut OpenFile, bytes: &mut [u8]) -> Result<(), Fault> {
    file.read_exact(bytes).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => Fault::damaged("the file ends too soon"),
        _ => Fault::Unreadable(error),
    })
}
