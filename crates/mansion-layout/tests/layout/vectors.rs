//! `data/layout` was computed by the game's algorithm, and `data/real` read from saved worlds.

use std::{cell::RefCell, collections::HashMap};

use mansion_base::random::JavaRandom;
use mansion_layout::{
    Block, ChunkPos, Column, Floor, Heading, LayoutSeed, Mansion, PlacedMansion, Room, Template,
    Version,
    internals::{
        Draws,
        observer::{Observer, Step},
        pipeline,
    },
};

pub type Row = HashMap<String, String>;

pub fn table(path: &str) -> Vec<Row> {
    let path = format!("{}/../../data/{path}", env!("CARGO_MANIFEST_DIR"));
    let rows: Vec<Row> =
        csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn chunk(row: &Row) -> ChunkPos {
    ChunkPos::new(row["chunk_x"].parse().unwrap(), row["chunk_z"].parse().unwrap())
}

pub fn inputs(row: &Row) -> (LayoutSeed, Version) {
    (LayoutSeed::new(row["seed"].parse().unwrap(), chunk(row)), row["version"].parse().unwrap())
}

fn generate(row: &Row) -> Mansion {
    let (seed, version) = inputs(row);
    Mansion::generate(seed, version)
}

/// The computed vectors all stand at y 64.
fn computed_origin(row: &Row) -> Block {
    let corner = chunk(row).corner();
    Block::new(Column::new(corner.x + 7, corner.z + 7), Some(64))
}

/// The given columns of the rows that belong to `mansion`.
pub fn expected(rows: &[Row], mansion: &Row, columns: &str) -> Vec<String> {
    let line = |row: &Row| columns.split(',').map(|c| &*row[c]).collect::<Vec<_>>().join(",");
    rows.iter().filter(|row| row["id"] == mansion["id"]).map(line).collect()
}

pub fn saved_form(placed: &PlacedMansion, room: Room) -> String {
    let anchor = placed.anchor(room);
    let Block { x, y, z } = anchor.block;
    let (rotation, mirror) = (anchor.rotation.id(), anchor.mirror.id());
    format!("{},{x},{},{z},{rotation},{mirror}", room.template().id(), y.unwrap())
}

/// A stream that can be looked at while a mansion is drawn from it.
struct Watched<'a, R>(&'a RefCell<R>, Vec<R>);

impl<R: Draws> Draws for Watched<'_, R> {
    fn below(&mut self, bound: u32) -> u32 {
        self.0.borrow_mut().below(bound)
    }

    fn coin(&mut self) -> bool {
        self.0.borrow_mut().coin()
    }

    fn heading(&mut self) -> Heading {
        self.0.borrow_mut().heading()
    }

    fn shuffle<T>(&mut self, list: &mut [T]) {
        self.0.borrow_mut().shuffle(list);
    }
}

impl<R: Clone> Observer for Watched<'_, R> {
    fn see(&mut self, step: Step) {
        if matches!(step, Step::Packed | Step::Furnished) {
            self.1.push(self.0.borrow().clone());
        }
    }
}

/// Draws the mansion of `row` from `stream`, and compares its grids and how many steps it has come
/// from the `seeded` stream.
pub fn compare_grids_and_steps<R>(row: &Row, version: Version, seeded: R, stream: R)
where
    R: Draws + Clone + PartialEq,
{
    let stream = RefCell::new(stream);
    let mut watcher = Watched(&stream, Vec::new());
    let mansion = pipeline::draw(&mut Watched(&stream, Vec::new()), version, &mut watcher);
    assert_eq!(mansion.rotation().id(), row["rotation"]);
    for (floor, column) in [(Floor::First, "floors_1_2"), (Floor::Third, "floor_3")] {
        assert_eq!(mansion.grid(floor).to_string().replace('\n', "/"), row[column]);
    }
    let ends = ["steps_after_packing", "steps_at_end"].map(|column| {
        let mut random = seeded.clone();
        (0..row[column].parse().unwrap()).for_each(|_| _ = random.coin());
        random
    });
    assert!(watcher.1 == ends, "mansion {}", row["id"]);
}

#[test]
fn grids_and_draw_counts_match() {
    for row in table("layout/mansions.csv") {
        let (seed, version) = inputs(&row);
        assert_eq!(seed.bits().to_string(), row["layout_seed"]);
        let seeded = JavaRandom::new(seed.bits() as i64);
        compare_grids_and_steps(&row, version, seeded, seed.java_stream(version));
    }
}

#[test]
fn computed_rooms_match() {
    let rooms = table("layout/mansion-rooms.csv");
    for row in table("layout/mansions.csv") {
        let mansion = generate(&row);
        let placed = mansion.at(computed_origin(&row));
        let line = |&room: &Room| {
            let (cell, cols, rows) = (room.north_west(), room.cols(), room.rows());
            let door = room.door().map(|door| format!("{},{}", door.cell.col(), door.cell.row()));
            let (door, saved) = (door.unwrap_or(",".into()), saved_form(&placed, room));
            format!("{},{},{},{cols},{rows},{door},{saved}", room.floor(), cell.col(), cell.row())
        };
        let columns = "floor,col,row,cols,rows,door_col,door_row,template,x,y,z,rotation,mirror";
        let ours: Vec<_> = mansion.rooms().iter().map(line).collect();
        assert_eq!(ours, expected(&rooms, &row, columns), "mansion {}", row["id"]);
    }
}

#[test]
fn real_mansions_match() {
    let rooms = table("real/mansion-rooms.csv");
    for row in table("real/mansions.csv") {
        let mansion = generate(&row);
        let origin = chunk(&row).mansion_origin(mansion.version());
        let placed = mansion.at(Block::new(origin, row["origin_y"].parse().ok()));
        assert_eq!(mansion.rotation().id(), row["rotation"]);
        let ours: Vec<_> = mansion.rooms().iter().map(|&room| saved_form(&placed, room)).collect();
        let saved = expected(&rooms, &row, "template,x,y,z,rotation,mirror");
        assert_eq!(ours, saved, "mansion {}", row["id"]);
    }
}

#[test]
fn landmarks_match() {
    let landmarks = table("layout/mansion-landmarks.csv");
    let mut compared = 0;
    for row in table("layout/mansions.csv") {
        let listed = expected(&landmarks, &row, "template,kind,x,y,z");
        if listed.is_empty() {
            continue;
        }
        let mansion = generate(&row);
        let placed = mansion.at(computed_origin(&row));
        let of_room = |&room: &Room| {
            placed.landmarks(room).map(move |mark| {
                let Block { x, y, z } = mark.block;
                format!("{},{},{x},{},{z}", room.template().id(), mark.kind.id(), y.unwrap())
            })
        };
        assert_eq!(mansion.rooms().iter().flat_map(of_room).collect::<Vec<_>>(), listed);
        compared += listed.len();
    }
    assert_eq!(compared, landmarks.len());
}

#[test]
fn the_catalogue_matches() {
    let listed = table("layout/templates.csv");
    assert_eq!(listed.len(), Template::all().count());
    for (template, row) in Template::all().zip(listed) {
        let floors: String = template.floors().iter().map(Floor::to_string).collect();
        let secret = template.is_secret().to_string();
        assert_eq!(
            [template.id(), template.name(), template.size().id(), &floors, &secret],
            ["template", "name", "size", "floors", "secret"].map(|column| &row[column])
        );
    }
}
