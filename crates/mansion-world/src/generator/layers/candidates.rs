//! Where dark forest can be at most.
//!
//! Dark forest arises in one layer only, from one draw. Later layers move its borders but make none
//! anew, so candidates that are carried through their zooms cover all of it. That is far cheaper
//! than the layers themselves, which need land, climate and every other biome.

use super::{
    area::Area,
    mask::{Mask, Neighbourhood, at_least, majority},
    random_kernel::Picks,
    stack::{BIOMES, Rule, Stack},
};

/// The way from the cells that draw biomes, its *sources*, down to an area of the finished biomes.
/// The low 26 bits of the seed decide all of it.
pub struct Funnel {
    pub sources: Area,
    /// The last comes first.
    steps: Vec<Step>,
}

#[expect(clippy::large_enum_variant, reason = "most steps are zooms")]
enum Step {
    Zoom(Area, Picks),
    /// Land may grow into the ocean at its corners.
    Growth,
    Smoothing,
}

impl Funnel {
    pub fn new(stack: &Stack, mut area: Area) -> Self {
        let (mut steps, mut layer) = (Vec::with_capacity(10), stack.layer(BIOMES));
        while layer.rule != Rule::Biome {
            match layer.rule {
                Rule::Zoom => {
                    steps.push(Step::Zoom(
                        area,
                        Picks::of_zoom(stack.level, layer.start_salt, area),
                    ));
                    area = area.parents(1);
                }
                Rule::AddIsland | Rule::Smooth => {
                    steps.push(if layer.rule == Rule::Smooth {
                        Step::Smoothing
                    } else {
                        Step::Growth
                    });
                    area = area.grown(1);
                }
                _ => {}
            }
            layer = stack.layer(layer.input);
        }
        Self { sources: area, steps }
    }

    /// False only if the area can't be all dark forest, when no more than these sources are dark
    /// `forest`, and no more than these are shallow `ocean`. `None` lets any be ocean.
    pub fn may_cover(&self, mut forest: Mask, mut ocean: Option<Mask>) -> bool {
        debug_assert_eq!(forest.area, self.sources);
        // Two parents may hold the commonest biome, which wins over the pick.
        let at_most = |parents, picked: u32| picked | at_least(parents)[1];
        for step in self.steps.iter().rev() {
            if !forest.any_in(forest.area) {
                return false;
            }
            match step {
                Step::Zoom(area, picks) => {
                    forest = forest.zoomed(picks, *area, at_most);
                    ocean = ocean.map(|ocean| ocean.zoomed(picks, *area, at_most));
                }
                Step::Growth => {
                    let ocean = ocean.take().map(|ocean| ocean.without_rim());
                    forest = forest.merged(|Neighbourhood { row, own, corners, .. }| {
                        own | at_least(corners)[0] & ocean.as_ref().map_or(!0, |it| it.rows[row])
                    });
                }
                Step::Smoothing => {
                    forest = forest.merged(|Neighbourhood { own, sides, .. }| {
                        let [west, east, north, south] = sides;
                        own | west & east | north & south
                    });
                }
            }
        }
        forest.is_full()
    }

    /// Whether the zooms alone surely bring a source's value into the area, whatever the others'.
    pub fn surely_brings(&self, source: (i32, i32)) -> bool {
        let start = Mask::from_fn(self.sources, |x, z| (x, z) == source);
        let end = self.steps.iter().rev().fold(start, |mask, step| match step {
            Step::Zoom(area, picks) => mask.zoomed(picks, *area, majority),
            Step::Growth | Step::Smoothing => mask.without_rim(),
        });
        end.any_in(end.area)
    }
}
