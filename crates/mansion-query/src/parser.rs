//! The grammar of queries.

use std::{num::IntErrorKind, ops::Range};

use mansion_layout::{Floor, Version};

use crate::{
    error::QueryError,
    expression::Expression,
    hints,
    loot_names::LootSubject,
    names::Subject,
    term::{Comparison, Term},
    tokens::{Token, tokens},
};

/// The most characters that a query may have.
pub const MAX_LENGTH: usize = 4096;
/// How deep brackets and `not` may nest.
pub const MAX_DEPTH: usize = 64;

const NOT_A_COUNT: &str = "expected a count: a whole number from 0 up";

type Parsed<T = Expression<Term>> = Result<T, QueryError>;

/// Which names a text may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Names {
    All,
    OfPlans,
    /// Those of plans, in an edition whose loot is not known.
    WithoutLoot,
}

impl Names {
    /// All that are known in `version`.
    pub(crate) const fn known_in(version: Version) -> Self {
        if mansion_loot::is_known(version) { Self::All } else { Self::WithoutLoot }
    }
}

fn checked_tokens(text: &str) -> Parsed<Vec<(Token, Range<usize>)>> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        let message = format!("the query is longer than the limit of {MAX_LENGTH} characters");
        return Err(QueryError::whole(message));
    }
    Ok(tokens(text))
}

/// Reads `NAME[@FLOOR]`.
pub(crate) fn parse_count(text: &str, names: Names) -> Parsed<(Subject, Option<Floor>)> {
    let mut parser = Parser { text, rest: &checked_tokens(text)?, names };
    let count = parser.count()?;
    if !parser.rest.is_empty() {
        return Err(parser.mistake("only a name and a floor can be counted, as in `secret@3`"));
    }
    Ok(count)
}

