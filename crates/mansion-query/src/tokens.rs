//! A query's text as words and signs.

use std::ops::Range;

use winnow::{
    LocatingSlice, Parser,
    combinator::{alt, preceded, repeat},
    error::EmptyError,
    token::{any, one_of, take_while},
};

use crate::term::Comparison;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    /// Part of a name, or a number.
    Word,
    And,
    Or,
    Not,
    Open,
    Close,
    At,
    Compare(Comparison),
    /// A character that has no meaning in a query.
    Stray,
}

type Input<'a> = LocatingSlice<&'a str>;

/// Quotes come along from shells that keep them, and the byte-order mark from files.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || "\"'“”‘’\u{FEFF}".contains(c)
}

fn word(input: &mut Input<'_>) -> Result<Token, EmptyError> {
    let word =
        take_while(1.., |c: char| c.is_alphanumeric() || "_-×:".contains(c)).parse_next(input)?;
    Ok(match word.to_lowercase().as_str() {
        "and" => Token::And,
        "or" => Token::Or,
        "not" => Token::Not,
        _ => Token::Word,
    })
}

fn comparison(input: &mut Input<'_>) -> Result<Comparison, EmptyError> {
    alt((
        alt((">=", "=>", "≥")).value(Comparison::AtLeast),
        alt(("<=", "=<", "≤")).value(Comparison::AtMost),
        alt(("!=", "<>", "≠")).value(Comparison::NotEqual),
        alt(("==", "=")).value(Comparison::Equal),
        '<'.value(Comparison::Less),
        '>'.value(Comparison::Greater),
    ))
    .parse_next(input)
}

fn token(input: &mut Input<'_>) -> Result<Token, EmptyError> {
    alt((
        word,
        comparison.map(Token::Compare),
        alt(("&&", "&")).value(Token::And),
        alt(("||", "|")).value(Token::Or),
        '!'.value(Token::Not),
        one_of(['(', '[']).value(Token::Open),
        one_of([')', ']']).value(Token::Close),
        '@'.value(Token::At),
        any.value(Token::Stray),
    ))
    .parse_next(input)
}

/// Every token of `text`, with its bytes.
pub(crate) fn tokens(text: &str) -> Vec<(Token, Range<usize>)> {
    repeat(0.., preceded(take_while(0.., is_filler), token.with_span()))
        .parse_next(&mut LocatingSlice::new(text))
        .unwrap_or_default()
}
