//! Leaves out what limits no value: the ranges of indices, and remarks.

use crate::read::scope::Scope;
use crate::read::tokens::Token::{self, Name, Number, Sign, Word};
use crate::read::tokens::{closer, is_relation};
use crate::words::Notion::*;

impl Scope<'_> {
    pub(super) fn without_asides(&self, tokens: Vec<Token>) -> Vec<Token> {
        let mut tokens = without_repeated_subject(self.without_declared_names(tokens));
        let line = tokens.clone();
        let is_index = |name: &str| {
            let as_subscript = [Sign('['), Name(name.into()), Sign(']')];
            self.is_index(name)
                && (!self.is_variable(name) || line.windows(3).any(|it| it == as_subscript))
        };
        let indices = Indices { scope: self, is_index: &is_index };
        let mut at = 0;
        while at < tokens.len() {
            match indices.aside_in_brackets(&tokens, at) {
                Some(close) => drop(tokens.drain(at..=close)),
                None => at += 1,
            }
        }
        if tokens.first() == Some(&Sign('(')) && closer(&tokens, 0) == Some(tokens.len() - 1) {
            tokens = tokens[1..tokens.len() - 1].to_vec();
        }
        // Japanese puts its premise first, with the word for "if" after it.
        if let Some(then) = tokens.iter().position(|token| *token == Word(Then))
            && indices.ranges_at(&tokens) == then
        {
            tokens.drain(..=then);
        }
        let mut at = 0;
        while at < tokens.len() {
            let length = match &tokens[at..] {
                [Word(For | If), rest @ ..] if indices.ranges_at(rest) > 0 => {
                    1 + indices.ranges_at(rest)
                }
                [Sign(',' | ':') | Word(Filler), rest @ ..] if explains_bars(rest) => {
                    1 + rest.len()
                }
                // As in `1 ≤ a_i ≤ 9, 1 ≤ i ≤ n`.
                [Sign(',' | ';'), rest @ ..] if tokens[..at].contains(&Sign('[')) => {
                    let length = indices.ranges_at(rest);
                    if rest[..length].iter().any(is_relation) { 1 + length } else { 0 }
                }
                // "The graph G" names nothing in the input.
                [Name(name), ..] if at > 0 && tokens[at - 1] == Word(Graph) => {
                    usize::from(self.exactly(name).is_empty())
                }
                _ => 0,
            };
            tokens.drain(at..at + length);
            at += usize::from(length == 0);
        }
        if explains_bars(&tokens) || self.says_only_integers(&tokens) {
            return vec![Word(Numbers)];
        }
        tokens
    }

    /// In `n, m (1 ≤ n, m ≤ 9)` and `n (≤ 9)`, the names only introduce the brackets.
    fn without_declared_names(&self, tokens: Vec<Token>) -> Vec<Token> {
        let Some(open) = tokens.iter().position(|token| *token == Sign('(')) else { return tokens };
        let Some(close) = closer(&tokens, open) else { return tokens };
        let names = &tokens[..open];
        let inside = &tokens[open + 1..close];
        let is_name = |token: &Token| match token {
            Name(name) => self.is_index(name) || !self.exactly(name).is_empty(),
            other => matches!(other, Sign(',' | '[' | ']') | Word(And)),
        };
        let is_last = tokens[close + 1..].iter().all(|token| *token == Sign(';'));
        if !is_last || !names.iter().all(is_name) || !inside.iter().any(is_relation) {
            return tokens;
        }
        if is_relation(&inside[0]) { [names, inside].concat() } else { inside.to_vec() }
    }

    /// "N, Q and t_i are integers" holds even if the layout has `t` as the kind of a query.
    fn says_only_integers(&self, tokens: &[Token]) -> bool {
        let is_verb = |token: &Token| *token == Word(Filler);
        let words = tokens.iter().filter(|token| !is_verb(token) && **token != Sign(';'));
        let words: Vec<&Token> = words.collect();
        let [subject @ .., Word(Numbers)] = &words[..] else { return false };
        let has_exception = subject.contains(&&Word(Except));
        subject.iter().all(|token| match token {
            Name(name) => has_exception || is_symbol(name),
            Sign(',' | '[' | ']') | Word(And | Numbers | Except | Subject) => true,
            _ => false,
        })
    }
}