pub(crate) fn parse(text: &str, names: Names) -> Parsed {
    let tokens = checked_tokens(text)?;
    if tokens.is_empty() {
        return Err(QueryError::whole("the query is empty: name a room, such as `lava`".into()));
    }
    let mut parser = Parser { text, rest: &tokens, names };
    let expression = parser.any(0)?;
    match parser.rest.first() {
        None => Ok(expression),
        Some((Token::Close, _)) => Err(parser.mistake("this bracket was never opened")),
        Some(_) => Err(parser.mistake("join the terms of a query with `and` or `or`")),
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a [(Token, Range<usize>)],
    names: Names,
}

impl Parser<'_> {
    /// The next token's bytes, or the end of the text.
    fn span(&self) -> Range<usize> {
        self.rest.first().map_or(self.text.len()..self.text.len(), |(_, span)| span.clone())
    }

    fn mistake(&self, message: impl Into<String>) -> QueryError {
        QueryError::at(self.text, self.span(), message.into())
    }

    fn take(&mut self, wanted: Token) -> Option<Range<usize>> {
        let ((_, span), rest) = self.rest.split_first().filter(|(next, _)| next.0 == wanted)?;
        self.rest = rest;
        Some(span.clone())
    }

    fn joined(
        &mut self,
        joint: Token,
        group: fn(Vec<Expression<Term>>) -> Expression<Term>,
        part: impl Fn(&mut Self) -> Parsed,
    ) -> Parsed {
        let mut parts = vec![part(self)?];
        while self.take(joint).is_some() {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { group(parts) })
    }

    fn any(&mut self, depth: usize) -> Parsed {
        self.joined(Token::Or, Expression::Any, |parser| {
            parser.joined(Token::And, Expression::All, |parser| parser.factor(depth))
        })
    }

    fn factor(&mut self, depth: usize) -> Parsed {
        if depth > MAX_DEPTH {
            return Err(
                self.mistake(format!("the query nests deeper than the limit of {MAX_DEPTH}"))
            );
        }
        if self.take(Token::Not).is_some() {
            return Ok(self.factor(depth + 1)?.negated());
        }
        if self.take(Token::Open).is_none() {
            return self.term().map(Expression::Leaf);
        }
        let inner = self.any(depth + 1)?;
        let closed = self.take(Token::Close).map(|_| inner);
        closed.ok_or_else(|| self.mistake("expected `and`, `or` or a closing bracket"))
    }

    fn count(&mut self) -> Parsed<(Subject, Option<Floor>)> {
        let subject = self.subject()?;
        let floor = match self.take(Token::At) {
            Some(at) if subject == Subject::Floors => {
                let message = "`floors` counts a mansion's floors, so it takes no `@`";
                return Err(QueryError::at(self.text, at, message.into()));
            }
            Some(_) => Some(self.word("a mansion has only floors 1, 2 and 3", |word| {
                Floor::from_number(word.parse().ok()?)
            })?),
            None => None,
        };
        Ok((subject, floor))
    }

    fn term(&mut self) -> Parsed<Term> {
        let (subject, floor) = self.count()?;
        let Some(&(token @ Token::Compare(comparison), _)) = self.rest.first() else {
            return Ok(Term { subject, floor, comparison: Comparison::AtLeast, number: 1 });
        };
        self.take(token);
        let number = self.word(NOT_A_COUNT, |word| {
            match word.parse() {
                // No mansion comes near, so every larger number means the same.
                Err::<u32, _>(error) if *error.kind() == IntErrorKind::PosOverflow => {
                    Some(u32::MAX)
                }
                number => number.ok(),
            }
        })?;
        if &self.text[self.span()] == "." {
            return Err(self.mistake(NOT_A_COUNT));
        }
        if matches!(self.rest.first(), Some((Token::At, _))) {
            return Err(self.mistake("the floor goes before the comparison, as in `secret@3>=2`"));
        }
        Ok(Term { subject, floor, comparison, number })
    }

    fn word<T>(&mut self, otherwise: &str, read: impl Fn(&str) -> Option<T>) -> Parsed<T> {
        let value = read(&self.text[self.span()]).ok_or_else(|| self.mistake(otherwise))?;
        self.take(Token::Word);
        Ok(value)
    }

    /// The bytes of all the words up to the next sign or keyword.
    fn words(&mut self) -> Option<Range<usize>> {
        let mut span = self.take(Token::Word)?;
        while let Some(word) = self.take(Token::Word) {
            span.end = word.end;
        }
        Some(span)
    }

    fn subject(&mut self) -> Parsed<Subject> {
        let Some(span) = self.words() else {
            return Err(self.mistake("expected a name, such as `lava`; `mansion rooms` lists them"));
        };
        let subject = Subject::named(&self.text[span.clone()])
            .or_else(|| self.name_with_and(span.start))
            .ok_or_else(|| hints::unknown_name(self.text, span.clone()))?;
        let message = match subject.loot() {
            Some(LootSubject::Book(book, Some(level)))
                if !(1..=book.max_level()).contains(&level) =>
            {
                match book.max_level() {
                    1 => format!("{} has only level 1", book.name()),
                    most => format!("{} has the levels 1 to {most}", book.name()),
                }
            }
            Some(loot) if self.names == Names::OfPlans => format!(
                "a floor plan alone can't tell `{}`: read this query as an `AnyQuery`",
                loot.name()
            ),
            Some(loot) if self.names == Names::WithoutLoot => format!(
                "`{}` is loot, and we don't know how Bedrock Edition fills its chests and cells: \
                 ask for rooms, `loot-chest` or `allay-cell`",
                loot.name()
            ),
            _ => return Ok(subject),
        };
        Err(QueryError::at(self.text, span, message))
    }

    /// Reads on through an `and` that is part of a name, as in `Melon and Pumpkin Farm`.
    fn name_with_and(&mut self, start: usize) -> Option<Subject> {
        self.take(Token::And)?;
        Subject::named(&self.text[start..self.words()?.end])
    }
}
