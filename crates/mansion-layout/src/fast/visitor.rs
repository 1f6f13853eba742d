//! Taking a mansion as it is made, without keeping it.

use super::bounds::RoomBounds;
use crate::{
    floor::Floor,
    mansion::{Mansion, Shell},
    room::Room,
};

/// Takes a mansion's parts as they are finished. Inline its methods always: they then run with
/// the generator's vector instructions.
pub trait Visitor {
    /// Whether [`is_satisfied`](Self::is_satisfied) is worth asking.
    const STOPS_EARLY: bool = false;

    /// Asked after each stage. If so, the mansion is dropped before any of it is visited.
    fn is_satisfied(&mut self, _known: &RoomBounds) -> bool {
        false
    }

    /// Takes all the rooms of each floor in turn.
    fn visit_floor(&mut self, floor: Floor, rooms: impl Iterator<Item = Room>);

    /// Takes the rest.
    fn finish(&mut self, shell: &Shell);
}

impl Visitor for Mansion {
    #[inline(always)]
    fn visit_floor(&mut self, _: Floor, rooms: impl Iterator<Item = Room>) {
        for room in rooms {
            self.rooms.push(room);
        }
    }

    #[inline(always)]
    fn finish(&mut self, shell: &Shell) {
        self.shell = *shell;
    }
}
