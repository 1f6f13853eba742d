//! Looking things up in NBT whose shape varies with the version, the server and its mods.

use fastnbt::Value;

/// A place in a tree of NBT. What is missing, or of another type, reads as nothing.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a>(Option<&'a Value>);

impl<'a> Node<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self(Some(value))
    }

    pub fn get(self, key: &str) -> Self {
        match self.0 {
            Some(Value::Compound(fields)) => Self(fields.get(key)),
            _ => Self(None),
        }
    }

    pub fn exists(self) -> bool {
        self.0.is_some()
    }

    pub fn text(self) -> Option<&'a str> {
        self.0?.as_str()
    }

    pub fn integer(self) -> Option<i64> {
        self.0?.as_i64()
    }

    pub fn decimal(self) -> Option<f64> {
        self.0?.as_f64()
    }

    pub fn int_array(self) -> &'a [i32] {
        match self.0 {
            Some(Value::IntArray(numbers)) => numbers,
            _ => &[],
        }
    }

    pub fn items(self) -> impl Iterator<Item = Self> {
        let items = match self.0 {
            Some(Value::List(items)) => &items[..],
            _ => &[],
        };
        items.iter().map(Self::root)
    }

    /// The names and values of a compound, in no order.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, Self)> {
        let fields = if let Some(Value::Compound(fields)) = self.0 { Some(fields) } else { None };
        fields.into_iter().flatten().map(|(name, value)| (name.as_str(), Self::root(value)))
    }

    /// The strings of a list.
    pub fn texts(self) -> Vec<String> {
        self.items().filter_map(Self::text).map(str::to_owned).collect()
    }
}
