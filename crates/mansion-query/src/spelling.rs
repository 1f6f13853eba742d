//! Names as people type them.

/// The share of its letters that a slip must have right to be taken for a name.
const LEAST_LIKENESS: f64 = 0.6;
/// More suggestions than this are a list, and no help.
const MOST_SUGGESTIONS: usize = 6;

/// Something that has a usual name, and perhaps others.
pub(crate) trait Spelled: Copy {
    /// Every way to write it, the usual one first.
    fn spellings(self) -> Vec<String>;
}

/// A name with letter case, separators and a last word "room" taken away.
fn essence(name: &str) -> String {
    let letters: String =
        name.to_lowercase().replace('×', "x").chars().filter(|c| c.is_alphanumeric()).collect();
    let bare = letters.strip_suffix("rooms").or(letters.strip_suffix("room"));
    bare.filter(|bare| !bare.is_empty()).unwrap_or(&letters).to_owned()
}

/// The first of `things` that is called `name`, in the singular or the plural.
pub(crate) fn find<T: Spelled>(mut things: impl Iterator<Item = T>, name: &str) -> Option<T> {
    let typed = essence(name);
    let is_typed = |known: &String| {
        let known = essence(known);
        typed == known || typed.strip_suffix('s') == Some(&known)
    };
    things.find(|thing| thing.spellings().iter().any(is_typed))
}

/// Those of `things` whose usual name has `name` in it, or else the one that it is most like, if
/// any.
pub(crate) fn nearest<T: Spelled>(things: impl Iterator<Item = T>, name: &str) -> Vec<T> {
    let typed = essence(name);
    let (mut wholes, mut best) = (Vec::new(), (LEAST_LIKENESS, None));
    for thing in things {
        let spellings: Vec<_> = thing.spellings().iter().map(|known| essence(known)).collect();
        if typed.len() > 2 && spellings[0].contains(&typed) {
            wholes.push(thing);
        }
        for known in spellings {
            let likeness = strsim::normalized_damerau_levenshtein(&typed, &known);
            if likeness >= best.0 {
                best = (likeness, Some(thing));
            }
        }
    }
    wholes.truncate(MOST_SUGGESTIONS);
    if wholes.is_empty() { best.1.into_iter().collect() } else { wholes }
}
