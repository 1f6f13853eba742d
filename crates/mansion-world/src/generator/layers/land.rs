//! The first layers, which tell only land from ocean.
//!
//! A cell of the last of them depends on hundreds of earlier cells, so they are worked out for a
//! whole area at once, a bit for a cell.

use super::{
    area::Area,
    mask::{Mask, Neighbourhood, at_least, select},
    random_kernel,
    rules::{EROSION_ODDS, GROWTH_ODDS},
    stack::{Layer, Rule, Stack},
};

/// The land in `area` of layer `number`, which is at most [`LAND`](super::stack::LAND).
pub fn in_area(stack: &Stack, number: usize, area: Area) -> Mask {
    let (level, Layer { rule, input, start_salt, .. }) = (stack.level, stack.layer(number));
    let input = |area| in_area(stack, input, area);
    match rule {
        Rule::Continent => {
            let [rows] = random_kernel::zeros(level, start_salt, area, [10]);
            let mut land = Mask { area, rows };
            land.insert(0, 0);
            land
        }
        Rule::FuzzyZoom => {
            input(area.parents(1)).zoomed(level, start_salt, area, |_, picked| picked)
        }
        // Only two parents of land and two of ocean leave the cell to the pick.
        Rule::Zoom => input(area.parents(1)).zoomed(level, start_salt, area, |parents, picked| {
            let [_, two, three, _] = at_least(parents);
            three | two & picked
        }),
        Rule::AddIsland => {
            // Ocean draws once for each corner of land, to choose one, before it draws to grow.
            let odds = [EROSION_ODDS, GROWTH_ODDS, GROWTH_ODDS, GROWTH_ODDS, GROWTH_ODDS];
            let [erodes, grows @ ..] = random_kernel::zeros(level, start_salt, area, odds);
            input(area.grown(1)).merged(|Neighbourhood { row, own, corners, .. }| {
                let land = at_least(corners);
                let grown = (0..4).fold(0, |grown, i| select(land[i], grows[i][row], grown));
                select(own, land[3] | !erodes[row], grown)
            })
        }
        Rule::RemoveTooMuchOcean => {
            let [rises] = random_kernel::zeros(level, start_salt, area, [2]);
            input(area.grown(1)).merged(|Neighbourhood { row, own, sides, .. }| {
                own | rises[row] & !at_least(sides)[0]
            })
        }
        rule => unreachable!("{rule:?} makes more than land and ocean"),
    }
}
