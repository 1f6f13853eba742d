//! The nested cubic splines that turn climate into the shape of the land, in single precision.

use std::sync::LazyLock;

use crate::{
    WorldType,
    generator::noise::{LANES, Lanes, each, lerp},
};

/// A row for each knot, in rising location. A value is a number or the name of another spline.
const TABLE: &str = include_str!("splines.csv");

/// What a spline can run along, in the order of [`Inputs::coordinates`].
const COORDINATES: [&str; 4] = ["C", "E", "W", "PV"];

/// What the splines are given for a batch of columns.
pub(super) struct Inputs {
    /// Continentalness, erosion, weirdness, and weirdness folded into peaks and valleys.
    pub coordinates: [Lanes<f32>; 4],
    pub len: usize,
}

/// The three splines of a world type.
pub(super) struct Splines {
    pub offset: Spline,
    pub factor: Spline,
    pub jaggedness: Spline,
}

impl Splines {
    pub fn of(world_type: WorldType) -> &'static Self {
        static DEFAULT: LazyLock<Splines> = LazyLock::new(|| Splines::read("default"));
        static AMPLIFIED: LazyLock<Splines> = LazyLock::new(|| Splines::read("amplified"));
        if world_type == WorldType::Amplified { &AMPLIFIED } else { &DEFAULT }
    }

    fn read(terrain: &str) -> Self {
        let rows: Vec<Row> = TABLE
            .lines()
            .filter_map(|line| line.strip_prefix(terrain)?.strip_prefix(','))
            .map(|line| Vec::from_iter(line.split(',')).try_into().expect("five more fields"))
            .collect();
        let [offset, factor, jaggedness] =
            ["offset", "factor", "jaggedness"].map(|name| Spline::read(&rows, name));
        Self { offset, factor, jaggedness }
    }
}

/// A spline's name and coordinate, and a knot's location, derivative and value.
type Row = [&'static str; 5];

pub(super) enum Spline {
    Constant(f32),
    Curve { coordinate: usize, knots: Vec<Knot> },
}

pub(super) struct Knot {
    pub location: f32,
    pub derivative: f32,
    pub value: Spline,
}

impl Spline {
    fn read(rows: &[Row], name: &str) -> Self {
        let number = |text: &str| text.parse().expect("the table holds a number here");
        let mut own = rows.iter().filter(|row| row[0] == name).peekable();
        let Some(first) = own.peek() else { return Self::Constant(number(name)) };
        let coordinate = COORDINATES.iter().position(|&known| known == first[1]);
        let knot = |&[_, _, location, derivative, value]: &Row| Knot {
            location: number(location),
            derivative: number(derivative),
            value: Self::read(rows, value),
        };
        Self::Curve {
            coordinate: coordinate.expect("a known coordinate"),
            knots: own.map(knot).collect(),
        }
    }

    /// The value for each column. Nearby columns mostly share a piece of each curve, so every piece
    /// that some column falls in is worked out for all of them.
    pub fn at(&self, inputs: &Inputs) -> Lanes<f32> {
        let (along, knots) = match self {
            Self::Constant(value) => return [*value; LANES],
            Self::Curve { coordinate, knots } => (&inputs.coordinates[*coordinate], knots),
        };
        let (least, greatest) = along[..inputs.len]
            .iter()
            .fold((along[0], along[0]), |(least, greatest), &t| (least.min(t), greatest.max(t)));
        let knots_up_to = |t: f32| knots.iter().filter(|knot| knot.location <= t).count();
        let first = knots_up_to(least);
        let mut values = piece(knots, first, along, inputs);
        for index in first + 1..=knots_up_to(greatest) {
            let (start, next) = (knots[index - 1].location, piece(knots, index, along, inputs));
            values = each(|i| if along[i] >= start { next[i] } else { values[i] });
        }
        values
    }
}

/// The piece of a curve that ends at knot `index`: a cubic, or a straight line outside the knots.
fn piece(knots: &[Knot], index: usize, along: &Lanes<f32>, inputs: &Inputs) -> Lanes<f32> {
    if index == 0 || index == knots.len() {
        let end = &knots[index.saturating_sub(1)];
        let value = end.value.at(inputs);
        return each(|i| value[i] + end.derivative * (along[i] - end.location));
    }
    let (left, right) = (&knots[index - 1], &knots[index]);
    let (from, to) = (left.value.at(inputs), right.value.at(inputs));
    let width = right.location - left.location;
    each(|i| {
        let (t, rise) = ((along[i] - left.location) / width, to[i] - from[i]);
        let bend = lerp(t, left.derivative * width - rise, -right.derivative * width + rise);
        lerp(t, from[i], to[i]) + t * (1.0 - t) * bend
    })
}
