//! From an attempt to a structure.

pub(crate) mod end_city;
pub(crate) mod mansion;
