//! Links to seed maps, which is how players share a world. Nothing is fetched.

use mansion_base::{Edition, VersionName};
use mansion_world::{Dimension, WorldType};

use super::{position::Position, release::unknown_version};
use crate::{Error, Options};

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

    /// The seed's text.
    pub fn seed(&self) -> Result<&str, Error> {
        self.get("seed").ok_or_else(|| {
            Error::new("that link has no `seed=` in it: give the seed itself, or a seed map's link")
        })
    }

    /// `options`, with what they leave open taken from the link.
    ///
    /// The platform names an edition and the first of a run of its releases, and ends in `_lb` for
    /// large biomes. It says nothing of the other edition. Our own page has `type` and `salt`.
    pub fn fill_in(&self, options: &Options) -> Result<Options, Error> {
        let platform = self.platform().unwrap_or_default();
        let name = VersionName::new(platform.trim_end_matches("_lb"));
        let named = self.get("edition").map(str::parse::<Edition>).transpose()?;
        let own_edition = name.edition().or(named).unwrap_or_default();
        let edition = options.named_edition().unwrap_or(own_edition);
        let mut options = Options { edition: Some(edition), ..options.clone() };
        if edition != own_edition {
            return Ok(options);
        }
        let large_biomes = platform.ends_with("_lb").then_some(WorldType::LargeBiomes);
        let world_type = self.get("type").and_then(|name| super::world_type(name).ok());
        options.world_type = options.world_type.or(large_biomes).or(world_type);
        options.salt = options.salt.or(self.get("salt").map(super::salt).transpose()?);
        let names_version = !platform.is_empty() && platform.parse::<Edition>().is_err();
        if options.release.is_none() && names_version {
            name.in_edition(edition).map_err(|_| unknown_version("link", &platform))?;
            options.release = Some(name);
        }
        Ok(options)
    }

    /// The middle of the map, or the place that our own page was looking at or from.
    pub fn position(&self) -> Option<Position> {
        if let Some(place) = self.get("at").or(self.get("near")) {
            return place.parse().ok();
        }
        let dimension = match self.get("dimension").map(str::to_lowercase).as_deref() {
            Some("nether") => Dimension::Nether,
            Some("end") => Dimension::End,
            _ => Dimension::Overworld,
        };
        Position::new(self.get("x")?.parse().ok()?, self.get("z")?.parse().ok()?, dimension).ok()
    }
}
