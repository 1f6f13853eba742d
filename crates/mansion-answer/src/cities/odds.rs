//! The chances of a city and of a ship, for the player who does not know the seed.

use mansion_base::wording::one_in;
use mansion_world::{CityOdds, End, EndCaveat, Settings, StructureSet};
use serde::Serialize;

use crate::wording::{percent, sentence};

/// What becomes of the attempts of a set that places End cities.
pub(crate) struct CityChances(Result<CityOdds, EndCaveat>);

/// The chances for one attempt.
#[derive(Serialize)]
pub(crate) struct ChanceFields {
    island: f64,
    city: f64,
    ship: f64,
}

impl CityChances {
    /// None unless `set` places End cities.
    pub fn of(set: &StructureSet, settings: &Settings) -> Option<Self> {
        let changes_them = |caveat: &EndCaveat| {
            caveat.doubt().is_some() || matches!(caveat, EndCaveat::PiecesReplaced { .. })
        };
        let change = settings.end_caveats().into_iter().find(changes_them);
        End::is_placed_by(set)
            .then(|| Self(change.map_or(Ok(CityOdds::of(settings.version())), Err)))
    }

    /// None where a pack leaves them unknown.
    pub fn fields(&self) -> Option<ChanceFields> {
        let odds = self.0.as_ref().ok()?;
        let ship = (odds.ship() * 1000.0).round() / 1000.0;
        Some(ChanceFields { island: odds.island, city: odds.city, ship })
    }

    pub fn text(&self) -> String {
        let odds = match &self.0 {
            Ok(odds) => odds,
            Err(change) => {
                return sentence(change) + " The chances of a city and of a ship are unknown.";
            }
        };
        let chance = |chance| format!("{} ({})", percent(chance, 2), one_in(chance));
        format!(
            "Beyond the central 1,024 blocks, {} of the attempts lie on an island, {} become a \
             city, and {} a city with a ship. So {} of the cities have a ship.",
            percent(odds.island, 2),
            chance(odds.city),
            chance(odds.ship()),
            percent(odds.ship_in_city, 3),
        )
    }
}
