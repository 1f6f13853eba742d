//! Links to seed maps, which is how players share a world. Nothing is fetched.

use mansion_base::{text, wording::Setting};
use mansion_world::{Dimension, WorldType};

use super::{position::Position, release::Release};
use crate::Error;

/// The settings in a link such as `https://…/seed-map#seed=272&platform=java_1_21_4&x=583&z=4135`.
pub(crate) struct Link(Vec<(String, String)>);

impl Link {
    /// The link in `text`, if it is one. Chat programs put `<` and `>` around it.
    pub fn find(text: &str) -> Option<Self> {
        let text = text.trim().trim_matches(['<', '>', '"', '\'']).replace("&amp;", "&");
        let lists = text.split(['#', '?']).skip(1);
        let pairs = lists.flat_map(|list| form_urlencoded::parse(list.as_bytes()));
        let link = Self(pairs.map(|(key, value)| (key.to_lowercase(), value.into())).collect());
        let is_address = ["http://", "https://"].iter().any(|scheme| text.starts_with(scheme));
        (is_address || link.get("seed").is_some()).then_some(link)
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|pair| pair.0 == key).map(|pair| pair.1.as_str())
    }

    fn platform(&self) -> Option<String> {
        ["platform", "version", "mc"]
            .into_iter()
            .find_map(|key| self.get(key))
            .map(str::to_lowercase)
    }

    /// The seed's text. A link to another edition's map is refused.
    pub fn seed(&self) -> Result<&str, Error> {
        let edition = [self.platform(), self.get("edition").map(str::to_lowercase)];
        if edition.iter().flatten().any(|name| name.contains("bedrock")) {
            return Err(super::from_bedrock("link"));
        }
        self.get("seed").ok_or_else(|| {
            Error::new("that link has no `seed=` in it: give the seed itself, or a seed map's link")
        })
    }

    /// The platform names the first of a run of releases, and ends in `_lb` for large biomes.
    pub fn release(&self) -> Result<Option<Release>, Error> {
        let Some(platform) = self.platform() else { return Ok(None) };
        let release = platform.trim_end_matches("_lb").parse().map_err(|_| {
            let cause = format!("the link's version, {platform:?}, is no release that we know");
            Error::new(text![cause, ": name the version with ", Setting::Version])
        })?;
        Ok(Some(release))
    }

    pub fn world_type(&self) -> Option<WorldType> {
        self.platform()?.ends_with("_lb").then_some(WorldType::LargeBiomes)
    }

    /// The middle of the map.
    pub fn position(&self) -> Option<Position> {
        let dimension = match self.get("dimension").map(str::to_lowercase).as_deref() {
            Some("nether") => Dimension::Nether,
            Some("end") => Dimension::End,
            _ => Dimension::Overworld,
        };
        Position::new(self.get("x")?.parse().ok()?, self.get("z")?.parse().ok()?, dimension).ok()
    }
}
