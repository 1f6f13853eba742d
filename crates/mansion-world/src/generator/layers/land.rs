//! The first layers, which tell only land from ocean.
//!
//! A cell of the last of them depends on hundreds of earlier cells, so they are worked out for a
//! whole area at once, a bit for a cell.

use super::{
    area::Area,
    draw_kernel,
    mask::{Mask, Neighbourhood, at_least, select},
    rules::{EROSION_ODDS, GROWTH_ODDS},
    stack::{Layer, Rule, Stack},
};

/// The land in `area` of layer `number`, which is at most [`LAND`](super::stack::LAND).
pub fn in_area(stack: &Stack, number: usize, area: Area) -> Mask {
    let (level, Layer { rule, input, key, .. }) = (stack.level, stack.layer(number));
    let input = |area| in_area(stack, input, area);
    match rule {
        Rule::Continents => {
            let [rows] = draw_kernel::zeros(level, key, area, [10]);
            let mut land = Mask { area, rows };
            land.insert(0, 0);
            land
        }
        Rule::LooseZoom => input(area.parents(1)).zoomed(level, key, area, |_, picked| picked),
        // Only two parents of land and two of ocean leave the cell to the pick.
        Rule::Zoom => input(area.parents(1)).zoomed(level, key, area, |parents, picked| {
            let [_, two, three, _] = at_least(parents);
            three | two & picked
        }),
        Rule::Spread => {
            // Ocean draws once for each corner of land, to choose one, before it draws to grow.
            let odds = [EROSION_ODDS, GROWTH_ODDS, GROWTH_ODDS, GROWTH_ODDS, GROWTH_ODDS];
            let [erodes, grows @ ..] = draw_kernel::zeros(level, key, area, odds);
            input(area.grown(1)).merged(|Neighbourhood { row, own, corners, .. }| {
                let land = at_least(corners);
                let grown = (0..4).fold(0, |grown, i| select(land[i], grows[i][row], grown));
                select(own, land[3] | !erodes[row], grown)
            })
        }
        Rule::Islands => {
            let [rises] = draw_kernel::zeros(level, key, area, [2]);
            input(area.grown(1)).merged(|Neighbourhood { row, own, sides, .. }| {
                own | rises[row] & !at_least(sides)[0]
            })
        }
        rule => unreachable!("{rule:?} makes more than land and ocean"),
    }
}
