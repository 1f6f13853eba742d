//! Places as players type and paste them, in any game language: we go by the numbers.

use mansion_base::{ChunkPos, Column, WORLD_BORDER};
use mansion_world::LAND_ENDS;

const FARTHEST: f64 = LAND_ENDS as f64;
/// A middle number beyond this is no height, so the numbers were meant some other way.
const HIGHEST: f64 = 2048.0;

const ADVICE: &str = "give X,Z or X Y Z, or paste the line from F3+C or /locate";

/// A coordinate, which is `None` for `~`.
type Coordinate = Option<f64>;

/// A place on the map, for clap.
pub fn column(text: &str) -> Result<Column, String> {
    let (x, z) = map_coordinates(text)?;
    if x.abs().max(z.abs()) > FARTHEST {
        return Err(format!(
            "that is beyond the world border, {WORLD_BORDER} blocks out on each axis"
        ));
    }
    Ok(Column::new(x.floor() as i32, z.floor() as i32))
}

/// A chunk's coordinates, for clap.
pub fn chunk(text: &str) -> Result<ChunkPos, String> {
    let (x, z) = map_coordinates(text).map_err(|_| "give the chunk's coordinates as CX,CZ")?;
    if x.fract() != 0.0 || z.fract() != 0.0 || x.abs().max(z.abs()) > FARTHEST / 16.0 {
        let edge = WORLD_BORDER / 16;
        return Err(format!(
            "chunks are whole numbers up to the world border, at {edge}; for blocks use --at"
        ));
    }
    Ok(ChunkPos::new(x as i32, z as i32))
}

fn map_coordinates(text: &str) -> Result<(f64, f64), String> {
    let text = text.to_lowercase().replace(['−', '–', '—'], "-").replace('，', ", ");
    let text = text.replace(",x", " x").replace(",y", " y").replace(",z", " z");
    if text.contains("the_nether") || text.contains("the_end") {
        return Err("that place is not in the Overworld, where mansions are".into());
    }
    // `/locate` answers in brackets, with other numbers around them.
    let mut brackets = text.rsplit('[').filter_map(|part| Some(part.split_once(']')?.0));
    let located = brackets.find(|inside| inside.contains(',') && !inside.contains('='));
    let is_separator = |c: char| c.is_whitespace() || "/;:=()[]\"'\u{FEFF}".contains(c);
    let words: Vec<&str> = (located.unwrap_or(&text).split(is_separator))
        .map(|word| word.trim_end_matches([',', '.']).trim_start_matches(','))
        .filter(|word| !word.is_empty())
        .collect();

    let mut numbers = coordinates(&words)?;
    if words.iter().any(|word| ["tp", "teleport"].contains(word)) {
        // The direction of view follows.
        numbers.truncate(3);
    }
    let label = |axis: char| {
        words.iter().position(|word| {
            word.strip_prefix(axis).is_some_and(|rest| rest.is_empty() || number(rest).is_some())
        })
    };
    if let (Some(x), Some(z)) = (label('x'), label('z')) {
        let after = |place: usize| {
            words[place..].iter().find_map(|word| number(word.trim_start_matches(['x', 'z'])))
        };
        numbers = vec![after(x).flatten(), after(z).flatten()];
    }
    match numbers[..] {
        [_, Some(y), _] if y.abs() > HIGHEST => Err(format!("{y} is no height: {ADVICE}")),
        [Some(x), Some(z)] | [Some(x), _, Some(z)] => Ok((x, z)),
        [_, _] | [_, _, _] => Err(format!("~ can stand only for the height: {ADVICE}")),
        _ => Err(ADVICE.into()),
    }
}

/// The numbers among `words`. Commas separate them unless something else does.
fn coordinates(words: &[&str]) -> Result<Vec<Coordinate>, String> {
    let is_list = |word: &str| word.split(',').all(|part| number(part).is_some());
    let lists: Vec<&str> = words.iter().copied().filter(|word| is_list(word)).collect();
    let parts = || lists.iter().flat_map(|list| list.split(','));
    let is_padded = |part: &str| part.len() == 3 && part.starts_with('0') && !part.contains('.');
    match lists.iter().map(|list| number(list)).collect() {
        Some(numbers) if lists.len() > 1 => Ok(numbers),
        _ if parts().any(is_padded) => {
            Err("the commas are unclear: leave out those between thousands, as in 1044,1969".into())
        }
        _ => Ok(parts().filter_map(number).collect()),
    }
}

/// One coordinate, which may have commas between its thousands, or a decimal comma.
fn number(word: &str) -> Option<Coordinate> {
    if word == "~" {
        return Some(None);
    }
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    if !digits.chars().all(|c| c.is_ascii_digit() || ",.".contains(c)) {
        return None;
    }
    let groups: Vec<&str> = digits.split('.').next()?.split(',').collect();
    let is_grouped = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    word.replace(',', if is_grouped { "" } else { "." }).parse().ok().map(Some)
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::*;

    /// The long forms are what the game prints.
    #[test]
    fn places_are_read_as_players_give_them() {
        for typed in [
            "-1045,1969",
            " -1045 1969\r\n",
            "-1045, 1969",
            "−1045;1969",
            "(-1045, 70, 1969)",
            "-1045,~,1969",
            "-1044.74 113.07 1969.41",
            "-1044,74 113,07 1969,41",
            "x -1045, z 1969",
            "Z: 1,969 X: -1,045",
            "x=-1045,z=1969",
            "x-1045 z1969",
            "-1,045 1,969",
            "XYZ: -1044.740 / 113.07000 / 1969.410",
            "/execute in minecraft:overworld run tp @s -1044.74 113.07 1969.41 344.10 34.35",
            "/tp Steve99 -1045 ~ 1969",
            "The nearest minecraft:mansion is at [-1045, ~, 1969] (3432 blocks away)",
            "[12:34:56] [CHAT] Nächstes minecraft:mansion liegt bei [-1045, ~, 1969] (34 Blöcke)",
            "最近的minecraft:mansion位于[-1045, ~, 1969]（3432个方块外）",
            "Located Mansion at -1045 (y?) 1969",
        ] {
            assert_eq!(column(typed), Ok(Column::new(-1045, 1969)), "{typed}");
        }
        assert_eq!(column("100,200"), Ok(Column::new(100, 200)));
        assert_eq!(chunk("-33, 212"), Ok(ChunkPos::new(-33, 212)));
    }

    #[test]
    fn an_unclear_place_is_refused_with_the_cause() {
        for (typed, cause) in [
            ("528", "give X,Z"),
            ("nan,inf", "give X,Z"),
            ("1,044,969", "commas"),
            ("528 -3392 70", "no height"),
            ("~ ~ ~", "only for the height"),
            ("31000000,0", "world border"),
            ("/execute in minecraft:the_nether run tp @s 1 2 3 4 5", "Overworld"),
        ] {
            assert!(column(typed).is_err_and(|said| said.contains(cause)), "{typed}");
        }
        assert!(chunk("1.5,2").is_err() && chunk("2000000,0").is_err());
    }

    proptest! {
        #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_text_is_a_place_in_the_world_or_a_message(text in "\\PC*|[-0-9,. ~xzek\\[\\]]{0,24}") {
            if let Ok(place) = column(&text) {
                prop_assert!(f64::from(place.x.abs().max(place.z.abs())) <= FARTHEST);
            }
        }
    }
}
