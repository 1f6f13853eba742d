//! What a player must be told about a world's End. None of it bears on mansions.

use std::fmt;

use crate::{Caveat, Doubt, Settings, caveat::first_few};

/// Something about a world that bears on its End cities. It displays as a clause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EndCaveat {
    /// A pack or the save changes something that decides the verdict and that we don't model.
    Unmodelled {
        /// The first such file.
        file: String,
        /// What it changes, such as `the End's terrain`.
        what: &'static str,
    },
    /// There is a mod, plugin, pack or file that we can't see into.
    Unseen {
        /// What it is, as a clause.
        cause: String,
    },
    /// The cities' set never places one, or the save has structures switched off.
    NoCities {
        /// The file that says so.
        file: String,
    },
    /// A further structure set places cities too.
    MoreCities {
        /// The set's name.
        set: String,
        /// Its file.
        file: String,
    },
    /// A pack adds cities in a way that we can't follow.
    UnlistedCities {
        /// The structure's or the set's file.
        file: String,
    },
    /// A pack replaces the cities' templates.
    PiecesReplaced {
        /// The pack's first template.
        file: String,
    },
    /// The world is from a server that may have its own salt, and its `spigot.yml` is not at hand.
    SaltAssumed,
    /// The world was saved by a mod loader that keeps no list of its mods.
    ModsUnrecorded {
        /// The loader.
        loader: String,
    },
    /// A caveat about the whole world, which names no structure and casts no doubt.
    Shared(Caveat),
}

impl EndCaveat {
    /// Why this leaves every city [unchecked](crate::Verdict::Unchecked), if it does.
    pub fn doubt(&self) -> Option<Doubt> {
        match self {
            Self::Unmodelled { .. } => Some(Doubt::Unmodelled),
            Self::Unseen { .. } => Some(Doubt::Unseen),
            _ => None,
        }
    }

    /// Whether something may be amiss. The others are plain notes on what was followed.
    pub fn is_warning(&self) -> bool {
        match self {
            Self::Shared(caveat) => caveat.is_warning(),
            Self::MoreCities { .. } | Self::SaltAssumed | Self::ModsUnrecorded { .. } => false,
            _ => true,
        }
    }

    /// What one of the world's own caveats means for the End, if anything.
    fn following_from(caveat: &Caveat) -> Option<Self> {
        let cause = match caveat {
            Caveat::Mods { names } => {
                format!("the save uses a mod or pack that we can't see into ({})", first_few(names))
            }
            Caveat::MissingPack { name } => {
                format!("the save enables the data pack {name:?}, which is missing")
            }
            Caveat::SaltAssumed => return Some(Self::SaltAssumed),
            Caveat::ModsUnrecorded { loader } => {
                return Some(Self::ModsUnrecorded { loader: loader.clone() });
            }
            Caveat::SetsIgnored { .. }
            | Caveat::FileIgnored { .. }
            | Caveat::NewPack { .. }
            | Caveat::OldLevel { .. } => return Some(Self::Shared(caveat.clone())),
            _ => return None,
        };
        Some(Self::Unseen { cause })
    }
}

impl Settings {
    /// What should be said along with any answer about End cities.
    pub fn end_caveats(&self) -> Vec<EndCaveat> {
        let shared = self.caveats().iter().filter_map(EndCaveat::following_from);
        self.end_caveats.iter().cloned().chain(shared).collect()
    }
}

impl fmt::Display for EndCaveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unmodelled { file, what } => {
                write!(f, "{file} changes {what}, which we don't model")
            }
            Self::Unseen { cause } => f.write_str(cause),
            Self::NoCities { file } => write!(f, "{file} switches End cities off"),
            Self::MoreCities { file, .. } => write!(f, "{file} places further End cities"),
            Self::UnlistedCities { file } => {
                write!(
                    f,
                    "{file} places End cities in a way that we can't follow, so they are left out"
                )
            }
            Self::PiecesReplaced { file } => write!(
                f,
                "{file} replaces a piece of the cities, so their shapes, ships and elytra may differ"
            ),
            Self::SaltAssumed => f.write_str(
                "the server's spigot.yml is not at hand, so the usual seed-endcity is assumed",
            ),
            Self::ModsUnrecorded { loader } => write!(
                f,
                "{loader} does not record every mod, so we assume that none changes the End"
            ),
            Self::Shared(caveat) => caveat.fmt(f),
        }?;
        match self.doubt() {
            Some(_) => f.write_str(", so whether an End city generates is unchecked"),
            None => Ok(()),
        }
    }
}
