//! A mansion's history in words.

use mansion_base::{
    Column, Version, text,
    wording::{Text, listed, unbroken},
};
use mansion_loot::Stack;
use mansion_plot::Presence;
use mansion_world::{Uncertainty, Verdict};

use super::{Appearance, History, Question};
use crate::mansions::presence;

/// How some releases differ from the one that was asked about.
#[derive(Clone, Copy, PartialEq)]
enum Difference {
    NoMansion,
    Mansion,
    ByChance,
    Unchecked,
    Nearer(Column),
    /// Another plan, which may answer the query the other way.
    OtherRooms {
        flips: bool,
    },
    /// The same secret rooms, but the query's answer is the other one.
    Flips,
    OtherLoot,
    // The rest leave the answer as it is.
    OtherOrdinaryRooms,
    OtherPrizes,
    Moved {
        east: i32,
        south: i32,
        up: i32,
    },
}

/// Tells how an era differs in one respect.
type Finder<'a> = &'a dyn Fn(&Appearance) -> Option<Difference>;

/// The first and the last release of a run.
type Run = (Version, Version);

impl History {
    /// Which releases the answer holds for, and what differs in the others.
    pub fn text(&self) -> Text {
        let own = &self.eras[self.own];
        let (oldest, newest) = (own.first.edition().oldest(), own.first.edition().newest());
        if self.eras.iter().all(|era| era.verdict.is_refusal()) {
            return text!["No release has a mansion here."];
        }
        let mut sentences = Vec::new();
        let mut same = self.runs(|era| self.difference(era).is_none().then_some(()));
        let same = same.pop().map(|group| group.1).unwrap_or_default();
        let releases = match same[..] {
            [run] if run == (oldest, newest) => "every release".into(),
            _ => listed(same.iter().map(span)),
        };
        let subject =
            if self.is_of_nearest { "This answer" } else { "For this mansion, the answer" };
        sentences.push(text![subject, " holds for ", releases, "."]);

        let oldest_same = same.first().map_or(oldest, |run| run.0);
        let details: [Finder<'_>; 3] = [
            &|era| (era.plan.rooms() != own.plan.rooms()).then_some(Difference::OtherOrdinaryRooms),
            &|era| {
                let differs = era.has_other_loot_than(own, Stack::is_prize);
                differs.then_some(Difference::OtherPrizes)
            },
            &|era| self.movement(era),
        ];
        for detail in details {
            let among_same =
                |era: &Appearance| detail(era).filter(|_| self.difference(era).is_none());
            sentences.extend(self.sentences(among_same, oldest_same));
        }
        sentences.extend(self.sentences(|era| self.difference(era), oldest));
        Text::joined(sentences, " ")
    }

    /// What changes the answer in `era`, if anything does.
    fn difference(&self, era: &Appearance) -> Option<Difference> {
        let own = &self.eras[self.own];
        // Where a pack places mansions elsewhere, our chunk has no attempt and so is unchecked.
        let is_lost = era.verdict == Verdict::Unchecked && own.verdict != Verdict::Unchecked;
        let then =
            if is_lost && !era.is_doubted { Presence::Refused } else { presence(era.verdict) };
        let flips = era.matches != own.matches;
        let is_about_loot = matches!(self.question, Question::Loot);
        Some(match then {
            _ if then == presence(own.verdict) => match era.nearer {
                Some(place) => Difference::Nearer(place),
                None if !era.has_layout_of(own) => Difference::OtherRooms { flips },
                None if flips => Difference::Flips,
                None if is_about_loot && era.has_other_loot_than(own, |_| true) => {
                    Difference::OtherLoot
                }
                None => return None,
            },
            Presence::Generates => Difference::Mansion,
            Presence::Refused => Difference::NoMansion,
            Presence::Uncertain if era.uncertainty == Some(Uncertainty::Tie) => {
                Difference::ByChance
            }
            Presence::Uncertain => Difference::Unchecked,
        })
    }

