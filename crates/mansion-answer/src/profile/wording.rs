//! A mansion's profile in words.

use mansion_base::{
    Block, text,
    wording::{Action, Setting, Text, counted, unbroken},
};
use mansion_layout::{Floor, Guide, LandmarkKind, teleport};
use mansion_world::LandmarkState;

use super::Profile;
use crate::{
    document::Part,
    input::position::in_nether,
    mansions::Mansions,
    wording::{blocks, direction, sentence},
};

impl Profile {
    /// Where it stands, what it holds, and any doubt that it is there.
    pub fn introduction<'a>(&self, mansions: &Mansions<'_>) -> Vec<Part<'a>> {
        let (found, near) = (&self.found, mansions.preamble.start().column);
        let Block { x, y, z } = found.origin;
        let height = y.map(|y| format!(" y {y},")).unwrap_or_default();
        let way = match direction(near, found.site.origin) {
            Some(direction) => text![", ", blocks(found.distance), " ", direction, " of ", near],
            None => text![],
        };
        let place = text!["Mansion at ", unbroken(format!("x {x},{height} z {z}")), way, "."];
        let land = found.land().filter(|_| mansions.world.has_land());
        let contents = match &self.interior {
            Ok(plan) => {
                let has_floor_3 = plan.placed().plan().floors().contains(&Floor::Third);
                let sentences = [
                    Some(plan.summary_sentence()),
                    (!has_floor_3).then(|| Guide::NO_THIRD_FLOOR.into()),
                    plan.remains(),
                    plan.unknown_loot(mansions.world.settings().loot_doubt()),
                ];
                Text::joined(sentences, " ")
            }
            Err(no_plan) => sentence(no_plan).into(),
        };
        let mut paragraphs = vec![Text::joined([place, land.into()], " ")];
        paragraphs.extend(found.doubt(mansions.world.settings()));
        paragraphs.push(contents);
        paragraphs.into_iter().map(Part::Paragraph).collect()
    }

    /// The front door, on foot, through the Nether and by command.
    pub fn way_there<'a>(&self) -> Vec<Part<'a>> {
        let Ok(interior) = &self.interior else { return Vec::new() };
        let placed = interior.placed();
        let (door, nether) = (placed.front_door(), in_nether(placed.front_door().column()));
        let way = text![
            "The front door is at ",
            door,
            " and faces ",
            placed.front().name(),
            ". From the Nether, build the portal at ",
            Block::new(nether, None),
            ".",
        ];
        let command = match teleport(door, placed.plan().version()) {
            Some(line) => Part::Command { label: "To the front door".into(), line },
            None => Part::paragraph(text![
                "We can't compute its height: give ",
                Setting::Height,
                ", the height of the ground floor's floor blocks, to get heights and a /tp.",
            ]),
        };
        vec![Part::Paragraph(way), command]
    }

    /// The rooms that were asked for, the secret rooms and the cut-off hallway, as two sections.
    pub fn rooms<'a>(&self) -> Vec<Vec<Part<'a>>> {
        let Ok(interior) = &self.interior else { return Vec::new() };
        let guide = interior.guide();
        let mut stops: Vec<_> =
            guide.stops().iter().map(|stop| Part::Room(Box::new(stop.clone()))).collect();
        if let more @ 1.. = interior.more_wanted_rooms() {
            let more = counted(more as u64, "more such room");
            stops.push(Part::paragraph(text![Action::ShowPlan, " shows ", more, "."]));
        }
        let command = guide.teleport().map(|(room, line)| Part::Command {
            label: format!("To the hallway for the {}", room.template().name()).into(),
            line,
        });
        vec![stops, command.into_iter().collect()]
    }

    /// The best of what its chests hold.
    pub fn prizes<'a>(&self) -> Option<Part<'a>> {
        self.interior.as_ref().ok()?.prizes_sentence().map(Part::Paragraph)
    }

    /// Whether the save shows that the diamond blocks of the rooms that were asked for are all gone.
    pub fn is_plundered(&self) -> bool {
        let Ok(plan) = &self.interior else { return false };
        let mut diamonds = (plan.wanted_rooms().flat_map(|room| plan.placed().landmarks(room)))
            .filter(|landmark| landmark.kind == LandmarkKind::DiamondBlock)
            .peekable();
        diamonds.peek().is_some() && diamonds.all(|it| plan.state(&it) == Some(LandmarkState::Gone))
    }
}
