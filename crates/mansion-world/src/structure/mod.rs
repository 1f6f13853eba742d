//! From an attempt to a structure.

pub(crate) mod mansion;
