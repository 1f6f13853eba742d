//! The seeds in JSON: the items of an array, or an object's field called `seed`, `seeds` or `hits`.

use std::io::Read;

use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::{Fault, ListColumn, Outcome, Outlet, header::is_wanted, rule};
use crate::SearchError;

/// An array or object is held whole, and takes many times the size of its text.
const LARGEST_VALUE: u64 = 32 << 20;

/// Whether `line` is an array or an object, or the start of one.
pub fn starts_in(line: &[u8]) -> bool {
    match line.trim_ascii() {
        // Such an array is no row even where it is broken.
        [b'[', items @ .., b']'] if items.contains(&b',') && !items.contains(&b']') => true,
        [b'[' | b'{', ..] => {
            serde_json::from_slice::<IgnoredAny>(line).err().is_none_or(|it| it.is_eof())
        }
        _ => false,
    }
}

/// Reads one value after another, and counts each as a line.
pub fn read(text: impl Read, wanted: Option<&ListColumn>, outlet: &mut Outlet) -> Outcome {
    let mut text = text.take(LARGEST_VALUE);
    while let Some(value) = Deserializer::from_reader(&mut text).into_iter().next() {
        let value =
            value.map_err(|error| SearchError::Json((text.limit() > 0).then_some(error)))?;
        give(&value, wanted, outlet)?;
        text.set_limit(LARGEST_VALUE);
        outlet.line += 1;
    }
    Ok(())
}

fn give(value: &Value, wanted: Option<&ListColumn>, out: &mut Outlet) -> Outcome {
    let reading = match value {
        // An array in an array is a table's row, and no list of seeds.
        Value::Array(items) if !items.iter().any(Value::is_array) => {
            return items.iter().try_for_each(|item| give(item, wanted, out));
        }
        Value::Object(fields) => {
            let named = fields.iter().filter(|(key, _)| is_wanted(key, wanted) || *key == "hits");
            match Vec::from_iter(named)[..] {
                [(_, field)] => return give(field, wanted, out),
                _ => Err(Fault::NoColumn),
            }
        }
        Value::Array(_) => Err(Fault::Several),
        _ => rule::number(&value.to_string()),
    };
    out.give(&value.to_string(), reading)
}
