//! Lists with dots: `a_1, …, a_n`, `a_1 < … < a_n`, `a_1 + … + a_n` and `1, 2, …, N`.

use std::ops::Range;

use crate::read::scope::Scope;
use crate::read::tokens::Token::{self, Name, Number, Quoted, Sign, Word};
use crate::read::tokens::{closer, is_relation};
use crate::words::Notion::{And, Ascending, Descending, Strictly};

/// A name with its subscripts.
struct Item<'a> {
    name: &'a str,
    subscripts: Vec<&'a [Token]>,
    place: Range<usize>,
}

fn item_at(tokens: &[Token], start: usize) -> Option<Item<'_>> {
    let Name(name) = tokens.get(start)? else { return None };
    let mut subscripts = Vec::new();
    let mut end = start + 1;
    while tokens.get(end) == Some(&Sign('[')) {
        let close = closer(tokens, end)?;
        subscripts.push(&tokens[end + 1..close]);
        end = close + 1;
    }
    (!subscripts.is_empty()).then_some(Item { name, subscripts, place: start..end })
}

fn item_before(tokens: &[Token], end: usize) -> Option<Item<'_>> {
    (0..end).find_map(|start| item_at(tokens, start).filter(|item| item.place.end == end))
}

impl Scope<'_> {
    /// `None` if some dots stand for something else.
    pub(super) fn without_dots(&self, mut tokens: Vec<Token>) -> Option<Vec<Token>> {
        while let Some(dots) = tokens.iter().position(|token| *token == Sign('…')) {
            let (mut place, mut short, order) = match run_of_constants(&tokens, dots) {
                Some((place, short)) => (place, short, Vec::new()),
                None => self.run_of_items(&tokens, dots)?,
            };
            let before = place.start.checked_sub(1).map(|at| &tokens[at]);
            let after = tokens.get(place.end);
            let is_compared = before.into_iter().chain(after).any(is_relation);
            if before == Some(&Sign('(')) && after == Some(&Sign(')')) {
                place = place.start - 1..place.end + 1;
            }
            if is_compared && !order.is_empty() {
                tokens.extend([&[Sign(';')], &short[..], &order].concat());
            } else {
                short.extend(order);
            }
            tokens.splice(place, short);
        }
        Some(tokens)
    }

    /// Where the list stands, any one of its items or their sum, and the words for its order.
    fn run_of_items(
        &self,
        tokens: &[Token],
        dots: usize,
    ) -> Option<(Range<usize>, Vec<Token>, Vec<Token>)> {
        let (sign, end) = match tokens.get(dots.checked_sub(1)?)? {
            Sign(']') => match tokens.get(dots + 1)? {
                Sign(sign) => (*sign, dots),
                _ => (',', dots),
            },
            Sign(sign) => (*sign, dots - 1),
            _ => return None,
        };
        let is_sign = |at: usize| tokens.get(at) == Some(&Sign(sign));
        let mut first = item_before(tokens, end)?;
        while is_sign(first.place.start.saturating_sub(1))
            && let Some(earlier) = item_before(tokens, first.place.start - 1)
            && earlier.name == first.name
        {
            first = earlier;
        }
        let mut last = item_at(tokens, dots + 1 + usize::from(is_sign(dots + 1)))?;
        while is_sign(last.place.end)
            && let Some(later) = item_at(tokens, last.place.end + 1)
            && later.name == last.name
        {
            last = later;
        }
        if first.name != last.name || first.subscripts.len() != last.subscripts.len() {
            return None;
        }
        let is_free = |letter: &&str| !first.subscripts.contains(&&[Name((*letter).into())][..]);
        let mut letters = ["i", "j", "k"].into_iter().filter(is_free);
        let mut any = vec![Name(first.name.into())];
        let mut is_whole = false;
        for (from, to) in first.subscripts.iter().zip(&last.subscripts) {
            any.push(Sign('['));
            if from == to {
                any.extend_from_slice(from);
            } else {
                any.push(Name(letters.next()?.into()));
                is_whole = to.iter().any(|it| matches!(it, Name(name) if self.is_count(name)));
            }
            any.push(Sign(']'));
        }
        let order = match sign {
            ',' => Vec::new(),
            '<' => vec![Word(Strictly), Word(Ascending)],
            '≤' => vec![Word(Ascending)],
            '>' => vec![Word(Strictly), Word(Descending)],
            '≥' => vec![Word(Descending)],
            '+' if is_whole => {
                any.insert(0, Sign('∑'));
                Vec::new()
            }
            _ => return None,
        };
        Some((first.place.start..last.place.end, any, order))
    }
}

/// Where `1, 2, …, N` or "`a`, …, or `z`" stands, and the same as `1 ~ N`.
fn run_of_constants(tokens: &[Token], dots: usize) -> Option<(Range<usize>, Vec<Token>)> {
    let code = |token: &Token| match token {
        Number(number) => Some(*number),
        Quoted(text) => Some(text.parse::<char>().ok()? as i128),
        _ => None,
    };
    let mut start = dots.checked_sub(1)?;
    if tokens[start] == Sign(',') {
        start = start.checked_sub(1)?;
    }
    code(&tokens[start])?;
    while let [.., earlier, Sign(',')] = &tokens[..start]
        && let Some(value) = code(earlier)
    {
        if value.checked_add(1) == code(&tokens[start]) {
            start -= 2;
        } else if matches!(earlier, Number(_)) {
            // `2, 4, …` has another step.
            return None;
        } else {
            break;
        }
    }
    let gap =
        tokens[dots + 1..].iter().take_while(|it| matches!(it, Sign(',') | Word(And))).count();
    let mut end = dots + 1 + gap;
    // The last member ends the brackets, as `N - 1` does in `(0, …, N - 1)`.
    let is_formula =
        |it: &&Token| matches!(it, Name(_) | Number(_) | Quoted(_) | Sign('+' | '-' | '*'));
    let last: Vec<Token> = tokens[end..].iter().take_while(is_formula).cloned().collect();
    end += last.len();
    Some((start..end, [vec![tokens[start].clone(), Sign('~')], last].concat()))
}
