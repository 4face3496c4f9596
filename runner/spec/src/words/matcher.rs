//! Matches a pattern against tokens. Of the ways that end at one place only the best is followed,
//! so no text takes exponential time.

use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use super::pattern::{Pattern, Shape, initial};
use super::token::{Kind, Token};

/// One way to match: where it has got to, and what it has captured.
#[derive(Clone)]
pub struct Way {
    pub end: usize,
    pub captures: Vec<(Rc<str>, Range<usize>)>,
}

/// The best way in which the pattern matches from `start` on.
pub fn best(pattern: &Pattern, tokens: &[Token], start: usize) -> Option<Way> {
    if !may_start(pattern, tokens.get(start)) {
        return None;
    }
    ways(pattern, tokens, &Way { end: start, captures: Vec::new() }).into_iter().next()
}

fn may_start(pattern: &Pattern, token: Option<&Token>) -> bool {
    match token {
        Some(token) => pattern.initials & initial(&token.kind) != 0,
        None => pattern.initials == u128::MAX,
    }
}

/// The ways to go on with the pattern, the best first.
fn ways(pattern: &Pattern, tokens: &[Token], from: &Way) -> Vec<Way> {
    let at = from.end;
    let next = tokens.get(at).map(|token| &token.kind);
    let to = |end: usize| Way { end, captures: from.captures.clone() };
    let step = |fits: bool, length: usize| if fits { vec![to(at + length)] } else { Vec::new() };
    match &pattern.shape {
        Shape::Token(wanted) => step(next.is_some_and(|kind| is_form_of(kind, wanted)), 1),
        Shape::Prefix(start) => {
            step(matches!(next, Some(Kind::Word(word)) if after(word, start).is_some()), 1)
        }
        Shape::Class(belongs) => step(next.is_some_and(belongs), 1),
        Shape::Start => step(at == 0, 0),
        Shape::End => step(next.is_none(), 0),
        Shape::Joined => {
            let is_inside = at > 0 && next.is_some();
            step(is_inside && tokens[at - 1].span.end == tokens[at].span.start, 0)
        }
        Shape::Not(part) => step(best(part, tokens, at).is_none(), 0),
        Shape::Gap { most } => (at..=tokens.len().min(at.saturating_add(*most))).map(to).collect(),
        Shape::Capture(name, part) => {
            let mut all = ways(part, tokens, from);
            for way in &mut all {
                way.captures.push((name.clone(), at..way.end));
            }
            all
        }
        Shape::Sequence(parts) => {
            let mut all = vec![from.clone()];
            for part in parts {
                all = continued(part, tokens, &all);
                if all.is_empty() {
                    break;
                }
            }
            all
        }
        Shape::Choice(parts) => {
            let bit = next.map_or(u128::MAX, initial);
            let mut all = Vec::new();
            for part in parts {
                if part.initials & bit != 0 {
                    all.extend(ways(part, tokens, from));
                }
            }
            longest_first(all)
        }
        Shape::Repeat { part, least, most } => {
            let mut all = step(*least == 0, 0);
            let mut last = vec![from.clone()];
            for _ in 0..*most {
                last = continued(part, tokens, &last);
                last.retain(|way| all.iter().all(|known| known.end != way.end));
                if last.is_empty() {
                    break;
                }
                all.extend_from_slice(&last);
            }
            longest_first(all)
        }
    }
}

fn continued(pattern: &Pattern, tokens: &[Token], earlier: &[Way]) -> Vec<Way> {
    let mut all: Vec<Way> = Vec::new();
    for from in earlier.iter().filter(|way| may_start(pattern, tokens.get(way.end))) {
        let known = all.len();
        for way in ways(pattern, tokens, from) {
            if all[..known].iter().all(|it| it.end != way.end) {
                all.push(way);
            }
        }
    }
    all
}

fn longest_first(mut all: Vec<Way>) -> Vec<Way> {
    all.sort_by_key(|way| Reverse(way.end));
    all.dedup_by_key(|way| way.end);
    all
}

fn is_form_of(kind: &Kind, wanted: &Kind) -> bool {
    match (kind, wanted) {
        (Kind::Word(word), Kind::Word(stem)) => match after(word, stem) {
            // "as" and "is" are no plurals.
            Some("s") => stem.len() > 2,
            ending => ending == Some(""),
        },
        _ => kind == wanted,
    }
}

/// The rest of a word that starts so, in any case.
fn after<'a>(word: &'a str, start: &str) -> Option<&'a str> {
    let (own, rest) = word.split_at_checked(start.len())?;
    own.eq_ignore_ascii_case(start).then_some(rest)
}
