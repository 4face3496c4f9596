//! Finds the phrases that introduce items, such as "two integers n and m" or "n 个正整数".

use super::count::Count;
use super::lexicon::Word;
use super::names::{is_index, listed_length};
use super::row::Kind;
use super::tokens::{Token, word_at};

#[derive(Clone, Debug, Default)]
pub struct Group {
    pub count: Option<Count>,
    pub kind: Kind,
    pub is_plural: bool,
    /// The names straight after the noun, as written.
    pub names: Vec<String>,
    /// They are the ends of a list, as in `a_1, …, a_n`.
    pub is_list: bool,
    /// The token after the noun.
    pub end: usize,
    /// It stands after the sentence or the explanation that follows the first group.
    pub is_late: bool,
}

impl Group {
    /// "The lines hold the words" says neither how many there are nor what they are called.
    pub fn is_vague(&self) -> bool {
        self.count.is_none() && self.names.is_empty()
    }
}

/// How far a noun may stand from its count: "两个用空格隔开的不超过 100 的正整数".
const REACH: usize = 22;

pub fn groups(tokens: &[Token]) -> Vec<Group> {
    let mut all: Vec<Group> = Vec::new();
    let mut is_late = false;
    let mut is_explaining = false;
    let mut has_cardinal = false;
    let mut at = 0;
    while at < tokens.len() {
        if matches!(word_at(tokens, at), Word::Means | Word::Stop)
            && all.iter().any(|group| !group.is_vague())
        {
            is_late = true;
        }
        match word_at(tokens, at) {
            Word::Means => is_explaining = is_late,
            Word::Comma | Word::Stop | Word::And | Word::Next => is_explaining = false,
            _ => {}
        }
        let Some((mut group, end)) = group(tokens, at) else {
            at += 1;
            continue;
        };
        let before = word_at(tokens, at.wrapping_sub(1));
        let is_ordinal = matches!(before, Word::OrdinalMark | Word::Ordinal);
        let is_mention = match before {
            Word::OrdinalMark => group.count.as_ref().and_then(Count::constant).is_none(),
            Word::Each | Word::Indexed | Word::Between => true,
            _ => word_at(tokens, group.end) == Word::Between,
        };
        at = end;
        if is_mention || is_explaining || (is_ordinal && has_cardinal && !group.is_list) {
            continue;
        }
        if before == Word::OrdinalMark {
            group.count = Some(Count::of(1));
        }
        has_cardinal |= !is_ordinal && !group.is_vague();
        group.is_late = is_late;
        all.push(group);
    }
    all
}

/// The group that starts at `start`, and the token after it.
fn group(tokens: &[Token], start: usize) -> Option<(Group, usize)> {
    let mut group = Group { count: tokens[start].count(), ..Group::default() };
    let mut at = start;
    if group.count.is_some() {
        let is_chinese = word_at(tokens, start + 1) == Word::Classifier;
        match noun_after(tokens, start + 1, is_chinese) {
            Some(noun) => at = noun,
            // `a_1, …, a_n` needs no noun.
            None if names(tokens, start).is_list => group.count = None,
            None => return None,
        }
    }
    match word_at(tokens, at) {
        Word::Noun(Kind::Integer) if word_at(tokens, at + 1) == Word::Of && start == at => {
            return None;
        }
        Word::Noun(kind) => group.kind = kind,
        Word::Nouns(kind) => (group.kind, group.is_plural) = (kind, true),
        Word::CountedNoun if at > start => {}
        Word::Other if matches!(tokens[at], Token::Name(_)) => at = at.wrapping_sub(1),
        _ => return None,
    }
    at = at.wrapping_add(1);
    // "Integer numbers".
    while let Word::Noun(_) | Word::Nouns(_) = word_at(tokens, at) {
        group.is_plural |= matches!(word_at(tokens, at), Word::Nouns(_));
        at += 1;
    }
    group.end = at;
    let mut first = at;
    while matches!(word_at(tokens, first), Word::Comma | Word::Colon) {
        first += 1;
    }
    let found = names(tokens, first);
    if found.is_list {
        let is_one = group.count == Some(Count::of(1));
        if group.count.is_none() || (is_one && group.kind != Kind::Text) {
            group.count = listed_length(&found.names);
        }
    }
    // After a comma, a name may be the count of the next group.
    if found.names.len() == 1 && first > at && self::group(tokens, first).is_some() {
        return Some((group, at));
    }
    (group.names, group.is_list) = (found.names, found.is_list);
    Some((group, found.end.max(start + 1)))
}

fn noun_after(tokens: &[Token], start: usize, is_chinese: bool) -> Option<usize> {
    let reach = if is_chinese { REACH } else { 6 };
    for at in start..tokens.len().min(start + reach) {
        match word_at(tokens, at) {
            // In "由小写字母组成的字符串", the last noun counts.
            Word::Noun(Kind::Char) | Word::CountedNoun if is_chinese => {
                return noun_after(tokens, at + 1, true)
                    .filter(|&later| word_at(tokens, later) == Word::Noun(Kind::Text))
                    .or(Some(at));
            }
            Word::Noun(_) | Word::Nouns(_) => return Some(at),
            Word::Comma | Word::Stop | Word::Line | Word::Colon => return None,
            Word::Classifier if at > start => return None,
            _ if is_chinese => {}
            Word::Other | Word::In if tokens[at].count().is_none() => {}
            Word::Of if tokens[start - 1] == Token::Formula(Count::of(2)) => {}
            _ => return None,
        }
    }
    None
}

struct Names {
    names: Vec<String>,
    is_list: bool,
    end: usize,
}

/// Names with commas, "and" or dots between them.
fn names(tokens: &[Token], start: usize) -> Names {
    let mut found = Names { names: Vec::new(), is_list: false, end: start };
    let mut has_dots = false;
    for at in start..tokens.len() {
        match &tokens[at] {
            // The rest of `l_{1,i}` in a copy that has lost the subscript.
            Token::Name(name)
                if is_index(name) && found.names.last().is_some_and(|last| last.len() == 2) => {}
            Token::Name(name) => {
                let is_count = matches!(
                    word_at(tokens, at + 1),
                    Word::Classifier | Word::Nouns(_) | Word::Line
                );
                let is_loop = is_index(name) && word_at(tokens, at + 1) == Word::Relation;
                if (is_count && !has_dots) || is_loop || found.names.contains(name) {
                    break;
                }
                found.names.push(name.clone());
                found.end = at + 1;
                if has_dots {
                    found.is_list = true;
                    break;
                }
            }
            // `a_{n-1}` that has lost its subscript.
            Token::Formula(count) if has_dots && count.constant().is_none() => {
                found.names.push(count.to_string());
                (found.is_list, found.end) = (true, at + 1);
                break;
            }
            Token::Word(Word::Dots | Word::To)
                if found.names.first().is_some_and(|name| name.len() > 1) =>
            {
                has_dots = true;
            }
            Token::Word(Word::Comma | Word::And) if at > start => {}
            _ => break,
        }
    }
    found
}
