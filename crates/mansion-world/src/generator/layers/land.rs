//! The first layers, which tell only land from ocean.
//!
//! A cell of the last of them depends on hundreds of earlier cells, so they are worked out for a
//! whole area at once, a bit for a cell.

use super::{
    area::Area,
    mask::{Mask, Neighbourhood, at_least, majority, select},
    member_draws::MemberDraws,
    random_kernel::Picks,
    rules::{EROSION_ODDS, GROWTH_ODDS},
    stack::{Layer, Rule, Stack},
};

/// The land in `area` of layer `number`, which is at most [`LAND`](super::stack::LAND).
pub fn in_area(stack: &Stack, draws: &mut MemberDraws, number: usize, area: Area) -> Mask {
    let (level, Layer { rule, input, start_salt, .. }) = (stack.level, stack.layer(number));
    let input = |draws, area| in_area(stack, draws, input, area);
    let picks = || Picks::of_zoom(level, start_salt, area);
    match rule {
        Rule::Continent => {
            let [rows] = draws.zeros(stack, number, area, [10]);
            let mut land = Mask { area, rows };
            land.insert(0, 0);
            land
        }
        Rule::FuzzyZoom => input(draws, area.parents(1)).zoomed(&picks(), area, |_, picked| picked),
        Rule::Zoom => input(draws, area.parents(1)).zoomed(&picks(), area, majority),
        Rule::AddIsland => {
            // Ocean draws once for each corner of land, to choose one, before it draws to grow.
            let odds = [EROSION_ODDS, GROWTH_ODDS, GROWTH_ODDS, GROWTH_ODDS, GROWTH_ODDS];
            let [erodes, grows @ ..] = draws.zeros(stack, number, area, odds);
            input(draws, area.grown(1)).merged(|Neighbourhood { row, own, corners, .. }| {
                let land = at_least(corners);
                let grown = (0..4).fold(0, |grown, i| select(land[i], grows[i][row], grown));
                select(own, land[3] | !erodes[row], grown)
            })
        }
        Rule::RemoveTooMuchOcean => {
            let [rises] = draws.zeros(stack, number, area, [2]);
            input(draws, area.grown(1)).merged(|Neighbourhood { row, own, sides, .. }| {
                own | rises[row] & !at_least(sides)[0]
            })
        }
        rule => unreachable!("{rule:?} makes more than land and ocean"),
    }
}
