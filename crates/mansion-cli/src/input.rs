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
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(|| format!("can't read {}", path.display()))?)
    };
    Ok(DecodeReaderBytes::new(source))
}
