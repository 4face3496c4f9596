//! What the tokens of a line stand for. A name such as `digits` may also be a word, so a line has
//! several readings, and the grammar takes the first that makes sense.

use crate::words::{Kind, Notion, Text};

/// Enough for every real line, and few enough to try them all.
const MAX_READINGS: usize = 64;
const OF_BITS: &str = "1 (串|字符串|序列|数组|矩阵)";

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Name(String),
    Number(i128),
    /// Times `FLOAT_SCALE`.
    Decimal(i128),
    Quoted(String),
    Sign(char),
    Word(Notion),
}

/// What some of a line's tokens may stand for, and how many of them those are.
pub type Choice = (Vec<Token>, usize);

/// Every way through a line of this length. `choices` gives those at a place, the likeliest first.
pub fn readings(length: usize, choices: &dyn Fn(usize) -> Vec<Choice>) -> Vec<Vec<Token>> {
    let mut done = Vec::new();
    let mut open = vec![(Vec::new(), 0)];
    let mut forks = 0;
    while let Some((mut tokens, mut at)) = open.pop() {
        while at < length {
            let mut choices = choices(at).into_iter();
            let Some((first, taken)) = choices.next() else { break };
            for (other, taken) in choices.take(MAX_READINGS - forks) {
                open.push(([&tokens[..], &other].concat(), at + taken));
                forks += 1;
            }
            tokens.extend(first);
            at += taken;
        }
        if at >= length {
            done.push(tokens);
        }
    }
    done
}

/// A line, with what decides between a name and a word.
pub struct Vocabulary<'a> {
    pub line: &'a Text,
    pub is_name: &'a dyn Fn(&str) -> bool,
    /// Whether `a` may be the English word.
    pub has_article: bool,
}

impl Vocabulary<'_> {
    pub fn readings(&self) -> Vec<Vec<Token>> {
        readings(self.line.len(), &|at| self.choices(at))
    }

    pub fn choices(&self, at: usize) -> Vec<Choice> {
        let rest = self.line.slice(at..);
        let one = |token: Token| vec![(vec![token], 1)];
        let phrase =
            || rest.leading_notion().map(|(word, length)| (vec![Token::Word(word)], length));
        match &rest.tokens()[0].kind {
            Kind::Used => vec![(Vec::new(), 1)],
            Kind::Quoted(text) => one(Token::Quoted(text.clone())),
            Kind::Decimal(scaled) => one(Token::Decimal(*scaled)),
            // The `01` of "a 01 string" is no number.
            Kind::Number(1) if rest.written().starts_with('0') && rest.starts_with(OF_BITS) => {
                vec![(vec![Token::Word(Notion::Binary)], 1 + usize::from(rest.starts_with("1 串")))]
            }
            Kind::Number(number) => vec![phrase().unwrap_or((vec![Token::Number(*number)], 1))],
            Kind::Character(_) => Vec::from_iter(phrase()),
            Kind::Word(name) => self.after_number(at, name).unwrap_or_else(|| self.word(at, name)),
            Kind::Sign('\'') if rest.starts_with("' {joined} s") => vec![(Vec::new(), 2)],
            Kind::Sign('.')
                if rest.written().starts_with('.') && rest.starts_with(". {joined} {word}") =>
            {
                one(Token::Sign('.'))
            }
            Kind::Sign(sign) => one(Token::Sign(match sign {
                '.' => ';',
                '{' => '(',
                '}' => ')',
                '…' => '~',
                _ => *sign,
            })),
        }
    }

    /// The `x` of `5 x 10^4`, or the `n` of `2n`.
    fn after_number(&self, at: usize, name: &str) -> Option<Vec<Choice>> {
        let from_number = self.line.slice(at.checked_sub(1)?..);
        if from_number.starts_with("{number} x 10") {
            return Some(vec![(vec![Token::Sign('*')], 1)]);
        }
        if name == "x10" && from_number.starts_with("{number}") {
            return Some(vec![(vec![Token::Sign('*'), Token::Number(10)], 1)]);
        }
        from_number
            .starts_with("{number} {joined}")
            .then(|| as_factors(&from_number, self.word(at, name)))
    }

    fn word(&self, at: usize, name: &str) -> Vec<Choice> {
        let rest = self.line.slice(at..);
        // In `start_i+1`, all of `i+1` was the subscript.
        if name.len() > 1
            && name.ends_with(['i', 'j'])
            && let Some(shifted) = rest.at_start("{word} {joined} ('+'|-) {joined} 1")
            && (self.is_name)(shifted.text.written())
        {
            return vec![(vec![Token::Name(shifted.text.written().into())], 3)];
        }
        let as_name = (vec![Token::Name(name.into())], 1);
        let phrase = rest
            .leading_notion()
            .filter(|(_, length)| self.has_article || name.len() > 1 || *length > 1);
        let Some((word, length)) = phrase else {
            let number = rest.slice(..1).number().filter(|_| !(self.is_name)(name));
            return vec![number.map_or(as_name, |number| (vec![Token::Number(number)], 1))];
        };
        let as_word = (vec![Token::Word(word)], length);
        let is_code = rest.starts_with("{word} {joined} ([|'('|. {joined} {word})")
            || at > 0 && self.line.slice(at - 1..).starts_with("(.|[) {joined}");
        if is_code || (self.is_name)(name) { vec![as_name, as_word] } else { vec![as_word] }
    }
}

/// The choices for what is joined to the number that `text` starts with. `2n` may be a product, or
/// a power that was copied.
pub fn as_factors(text: &Text, choices: Vec<Choice>) -> Vec<Choice> {
    let signs = if text.starts_with("2") { "*^" } else { "*" };
    let after = |sign: char| {
        choices
            .iter()
            .map(move |(tokens, length)| ([&[Token::Sign(sign)], &tokens[..]].concat(), *length))
    };
    signs.chars().flat_map(after).collect()
}

/// The place of the bracket that closes the one at `open`.
pub fn closer(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().skip(open) {
        match token {
            Token::Sign('(' | '[') => depth += 1,
            Token::Sign(')' | ']') => depth -= 1,
            _ => {}
        }
        if depth <= 0 {
            return (at > open).then_some(at);
        }
    }
    None
}

pub fn is_relation(token: &Token) -> bool {
    matches!(token, Token::Sign('<' | '≤' | '>' | '≥' | '=' | '≠' | '∈'))
}
