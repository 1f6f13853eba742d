//! The arguments that say which mansion is the best.

use clap::Args;
use mansion_answer::{Extreme, Ranking};

#[derive(Args)]
#[group(id = Best::GROUP, multiple = false)]
pub struct Best {
    /// The best mansion has the most of this name from queries, such as secret or rooms
    #[arg(long, value_name = "NAME")]
    most: Option<String>,

    /// The best mansion has the fewest of this name, such as vindicator or cells
    #[arg(long, value_name = "NAME")]
    fewest: Option<String>,
}

impl Best {
    /// Either of them, for other arguments' rules.
    pub const GROUP: &str = "best";

    pub fn ranking(&self) -> Option<Ranking> {
        let given = [(Extreme::Most, &self.most), (Extreme::Fewest, &self.fewest)];
        given.into_iter().find_map(|(extreme, name)| Some(Ranking { extreme, name: name.clone()? }))
    }
}
