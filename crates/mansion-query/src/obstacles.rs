//! Proofs that no mansion can meet a query.
//!
//! A query is a choice among lists of terms that must all hold. It is impossible if every list is.
//! Finding no proof does not show that a query can be met.

use std::ops::RangeInclusive;

use mansion_base::{Version, wording};
use mansion_layout::{Floor, Template};

use crate::{expression::Expression, loot_names::LootSubject, names::Subject, term::Term};

/// How many lists are examined before giving up, as their number can grow exponentially.
const EFFORT: usize = 300;

/// A kind of room in a place.
type RoomKind = (Template, Floor);

/// A term as a range for a weighted count of rooms.
struct Demand {
    term: Term,
    /// The kinds that count, and by how much.
    weights: Vec<(RoomKind, u32)>,
    least: u32,
    most: u32,
}

impl Demand {
    fn weight(&self, kind: RoomKind) -> u32 {
        self.weights.iter().find(|(other, _)| *other == kind).map_or(0, |&(_, weight)| weight)
    }
}

pub(crate) fn find(query: &Expression<Term>, version: Version) -> Option<String> {
    let demands = query.map(&|&term| match term.subject.loot() {
        Some(loot) => loot_demand(term, loot, version),
        None => demand(term, version),
    });
    let mut effort = EFFORT;
    refute(vec![&demands], Vec::new(), &mut effort)
}

/// The rooms that a term about `loot` asks for, or why it alone cannot be met. Rooms say only how
/// much loot there can be, so this asks for enough of them and never for few.
fn loot_demand(term: Term, loot: LootSubject, version: Version) -> Result<Demand, String> {
    match (term.least_count(), loot.only_in_other_releases(version)) {
        (None, _) if term.number == 0 => return Err(fewer_than_none(&term)),
        (Some(1..), Some(releases)) => {
            let noun = loot.noun();
            return Err(format!("chests hold the {noun} only {releases}, and this is {version}"));
        }
        _ => {}
    }
    let of_plan = term.of_plan(version);
    match demand(of_plan, version) {
        Ok(demand) => Ok(Demand { term, ..demand }),
        Err(reason) => Err(format!("`{term}` needs `{of_plan}`, but {reason}")),
    }
}

fn fewer_than_none(term: &Term) -> String {
    format!("`{term}` asks for fewer than none")
}

/// What `term` asks for, or why it alone cannot be met.
fn demand(term: Term, version: Version) -> Result<Demand, String> {
    let kinds = Template::all().flat_map(|template| Floor::ALL.map(|floor| (template, floor)));
    let weight = |(template, floor): RoomKind| match counts_floor_3(&term) {
        true => u32::from(template.is_staircase() && floor == Floor::Second),
        false => term.weight(template, floor, version).into(),
    };
    let weights: Vec<_> = kinds.map(|kind| (kind, weight(kind))).filter(|&(_, w)| w > 0).collect();
    let range = match weights.is_empty() && !term.subject.is_of_outlines() {
        true => 0..=0,
        false => term.subject.range(term.floor),
    };

    // A term can change its truth only next to its number.
    let (number, (first, last)) = (term.number, range.clone().into_inner());
    let turning_points = [first, number.saturating_sub(1), number, number.saturating_add(1), last];
    let met = turning_points.into_iter().filter(|n| range.contains(n) && term.holds(*n));
    let (Some(least), Some(most)) = (met.clone().min(), met.max()) else {
        return Err(reason(&term, version, range));
    };
    let (least, most) = match term.subject {
        _ if weights.is_empty() => (0, 0),
        Subject::Floors => (least - first, most - first),
        _ => (least, most),
    };
    Ok(Demand { term, weights, least, most })
}

/// Whether the count of `term` depends only on whether there is a floor 3, and so a staircase.
fn counts_floor_3(term: &Term) -> bool {
    matches!(
        (term.subject, term.floor),
        (Subject::Floors, _) | (Subject::Mansion, Some(Floor::Third))
    )
}

