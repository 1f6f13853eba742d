//! The place that "nearest" is measured from.

use mansion_base::{Column, Edition, text, wording::Text};
use mansion_world::{Dimension, Save, SaveError};

use super::{OpenWorld, OpenedFrom};
use crate::{
    Error,
    input::{place::Place, position::Position},
};

const UNKNOWN_SPAWN: &str =
    "we don't know where Bedrock Edition puts a seed's spawn: give X,Z, or the world's save";

/// The place that "nearest" is measured from.
#[derive(Clone, Debug, Default)]
pub struct StartPoint {
    pub column: Column,
    basis: Basis,
    /// The place that was scaled up to give the column.
    in_nether: Option<Column>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Basis {
    /// Nothing better than 0,0 is known.
    #[default]
    Zero,
    Given,
    MapCentre,
    Spawn,
    EstimatedSpawn,
    /// The single player has no name.
    Player(Option<String>),
}

impl StartPoint {
    /// `position` on the map of `dimension`. A structure whose dimension we don't know takes any
    /// place as it is.
    fn new(position: &Position, basis: Basis, dimension: Option<&Dimension>) -> Option<Self> {
        let own = Self { column: position.column(), basis, in_nether: None };
        match (position.dimension(), dimension) {
            (Dimension::Nether, Some(Dimension::Overworld)) => {
                Some(Self { column: position.in_overworld()?, in_nether: Some(own.column), ..own })
            }
            // Plain numbers, which count as the Overworld's, suit any map.
            (Dimension::Overworld, _) if own.basis == Basis::Given && !position.is_copied() => {
                Some(own)
            }
            (actual, wanted) => wanted.is_none_or(|wanted| wanted == actual).then_some(own),
        }
    }

    /// The place that the user named, in `world`.
    pub fn at(
        world: &OpenWorld,
        place: &Place,
        dimension: Option<&Dimension>,
    ) -> Result<Self, Error> {
        let edition = world.world.version().edition();
        let no_save = || Error::new("only a save knows where a player is: give the save, or X,Z");
        let (position, basis) = match place {
            Place::Position(position) => (position.in_edition(edition)?.clone(), Basis::Given),
            Place::Spawn => match world.save().and_then(Save::spawn) {
                Some(spawn) => (spawn.into(), Basis::Spawn),
                None => {
                    let estimate =
                        world.world.estimated_spawn().ok_or(Error::new(UNKNOWN_SPAWN))?;
                    (estimate.into(), Basis::EstimatedSpawn)
                }
            },
            Place::Me if edition == Edition::Bedrock && world.save().is_some() => {
                return Err(SaveError::BedrockPlayers.into());
            }
            Place::Me => {
                let player =
                    world.save().ok_or_else(no_save)?.single_player().ok_or_else(|| {
                        Error::new("this save has no single player: on a server, give player:NAME")
                    })?;
                (player.into(), Basis::Player(None))
            }
            Place::Player(name) => {
                let player = world.save().ok_or_else(no_save)?.player(name)?;
                (player.into(), Basis::Player(Some(name.clone())))
            }
        };
        let subject = match basis {
            Basis::Player(_) => "that player",
            _ => "that place",
        };
        Self::new(&position, basis, dimension).ok_or_else(|| {
            let [actual, wanted] = [Some(position.dimension()), dimension].map(name);
            Error::new(format!("{subject} is in {actual}, and not in {wanted}: give X,Z there"))
        })
    }

    /// `place`, or else the best that `world` knows: its single player, its spawn, or the middle of
    /// the map that it was linked from.
    pub fn at_or_default(
        world: &OpenWorld,
        place: Option<&Place>,
        dimension: Option<&Dimension>,
    ) -> Result<Self, Error> {
        if let Some(place) = place {
            return Self::at(world, place, dimension);
        }
        let known = match &world.opened_from {
            OpenedFrom::Seed { map_centre, .. } => vec![(map_centre.clone(), Basis::MapCentre)],
            OpenedFrom::Save { save, .. } => vec![
                (save.single_player().map(Into::into), Basis::Player(None)),
                (save.spawn().map(Into::into), Basis::Spawn),
            ],
        };
        let mut starts = known.into_iter();
        let start = starts.find_map(|(position, basis)| Self::new(&position?, basis, dimension));
        Ok(start.unwrap_or_default())
    }

    /// The JSON's name for what it is.
    pub fn id(&self) -> &'static str {
        match self.basis {
            Basis::Zero => "default",
            Basis::Given | Basis::MapCentre => "given",
            Basis::Spawn => "spawn",
            Basis::EstimatedSpawn => "estimated_spawn",
            Basis::Player(_) => "player",
        }
    }

    /// A sentence on where the column comes from, unless the user typed it.
    pub fn explanation(&self) -> Option<Text> {
        let subject = match &self.basis {
            Basis::Zero | Basis::Given if self.in_nether.is_none() => return None,
            Basis::Zero | Basis::Given => "the place given".into(),
            Basis::MapCentre => "the middle of the linked map".into(),
            Basis::Spawn => "the world spawn".into(),
            Basis::EstimatedSpawn => "our estimate of the world spawn".into(),
            Basis::Player(None) => "the player".into(),
            Basis::Player(Some(name)) => format!("the player {name}"),
        };
        let place = match self.in_nether {
            Some(nether) => {
                text![nether, " in the Nether, which is ", self.column, " in the Overworld"]
            }
            None => self.column.into(),
        };
        Some(text!["Distances are from ", subject, ", at ", place, "."])
    }
}

fn name(dimension: Option<&Dimension>) -> String {
    match dimension {
        Some(Dimension::Overworld) | None => "the Overworld".into(),
        Some(Dimension::Nether) => "the Nether".into(),
        Some(Dimension::End) => "the End".into(),
        Some(Dimension::Other(id)) => format!("the dimension {id:?}"),
    }
}
