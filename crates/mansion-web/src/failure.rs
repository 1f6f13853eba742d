//! An error as the page shows it: beside the field that has the mistake.

use mansion_answer::Error;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;

use crate::{
    fields::{Field, Fields},
    words::{Span, spans},
};

/// What a call throws.
#[derive(Serialize, Tsify)]
pub struct Failure {
    field: Option<Field>,
    text: Vec<Span>,
    /// What may have been meant, each as the whole of the field.
    corrections: Vec<String>,
}

/// The result of a call from the page.
pub type Reply<T> = Result<Ts<T>, Failure>;

/// Hands `value` to the page.
pub fn reply<T: Tsify + Serialize>(value: T) -> Reply<T> {
    Ok(value.into_ts()?)
}

impl Failure {
    pub fn in_field(field: Field, error: impl Into<Error>) -> Self {
        Self { field: Some(field), ..error.into().into() }
    }

    /// For an error of a question that has the query of `fields`.
    pub fn of_question(error: Error, fields: &Fields) -> Self {
        let Error::Query(mistake) = &error else { return error.into() };
        let mend = |name: &String| {
            let mut query = fields.query().to_owned();
            query.replace_range(mistake.span()?, name);
            Some(query)
        };
        Self {
            corrections: mistake.suggestions().iter().filter_map(mend).collect(),
            ..error.into()
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let field = match error {
            Error::Query(_) => Some(Field::Room),
            Error::Seed(_) => Some(Field::Seed),
            _ => None,
        };
        Self { field, text: spans(&error.text()), corrections: Vec::new() }
    }
}

impl From<tsify::Error> for Failure {
    fn from(error: tsify::Error) -> Self {
        Error::Other(error.to_string().into()).into()
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.into_ts().map_or(Self::NULL, Self::from)
    }
}
