//! Cuts a text into tokens. It knows no words and no names, so every reader can start from it.

use std::ops::Range;

use notation::examples::fold;

use super::signs::{LIGATURES, command, command_name, raised_digit, usual};
use crate::data::FLOAT_SCALE;

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    /// Its bytes in the text.
    pub span: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// An English word or a name: a letter, and then letters, digits and `_`.
    Word(String),
    /// One character of a script that has no spaces, such as Chinese.
    Character(char),
    Number(i128),
    /// Times [`FLOAT_SCALE`].
    Decimal(i128),
    /// What stands between quotes or backticks.
    Quoted(String),
    /// In its plain form: `<=` and `\le` are both `≤`.
    Sign(char),
    /// A reader has used it, and no pattern but a gap matches it.
    Used,
}

pub fn tokens(text: &str) -> Vec<Token> {
    let mut all = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        if raised_digit(first).is_some() {
            all.push(Token { kind: Kind::Sign('^'), span: at..at });
        }
        let (kind, length) = token_at(&text[at..], first, text[..at].chars().next_back());
        if kind != Kind::Sign(' ') {
            all.push(Token { kind, span: at..at + length });
        }
        at += length;
    }
    all
}

fn token_at(text: &str, first: char, before: Option<char>) -> (Kind, usize) {
    if first.is_whitespace() {
        return (Kind::Sign(' '), first.len_utf8());
    }
    if first.is_ascii_alphabetic() {
        return word(text);
    }
    if first.is_ascii_digit() {
        return number(text);
    }
    if raised_digit(first).is_some() {
        return exponent(text);
    }
    if first.is_alphabetic() && first != 'Σ' {
        return (Kind::Character(first), first.len_utf8());
    }
    if let Some((content, length)) = quoted(text, before) {
        return (Kind::Quoted(content), length);
    }
    if let Some((sign, length)) = ligature(text) {
        return (Kind::Sign(sign), length);
    }
    if let Some(name) = text.strip_prefix('\\').map(command_name)
        && let Some(meaning) = command(name)
    {
        let kind = tokens(meaning).pop().map_or(Kind::Sign(' '), |token| token.kind);
        return (kind, 1 + name.len());
    }
    let sign = match usual(first).map(fold) {
        // The dash of prose is no minus.
        _ if first == '—' => first,
        None | Some('$') => ' ',
        Some('×') => '*',
        Some('Σ') => '∑',
        Some('〜') => '~',
        Some(sign) => sign,
    };
    (Kind::Sign(sign), first.len_utf8())
}

/// The sign that the first characters make together, also in full width, and their length.
fn ligature(text: &str) -> Option<(char, usize)> {
    LIGATURES.iter().find_map(|(typed, sign)| {
        let mut rest = text.chars();
        // Two Chinese full stops are no range.
        let mut is_next = |wanted| rest.next().is_some_and(|c| c != '。' && fold(c) == wanted);
        typed.chars().all(&mut is_next).then(|| (*sign, text.len() - rest.as_str().len()))
    })
}

fn run(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

fn word(text: &str) -> (Kind, usize) {
    let word = run(text, |c| c.is_ascii_alphanumeric() || c == '_');
    (Kind::Word(word.into()), word.len())
}

fn exponent(text: &str) -> (Kind, usize) {
    let raised = run(text, |c| raised_digit(c).is_some());
    let digits = raised.chars().filter_map(raised_digit);
    let value = digits.fold(0_i128, |sum, it| sum.saturating_mul(10).saturating_add(it as i128));
    (Kind::Number(value), raised.len())
}

/// Such as `7`, `0.5`, `1e9` or `100,000`. One that is too large is a word.
fn number(text: &str) -> (Kind, usize) {
    let digits = |from: usize| run(&text[from..], |c| c.is_ascii_digit()).len();
    let mut end = digits(0);
    while digits(0) <= 3 && text[end..].starts_with(",000") && digits(end + 1) == 3 {
        end += 4;
    }
    let whole = end;
    for mark in ['.', 'e'] {
        if text[end..].starts_with(mark) && digits(end + 1) > 0 {
            end += 1 + digits(end + 1);
        }
    }
    let written = text[..end].replace(',', "");
    let kind = match (written.parse::<i128>(), written.parse::<f64>()) {
        (Ok(integer), _) => Kind::Number(integer),
        (_, Ok(value)) if end > whole && value.fract() == 0.0 => Kind::Number(value as i128),
        (_, Ok(value)) if end > whole => {
            Kind::Decimal((value * FLOAT_SCALE as f64).round() as i128)
        }
        _ => Kind::Word(written),
    };
    (kind, end)
}

/// What is between the quotes at the start of `text`, and the length with them.
fn quoted(text: &str, before: Option<char>) -> Option<(String, usize)> {
    let mut characters = text.char_indices();
    let quote = fold(characters.next()?.1);
    if !matches!(quote, '"' | '\'' | '`') {
        return None;
    }
    let (start, first) = characters.next()?;
    let follows_word = before.is_some_and(|c| c.is_ascii_alphanumeric());
    let (end, closer) = characters.find(|(_, c)| fold(*c) == quote)?;
    // The apostrophe in "0's", "don't" and "the players' names" opens nothing.
    if quote == '\'' && follows_word && (first == 's' || end > start + first.len_utf8()) {
        return None;
    }
    let content = text[start..end].replace("\\n", "\n").replace("\\t", "\t").replace("\\\\", "\\");
    Some((content, end + closer.len_utf8()))
}
