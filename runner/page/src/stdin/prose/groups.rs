//! Finds the phrases that introduce items, such as "two integers n and m" or "n 个正整数".

use spec::{Expr, formula};

use super::operands::{is_index, listed_length};
use super::roles::{Kind, Role};
use super::terms::{Term, role_at};

#[derive(Clone, Debug, Default)]
pub struct Group {
    pub count: Option<Expr>,
    pub kind: Kind,
    pub is_plural: bool,
    /// The names straight after the noun, as written.
    pub names: Vec<String>,
    /// They are the ends of a list, as in `a_1, …, a_n`.
    pub is_list: bool,
    /// The term after the noun.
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

pub fn groups(terms: &[Term]) -> Vec<Group> {
    let mut all: Vec<Group> = Vec::new();
    let mut is_late = false;
    let mut is_explaining = false;
    let mut has_cardinal = false;
    let mut at = 0;
    while at < terms.len() {
        let role = role_at(terms, at);
        is_late |= matches!(role, Role::Means | Role::Stop) && !all.iter().all(Group::is_vague);
        match role {
            Role::Means => is_explaining = is_late,
            Role::Comma | Role::Stop | Role::And | Role::Next => is_explaining = false,
            _ => {}
        }
        let Some((mut group, end)) = group(terms, at) else {
            at += 1;
            continue;
        };
        let before = role_at(terms, at.wrapping_sub(1));
        let is_ordinal = matches!(before, Role::OrdinalMark | Role::Ordinal);
        let is_mention = match before {
            Role::OrdinalMark => group.count.as_ref().and_then(Expr::constant).is_none(),
            Role::Each | Role::Indexed | Role::Between => true,
            _ => role_at(terms, group.end) == Role::Between,
        };
        at = end;
        if is_mention || is_explaining || (is_ordinal && has_cardinal && !group.is_list) {
            continue;
        }
        if before == Role::OrdinalMark {
            group.count = Some(Expr::Number(1));
        }
        has_cardinal |= !is_ordinal && !group.is_vague();
        group.is_late = is_late;
        all.push(group);
    }
    all
}

/// The group that starts at `start`, and the term after it.
fn group(terms: &[Term], start: usize) -> Option<(Group, usize)> {
    let mut group = Group { count: terms[start].count(), ..Group::default() };
    let mut at = start;
    if group.count.is_some() {
        let is_chinese = role_at(terms, start + 1) == Role::Classifier;
        match noun_after(terms, start + 1, is_chinese) {
            Some(noun) => at = noun,
            // `a_1, …, a_n` needs no noun.
            None if names(terms, start).is_list => group.count = None,
            None => return None,
        }
    }
    match role_at(terms, at) {
        Role::Noun(Kind::Integer) if role_at(terms, at + 1) == Role::Of && start == at => {
            return None;
        }
        Role::Noun(kind) => group.kind = kind,
        Role::Nouns(kind) => (group.kind, group.is_plural) = (kind, true),
        Role::CountedNoun if at > start => {}
        Role::Other if matches!(terms[at], Term::Name(_)) => at = at.wrapping_sub(1),
        _ => return None,
    }
    at = at.wrapping_add(1);
    // "Integer numbers".
    while let Role::Noun(_) | Role::Nouns(_) = role_at(terms, at) {
        group.is_plural |= matches!(role_at(terms, at), Role::Nouns(_));
        at += 1;
    }
    group.end = at;
    let mut first = at;
    while matches!(role_at(terms, first), Role::Comma | Role::Colon) {
        first += 1;
    }
    let found = names(terms, first);
    let is_one = group.count == Some(Expr::Number(1));
    if found.is_list && (group.count.is_none() || (is_one && group.kind != Kind::Text)) {
        group.count = listed_length(&found.names);
    }
    // After a comma, a name may be the count of the next group.
    if found.names.len() == 1 && first > at && self::group(terms, first).is_some() {
        return Some((group, at));
    }
    (group.names, group.is_list) = (found.names, found.is_list);
    Some((group, found.end.max(start + 1)))
}

fn noun_after(terms: &[Term], start: usize, is_chinese: bool) -> Option<usize> {
    let reach = if is_chinese { REACH } else { 6 };
    for at in start..terms.len().min(start + reach) {
        match role_at(terms, at) {
            // In "由小写字母组成的字符串", the last noun counts.
            Role::Noun(Kind::Char) | Role::CountedNoun if is_chinese => {
                return noun_after(terms, at + 1, true)
                    .filter(|&later| role_at(terms, later) == Role::Noun(Kind::Text))
                    .or(Some(at));
            }
            Role::Noun(_) | Role::Nouns(_) => return Some(at),
            Role::Comma | Role::Stop | Role::Line | Role::Colon => return None,
            Role::Classifier if at > start => return None,
            _ if is_chinese => {}
            Role::Other | Role::In if terms[at].count().is_none() => {}
            Role::Of if terms[start - 1] == Term::Formula(Expr::Number(2)) => {}
            _ => return None,
        }
    }
    None
}

/// Names with commas, "and" or dots between them, as a group with no noun.
fn names(terms: &[Term], start: usize) -> Group {
    let mut found = Group { end: start, ..Group::default() };
    let mut has_dots = false;
    for at in start..terms.len() {
        match &terms[at] {
            // The rest of `l_{1,i}` in a copy that has lost the subscript.
            Term::Name(name)
                if is_index(name) && found.names.last().is_some_and(|last| last.len() == 2) => {}
            Term::Name(name) => {
                let next = role_at(terms, at + 1);
                let is_count = matches!(next, Role::Classifier | Role::Nouns(_) | Role::Line);
                let is_loop = is_index(name) && next == Role::Relation;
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
            Term::Formula(count) if has_dots && count.constant().is_none() => {
                found.names.push(formula::text(count));
                (found.is_list, found.end) = (true, at + 1);
                break;
            }
            Term::Role(Role::Dots | Role::To)
                if found.names.first().is_some_and(|name| name.len() > 1) =>
            {
                has_dots = true;
            }
            Term::Role(Role::Comma | Role::And) if at > start => {}
            _ => break,
        }
    }
    found
}
