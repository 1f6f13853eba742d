//! The answer to `check` in words: yes or no first, and no more than a screen.

use std::{
    cmp::Reverse,
    io::{self, Write},
};

use mansion_base::{
    Block, Column,
    wording::{counted, grouped, listed},
};
use mansion_layout::{Floor, PlacedMansion, Room, Template};
use mansion_query::{Query, Subject};
use mansion_world::{Site, Verdict, World};

use super::Checked;
use crate::{
    choice::{self, Around, Choice, Found},
    commands::locate::{TABLE_HEADER, table_row},
    output::prose::{BOLD, headline, paragraph},
    world::NamedWorld,
};

/// How many mansions, or ordinary rooms, are listed before the rest are only counted.
const LISTED: usize = 10;
/// How far to look for a mansion that does match, in blocks.
const SUGGESTION_RADIUS: u32 = 150_000;

pub(super) struct Answer<'a> {
    pub named: &'a NamedWorld,
    pub choice: &'a Choice,
    pub query: &'a Query,
}

impl Answer<'_> {
    pub fn write(
        &self,
        out: &mut impl Write,
        mut mansions: impl Iterator<Item = Checked>,
    ) -> io::Result<()> {
        let Some(first) = mansions.next() else {
            drop(mansions);
            headline(out, &format!("No: there is no mansion {}.", self.choice.around.area()))?;
            writeln!(out)?;
            return paragraph(out, 0, &self.named.describe());
        };
        if self.choice.is_several() {
            return self.several(out, [first].into_iter().chain(mansions));
        }
        drop(mansions);
        let [has, lacks, _] = self.phrases();
        let (answer, phrase) = if first.matches { ("Yes", has) } else { ("No", lacks) };
        let doubt = match first.found.site.verdict {
            Verdict::Generates => "",
            _ => ", if it is there",
        };
        headline(out, &format!("{answer}: this mansion {phrase}{doubt}."))?;
        writeln!(out)?;
        paragraph(out, 0, &self.named.describe())?;
        self.details(out, &first)?;
        if first.matches { Ok(()) } else { self.suggest(out, first.found.site.origin) }
    }

    /// What one mansion that matches does, one that doesn't, and several that do.
    fn phrases(&self) -> [String; 3] {
        let query = self.query;
        match query.terms()[..] {
            [term] if term.is_plain() && term.subject != Subject::Floors => {
                let floor =
                    term.floor.map(|floor| format!(" on floor {floor}")).unwrap_or_default();
                let noun = term.subject.noun() + &floor;
                let vowel = noun.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'x']);
                let one = format!("{} {noun}", if vowel { "an" } else { "a" });
                [format!("has {one}"), format!("has no {noun}"), format!("have {one}")]
            }
            _ => ["matches", "does not match", "match"].map(|verb| format!("{verb} `{query}`")),
        }
    }

    fn several(
        &self,
        out: &mut impl Write,
        mansions: impl Iterator<Item = Checked>,
    ) -> io::Result<()> {
        let (mut total, mut matching, mut nearest_match) = (0, 0, None);
        let (mut nearest, mut matches) = (Vec::new(), Vec::new());
        for checked in mansions {
            total += 1;
            matching += u64::from(checked.matches);
            let rows = if checked.matches { &mut matches } else { &mut nearest };
            if rows.len() < LISTED {
                rows.push((checked.found, checked.matches));
            }
            nearest_match = nearest_match.or(checked.matches.then_some(checked));
        }
        // Matches have the first claim on the table.
        nearest.truncate(LISTED - matches.len());
        let mut rows = [matches, nearest].concat();
        rows.sort_by_key(|(found, _)| found.distance);

        let [has, _, have] = self.phrases();
        let around = &self.choice.around;
        let scope = match around.radius {
            Some(_) => format!("the {} {}", counted(total, "mansion"), around.area()),
            None => format!("the nearest {}", counted(total, "mansion")),
        };
        headline(
            out,
            &match matching {
                0 => format!("No: none of {scope} {has}."),
                1 => format!("Yes: 1 of {scope} {has}."),
                _ => format!("Yes: {} of {scope} {have}.", grouped(matching)),
            },
        )?;
        writeln!(out)?;
        paragraph(out, 0, &self.named.describe())?;
        writeln!(out, "\n{TABLE_HEADER}")?;
        for (found, matches) in &rows {
            writeln!(out, "{}", table_row(found, if *matches { "yes" } else { "no" }))?;
        }
        if total > rows.len() as u64 {
            writeln!(
                out,
                "  and {} more, which --format csv lists",
                grouped(total - rows.len() as u64)
            )?;
        }
        if rows.iter().any(|(found, _)| found.site.verdict == Verdict::Uncertain) {
            paragraph(
                out,
                0,
                &choice::explain(Verdict::Uncertain, &self.named.world).unwrap_or_default(),
            )?;
        }
        match nearest_match {
            Some(checked) => {
                writeln!(out, "\nThe nearest that matches:")?;
                self.details(out, &checked)
            }
            None => self.suggest(out, around.near()),
        }
    }

    /// Whether the query asks for what `room` is or holds.
    fn is_wanted(&self, room: Room) -> bool {
        let counts = |term: &&mansion_query::Term| {
            term.weight(room.template(), room.floor(), self.query.version()) > 0
        };
        self.query.terms().iter().filter(|term| !term.holds(0)).any(counts)
    }

    fn details(&self, out: &mut impl Write, checked: &Checked) -> io::Result<()> {
        let placed = checked.mansion.at(checked.found.origin);
        introduce(out, &checked.found, &placed, &self.choice.around, &self.named.world)?;
        let ordinary = checked.mansion.rooms().iter().filter(|room| !room.is_secret());
        let wanted: Vec<Room> = ordinary.copied().filter(|&room| self.is_wanted(room)).collect();
        if !wanted.is_empty() {
            writeln!(out)?;
        }
        wanted.iter().take(LISTED).try_for_each(|&room| describe_room(out, &placed, room))?;
        if wanted.len() > LISTED {
            writeln!(out, "  and {} more, which `mansion plan` shows", wanted.len() - LISTED)?;
        }
        directions(out, &placed, |room| self.is_wanted(room))
    }

    /// Names the nearest mansion that does match.
    fn suggest(&self, out: &mut impl Write, near: Column) -> io::Result<()> {
        let world = &self.named.world;
        if world.settings().unchecked_because().is_some()
            || !world.settings().pack_names().is_empty()
        {
            return Ok(());
        }
        let is_match = |site: &Site| {
            site.verdict == Verdict::Generates && self.query.accepts(world.layout_seed(site))
        };
        let Some(site) = world.locate(near).within(SUGGESTION_RADIUS).matching(is_match).next()
        else {
            return Ok(());
        };
        let ([has, ..], Column { x, z }) = (self.phrases(), site.origin);
        let distance = grouped(near.distance(site.origin).round() as u64);
        writeln!(out)?;
        paragraph(
            out,
            0,
            &format!(
                "The nearest mansion that {has} is {distance} blocks from there: see it with --at {x},{z}"
            ),
        )
    }
}

