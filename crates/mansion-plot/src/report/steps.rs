//! A picture of each step in the making of one mansion.

use mansion_base::Version;
use mansion_layout::{
    Board, Floor, Grid, Template,
    internals::{
        hallways::{LOWER_SNAKES, LOWER_START},
        observer::Step,
        pipeline,
    },
};
use mansion_stats::{Pocket, SampledMansion};

use super::{example::example, gallery};
use crate::{
    floor::FloorDrawing,
    frame::View,
    picture::{Font, Pen, Picture, moved},
    theme,
};

const NUMBER: Pen = Pen::new(Font::bold(16), theme::INK).centred();

/// Each picture is an SVG.
pub struct Steps {
    /// The command that shows the same mansion.
    pub command: String,
    pub start: String,
    pub first_snake: String,
    pub all_snakes: String,
    pub smoothing: String,
    pub smoothed_cells: u32,
    pub packing: String,
    pub ground_rooms: usize,
    /// The finished floors.
    pub floors: [String; 3],
}

impl Steps {
    pub fn of(version: Version) -> Self {
        let SampledMansion { seed, chunk, layout_seed, .. } = example(version);
        let mut steps = Vec::new();
        let mansion = pipeline::generate(layout_seed, version, &mut steps);

        // Floor 1 is the first to be packed, and floor 2 follows it.
        let ground_steps =
            steps.iter().take_while(|&&it| it != Step::PackingStarted(Floor::Second));
        let (mut after_snakes, mut claims) = (Vec::new(), Vec::new());
        for &step in ground_steps {
            match step {
                Step::FlanksFilled(grid) => after_snakes.push(grid),
                Step::RoomPacked { cells, .. } => claims.push(cells),
                _ => {}
            }
        }
        let (rough, smooth) = (after_snakes[LOWER_SNAKES.len() - 1], mansion.grid(Floor::First));
        let smoothed = smooth.rooms - rough.rooms;

        let mut packed = unpacked(smooth);
        packed.rooms = claims.iter().map(|&cells| (cells, theme::ROOM)).collect();
        let finished = |floor| {
            let ground = if floor == Floor::Third { smooth.built() } else { Board::FULL };
            drawn(&FloorDrawing::finished(&mansion, floor, ground), |picture, view| {
                for room in mansion.rooms_on(floor).filter(|it| it.template() == Template::LAVA) {
                    picture.text("Lava", view.rect(room.cells()).centre(), NUMBER);
                }
            })
        };
        Self {
            command: format!(
                "mansion plan {seed} --chunk {},{} --edition {} --mc {version}",
                chunk.x,
                chunk.z,
                version.edition().id()
            ),
            start: drawn(&unpacked(LOWER_START.grid), mark_starts),
            first_snake: drawn(&unpacked(after_snakes[0]), |_, _| {}),
            all_snakes: drawn(&unpacked(rough), |_, _| {}),
            smoothing: drawn(&unpacked(smooth), |picture, view| {
                smoothed.cells().for_each(|cell| picture.text("+", view.centre(cell), NUMBER));
            }),
            smoothed_cells: smoothed.len(),
            packing: drawn(&packed, |picture, view| {
                for (turn, &cells) in (1..).zip(&claims) {
                    picture.text(format!("{turn}"), view.rect(cells).centre(), NUMBER);
                }
            }),
            ground_rooms: claims.len(),
            floors: Floor::ALL.map(finished),
        }
    }
}

/// The grid of `pocket`, with the cells that can be a lava room in its colour.
pub fn pocket(pocket: Pocket) -> String {
    let mut drawing = unpacked(pocket.grid);
    drawing.cut_off = pocket.grid.hallway - pocket.grid.hallway_from_entrance();
    drawn(&drawing, |picture, view| {
        for cell in pocket.cells.cells() {
            picture.fill(view.rect(cell.board()).inset(2), theme::LAVA);
        }
    })
}

fn unpacked(grid: Grid) -> FloorDrawing {
    FloorDrawing::unpacked(Floor::First, grid, Board::FULL)
}

fn drawn(drawing: &FloorDrawing, mark: impl FnOnce(&mut Picture, View)) -> String {
    let (mut picture, view) = gallery::thumbnail(drawing);
    mark(&mut picture, view);
    picture.svg()
}

/// Each snake's number, with an arrow for the way that it sets out.
fn mark_starts(picture: &mut Picture, view: View) {
    for (number, start) in (1..).zip(LOWER_SNAKES) {
        let (at, heading) = (view.centre(start.cell), start.heading);
        picture.arrowhead(moved(at, heading.step(), 30), heading.step(), 14, theme::DIG);
        picture.disc(at, 13, theme::DIG);
        picture.text(format!("{number}"), at, Pen { colour: theme::WHITE, ..NUMBER });
    }
}
