//! What the page leads with, all worked out from the analysis.

use mansion_base::wording::{counted, grouped, listed, one_in, percent};
use mansion_layout::{Board, Cell, Floor, Size, Template};
use mansion_stats::{Analysis, Chance, RoomSet};

use super::{
    coverage, gallery,
    visible_shapes::{self, VisibleShape, visible_shapes},
    wording::{how_many, share, share_or_absence},
};
use crate::{heatmap, picture::Picture};

const LAVA: RoomSet = RoomSet::Template(Template::LAVA);
const LAVA_HALLWAYS: usize = 3;
/// Mansions with so many secret rooms or more share one bar.
const LAST_BAR: usize = 10;

pub struct Findings {
    pub headlines: [Headline; 3],
    /// Where to look first for a lava room, and for any secret room.
    pub places: [Hotspot; 2],
    /// The ground floors that hold the most lava rooms.
    pub lava_hallways: Vec<LavaHallway>,
    /// The share of floor 1's lava rooms that they hold.
    pub lava_hallway_share: String,
    pub secret_counts: Vec<Bar>,
}

pub struct Headline {
    pub figure: String,
    pub claim: &'static str,
    pub detail: String,
}

pub struct Hotspot {
    pub prize: &'static str,
    pub advice: String,
    /// An SVG heatmap of each floor.
    pub floors: Vec<String>,
}

pub struct LavaHallway {
    pub svg: String,
    pub chance: String,
    pub detail: String,
}

pub struct Bar {
    pub label: String,
    pub share: String,
    /// As a percentage of the longest.
    pub length: u32,
}

impl Findings {
    pub fn of(analysis: &Analysis) -> Self {
        let (lava, secret) = (analysis.has(LAVA, None), analysis.has(RoomSet::Secret, None));
        let odds =
            if lava.probability() > 0.0 { one_in(lava.probability()) } else { "None".into() };
        let secret_rooms = RoomSet::Secret.templates();
        let mean: f64 = secret_rooms.map(|room| analysis.rooms_per_mansion(room, None)).sum();
        let counts = analysis.secret_room_counts();
        let most = if lava.is_exact() { "possible" } else { "seen" };
        let headlines = [
            Headline { figure: odds, claim: "has a lava room", detail: detail(analysis, LAVA) },
            Headline {
                figure: share(secret.probability()),
                claim: "have a secret room",
                detail: detail(analysis, RoomSet::Secret),
            },
            Headline {
                figure: format!("{mean:.2}"),
                claim: "secret rooms on average",
                detail: format!("The most {most} in one mansion is {}.", counts.len().max(1) - 1),
            },
        ];

        let (lava_hallways, held) = lava_hallways(analysis);
        Self {
            headlines,
            places: [
                place(analysis, LAVA, "A lava room"),
                place(analysis, RoomSet::Secret, "Any secret room"),
            ],
            lava_hallways,
            lava_hallway_share: percent(held, 2, 3),
            secret_counts: bars(&counts),
        }
    }
}

/// What stands behind a headline: the counts and the interval, or the exact chance on each floor.
fn detail(analysis: &Analysis, rooms: RoomSet) -> String {
    let chance = analysis.has(rooms, None);
    if let Some((low, high)) = chance.interval() {
        return format!(
            "{}. The 95% interval is {} to {}.",
            how_many(chance),
            share(low),
            share(high)
        );
    }
    let on =
        |floor| format!("{} on floor {floor}", share_or_absence(analysis.has(rooms, Some(floor))));
    format!("{}: {}.", how_many(chance), listed(Floor::ALL.map(on)))
}

/// The bars for the chances of 0, 1, 2 and more secret rooms.
fn bars(counts: &[Chance]) -> Vec<Bar> {
    let (few, many) = counts.split_at(counts.len().min(LAST_BAR));
    let row = |(rooms, &chance): (usize, &Chance)| {
        (rooms.to_string(), share_or_absence(chance), chance.probability())
    };
    let mut rows: Vec<_> = few.iter().enumerate().map(row).collect();
    if !many.is_empty() {
        let chance = many.iter().map(|chance| chance.probability()).sum();
        rows.push((format!("{LAST_BAR} or more"), share(chance), chance));
    }
    let highest = rows.iter().map(|row| row.2).fold(0.0, f64::max);
    let length = |chance: f64| (100.0 * chance / highest).round() as u32;
    rows.into_iter()
        .map(|(label, share, chance)| Bar { label, share, length: length(chance) })
        .collect()
}