/// Why no count in `range` meets `term`.
fn reason(term: &Term, version: Version, range: RangeInclusive<u32>) -> String {
    let noun = term.subject.noun();
    let holders = || Template::all().filter(|&t| term.subject.count_in(t, Version::NEWEST) > 0);
    let edition = version.edition();
    let since = match term.subject {
        Subject::Floors => return "a mansion has 3 floors, or very rarely 2".into(),
        Subject::Mansion => return "each mansion is tested alone, and counts as 1".into(),
        Subject::Landmark(kind) if !kind.is_in(version) => Some(kind.since(edition)),
        _ if holders().any(|template| template.is_in(version)) => None,
        _ => holders().next().map(|template| template.since(edition)),
    };
    let has_floor = |floor: &Floor| holders().any(|template| template.floors().contains(floor));
    match (since, term.floor) {
        _ if term.number == 0 && !term.holds(1) => fewer_than_none(term),
        (Some(since), _) => {
            format!("the {noun} exists only from {since} on, and this is {version}")
        }
        (_, Some(floor)) if holders().next().is_some() && !has_floor(&floor) => {
            let floors = wording::listed(
                Floor::ALL.into_iter().filter(has_floor).map(|f| format!("floor {f}")),
            );
            format!("the {noun} is found only on {floors}")
        }
        (_, floor) => {
            let place = floor.map_or("a mansion".into(), |floor| format!("floor {floor}"));
            match range.into_inner() {
                (least @ 1.., _) if term.number <= least => {
                    format!("`{term}` asks for too few, as {place} has at least {least}")
                }
                (_, most) => format!("`{term}` asks for too many, as {place} has at most {most}"),
            }
        }
    }
}

type Demands = Expression<Result<Demand, String>>;

/// Why `pending` cannot be met together with what is `chosen`.
fn refute<'a>(
    mut pending: Vec<&'a Demands>,
    mut chosen: Vec<&'a Demand>,
    effort: &mut usize,
) -> Option<String> {
    *effort = effort.checked_sub(1)?;
    let mut choices = Vec::new();
    while let Some(part) = pending.pop() {
        match part {
            Expression::Leaf(Err(reason)) => return Some(reason.clone()),
            Expression::Leaf(Ok(demand)) => chosen.push(demand),
            Expression::All(parts) => pending.extend(parts.iter().rev()),
            Expression::Any(_) => choices.push(part),
        }
    }
    clash(&chosen).or_else(|| count_clash(&chosen)).or_else(|| {
        let Expression::Any(options) = choices.pop()? else { return None };
        let refute_option =
            |option| refute([&choices[..], &[option]].concat(), chosen.clone(), effort);
        let mut reasons: Vec<String> = options.iter().map(refute_option).collect::<Option<_>>()?;
        reasons.dedup();
        reasons.truncate(3);
        Some(reasons.join("; "))
    })
}

/// Finds a demand for rooms that the others leave no place for.
fn clash(demands: &[&Demand]) -> Option<String> {
    let bans = |other: &Demand, kind: RoomKind| {
        let only_stairs = other.weights.iter().all(|((template, _), _)| template.is_staircase());
        let no_floor_3 = counts_floor_3(&other.term) && other.most == 0;
        let other_stairs = only_stairs && other.least > 0 && other.weight(kind) == 0;
        other.weight(kind) > other.most
            || (no_floor_3 && kind.1 == Floor::Third)
            || (other_stairs && kind.0.is_staircase())
    };
    demands.iter().filter(|demand| demand.least > 0).find_map(|wanted| {
        let is_open =
            |(kind, _): &&(RoomKind, u32)| !demands.iter().any(|other| bans(other, *kind));
        let open: Vec<_> = wanted.weights.iter().filter(is_open).collect();
        // Every room that would help brings `limit` to its end before `wanted` is reached.
        let caps = |limit: &&Demand| {
            open.iter().all(|&&(kind, weight)| {
                u64::from(weight) * u64::from(limit.most)
                    < u64::from(wanted.least) * u64::from(limit.weight(kind))
            })
        };
        demands.iter().any(caps).then(|| contradiction(&wanted.term))
    })
}

/// Finds two terms about the same count that no number meets together.
fn count_clash(demands: &[&Demand]) -> Option<String> {
    let terms = || demands.iter().map(|it| &it.term);
    let exclude_each_other = |a: &Term, b: &Term| {
        let after = |term: &Term| term.number.saturating_add(1);
        let turning_points = [0, a.number, after(a), b.number, after(b)];
        a.counts_like(b) && !turning_points.into_iter().any(|n| a.holds(n) && b.holds(n))
    };
    terms().find(|a| terms().any(|b| exclude_each_other(a, b))).map(contradiction)
}

fn contradiction(term: &Term) -> String {
    format!("`{term}` contradicts the rest of the query")
}
