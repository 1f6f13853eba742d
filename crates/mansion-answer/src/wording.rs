//! Small turns of phrase that several answers share.

use mansion_base::{
    Column, text,
    wording::{self, Text, counted, unbroken},
};

/// A clause as a sentence.
pub fn sentence(clause: impl ToString) -> String {
    let text = clause.to_string() + ".";
    // A clause may start with a file's name, whose letter case must stay.
    let starts_with_a_word = text.split(' ').next().is_some_and(|first| {
        ["a", "the", "this", "using", "we", "some", "its", "it", "in", "from", "before"]
            .contains(&first)
    });
    if starts_with_a_word { capitalised(&text) } else { text }
}

/// `text` with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A chance as a percentage with `digits` significant digits, however small it is.
pub fn percent(chance: f64, digits: usize) -> String {
    wording::percent(chance, digits, usize::MAX)
}

/// `1,200 blocks`.
pub fn blocks(count: impl Into<u64>) -> Text {
    unbroken(counted(count.into(), "block"))
}

/// `within 500 blocks of 0,0`.
pub fn within(radius: u32, centre: Column) -> Text {
    text!["within ", blocks(radius), " of ", centre]
}

/// The straight line between two places, in whole blocks.
pub fn distance(from: Column, to: Column) -> u64 {
    from.distance(to).round() as u64
}

/// The nearest of the compass's eight points, unless the places are the same.
pub fn direction(from: Column, to: Column) -> Option<&'static str> {
    const POINTS: [&str; 8] =
        ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
    let (east, north) = (f64::from(to.x - from.x), f64::from(from.z - to.z));
    let eighths = (east.atan2(north) / std::f64::consts::FRAC_PI_4).round() as i32;
    (from != to).then(|| POINTS[eighths.rem_euclid(8) as usize])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In the game, x runs east and z south.
    #[test]
    fn directions_follow_the_games_axes() {
        let from = Column::new(100, 100);
        for ((x, z), point) in [
            ((100, 0), Some("north")),
            ((141, 0), Some("north")),
            ((142, 0), Some("north-east")),
            ((900, 120), Some("east")),
            ((99, 5000), Some("south")),
            ((0, 200), Some("south-west")),
            ((-900, -800), Some("north-west")),
            ((100, 100), None),
        ] {
            assert_eq!(direction(from, Column::new(x, z)), point, "{x},{z}");
        }
    }
}