/// Tells the ranges of indices in one line from its limits.
struct Indices<'a> {
    scope: &'a Scope<'a>,
    is_index: &'a dyn Fn(&str) -> bool,
}

impl Indices<'_> {
    /// Where the aside that opens at `open` is closed.
    fn aside_in_brackets(&self, tokens: &[Token], open: usize) -> Option<usize> {
        let close = closer(tokens, open).filter(|_| tokens[open] == Sign('('))?;
        let inside = &tokens[open + 1..close];
        let is_range = inside.iter().any(is_relation) && self.is_on_indices(inside);
        // As in `1000000 (= 10^6)`.
        let is_same_number = inside.first() == Some(&Sign('='))
            && inside.iter().all(|token| matches!(token, Number(_) | Sign(_)));
        let is_empty = inside.iter().all(|token| *token == Word(Filler));
        (is_range || is_same_number || is_empty || explains_bars(inside)).then_some(close)
    }

    /// How many tokens at the start speak only of indices.
    fn ranges_at(&self, tokens: &[Token]) -> usize {
        let mut length = 0;
        for piece in tokens.split_inclusive(|token| matches!(token, Sign(',' | ';') | Word(Then))) {
            if !self.is_on_indices(piece) {
                break;
            }
            length += piece.len();
            if piece.last() != Some(&Sign(',')) {
                break;
            }
        }
        let has_end = matches!(tokens[..length].last(), Some(Sign(',' | ';') | Word(Then)));
        length - usize::from(has_end)
    }

    /// Whether it has an index, and otherwise only what the range of one may have.
    fn is_on_indices(&self, tokens: &[Token]) -> bool {
        let mut has_index = false;
        let mut depth = 0;
        for (at, token) in tokens.iter().enumerate() {
            let has_subscript = tokens.get(at + 1) == Some(&Sign('['));
            match token {
                Sign('[') => depth += 1,
                Sign(']') => depth -= 1,
                Name(name) if has_subscript && !self.scope.is_count(name) => return false,
                Name(name) if !has_subscript && (self.is_index)(name) => {
                    has_index |= depth == 0;
                }
                Name(name) if self.scope.exactly(name).is_empty() => return false,
                Name(_) | Number(_) | Sign(_) => {}
                Word(Filler | And | For | If | Then | Numbers) => {}
                _ => return false,
            }
        }
        has_index
    }
}

/// `x = 1 or x = 2` and `x = 1, 2` are "x is 1 or 2".
fn without_repeated_subject(tokens: Vec<Token>) -> Vec<Token> {
    let Some(equals) = tokens.iter().position(|token| *token == Sign('=')) else { return tokens };
    let subject = &tokens[..=equals];
    let mut rest = &tokens[equals + 1..];
    let mut choices = Vec::new();
    while let [choice @ (Number(_) | Token::Quoted(_)), after @ ..] = rest {
        choices.extend([Word(And), choice.clone()]);
        rest = after;
        let [Sign(',') | Word(And), next @ ..] = rest else { break };
        let next = next.strip_prefix(subject).unwrap_or(next);
        if !matches!(next, [Number(_) | Token::Quoted(_), more @ ..] if !more.first().is_some_and(is_relation))
        {
            break;
        }
        rest = next;
    }
    let is_one_name = subject[..equals].iter().all(|it| matches!(it, Name(_) | Sign('[' | ']')));
    if choices.len() < 4 || !is_one_name {
        return tokens;
    }
    [&subject[..equals], &[Word(Filler)], &choices[1..], rest].concat()
}

/// Such as `t` or `t_i`, and no word such as "prime".
fn is_symbol(name: &str) -> bool {
    name.split('_').all(|part| part.chars().filter(char::is_ascii_alphabetic).count() <= 1)
}

/// "|S| is the length of the string S".
fn explains_bars(tokens: &[Token]) -> bool {
    let mut in_bars = false;
    let mut measured = Vec::new();
    let mut named = Vec::new();
    for token in tokens {
        match token {
            Sign('|') => in_bars = !in_bars,
            Name(name) if in_bars => measured.push(name),
            Name(name) => named.push(name),
            Sign(',' | ';' | '[' | ']') | Word(Filler | And | Count | Strings | Subject) => {}
            _ => return false,
        }
    }
    !measured.is_empty() && measured == named && tokens.contains(&Word(Count))
}
