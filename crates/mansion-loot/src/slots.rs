//! How the game scatters a chest's stacks over its slots.

use std::array;

use mansion_base::{Change, Version, random::JavaRandom};

use crate::{
    item::Stack,
    table::{LootTable, between},
};

const SLOTS: usize = 27;

/// A chest's three rows of nine slots, row by row from the top left.
pub type Slots = [Option<Stack>; SLOTS];

/// What a player sees who first opens a chest with `loot_seed` in `version`.
///
/// These are the items of [`roll`](crate::roll), split into smaller stacks. Before 1.13, about one
/// chest in 1,700 is split into more stacks than it has slots, and loses the rest.
pub fn slots(loot_seed: i64, version: Version) -> Slots {
    let random = &mut JavaRandom::new(loot_seed);
    let stacks = LootTable::of(version).roll(random);
    let mut free: [usize; SLOTS] = array::from_fn(|slot| slot);
    random.shuffle(&mut free);

    let limit = if version.has(Change::SplitLimit) { SLOTS } else { usize::MAX };
    let mut stacks = split(stacks, limit, random);
    random.shuffle(&mut stacks);

    let mut slots = [None; SLOTS];
    for (slot, stack) in free.into_iter().rev().zip(stacks) {
        slots[slot] = Some(stack);
    }
    slots
}

/// Splits stacks in two at random. A coin decides whether each part may be split again.
fn split(stacks: Vec<Stack>, limit: usize, random: &mut JavaRandom) -> Vec<Stack> {
    let (mut done, mut pending): (Vec<_>, Vec<_>) =
        stacks.into_iter().partition(|stack| stack.count == 1);
    while !pending.is_empty() && done.len() + pending.len() < limit {
        let stack = pending.remove(between(random, 0, pending.len() as u32 - 1) as usize);
        let taken = between(random, 1, stack.count / 2);
        for count in [stack.count - taken, taken] {
            let list = if count > 1 && random.coin() { &mut pending } else { &mut done };
            list.push(Stack { count, ..stack });
        }
    }
    done.append(&mut pending);
    done
}
