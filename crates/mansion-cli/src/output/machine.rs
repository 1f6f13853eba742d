//! JSON and CSV, written as they are computed.

use std::{cell::Cell, io::Write};

use anyhow::Result;
use serde::{Serialize, Serializer};

/// Writes one JSON document.
pub fn json(out: &mut impl Write, document: &impl Serialize) -> Result<()> {
    serde_json::to_writer_pretty(&mut *out, document)?;
    Ok(writeln!(out)?)
}

/// Writes a table, with its header even if it has no rows. Nested rows are flattened.
pub fn csv(
    out: &mut impl Write,
    header: &str,
    rows: impl IntoIterator<Item = impl Serialize>,
) -> Result<()> {
    writeln!(out, "{header}")?;
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
    rows.into_iter().try_for_each(|row| writer.serialize(row))?;
    Ok(writer.flush()?)
}

/// A JSON array that is never held in memory. It can be written once.
pub struct Stream<I>(Cell<Option<I>>);

impl<I> Stream<I> {
    pub fn new(items: I) -> Self {
        Self(Cell::new(Some(items)))
    }
}

impl<I: Iterator<Item: Serialize>> Serialize for Stream<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.take().into_iter().flatten())
    }
}
