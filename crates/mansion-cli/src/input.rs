//! Text that a user has saved or piped in.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytes;

/// The file, or standard input for `-`, as UTF-8. A byte-order mark names any other encoding.
pub fn open(path: &Path) -> Result<impl Read + use<>> {
    raw(path).map(DecodeReaderBytes::new)
}

/// The bytes of the file, or of standard input for `-`.
pub fn raw(path: &Path) -> Result<Box<dyn Read + Send>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("can't read {}", path.display()))?))
}
