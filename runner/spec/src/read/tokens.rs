//! Cuts a line into tokens. A name such as `digits` may also be a word, so a line has several
//! readings, and the grammar takes the first that makes sense.

use super::lexicon::{Word, phrase_at};
use crate::data::FLOAT_SCALE;

/// Enough for every real line, and few enough to try them all.
const MAX_READINGS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Name(String),
    Number(i128),
    /// Times [`FLOAT_SCALE`].
    Decimal(i128),
    Quoted(String),
    /// `≤`, `≥` and `≠` stand for their two-character forms too.
    Sign(char),
    Word(Word),
}

/// LaTeX, typographic signs and Chinese punctuation, with their plain forms. Of two that start
/// alike, the longer comes first.
const SPELLINGS: &str = "\\left= \\right= \\leqslant=≤ \\geqslant=≥ \\leqq=≤ \\leq=≤ \\le=≤ \\geq=≥ \\ge=≥ \\lt=< \\gt=> \\neq=≠ \\ne=≠ \
    \\times=* \\cdot=* \\sum=∑ \\min=min \\max=max \\lvert=| \\rvert=| \\sim=~ \\in=∈ \\,= \\{=( \\}=) ≦=≤ ⩽=≤ ≧=≥ ⩾=≥ ×=* ·=* ⋅=* ∗=* \
    −=- –=- ∣=| Σ=∑ （=( ）=) ，=, 、=, 。=; ；=; ：=: ＜=< ＞=> ‘=' ’=' “=\" ”=\" **=^";

/// The line with one spelling for each sign. What is in quotes stays as it is.
pub fn plain(line: &str) -> String {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
    let (mut out, mut rest, mut is_raised) = (String::new(), line.trim(), false);
    while let Some(next) = rest.chars().next() {
        let spelling = SPELLINGS
            .split(' ')
            .filter_map(|pair| pair.split_once('='))
            .find(|(from, _)| rest.starts_with(from));
        let digit = RAISED.chars().position(|raised| raised == next);
        let in_quotes = quoted(rest, out.chars().next_back()).map(|(_, length)| length);
        let length = in_quotes.or(spelling.map(|(from, _)| from.len())).unwrap_or(next.len_utf8());
        match (spelling, digit) {
            _ if in_quotes.is_some() => out += &rest[..length],
            (Some((_, to)), _) => out += to,
            (_, Some(digit)) => out += &format!("{}{digit}", if is_raised { "" } else { "^" }),
            _ if next.is_whitespace() => out.push(' '),
            _ if matches!(next, '$' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}') => {}
            _ => out.push(next),
        }
        (rest, is_raised) = (&rest[length..], digit.is_some());
    }
    out
}

/// What is between the quotes at the start of `text`, and the length with them.
pub fn quoted(text: &str, before: Option<char>) -> Option<(String, usize)> {
    let quote = text.chars().next().filter(|quote| matches!(quote, '"' | '\'' | '`'))?;
    // The apostrophe in "0's" and "node's" opens nothing.
    if text.starts_with("'s") && before.is_some_and(|c| c.is_ascii_alphanumeric()) {
        return None;
    }
    let first = text[1..].chars().next()?;
    let end = 1 + first.len_utf8() + text[1 + first.len_utf8()..].find(quote)?;
    Some((text[1..end].replace("\\n", "\n").replace("\\t", "\t").replace("\\\\", "\\"), end + 1))
}

/// Whether `a` may be the English word. In a stdin line, that has been told apart before.
#[derive(Clone, Copy, PartialEq)]
pub enum Article {
    Possible,
    Never,
}

/// `is_name` says which identifiers stand for something.
pub fn readings(line: &str, is_name: &dyn Fn(&str) -> bool, article: Article) -> Vec<Vec<Token>> {
    let (mut done, mut open) = (Vec::new(), vec![(Vec::new(), 0)]);
    let mut forks = 0;
    while let Some((mut tokens, mut at)) = open.pop() {
        while let Some(start) = line[at..].find(|c| c != ' ') {
            at += start;
            let mut choices =
                choices(&line[at..], line[..at].chars().next_back(), is_name, article).into_iter();
            let Some((first, length)) = choices.next() else { break };
            for (other, length) in choices.take(MAX_READINGS - forks) {
                open.push(([&tokens[..], &other].concat(), at + length));
                forks += 1;
            }
            tokens.extend(first);
            at += length;
        }
        if line[at..].trim().is_empty() {
            done.push(tokens);
        }
    }
    done
}

