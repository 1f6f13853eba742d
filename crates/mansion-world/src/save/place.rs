//! A folder that knows the folders around it.

use std::{
    path::{Component, Path},
    sync::Arc,
};

use mansion_save::{Files, Folder, SubFolder};

/// A folder on disk, in a zip or in memory. A save's server, its sibling worlds and its players'
/// names all lie outside the save itself.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub files: Arc<dyn Files>,
    /// The folder's own name.
    pub name: String,
    parent: Option<Arc<Place>>,
}

impl Place {
    /// The root of `files`, around which nothing is known.
    pub fn root(files: Arc<dyn Files>) -> Self {
        let name = own_name(&files.name(""));
        Self { files, name, parent: None }
    }

    pub fn on_disk(path: &Path) -> Self {
        /// From the deepest folder of a save up to its server's.
        const LEVELS_KNOWN: u32 = 8;
        Self::with_ancestors(path, LEVELS_KNOWN)
    }

    /// Ancestors are spelled as `path` is for as long as that can be done, so that messages name
    /// files as the player would.
    fn with_ancestors(path: &Path, levels: u32) -> Self {
        let files = Arc::new(Folder::new(path));
        let spelled = match path.components().next_back() {
            Some(Component::Normal(_)) => path.to_owned(),
            _ => files.name("").canonicalize().unwrap_or_default(),
        };
        let parent = spelled.parent().filter(|_| levels > 0);
        let parent = parent.map(|parent| Arc::new(Self::with_ancestors(parent, levels - 1)));
        Self { files, name: own_name(&spelled), parent }
    }

    pub fn parent(&self) -> Option<&Self> {
        self.parent.as_deref()
    }

    /// This folder, the one around it, and so on.
    pub fn ancestors(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |place| place.parent())
    }

    pub fn child(&self, name: &str) -> Self {
        let files = Arc::new(SubFolder::new(self.files.clone(), name));
        Self { files, name: name.to_owned(), parent: Some(Arc::new(self.clone())) }
    }

    /// The folders in this one, but for hidden ones.
    pub fn children(&self) -> Vec<Self> {
        let entries = self.files.list("").unwrap_or_default().into_iter();
        entries
            .filter(|it| it.is_folder && !it.is_hidden())
            .map(|entry| self.child(&entry.name))
            .collect()
    }

    /// The folder at a relative path as a server's settings give it, with either kind of slash.
    pub fn follow(&self, path: &str) -> Option<Self> {
        path.split(['/', '\\']).try_fold(self.clone(), |place, part| match part {
            "" | "." => Some(place),
            ".." => place.parent().cloned(),
            name => place.files.has(name).then(|| place.child(name)),
        })
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        let entries = self.files.list("").unwrap_or_default();
        entries.iter().any(|entry| names.contains(&entry.name.as_str()))
    }

    pub fn is(&self, other: &Self) -> bool {
        let resolved = |place: &Self| {
            let name = place.files.name("");
            name.canonicalize().unwrap_or(name)
        };
        resolved(self) == resolved(other)
    }
}

fn own_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
