//! A mistake in a query, and where it is.

use std::{fmt, ops::Range};

/// The text is not a query. It displays as the mistake, then the text with the place marked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct QueryError {
    message: String,
    span: Option<Range<usize>>,
    suggestions: Vec<String>,
    /// The text before the mistake, the mistake itself, and the text after it.
    excerpt: Option<Box<[String; 3]>>,
}

impl QueryError {
    /// How many characters are shown of each part of the excerpt.
    const SHOWN: usize = 26;

    pub(crate) fn whole(message: String) -> Self {
        Self { message, span: None, suggestions: Vec::new(), excerpt: None }
    }

    pub(crate) fn at(text: &str, span: Range<usize>, message: String) -> Self {
        let shown = |part: &str, skipped: usize| -> String {
            let visible = |c: char| if c.is_control() { ' ' } else { c };
            part.chars().skip(skipped).take(Self::SHOWN).map(visible).collect()
        };
        let before = &text[..span.start];
        let before = shown(before, before.chars().count().saturating_sub(Self::SHOWN));
        let after = shown(&text[span.end..], 0);
        let excerpt = Some(Box::new([before, shown(&text[span.clone()], 0), after]));
        Self { message, span: Some(span), suggestions: Vec::new(), excerpt }
    }

    pub(crate) fn suggesting(self, suggestions: Vec<String>) -> Self {
        Self { suggestions, ..self }
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The bytes of the text that are wrong, unless it is wrong as a whole. The range is empty
    /// where something is missing at the end.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// What may have been meant. Each can take the place of the [`span`](Self::span).
    pub fn suggestions(&self) -> &[String] {
        &self.suggestions
    }
}

impl fmt::Display for QueryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        let Some([before, mistake, after]) = self.excerpt.as_deref() else { return Ok(()) };
        let indent = " ".repeat(before.chars().count());
        let marks = "^".repeat(mistake.chars().count().max(1));
        write!(f, "\n  {before}{mistake}{after}\n  {indent}{marks}")
    }
}
