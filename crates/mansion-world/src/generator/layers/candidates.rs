//! Where dark forest can be at most.
//!
//! Dark forest arises in one layer only, from one draw. Later layers move its borders but make none
//! anew, so candidates that are carried through their zooms cover all of it. That is far cheaper
//! than the layers themselves, which need land, climate and every other biome.

use super::{
    area::Area,
    mask::{Mask, Neighbourhood, at_least},
    stack::{Rule, Stack},
};

/// The cells in `area` of layer `number` that may be dark forest. `source` gives those of the layer
/// that draws biomes.
pub fn carry(stack: &Stack, number: usize, area: Area, source: &impl Fn(Area) -> Mask) -> Mask {
    let layer = stack.layer(number);
    let input = |area| carry(stack, layer.input, area, source);
    match layer.rule {
        Rule::Biome => {
            let candidates = source(area);
            debug_assert_eq!(candidates.area, area);
            candidates
        }
        // Two candidate parents may hold the commonest biome, which wins over the pick.
        Rule::Zoom => {
            input(area.parents(1)).zoomed(stack.level, layer.start_salt, area, |parents, picked| {
                picked | at_least(parents)[1]
            })
        }
        Rule::AddIsland => input(area.grown(1))
            .merged(|Neighbourhood { own, corners: [a, b, c, d], .. }| own | a | b | c | d),
        Rule::Smooth => input(area.grown(1)).merged(|Neighbourhood { own, sides, .. }| {
            let [west, east, north, south] = sides;
            own | west & east | north & south
        }),
        _ => input(area),
    }
}
