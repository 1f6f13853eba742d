//! What is in a mansion: the prediction, corrected by the save and by what packs may change.

use mansion_base::Block;
use mansion_layout::{Landmark, Mansion};
use mansion_loot::{AllayCell, Chest, Contents, Grade, Loot};
use mansion_world::{LandmarkState, LootDoubt, Site, World};

/// The loot of the mansion at `site`, whose `plan` stands at `origin`.
pub(crate) fn loot_at(world: &World, site: &Site, plan: &Mansion, origin: Block) -> Loot {
    let mut loot = Loot::of(plan.at(origin), world.seed(), world.version());
    let doubt = world.settings().loot_doubt();
    for chest in loot.chests_mut().iter_mut().filter(|chest| chest.is_loot_chest()) {
        let state = match site.built {
            Some(_) => world.landmark_state(site, &landmark(plan, origin, chest)),
            None => Some(LandmarkState::NotBuilt),
        };
        chest.contents = match (state, &doubt) {
            (Some(LandmarkState::Opened), _) => Contents::Opened,
            (Some(LandmarkState::Gone), _) => Contents::Gone,
            (Some(LandmarkState::Unopened { loot_seed }), None | Some(LootDoubt::Seeds { .. })) => {
                Contents::from_save(loot_seed)
            }
            (Some(LandmarkState::NotBuilt), None) => chest.contents,
            _ => Contents::Unknown,
        };
    }
    loot
}

fn landmark(plan: &Mansion, origin: Block, chest: &Chest) -> Landmark {
    let mut landmarks = plan.at(origin).landmarks(chest.room);
    landmarks.find(|landmark| landmark.block == chest.block).expect("a chest is a landmark")
}

/// Whether there is a chest of whose contents we know nothing at all.
pub(crate) fn has_unknown_chest(loot: &Loot) -> bool {
    loot.chests().iter().any(|chest| chest.contents == Contents::Unknown)
}

/// The `grade` of a claim about `loot`, unless the claim may rest on a chest that is unknown.
pub(crate) fn known_grade(grade: Grade, loot: &Loot) -> Option<Grade> {
    (grade > Grade::Doubtful || !has_unknown_chest(loot)).then_some(grade)
}

/// Whether a cell's count is sure. What we can't see into may spawn mobs of its own before it.
pub(crate) fn is_certain(cell: &AllayCell, world: &World) -> bool {
    cell.certain && world.settings().doubt().is_none()
}
