//! Cities in words.

use std::{cell::RefCell, collections::BTreeSet, iter, rc::Rc};

use mansion_base::{
    Block, Column, text,
    wording::{Setting, Text, counted, grouped, listed},
};
use mansion_world::{CitySite, Doubt, Elytra, Ship, Verdict};

use super::CitiesAnswer;
use crate::{
    Document, Part, TableColumn,
    wording::{blocks, direction, distance, sentence, within},
};

/// What a player sees of a city, each with the piece that it has exactly one of.
const SIGHTS: [(&str, &str); 3] =
    [("house", "base_floor"), ("thin tower", "tower_base"), ("fat tower", "fat_tower_base")];

/// Why a ship may lack its elytra, if it may.
const fn shortfall(elytra: Elytra) -> Option<&'static str> {
    match elytra {
        Elytra::Built => None,
        Elytra::Uncertain => Some(
            "An uncertain elytra hangs so far from its city that the game builds it only if you \
             come by the city first.",
        ),
        Elytra::CutOff => Some(
            "A ship is cut off where it lies too far from its city, so the game never builds the \
             part with the elytra.",
        ),
    }
}

/// `1,200 blocks north-east of `, or `at `.
fn way(from: Column, to: Column) -> Text {
    direction(from, to)
        .map_or("at ".into(), |point| text![blocks(distance(from, to)), " ", point, " of "])
}

impl CitiesAnswer<'_> {
    /// The preamble, and why the verdicts are unchecked if they are.
    fn opening(&self) -> Vec<Part<'_>> {
        let gravest = self.end.caveats().iter().find(|it| it.doubt() == self.end.doubt());
        let cause = self.end.doubt().and(gravest).map(|cause| Part::paragraph(sentence(cause)));
        iter::once(Part::Paragraph(self.preamble.text())).chain(cause).collect()
    }

    fn with_ship(&self) -> &'static str {
        if self.request.needs_ship { " with an elytra" } else { "" }
    }

    fn none(&self) -> Part<'_> {
        let area = match self.stopped_at.get().or(self.radius()) {
            Some(radius) => within(radius, self.near()),
            None => "in this world".into(),
        };
        Part::paragraph(text!["There is no End city", self.with_ship(), " ", area, "."])
    }

    pub(super) fn list(&self) -> Document<'_> {
        let (mut sites, mut document) = (self.cities().peekable(), Document::default());
        if sites.peek().is_none() {
            document.section(self.opening().into_iter().chain([self.none()]));
            return document;
        }
        let lists_attempts = self.end.doubt() == Some(Doubt::Unmodelled)
            || (self.request.with_refusals && !self.request.needs_ship);
        let kind = if lists_attempts { "Attempts at End cities" } else { "End cities" };
        let title = text![kind, self.with_ship(), ", nearest to ", self.near(), " first:"];
        document.section(self.opening().into_iter().chain([Part::Paragraph(title)]));

        let numbers = [("x", 9), ("y", 3), ("z", 9), ("distance", 10)];
        let columns = numbers.map(|(title, width)| TableColumn::numbers(title, width));
        let columns = columns.into_iter().chain([
            TableColumn::words("verdict", 11),
            TableColumn::numbers("pieces", 6),
            TableColumn::words("elytra", 0),
        ]);
        let footnotes = Rc::new(RefCell::new(BTreeSet::new()));
        let seen = footnotes.clone();
        let rows = sites.map(move |site| {
            seen.borrow_mut().extend(site.ship.and_then(|ship| shortfall(ship.elytra)));
            self.cells(&site)
        });
        document.section([Part::table(columns, rows)]);
        let footnotes = move || footnotes.take().into_iter().map(Part::paragraph).collect();
        document.sections(iter::once_with(footnotes));
        document
    }

    fn cells(&self, site: &CitySite) -> Vec<String> {
        let Block { x, y, z } = site.origin;
        let elytra = site.ship.map(|ship| match ship.elytra {
            Elytra::Built => ship.frame.to_string(),
            Elytra::Uncertain => format!("{} (uncertain)", ship.frame),
            Elytra::CutOff => "ship cut off".into(),
        });
        let unknown = if site.verdict.is_refusal() { "" } else { "?" };
        vec![
            x.to_string(),
            y.map_or(unknown.into(), |y| y.to_string()),
            z.to_string(),
            grouped(distance(self.near(), site.origin.column())),
            site.verdict.id().into(),
            if site.pieces > 0 { site.pieces.to_string() } else { String::new() },
            elytra.unwrap_or_default(),
        ]
    }

    pub(super) fn one_city(&self) -> Document<'_> {
        let (site, mut document) = (self.cities().next(), Document::default());
        document.section(self.opening());
        let Some(site) = site else {
            document.section([self.none()]);
            return document;
        };
        let place = match self.named {
            Some(_) => site.origin.into(),
            None => text![site.origin, ", ", way(self.near(), site.origin.column()), self.near()],
        };
        if site.verdict.is_refusal() {
            let why = match site.verdict {
                Verdict::TooLow => "the ground is too low",
                _ => "it is not on one of the outer islands",
            };
            document.section([
                Part::headline(text!["We expect no End city at ", place, "."]),
                Part::paragraph(text![
                    format!("One is attempted there, but {why}. If you see one, its land "),
                    "probably comes from another version (",
                    Setting::Version,
                    ").",
                ]),
            ]);
            return document;
        }
        let (there, has) = match site.verdict {
            Verdict::Generates => ("There is", "has"),
            _ => ("There may be", "would have"),
        };
        let with = if site.ship.is_some() { "with a ship" } else { "without a ship" };
        let headline = text![format!("{there} an End city {with} at "), place, "."];
        let mut parts = vec![Part::Headline(headline)];
        parts.extend(site.ship.map(|ship| Part::Paragraph(elytra(&site, ship))));
        parts.push(Part::paragraph(format!("The city {has} {}.", self.sights(&site))));
        document.section(parts);
        document
    }

    /// `55 pieces, which make 2 houses and 1 thin tower`.
    fn sights(&self, site: &CitySite) -> String {
        let pieces = self.end.pieces(site);
        let sights = SIGHTS.into_iter().filter_map(|(noun, template)| {
            let count = pieces.iter().filter(|piece| piece.template == template).count();
            (count > 0).then(|| counted(count as u64, noun))
        });
        format!("{}, which make {}", counted(pieces.len() as u64, "piece"), listed(sights))
    }
}

fn elytra(site: &CitySite, Ship { frame, facing, elytra, .. }: Ship) -> Text {
    let whereabouts = text![way(site.origin.column(), frame.column()), "the city's foot"];
    let place = match elytra {
        Elytra::CutOff => text!["The ship has no elytra, which would hang ", whereabouts, "."],
        _ => text![
            "The elytra hangs in the ship at ",
            frame,
            ", ",
            whereabouts,
            format!(", in an item frame that faces {}.", facing.name()),
        ],
    };
    Text::joined([place, shortfall(elytra).into()], " ")
}
