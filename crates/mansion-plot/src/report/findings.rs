//! What the page says of secret rooms, in words.

use mansion_base::wording::{counted, grouped, listed, one_in, percent};
use mansion_layout::{Floor, Size, Template};
use mansion_stats::{Analysis, Distribution, Pocket, RoomSet, VisibleShape};

use super::{
    gallery,
    heat::Heat,
    steps,
    wording::{from_front_door, how_many, share, share_or_absence},
};

pub const LAVA: RoomSet = RoomSet::Template(Template::LAVA);
/// How many hallways and pockets the page draws.
const SHOWN: usize = 3;

/// A figure that the page leads with.
pub struct Headline {
    pub figure: String,
    /// What stands behind it.
    pub detail: String,
}

impl Headline {
    pub fn of(analysis: &Analysis, rooms: RoomSet) -> Self {
        let chance = analysis.has(rooms, None);
        let figure = match chance.probability() {
            0.0 => "None".into(),
            rare if rare < 0.2 => one_in(rare),
            common => share(common),
        };
        let on = |it| format!("{} on floor {it}", share_or_absence(analysis.has(rooms, Some(it))));
        let exact = Distribution::exact(rooms.subject(), None, analysis.version());
        let more = match (chance.interval(), exact) {
            (None, _) => format!(": {}", listed(Floor::ALL.map(on))),
            (_, Some(exact)) => {
                format!(". The exact chance is {}", share(exact.at_least(1).probability()))
            }
            (Some((low, high)), None) => {
                format!(". The 95% interval is {} to {}", share(low), share(high))
            }
        };
        Self { figure, detail: format!("{}{more}.", how_many(chance)) }
    }
}

/// The cell that a room covers most often.
pub struct Place {
    pub floor: Floor,
    pub way: String,
    pub chance: String,
}

impl Place {
    pub fn of(analysis: &Analysis, rooms: RoomSet, floor: Option<Floor>) -> Option<Self> {
        let (floor, cell, chance) = analysis.likeliest_cell(rooms, floor)?;
        Some(Self { floor, way: from_front_door(cell), chance: share(chance.probability()) })
    }
}

/// Where to look first for a set of rooms.
pub struct Hotspot {
    pub prize: &'static str,
    pub place: Option<Place>,
    pub heat: Heat,
}

impl Hotspot {
    pub fn of(analysis: &Analysis, rooms: RoomSet, prize: &'static str) -> Self {
        let heat = Heat::of(analysis, rooms).with_axes();
        Self { prize, place: Place::of(analysis, rooms, None), heat }
    }
}

/// The ground floors that hold the most lava rooms.
pub struct Signs {
    pub hallways: Vec<Sign>,
    /// The share of floor 1's lava rooms that they hold.
    pub held: String,
    /// The chance of one there behind any other hallway.
    pub elsewhere: String,
}

/// A floor's SVG, with a figure and some words under it.
pub struct Sign {
    pub svg: String,
    pub chance: String,
    pub detail: String,
    /// What it shows, for a reader who can't see it.
    pub summary: String,
}

impl Signs {
    pub fn of(analysis: &Analysis) -> Self {
        let mut best = analysis.visible_shapes(Floor::First, Size::TwoByTwo);
        best.truncate(SHOWN);
        let lava = analysis.has(LAVA, Some(Floor::First)).probability();
        let seen: f64 = best.iter().map(|look| look.chance.probability()).sum();
        let held: f64 = best.iter().map(|look| look.with_secret.probability()).sum();

        let describe = |&look: &VisibleShape| Sign {
            svg: gallery::thumbnail(&gallery::hallway_alone(Floor::First, look.hallway)).0.svg(),
            chance: percent(look.chance_if_seen(), 2, 3),
            detail: match look.with_secret.mansions().zip(look.chance.mansions()) {
                Some((hits, all)) => {
                    format!(
                        "{} of the {} that look like this",
                        grouped(hits),
                        counted(all, "mansion")
                    )
                }
                None => format!("{} of mansions look like this", share(look.chance.probability())),
            },
            summary: super::wording::hallway(look.hallway),
        };
        Self {
            hallways: best.iter().map(describe).collect(),
            held: percent(held / lava, 2, 3),
            elsewhere: percent((lava - held) / (1.0 - seen).max(f64::EPSILON), 2, 3),
        }
    }
}

/// Where floors 1 and 2 have space for a lava room.
pub struct Pockets {
    pub count: usize,
    /// How many grids those floors can have.
    pub grids: usize,
    /// That a mansion has a pocket.
    pub chance: String,
    /// The share of those that have the commonest.
    pub first_share: String,
    /// That floor 1 then has a lava room, unless a sample has no pocket.
    pub filled: Option<String>,
    pub commonest: Vec<Sign>,
}

impl Pockets {
    pub fn of(analysis: &Analysis) -> Self {
        let (pockets, grids) = Pocket::all();
        let chance: f64 = pockets.iter().map(|pocket| pocket.chance).sum();
        let describe = |&pocket: &Pocket| Sign {
            svg: steps::pocket(pocket),
            chance: share(pocket.chance),
            detail: format!("A lava room can lie in the {} orange cells", pocket.cells.len()),
            summary: super::wording::hallway(pocket.grid.hallway),
        };
        Self {
            count: pockets.len(),
            grids,
            chance: share(chance),
            first_share: percent(pockets[0].chance / chance, 2, 3),
            filled: analysis.lava_room_in(&pockets).map(|chance| percent(chance, 2, 3)),
            commonest: pockets.iter().take(SHOWN).map(describe).collect(),
        }
    }
}