/// What `text` may start with, and the length of each.
fn choices(
    text: &str,
    before: Option<char>,
    is_name: &dyn Fn(&str) -> bool,
    article: Article,
) -> Vec<(Vec<Token>, usize)> {
    let one = |token: Token, length: usize| vec![(vec![token], length)];
    let run = |belongs: fn(char) -> bool| &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())];
    if let Some((content, length)) = quoted(text, before) {
        return one(Token::Quoted(content), length);
    }
    let signs = [
        ("<=", '≤'),
        (">=", '≥'),
        ("!=", '≠'),
        ("==", '='),
        ("...", '~'),
        ("..", '~'),
        ("&&", ';'),
    ];
    if let Some((spelling, sign)) =
        signs.into_iter().find(|(spelling, _)| text.starts_with(spelling))
    {
        return one(Token::Sign(sign), spelling.len());
    }
    match text.chars().next() {
        Some('0'..='9') => {
            // `2n` may be a product, or a power that was copied.
            let is_two =
                text.starts_with('2') && text[1..].starts_with(|c: char| c.is_ascii_alphabetic());
            number(text)
                .into_iter()
                .chain(is_two.then(|| (vec![Token::Number(2), Token::Sign('^')], 1)))
                .collect()
        }
        Some('\'') if text.starts_with("'s") => vec![(Vec::new(), 2)],
        Some('.') if !text[1..].starts_with(|c: char| c.is_ascii_alphabetic()) => {
            one(Token::Sign(';'), 1)
        }
        Some('{') => one(Token::Sign('('), 1),
        Some('}') => one(Token::Sign(')'), 1),
        Some(sign) if !sign.is_alphabetic() => one(Token::Sign(sign), sign.len_utf8()),
        _ => {
            let name = run(|c| c.is_ascii_alphanumeric() || c == '_');
            let rest = &text[name.len()..];
            // In `start_i+1`, all of `i+1` was the subscript.
            let shift = ["+1", "-1"].into_iter().find(|shift| {
                rest.starts_with(shift) && name.len() > 1 && name.ends_with(['i', 'j'])
            });
            let name = &text[..name.len()
                + shift.filter(|shift| is_name(&format!("{name}{shift}"))).map_or(0, str::len)];
            let as_name = (vec![Token::Name(name.into())], name.len());
            let phrase =
                phrase_at(text).filter(|&(_, length)| length > 1 || article == Article::Possible);
            let as_word = phrase.map(|(word, length)| (vec![Token::Word(word)], length));
            let is_code = rest.starts_with(['[', '('])
                || matches!(before, Some('.' | '['))
                || rest
                    .strip_prefix('.')
                    .is_some_and(|field| field.starts_with(char::is_alphabetic));
            match (
                as_word,
                ["one", "two", "three", "four"]
                    .iter()
                    .position(|word| name.eq_ignore_ascii_case(word)),
            ) {
                (None, Some(index)) if !is_name(name) => {
                    one(Token::Number(index as i128 + 1), name.len())
                }
                (word, _) if name.is_empty() => Vec::from_iter(word),
                (Some(word), _) if is_code || is_name(name) => vec![as_name, word],
                (Some(word), _) => vec![word],
                (None, _) => vec![as_name],
            }
        }
    }
}

/// Such as `7`, `0.5`, `1e9`, `100,000` or, with a product, the start of `2n` and `5 x 10`.
fn number(text: &str) -> Option<(Vec<Token>, usize)> {
    let digits = |from: usize| {
        text.get(from..).map_or(0, |rest| rest.bytes().take_while(u8::is_ascii_digit).count())
    };
    let mut end = digits(0);
    while text[end..].starts_with(',')
        && digits(0) <= 3
        && text[end + 1..].starts_with("000")
        && digits(end + 1) == 3
    {
        end += 4;
    }
    let whole = end;
    for mark in ['.', 'e'] {
        end += if text[end..].starts_with(mark) && digits(end + 1) > 0 {
            1 + digits(end + 1)
        } else {
            0
        };
    }
    let token = match text[..end].replace(',', "") {
        integer if end == whole => Token::Number(integer.parse().ok()?),
        float => match float.parse::<f64>().ok()? {
            value if value.fract() == 0.0 => Token::Number(value as i128),
            value => Token::Decimal((value * FLOAT_SCALE as f64).round() as i128),
        },
    };
    let times = text[end..]
        .trim_start()
        .strip_prefix('x')
        .filter(|rest| rest.trim_start().starts_with("10"));
    let is_product = times.is_some() || text[end..].starts_with(|c: char| c.is_ascii_alphabetic());
    Some((
        [token].into_iter().chain(is_product.then_some(Token::Sign('*'))).collect(),
        times.map_or(end, |rest| text.len() - rest.len()),
    ))
}
