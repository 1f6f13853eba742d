//! Reading what people type and paste into a field or on a command line.

mod coordinates;
pub(crate) mod door;
mod duration;
pub(crate) mod link;
mod number;
pub(crate) mod place;
pub(crate) mod position;
pub(crate) mod release;

use mansion_base::wording::listed;
use mansion_world::WorldType;

pub use self::{
    door::heading,
    duration::duration,
    number::{height, members, number, salt},
    position::chunk,
};
use crate::Error;

/// Reads a world type in any letter case, also as `server.properties` names it.
pub fn world_type(text: &str) -> Result<WorldType, Error> {
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    let typed = letters(text).replace("minecraft", "").replace("normal", "default");
    let known = WorldType::ALL.iter().copied().find(|known| letters(known.id()) == typed);
    known.ok_or_else(|| {
        let names = listed(WorldType::ALL.iter().map(|known| known.id()));
        Error::new(format!("only {names} worlds are covered"))
    })
}
