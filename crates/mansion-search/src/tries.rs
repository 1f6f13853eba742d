//! How many members of a family are tried, and the rule by which a search moves on before 1.18.
//!
//! There, a family's low bits draw the borders of its biomes and rivers. Most families never have a
//! given mansion, and the longer one has failed, the less its next member is worth. How long to go
//! on thus depends on what it costs to find another family with a wanted plan.

use std::{fmt, str::FromStr};

use mansion_base::{Change, Edition};
use mansion_world::WorldType;

use crate::{Search, prospects::Prospects};

/// Work is counted in what it takes to place one family's attempts: about 125 instructions.
const PLAN_WORK: u64 = 8;
const LOOT_WORK: u64 = 128;
/// The sample ends at so many matches, or after so much work, which is about ten milliseconds.
const ENOUGH_MATCHES: u64 = 16;
const MOST_WORK: u64 = 1 << 18;
/// Neighbouring families have related plans, so the sample steps by 2⁴⁸ over the golden ratio.
const SAMPLE_STRIDE: i64 = 0x9E37_79B9_7F4B;

/// With fewer tries, setting families up costs more than it saves.
const LEAST_TRIES: u64 = 128;
/// By measurement, the cheapest hits come at about this many tries for each root of a match's work.
const TRIES_PER_ROOT: u64 = 6;
/// Hits are far rarer for each further mansion that must generate, and worth so many times the
/// tries.
const TRIES_PER_MANSION: u64 = 8;

/// What follows the number of a search that moves on, in a checkpoint.
const WITHOUT_A_HIT: &str = " without a hit";

/// After how many members a family is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tries {
    pub members: u64,
    /// Whether a family that has given a hit is exempt, as it is known not to be barren.
    pub until_hit: bool,
}

impl Tries {
    pub fn first(members: u64) -> Self {
        Self { members, until_hit: false }
    }

    /// Those with which `search` finds hits the fastest, unless that is by trying all.
    ///
    /// It counts and never times, so the result is the same wherever the search runs.
    pub fn fastest(search: &Search) -> Option<Self> {
        // Each record is rarer than the last, so few families are walked for one.
        if !has_barren_families(search) || search.goal.is_some() {
            return None;
        }
        let for_one = (TRIES_PER_ROOT * work_per_match(search)?.isqrt()).max(LEAST_TRIES);
        let further = TRIES_PER_MANSION.checked_pow(search.at_least as u32 - 1)?;
        let members = (1_u64 << for_one.ilog2()).checked_mul(further)?;
        (members < search.families.size()).then_some(Self { members, until_hit: true })
    }

    /// Roughly, the share of the attempts of `search` that generate in one of these members.
    pub fn share_that_generates(self, search: &Search) -> f64 {
        if !has_barren_families(search) {
            return 1.0;
        }
        // Fitted to counts near 0,0: the share with all members, and the tries that find half of
        // it.
        let (with_all, halfway) = match search.area.settings.world_type() {
            WorldType::LargeBiomes => (0.55, 45.0),
            _ => (0.38, 140.0),
        };
        with_all * self.members as f64 / (self.members as f64 + halfway)
    }
}

fn has_barren_families(search: &Search) -> bool {
    let version = search.area.settings.version();
    version.edition() == Edition::Java && !version.has(Change::NoiseBiomes)
}

/// The work of finding the plans for one hit, unless a small fixed sample of families has none.
fn work_per_match(search: &Search) -> Option<u64> {
    let (area, wish) = (search.scanned(), search.wish());
    let attempt_work = if wish.query.needs_loot() { LOOT_WORK } else { PLAN_WORK };
    let (mut family, mut attempts, mut work, mut matches) = (0_i64, Vec::new(), 0, 0);
    while matches < ENOUGH_MATCHES && work < MOST_WORK {
        family = search.families.member(family + SAMPLE_STRIDE, 0);
        area.attempts(family, &mut attempts);
        attempts.truncate((MOST_WORK / attempt_work) as usize);
        area.keep_groups_of(wish.count, &mut attempts);
        work += 1 + attempt_work * attempts.len() as u64;
        let prospects = Prospects::new(wish, &search.area, family, &attempts, |_| true);
        matches += prospects.map_or(0, |it| it.len() / wish.count) as u64;
    }
    work.checked_div(matches)
}

impl fmt::Display for Tries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.members, if self.until_hit { WITHOUT_A_HIT } else { "" })
    }
}

impl FromStr for Tries {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.strip_suffix(WITHOUT_A_HIT);
        Ok(Self { members: number.unwrap_or(text).parse()?, until_hit: number.is_some() })
    }
}
