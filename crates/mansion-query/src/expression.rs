//! Terms joined by `and` and `or`.

use crate::term::Term;

/// A query's structure. `not` has been pushed into the terms.
#[derive(Clone, Debug)]
pub(crate) enum Expression<T> {
    Leaf(T),
    All(Vec<Self>),
    Any(Vec<Self>),
}

impl<T> Expression<T> {
    pub(crate) fn map<U>(&self, change: &impl Fn(&T) -> U) -> Expression<U> {
        let each = |parts: &[Self]| parts.iter().map(|part| part.map(change)).collect();
        match self {
            Self::Leaf(leaf) => Expression::Leaf(change(leaf)),
            Self::All(parts) => Expression::All(each(parts)),
            Self::Any(parts) => Expression::Any(each(parts)),
        }
    }

    pub(crate) fn leaves(&self) -> Vec<&T> {
        match self {
            Self::Leaf(leaf) => vec![leaf],
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::leaves).collect(),
        }
    }

    /// The truth of the whole, if the leaves that `truth` knows settle it.
    #[inline(always)]
    pub(crate) fn decide(&self, truth: &impl Fn(&T) -> Option<bool>) -> Option<bool> {
        match self {
            Self::Leaf(leaf) => truth(leaf),
            Self::All(parts) => Self::decide_group(parts, false, truth),
            Self::Any(parts) => Self::decide_group(parts, true, truth),
        }
    }

    /// One part that is `decisive` settles the group.
    fn decide_group(
        parts: &[Self],
        decisive: bool,
        truth: &impl Fn(&T) -> Option<bool>,
    ) -> Option<bool> {
        let mut answer = Some(!decisive);
        for part in parts {
            match part.decide(truth) {
                Some(known) if known == decisive => return Some(decisive),
                Some(_) => {}
                None => answer = None,
            }
        }
        answer
    }
}

impl Expression<Term> {
    pub(crate) fn negated(self) -> Self {
        let each = |parts: Vec<Self>| parts.into_iter().map(Self::negated).collect();
        match self {
            Self::Leaf(term) => Self::Leaf(term.negated()),
            Self::All(parts) => Self::Any(each(parts)),
            Self::Any(parts) => Self::All(each(parts)),
        }
    }
}

/// The same text for queries that differ only in spelling.
impl std::fmt::Display for Expression<Term> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (parts, joint) = match self {
            Self::Leaf(term) if term.negated().is_plain() => {
                return write!(f, "not {}", term.negated());
            }
            Self::Leaf(term) => return term.fmt(f),
            Self::All(parts) => (parts, " and "),
            Self::Any(parts) => (parts, " or "),
        };
        let text = |part: &Self| match (self, part) {
            (Self::All(_), Self::Any(_)) => format!("({part})"),
            _ => part.to_string(),
        };
        f.write_str(&parts.iter().map(text).collect::<Vec<_>>().join(joint))
    }
}