fn place(analysis: &Analysis, rooms: RoomSet, prize: &'static str) -> Hotspot {
    let cells =
        Floor::ALL.into_iter().flat_map(|floor| Board::FULL.cells().map(move |cell| (floor, cell)));
    let chances = cells.map(|(floor, cell)| (floor, cell, analysis.covers(rooms, floor, cell)));
    // Floors 1 and 2 tie in exact sums, but for rounding.
    let is_better = |new: Chance, best: Chance| new.probability() > best.probability() + 1e-12;
    let best = chances.reduce(|best, new| if is_better(new.2, best.2) { new } else { best });
    let advice = match best.filter(|best| best.2.probability() > 0.0) {
        None => "The sample has none, so it cannot say where to look.".into(),
        Some((floor, cell, chance)) => format!(
            "The likeliest cell is on floor {floor}, in column {} and row {}: {}. One lies there \
             in {}.{}",
            cell.col(),
            cell.row(),
            from_front_door(cell),
            how_many(chance),
            if floor == Floor::Third { "" } else { " Floors 1 and 2 have the same odds." },
        ),
    };
    let floors = heatmap::apart(&coverage::panels(analysis, rooms));
    Hotspot { prize, advice, floors: floors.iter().map(Picture::svg).collect() }
}

/// The way to the middle of `cell`, for someone who stands in the front door and faces inwards.
fn from_front_door(cell: Cell) -> String {
    let (ahead, left) = cell.from_front_door();
    let side = if left > 0 { "left" } else { "right" };
    format!("{ahead} blocks in from the front door and {} to the {side}", left.abs())
}

/// The best signs of a lava room on floor 1, and the share of such rooms that they account for.
fn lava_hallways(analysis: &Analysis) -> (Vec<LavaHallway>, f64) {
    let mut all = Vec::from_iter(visible_shapes(analysis, Floor::First, Size::TwoByTwo));
    all.retain(|(_, visible_shape)| visible_shape.with_secret > 0.0);
    all.sort_by(|a, b| b.1.with_secret.total_cmp(&a.1.with_secret));
    let best = &all[..all.len().min(LAVA_HALLWAYS)];
    let total =
        |some: &[(Board, VisibleShape)]| some.iter().map(|each| each.1.with_secret).sum::<f64>();

    let describe = |&(hallway, visible_shape): &(Board, VisibleShape)| {
        let counts = [visible_shape.with_secret, visible_shape.chance]
            .map(|share| visible_shapes::mansions(analysis, share));
        let detail = match counts {
            [Some(hits), Some(all)] => {
                format!("{} of the {} that look like this", grouped(hits), counted(all, "mansion"))
            }
            _ => format!("{} of mansions look like this", share(visible_shape.chance)),
        };
        let chance = percent(visible_shape.chance_if_seen(), 2, 3);
        LavaHallway { svg: gallery::thumbnail(hallway).svg(), chance, detail }
    };
    (best.iter().map(describe).collect(), total(best) / total(&all))
}

#[cfg(test)]
mod tests {
    use mansion_layout::{Block, LayoutSeed, Mansion, Version};

    use super::*;

    #[test]
    fn the_way_from_the_front_door_agrees_with_the_blocks() {
        // This mansion is unturned, so that inwards is west and left is south.
        let mansion = Mansion::generate(LayoutSeed::from_bits(66661698383769), Version::NEWEST);
        let placed = mansion.at(Block { x: 0, y: None, z: 0 });
        let middle = |col, row| placed.cell_middle(Floor::First, Cell::new(col, row).unwrap());
        let door = (middle(8, 2).x + 4, middle(8, 2).z + 4);
        assert_eq!((door.0 - middle(1, 0).x, door.1 - middle(1, 0).z), (60, 20));
        let words = from_front_door(Cell::new(1, 0).unwrap());
        assert_eq!(words, "60 blocks in from the front door and 20 to the right");
    }
}
