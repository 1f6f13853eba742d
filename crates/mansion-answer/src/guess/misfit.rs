//! What to say of a sketch that no mansion fits.

use mansion_base::{
    text,
    wording::{Text, counted},
};
use mansion_layout::Floor;
use mansion_stats::{Change, Fix, NoFit, Sketch};

use super::whereabouts::row_and_column;
use crate::Error;

/// A sketch whose mirror image fits is most likely just that, unless so few changes mend it.
const RIVALS_THE_MIRROR: usize = 2;

pub(super) fn error(sketch: &Sketch, no_fit: &NoFit) -> Error {
    let mirror = no_fit.mirror_fits.then_some(
        ", but one fits its mirror image. Draw the mansion as seen from above, with left and right \
         as on a map",
    );
    let names_floors = sketch.needs_headings();
    let odd_rows = Floor::ALL.into_iter().filter_map(|floor| {
        let (row, length, usual) = sketch.odd_row(floor)?;
        let floor = if names_floors { format!(" of floor {floor}") } else { String::new() };
        let cells = counted(length as u64, "cell");
        Some(text![format!("Row {}{floor} has {cells}, and the others have {usual}.", row + 1)])
    });
    let headline = text![no_fit.to_string(), mirror, "."];
    let mut message =
        Text::joined([headline].into_iter().chain(odd_rows).chain(frames(sketch)), " ");
    let best = no_fit.fixes.first();
    if no_fit.mirror_fits && best.is_none_or(|fix| fix.changes().len() > RIVALS_THE_MIRROR) {
        return Error::new(message);
    }
    let Some(best) = best else {
        let most = Fix::MOST_CHANGES;
        return Error::new(message.and(format!(
            " Every mansion differs from it in over {most} cells: draw one mark for each 8 by 8 \
             blocks, and ? where you are unsure."
        )));
    };
    let cells = counted(best.changes().len() as u64, "cell");
    message.push(format!(
        "\nCount again, or draw ? where you are unsure. It fits if you change {cells}"
    ));
    let describe = |fix: &Fix| {
        let changes = fix.changes().iter().map(|it| change(it, names_floors));
        Text::joined(changes, "\n  and ")
    };
    let (first, others) = (describe(best), no_fit.fixes[1..].iter().map(describe));
    let others = Text::joined(others, if best.changes().len() > 1 { "\nor\n  " } else { "\n  " });
    let others = (!others.is_empty())
        .then(|| text!["\nOr one of these, which are less likely:\n  ", others]);
    let fixed = best.applied_to(sketch).to_string().trim_end().replace('\n', "\n  ");
    Error::new(text![message, ":\n  ", first, "\nwhich gives\n  ", fixed, others])
}

fn change(change: &Change, names_floor: bool) -> Text {
    let floor = names_floor.then(|| format!("floor {}, ", change.floor));
    let marks = format!(" is `{}`, not `{}`", change.fitting, change.drawn);
    text![floor, row_and_column(change.spot), marks]
}

/// A warning if floor 3 may not be drawn in the frame of the floor below, which alone places it.
pub(super) fn frames(sketch: &Sketch) -> Option<Text> {
    let leading = sketch.leading_floor();
    (sketch.size(Floor::Third)? != sketch.size(leading)?).then(|| {
        text![format!(
            "Floor 3 is not drawn the same size as floor {leading}, and is read as if their top \
             left cells lay one above the other. If they don't, fill the rows and columns that \
             are missing with ?."
        )]
    })
}
