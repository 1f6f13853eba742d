//! What a reader needs to cite a report and to make it again.

use mansion_base::{Edition, Version, wording::counted};
use mansion_stats::Method;

/// Where a report's figures come from, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Citation {
    /// Such as `mansion 0.2.0`.
    pub program: &'static str,
    /// Such as `Minecraft Java Edition 26.3`.
    pub game: String,
    /// Such as `the first 100,000 mansions of standard sample 0`.
    pub method: String,
    /// The command that writes the same bytes again.
    pub command: String,
}

impl Citation {
    /// The citation for figures of `version` that are got by `method`.
    pub fn new(version: Version, method: Method, has_pictures: bool) -> Self {
        let (method, flags) = match method {
            Method::Sampled { sample, mansions } => (
                format!("the first {} of standard sample {sample}", counted(mansions, "mansion")),
                format!("--mansions {mansions} --sample {sample}"),
            ),
            _ => (
                "exact sums over every floor plan, for ideally random draws".into(),
                "--exact".into(),
            ),
        };
        let edition = match version.edition() {
            Edition::Java => String::new(),
            other => format!(" --edition {}", other.id()),
        };
        let pictures = if has_pictures { "" } else { " --no-images" };
        Self {
            program: concat!("mansion ", env!("CARGO_PKG_VERSION")),
            game: format!("Minecraft {}", version.label()),
            method,
            command: format!("mansion report{edition} --mc {version} {flags}{pictures}"),
        }
    }
}
