//! Reading a document's fields, naming the one at fault.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::SetFault;

/// A name with its namespace, which the game lets files leave out.
pub(crate) fn qualified(name: &str) -> String {
    if name.contains(':') { name.to_owned() } else { format!("minecraft:{name}") }
}

/// A place in the document, and the value there if any.
pub(crate) struct Field<'a> {
    pub path: String,
    pub value: Option<&'a Value>,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { path: String::new(), value: Some(value) }
    }

    pub fn is_text(&self) -> bool {
        self.value.is_some_and(Value::is_string)
    }

    pub fn get(&self, key: &str) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        let value = self.value.and_then(|value| value.get(key)).filter(|value| !value.is_null());
        Self { path: format!("{}{dot}{key}", self.path), value }
    }

    pub fn fault(&self, allowed: impl Into<String>) -> SetFault {
        const LONGEST_QUOTE: usize = 60;
        let quote = |value: &Value| value.to_string().chars().take(LONGEST_QUOTE).collect();
        let found = self.value.map_or_else(|| "missing".to_owned(), quote);
        SetFault::Field { field: self.path.clone(), found, allowed: allowed.into() }
    }

    /// Reads a field that may be left out.
    pub fn or<T>(
        self,
        absent: T,
        read: impl Fn(Self) -> Result<T, SetFault>,
    ) -> Result<T, SetFault> {
        if self.value.is_some() { read(self) } else { Ok(absent) }
    }

    pub fn object(self) -> Result<Self, SetFault> {
        if self.value.is_some_and(Value::is_object) {
            Ok(self)
        } else {
            Err(self.fault("an object"))
        }
    }

    pub fn list(&self, allowed: &str) -> Result<impl Iterator<Item = Self>, SetFault> {
        let items = self.value.and_then(Value::as_array).ok_or_else(|| self.fault(allowed))?;
        let item = |(index, value)| Self { path: format!("{}[{index}]", self.path), value };
        Ok(items.iter().map(Some).enumerate().map(item))
    }

    /// A whole number, which tools that write packs sometimes spell `80.0`. The game keeps only
    /// the low 32 bits of a longer one.
    pub fn integer(&self, range: RangeInclusive<i32>) -> Result<i32, SetFault> {
        let number = self.value.and_then(Value::as_number);
        let whole = number.and_then(|number| {
            let exact = number.as_f64().filter(|it| it.fract() == 0.0 && it.abs() < 2_f64.powi(53));
            number.as_i128().or(exact.map(|it| it as i128)).map(|whole| whole as i32)
        });
        whole.filter(|whole| range.contains(whole)).ok_or_else(|| {
            self.fault(format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    #[cfg(feature = "files")]
    pub fn boolean(self) -> Result<bool, SetFault> {
        self.value.and_then(Value::as_bool).ok_or_else(|| self.fault("true or false"))
    }

    pub fn id(&self, allowed: &str) -> Result<String, SetFault> {
        let name = Some(self.id_or_tag(allowed)?).filter(|name| !name.starts_with('#'));
        name.map(qualified).ok_or_else(|| self.fault(allowed))
    }

    /// An id as it is written, with any `#` before it.
    pub fn id_or_tag(&self, allowed: &str) -> Result<&'a str, SetFault> {
        let is_legal = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-' | '.' | '/' | ':');
        let is_id = |name: &&str| name.strip_prefix('#').unwrap_or(name).chars().all(is_legal);
        self.value.and_then(Value::as_str).filter(is_id).ok_or_else(|| self.fault(allowed))
    }

    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, SetFault> {
        let text = self.value.and_then(Value::as_str);
        let chosen = choices.iter().find(|(name, _)| Some(*name) == text);
        chosen.map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|(name, _)| *name).collect();
            self.fault(format!("one of {}", names.join(", ")))
        })
    }
}
