//! Columns that count what the user names.

use mansion_base::Version;
use mansion_loot::Grade;
use mansion_query::{Count, Goal};
use mansion_world::{Site, World};
use serde::{Serialize, Serializer};

use crate::{
    Error,
    document::TableColumn,
    mansions::{Wanted, known_grade, loot_at},
    ranking::SCORE,
};

const GRADE: &str = "grade";

/// A count for each name that the user gave, under that name.
///
/// If a count or the query is about loot, a last column says how sure the least sure of them is.
#[derive(Clone, Debug, Default)]
pub struct Show {
    counts: Vec<(String, Count)>,
    loot_query: Option<Wanted>,
}

/// One mansion's values for the columns of a [`Show`]. In JSON they are fields.
pub struct Counts<'a> {
    show: &'a Show,
    pub values: Vec<Value>,
}

/// One cell of [`Counts`].
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// It is unknown without a plan, or with a chest that we know nothing of.
    Count(Option<u32>),
    Grade(&'static str),
}

impl Show {
    /// Reads names, which may themselves be lists such as `evoker,secret@3`.
    pub fn parse(
        lists: &[String],
        query: Option<&Wanted>,
        version: Version,
    ) -> Result<Self, Error> {
        let mut counts: Vec<(String, Count)> = Vec::new();
        let names = lists.iter().flat_map(|list| list.split([',', ';']));
        for name in names.filter(|name| !name.trim().is_empty()) {
            let count = Count::parse(name, version)?;
            // A title that starts with a mark would be a formula in a spreadsheet.
            let title = match name.trim_matches(|c: char| !c.is_alphanumeric()) {
                // The X Room's name is taken by a coordinate.
                "x" | "X" => "x-room",
                title => title,
            };
            if counts.iter().all(|column| column.0 != title) {
                counts.push((title.into(), count));
            }
        }
        Ok(Self { counts, loot_query: None }.beside(query))
    }

    /// The same counts for mansions that match this `query`.
    pub fn beside(self, query: Option<&Wanted>) -> Self {
        Self { loot_query: query.filter(|it| it.query().needs_loot()).cloned(), ..self }
    }

    /// The same after a first column with the score for `goal`.
    pub fn scoring(mut self, goal: Goal) -> Self {
        self.counts.insert(0, (SCORE.into(), goal.count));
        self
    }

    /// The same without the column of this title, where the answer has it anyway.
    pub fn without(&self, title: &str) -> Self {
        let mut show = self.clone();
        show.counts.retain(|column| column.0 != title);
        show
    }

    /// Whether the user named anything.
    pub fn has_names(&self) -> bool {
        !self.counts.is_empty()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.counts.iter().map(|column| column.0.as_str())
    }

    pub fn needs_loot(&self) -> bool {
        self.loot_query.is_some() || self.counts.iter().any(|column| column.1.needs_loot())
    }

    pub fn titles(&self) -> impl Iterator<Item = String> {
        self.columns().map(|column| column.title)
    }

    pub fn columns(&self) -> impl Iterator<Item = TableColumn> {
        let counts = self.counts.iter().map(|column| TableColumn::numbers(&column.0, 3));
        counts.chain(self.needs_loot().then(|| TableColumn::words(GRADE, 8)))
    }

    pub fn counts(&self, world: &World, site: &Site) -> Counts<'_> {
        let plan = self.has_names().then(|| world.mansion(site).ok()).flatten();
        let loot = plan.as_ref().filter(|_| self.needs_loot());
        let loot = loot.map(|plan| loot_at(world, site, plan, site.block()));
        let mut grades =
            Vec::from_iter(self.loot_query.iter().map(|it| Some(it.decide(world, site)?.grade)));
        let mut values = Vec::new();
        for (_, count) in &self.counts {
            let grade = match (&plan, &loot) {
                (Some(plan), Some(loot)) => known_grade(count.grade(plan, loot), loot),
                (plan, _) => plan.as_ref().map(|_| Grade::Exact),
            };
            values.push(Value::Count(grade.and_then(|_| count.of(plan.as_ref()?, loot.as_ref()))));
            grades.push(grade);
        }
        if self.needs_loot() {
            values.push(Value::Grade(
                grades.into_iter().min().flatten().map_or("unknown", Grade::id),
            ));
        }
        Counts { show: self, values }
    }
}

impl Counts<'_> {
    /// The first count, if it is known.
    pub fn first(&self) -> Option<u32> {
        if let Some(&Value::Count(count)) = self.values.first() { count } else { None }
    }

    /// The values as the cells of a table for reading.
    pub fn cells(&self) -> impl Iterator<Item = String> {
        self.values.iter().map(|value| match *value {
            Value::Count(count) => count.map_or("?".into(), |count| count.to_string()),
            Value::Grade(grade) => grade.into(),
        })
    }
}

impl Serialize for Counts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.show.titles().zip(&self.values))
    }
}
