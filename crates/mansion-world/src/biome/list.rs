//! Biomes as a pack's files name them: in a tag's file, or in a field of a structure or a set.

use crate::{
    SetFault,
    json::{Field, qualified},
};

/// A biome or a tag that a file names.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub id: String,
    pub is_tag: bool,
    /// Whether it spoils the list if there is no such biome or tag.
    pub is_required: bool,
    /// The path of the field that names it.
    pub field: String,
}

impl Member {
    /// From an id, with `#` before a tag's.
    pub fn named(name: &str) -> Self {
        let tag = name.strip_prefix('#');
        let id = qualified(tag.unwrap_or(name));
        Self { id, is_tag: tag.is_some(), is_required: true, field: String::new() }
    }

    fn read(field: &Field) -> Result<Self, SetFault> {
        let name = field.id_or_tag("a biome's id, or # and a tag's id")?;
        Ok(Self { field: field.path.clone(), ..Self::named(name) })
    }

    /// Reads a field that holds one biome, one tag, or a list of biomes.
    pub fn read_all(field: &Field) -> Result<Vec<Self>, SetFault> {
        if field.is_text() {
            return Ok(vec![Self::read(field)?]);
        }
        let biome = |item: Field| {
            item.id("a biome's id, as only a tag's own file can list tags")?;
            Self::read(&item)
        };
        field.list("a biome's id, a list of them, or # and a tag's id")?.map(biome).collect()
    }
}

/// What one file adds to a tag.
#[derive(Clone, Debug)]
pub(crate) struct TagFile {
    /// Whether it first empties the tag.
    pub replaces: bool,
    pub members: Vec<Member>,
}

#[cfg(feature = "files")]
impl TagFile {
    pub fn parse(text: &str) -> Result<Self, SetFault> {
        let value = crate::json::parse(text).map_err(|it| SetFault::Syntax(it.to_string()))?;
        let root = Field::root(&value);
        let member = |item: Field| {
            if !item.value.is_some_and(serde_json::Value::is_object) {
                return Member::read(&item);
            }
            let is_required = item.get("required").or(true, Field::boolean)?;
            Ok(Member { is_required, ..Member::read(&item.get("id"))? })
        };
        let values = root.get("values");
        let members = values.list("a list of biomes and tags")?.map(member);
        let replaces = root.get("replace").or(false, Field::boolean)?;
        Ok(Self { replaces, members: members.collect::<Result<_, _>>()? })
    }
}