/// Where a mansion stands, and any doubt that it does.
pub fn introduce(
    out: &mut impl Write,
    found: &Found,
    placed: &PlacedMansion,
    around: &Around,
    world: &World,
) -> io::Result<()> {
    let (Block { x, y, z }, near) = (found.origin, around.near());
    let height = y.map(|y| format!(" y {y},")).unwrap_or_default();
    let (distance, front) = (counted(found.distance, "block"), placed.front().name());
    let place = format!(
        "Mansion at x {x},{height} z {z}, {distance} from {},{}; front door faces {front}.",
        near.x, near.z
    );
    let unknown_height = y.is_none().then(|| {
        "We can't compute its height: give --y, the height of the ground floor's floor blocks, to get heights and a /tp.".into()
    });
    let no_floor_3 =
        (!placed.plan().floors().contains(&Floor::Third)).then(|| "It has no floor 3.".into());
    let doubt = choice::explain(found.site.verdict, world);
    [Some(place), doubt, unknown_height, no_floor_3]
        .into_iter()
        .flatten()
        .try_for_each(|text| paragraph(out, 0, &text))
}

/// The way to each secret room, the `wanted` ones first, and to hallway that is cut off.
fn directions(
    out: &mut impl Write,
    placed: &PlacedMansion,
    wanted: impl Fn(Room) -> bool,
) -> io::Result<()> {
    let mut rooms: Vec<Room> = placed.plan().secret_rooms().collect();
    rooms.sort_by_key(|&room| Reverse((wanted(room), room.template() == Template::LAVA)));
    writeln!(out)?;
    if rooms.is_empty() {
        writeln!(out, "It has no secret rooms.")?;
    }
    for &room in &rooms {
        describe_room(out, placed, room)?;
        paragraph(out, 4, &placed.dig(room).to_string())?;
    }
    for cut_off in placed.cut_offs() {
        writeln!(out)?;
        paragraph(out, 0, &cut_off.to_string())?;
    }
    match rooms.first().map(|&room| (room.template().name(), placed.dig(room).start)) {
        Some((name, start)) if start.y.is_some() => {
            writeln!(out, "\nTo the hallway for the {name}: /tp @s {start}")
        }
        _ => Ok(()),
    }
}

fn describe_room(out: &mut impl Write, placed: &PlacedMansion, room: Room) -> io::Result<()> {
    let (name, floor, middle) = (room.template().name(), room.floor(), placed.room_middle(room));
    let mut marks: Vec<_> = placed.landmarks(room).collect();
    marks.sort_by_key(|mark| mark.kind);
    let of_kind = |alike: &[mansion_layout::Landmark]| {
        let plural = if alike.len() > 1 { "s" } else { "" };
        format!(
            "{}{plural} at {}",
            alike[0].kind.name(),
            listed(alike.iter().map(|mark| mark.block))
        )
    };
    let contents: Vec<String> = marks.chunk_by(|a, b| a.kind == b.kind).map(of_kind).collect();
    let contents = contents.join("; ");

    let place = format!(", floor {floor}, at {middle}");
    write!(out, "  {BOLD}{name}{BOLD:#}{place}")?;
    match contents.len() {
        0 => writeln!(out)?,
        len if name.len() + place.len() + len <= 76 => writeln!(out, ": {contents}")?,
        _ => {
            writeln!(out, ":")?;
            paragraph(out, 4, &contents)?;
        }
    }
    mansion_layout::warning(room.template()).map_or(Ok(()), |warning| paragraph(out, 4, warning))
}