    fn movement(&self, era: &Appearance) -> Option<Difference> {
        let (then, own) = (era.origin, &self.eras[self.own]);
        let up = then.y.zip(own.origin.y).map_or(0, |(then, now)| then - now);
        let (east, south) = (then.x - own.origin.x, then.z - own.origin.z);
        let has_moved = !own.verdict.is_refusal() && (east, south, up) != (0, 0, 0);
        has_moved.then_some(Difference::Moved { east, south, up })
    }

    /// A sentence for each difference that `find` gives, those of the nearest releases first.
    /// `oldest` is the release that goes without saying as the start of a run.
    fn sentences(
        &self,
        find: impl Fn(&Appearance) -> Option<Difference>,
        oldest: Version,
    ) -> Vec<Text> {
        let own = self.eras[self.own].first;
        let releases_to = |&(first, last): &Run| {
            let is_between = |it: &Version| (last..own).contains(it) || (own..first).contains(it);
            own.edition().releases().filter(is_between).count()
        };
        let mut groups = self.runs(find);
        groups.sort_by_key(|(_, runs)| runs.iter().map(releases_to).min());
        let sentences = groups.into_iter().map(|(difference, runs)| {
            let mut time = listed(runs.iter().map(|&run| when(run, oldest)));
            time[..1].make_ascii_uppercase();
            text![time, " ", self.words(difference), "."]
        });
        sentences.collect()
    }

    /// Each value that `key` gives, with the runs of releases that give it.
    fn runs<K: PartialEq>(&self, key: impl Fn(&Appearance) -> Option<K>) -> Vec<(K, Vec<Run>)> {
        let mut groups: Vec<(K, Vec<Run>)> = Vec::new();
        for alike in self.eras.chunk_by(|a, b| key(a) == key(b)) {
            let Some(value) = key(&alike[0]) else { continue };
            let run = (alike[0].first, alike[alike.len() - 1].last);
            match groups.iter_mut().find(|group| group.0 == value) {
                Some(group) => group.1.push(run),
                None => groups.push((value, vec![run])),
            }
        }
        groups
    }

    fn words(&self, difference: Difference) -> Text {
        let otherwise = self.question.wanted().map(|wanted| {
            let phrases = wanted.phrases();
            if self.eras[self.own].matches { phrases.lacks } else { phrases.has }
        });
        match difference {
            Difference::NoMansion => text!["there is no mansion here"],
            Difference::Mansion => text!["there is a mansion here"],
            Difference::ByChance => text!["the game settles by chance whether it is there"],
            Difference::Unchecked => text!["we can't tell whether it is there"],
            Difference::Nearer(place) => text!["the mansion at ", place, " is nearer"],
            Difference::OtherRooms { flips: true } => text!["it has other rooms, and ", otherwise],
            Difference::OtherRooms { flips: false } => text!["it has other rooms"],
            Difference::Flips => text!["it ", otherwise],
            Difference::OtherLoot => text!["its chests hold other things"],
            Difference::OtherOrdinaryRooms => text!["a few ordinary rooms differ"],
            Difference::OtherPrizes => text!["the prizes differ"],
            Difference::Moved { east, south, up } => {
                let axes = [(east, "east", "west"), (south, "south", "north"), (up, "up", "down")];
                let steps =
                    axes.into_iter().filter(|axis| axis.0 != 0).map(|(blocks, forth, back)| {
                        unbroken(format!(
                            "{} {}",
                            blocks.abs(),
                            if blocks > 0 { forth } else { back }
                        ))
                    });
                text!["every block is shifted ", Text::listed(steps)]
            }
        }
    }
}

/// `1.18 to 26.3`.
fn span(&(first, last): &Run) -> String {
    if first == last { first.to_string() } else { format!("{first} to {last}") }
}

/// `before 1.19`, `from 1.21.6 on` or `in 1.21.4`, among the releases from `oldest` on.
fn when((first, last): Run, oldest: Version) -> String {
    match last.edition().releases().find(|&release| release > last) {
        Some(next) if first == oldest => format!("before {next}"),
        None if first != last => format!("from {first} on"),
        _ => format!("in {}", span(&(first, last))),
    }
}
