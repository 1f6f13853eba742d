//! What a search says when it ends.

use mansion_base::{
    Edition,
    wording::{Setting, grouped},
};
use mansion_search::{Centre, Cursor};
use mansion_world::WorldType;

use super::Hunt;
use crate::Notice;

impl Hunt {
    /// Why a search that stands at `cursor` can find no more, if it can't.
    pub fn exhaustion(&self, cursor: Cursor) -> Option<Notice> {
        let families = self.search.families().count();
        let why = match cursor.record().filter(|&record| self.search.is_unbeatable(record)) {
            Some(record) => format!("no mansion can beat the score {record}"),
            None if cursor.done() == families => {
                format!("it has tried all {} families that there are", grouped(families))
            }
            None => return None,
        };
        Some(Notice::note(format!("the search is over, as {why}")))
    }

    /// The command that confirms the hit with this `seed` and `score`, but for the paths of any
    /// data packs. A bare check might show a nearer mansion.
    pub fn check_command(&self, seed: i64, score: Option<u32>) -> String {
        let (world_type, salt) = (self.settings.world_type(), self.salt);
        let settings = [
            (Setting::Near, (self.centre != Centre::ORIGIN).then(|| self.centre.to_string())),
            (Setting::Radius, Some(self.request.radius.to_string())),
            (Setting::Version, Some(self.release.to_string())),
            (
                Setting::WorldType,
                (world_type != WorldType::Default).then(|| world_type.id().into()),
            ),
            (Setting::Salt, salt.map(|salt| salt.to_string())),
        ];
        // No query in its standard spelling has a mark that a shell would read between quotes.
        let mut command = format!("mansion check {seed} --room \"{}\"", self.claim(score));
        let edition = self.release.version().edition();
        command
            .extend((edition != Edition::Java).then(|| format!(" {}", Setting::Edition(edition))));
        for (setting, value) in settings {
            command.extend(value.map(|value| format!(" {setting} {value}")));
        }
        command
    }
}
