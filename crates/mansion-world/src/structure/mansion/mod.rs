//! Which attempts become woodland mansions, and where those stand.

pub(crate) mod locate;
pub(crate) mod rivals;
pub(crate) mod surveyor;
pub(crate) mod verdict;
