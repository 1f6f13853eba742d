//! A floor plan that stands in the world, with what is known of each landmark.

use mansion_base::{
    Block,
    wording::{counted, listed},
};
use mansion_layout::{Guide, Landmark, Mansion, PlacedMansion, Room, Stop};
use mansion_loot::{AllayCell, Loot, Stack};
use mansion_world::{LandmarkState, World};

use crate::{
    Found,
    loot::{named, reservation},
    mansions::{Wanted, is_certain, loot_at},
};

/// How many ordinary rooms that a query asks for are described, before the rest are only counted.
const MOST_WANTED_ROOMS: usize = 10;

/// A mansion's floor plan in the world, with what is known of its chests and treasure.
#[derive(Clone, Debug)]
pub struct FloorPlan {
    plan: Mansion,
    origin: Block,
    loot: Loot,
    /// With a doubt about the world taken into `certain`.
    allay_cells: Vec<AllayCell>,
    /// What a save says of them.
    states: Vec<(Landmark, LandmarkState)>,
    wanted: Option<Wanted>,
}

impl FloorPlan {
    pub(super) fn new(world: &World, found: Found, plan: Mansion, wanted: Option<Wanted>) -> Self {
        let (placed, origin) = (plan.at(found.origin), found.origin);
        let landmarks = plan.rooms().iter().flat_map(|&room| placed.landmarks(room));
        let with_state = |landmark| Some((landmark, world.landmark_state(&found.site, &landmark)?));
        let states = landmarks.filter_map(with_state).collect();
        let loot = loot_at(world, &found.site, &plan, origin);
        let mut allay_cells = loot.allay_cells().to_vec();
        allay_cells.iter_mut().for_each(|cell| cell.certain = is_certain(cell, world));
        Self { plan, origin, loot, allay_cells, states, wanted }
    }

    /// The mansion.
    pub fn placed(&self) -> PlacedMansion<'_> {
        self.plan.at(self.origin)
    }

    /// What its chests hold.
    pub fn loot(&self) -> &Loot {
        &self.loot
    }

    /// The rooms worth a visit and the way to each, from which `mansion-plot` draws the plan.
    pub fn guide(&self) -> Guide<'_> {
        let (secret, mut ordinary): (Vec<_>, Vec<_>) =
            self.wanted_rooms().partition(|room| room.is_secret());
        ordinary.truncate(MOST_WANTED_ROOMS);
        let spent = self
            .states
            .iter()
            .filter(|known| matches!(known.1, LandmarkState::Opened | LandmarkState::Gone));
        Guide::new(self.placed(), &[ordinary, secret].concat(), &|landmark| self.remark(landmark))
            .with_spent(spent.map(|known| known.0).collect())
    }

    /// The way to any of its rooms, and what that holds.
    pub fn stop_at(&self, room: Room) -> Stop {
        Stop::at_room(self.placed(), room, &|landmark| self.remark(landmark))
    }

    /// The rooms that are, or hold, what was asked for.
    pub(crate) fn wanted_rooms(&self) -> impl Iterator<Item = Room> {
        let is_wanted =
            |room: &Room| self.wanted.as_ref().is_some_and(|it| it.asks_for(*room, &self.loot));
        self.plan.rooms().iter().copied().filter(is_wanted)
    }

    /// How many of those the guide leaves out.
    pub(super) fn more_wanted_rooms(&self) -> usize {
        self.wanted_rooms()
            .filter(|room| !room.is_secret())
            .count()
            .saturating_sub(MOST_WANTED_ROOMS)
    }

    pub(crate) fn allay_cells(&self) -> &[AllayCell] {
        &self.allay_cells
    }

    pub(super) fn allay_cell(&self, landmark: &Landmark) -> Option<&AllayCell> {
        self.allay_cells.iter().find(|cell| cell.block == landmark.block)
    }

    pub(super) fn states(&self) -> &[(Landmark, LandmarkState)] {
        &self.states
    }

    pub(super) fn state(&self, landmark: &Landmark) -> Option<LandmarkState> {
        self.states.iter().find(|known| known.0 == *landmark).map(|known| known.1)
    }

    /// A few words on a landmark: its state, a chest's best items, or a cell's allays.
    fn remark(&self, landmark: &Landmark) -> Option<String> {
        if let Some(cell) = self.allay_cell(landmark) {
            let allays = counted(cell.allays.into(), "allay");
            return Some(format!("{}{allays}", reservation(cell.grade())));
        }
        let state = self.state(landmark).and_then(|state| match state {
            LandmarkState::There => Some("still there"),
            LandmarkState::Unopened { .. } => Some("unopened"),
            LandmarkState::Opened => Some("opened"),
            LandmarkState::Gone => Some("gone"),
            LandmarkState::NotBuilt => None,
        });
        let items = self.loot.chest_at(landmark.block).and_then(|chest| {
            let is_wanted = |stack| self.wanted.as_ref().is_some_and(|it| it.asks_for_item(stack));
            let mut stacks = Stack::merged(chest.stacks());
            stacks.retain(|&stack| stack.is_prize() || is_wanted(stack));
            stacks.sort_by_key(Stack::rank);
            let items = listed(stacks.iter().map(|&stack| named(stack)));
            (!stacks.is_empty()).then(|| format!("{}{items}", reservation(chest.grade())))
        });
        match (state, items) {
            (Some(state), Some(items)) => Some(format!("{state}: {items}")),
            (state, items) => items.or(state.map(Into::into)),
        }
    }
}
