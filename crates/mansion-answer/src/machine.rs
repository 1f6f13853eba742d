//! JSON and CSV that are written as they are worked out.

use std::io;

use mansion_base::{Block, Column};
use serde::{Serialize, Serializer};

use crate::Notice;

/// A JSON value that is worked out only when its turn comes.
pub struct Later<F>(pub F);

impl<F: Fn() -> T, T: Serialize> Serialize for Later<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0().serialize(serializer)
    }
}

/// A JSON array that is never held in memory.
pub struct Stream<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Stream<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// An answer that is about no world, with its `notes` and `warnings` after its own fields.
#[derive(Serialize)]
pub struct WithNotices<T> {
    #[serde(flatten)]
    fields: T,
    notes: Vec<Notice>,
    warnings: Vec<Notice>,
}

impl<T> WithNotices<T> {
    pub fn new(fields: T, notices: Vec<Notice>) -> Self {
        let (warnings, notes) = notices.into_iter().partition(Notice::is_warning);
        Self { fields, notes, warnings }
    }
}

/// A block as the fields `x`, `y` and `z`.
#[derive(Serialize)]
pub struct Xyz {
    x: i32,
    y: Option<i32>,
    z: i32,
}

impl From<Block> for Xyz {
    fn from(Block { x, y, z }: Block) -> Self {
        Self { x, y, z }
    }
}

/// A place on the map as the fields `x` and `z`.
#[derive(Serialize)]
pub struct Xz {
    x: i32,
    z: i32,
}

impl From<Column> for Xz {
    fn from(Column { x, z }: Column) -> Self {
        Self { x, z }
    }
}

/// The names of the fields of `Row`, a struct or a tuple of structs.
pub fn columns<Row: Serialize + Default>() -> Vec<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.serialize(Row::default()).expect("a row has only plain fields");
    let sample = writer.into_inner().expect("memory can be written to");
    let header = csv::Reader::from_reader(&sample[..]).headers().cloned();
    header.expect("we wrote a header").iter().map(Into::into).collect()
}

/// Writes a table whose columns are the fields of `Row`.
pub fn csv<Row: Serialize + Default>(
    out: impl io::Write,
    rows: impl IntoIterator<Item = Row>,
) -> io::Result<()> {
    csv_under(out, columns::<Row>(), rows)
}

/// Writes a table under this header. Tuples and lists in a row are flattened.
pub fn csv_under(
    out: impl io::Write,
    header: impl IntoIterator<Item = impl AsRef<[u8]>>,
    rows: impl IntoIterator<Item = impl Serialize>,
) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
    writer.write_record(header)?;
    rows.into_iter().try_for_each(|row| writer.serialize(row))?;
    writer.flush()
}
