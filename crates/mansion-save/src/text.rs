//! Text files.

use encoding_rs::UTF_8;

use crate::{error::FileError, files::Files};

/// The most bytes in a text file. The `usercache.json` of a large server has some 100,000.
const TEXT_LIMIT: u64 = 4 << 20;

pub(crate) fn read_text(files: &dyn Files, path: &str) -> Result<String, FileError> {
    let bytes = files.read(path, TEXT_LIMIT).map_err(|fault| fault.of(files, path))?;
    Ok(decode(&bytes))
}

/// `bytes` as UTF-8, or as UTF-16 if a byte order mark says so.
pub fn decode(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}
