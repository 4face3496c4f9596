//! Cuts the Input section where it starts to speak of another line.

use spec::Expr;
use spec::words::Text;

use super::operands::is_index;
use super::roles::Role;
use super::terms::{Term, role_at, terms};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Lines {
    /// What comes before any line is named. On a simple page that is all.
    #[default]
    Opening,
    One,
    Counted(Expr),
    /// "Each line", "several lines".
    Uncounted,
}

/// What the prose says about one line, or about several that are alike.
#[derive(Debug, Default)]
pub struct Part {
    pub lines: Lines,
    pub terms: Vec<Term>,
    /// The names in brackets.
    pub asides: Vec<String>,
    /// With a line break after each sentence.
    pub written: String,
    pub text: Text,
}

impl Part {
    pub fn has(&self, role: Role) -> bool {
        self.terms.contains(&Term::Role(role))
    }

    fn has_noun(&self) -> bool {
        self.terms.iter().any(is_noun)
    }

    pub fn is_repeated(&self) -> bool {
        matches!(self.lines, Lines::Counted(_) | Lines::Uncounted)
    }
}

pub fn parts(sentences: &[&str]) -> Vec<Part> {
    let mut all = Vec::new();
    let mut part = Part::default();
    for sentence in sentences {
        // Brackets may stand anywhere, so they are kept beside the term before them.
        let mut plain = Vec::new();
        let mut extras: Vec<(String, Vec<String>)> = Vec::new();
        for (term, spelling) in terms(sentence) {
            match (term, extras.last_mut()) {
                (Term::Aside(name), Some((text, asides))) => {
                    *text += &spelling;
                    asides.push(name);
                }
                (Term::Aside(name), None) => part.asides.push(name),
                (term, _) => {
                    plain.push(term);
                    extras.push((spelling, Vec::new()));
                }
            }
        }
        let mut at = 0;
        let mut is_explaining = false;
        while at < plain.len() {
            match role_at(&plain, at) {
                Role::Means => is_explaining = true,
                Role::Comma => is_explaining = false,
                _ => {}
            }
            let head = head(&plain, at, &part);
            let length = head.as_ref().map_or(1, |head| head.length);
            // An explanation may mention a line, but does not go on to count its items.
            let has_items = role_at(&plain, at + length + 1) == Role::Classifier
                && role_at(&plain, at) == Role::OrdinalMark;
            match head {
                Some(Head { lines: Some(lines), .. }) if !is_explaining || has_items => {
                    is_explaining = false;
                    all.push(std::mem::replace(&mut part, Part { lines, ..Part::default() }));
                }
                Some(_) => part.terms.push(Term::Role(Role::Line)),
                None => part.terms.push(plain[at].clone()),
            }
            for (text, asides) in extras.iter_mut().skip(at).take(length) {
                part.written += text;
                part.asides.append(asides);
            }
            at += length;
        }
    }
    all.push(part);
    for part in &mut all {
        part.text = Text::new(&part.written);
    }
    all
}

/// The words that name a line.
struct Head {
    /// `None` if they name a line that the current part describes.
    lines: Option<Lines>,
    length: usize,
}

fn head(terms: &[Term], at: usize, current: &Part) -> Option<Head> {
    let role = |offset: usize| role_at(terms, at + offset);
    let count = |offset: usize| terms.get(at + offset).and_then(Term::count);
    let is_line = |offset: usize| matches!(role(offset), Role::Line | Role::Lines);
    let new = |lines, length| Some(Head { lines: Some(lines), length });
    let again = |length| Some(Head { lines: None, length });
    let any_line =
        |length| if current.is_repeated() { again(length) } else { new(Lines::Uncounted, length) };
    let is_one = |offset: usize| count(offset) == Some(Expr::Number(1));
    if let Some(range) = range(terms, at) {
        return Some(range);
    }
    match role(0) {
        Role::OrdinalMark if is_line(2) => {
            let is_any = count(1)?.names().into_iter().any(is_index);
            if is_any { any_line(3) } else { new(Lines::One, 3) }
        }
        Role::Each | Role::Indexed if is_line(1) => any_line(2),
        Role::Each | Role::Indexed if (is_one(1) || role(1) == Role::Next) && is_line(2) => {
            any_line(3)
        }
        // "Line 1:".
        Role::Line if count(1).is_some() && at <= 1 && role(2) == Role::Colon => new(Lines::One, 2),
        Role::Several if is_line(1) => new(Lines::Uncounted, 2),
        Role::Ordinal if role(1) == Role::Line && follows_its_items(terms, at) => again(2),
        Role::Ordinal | Role::Next if role(1) == Role::Line => new(Lines::One, 2),
        // "The first input line".
        Role::Ordinal if role(1) == Role::Other && role(2) == Role::Line => new(Lines::One, 3),
        Role::Next if role(1) == Role::Lines => any_line(2),
        // "Then n integers follow". After several lines, that may go on with each of them.
        Role::Next if at == 0 && !current.is_repeated() && !terms.iter().any(names_a_line) => {
            new(Lines::One, 1)
        }
        // "n and m, and then m numbers".
        Role::Next if ends_bare_names(terms, at, current) => new(Lines::One, 1),
        Role::Each if role(1) == Role::Case && starts_case(terms, at) => {
            // "The next t lines hold the cases. Each case has …" is about those lines.
            if current.is_repeated() && !current.has_noun() { None } else { new(Lines::One, 2) }
        }
        // "One per line", "on a single line".
        _ if is_one(0) && is_line(1) => {
            let is_new = at == 0
                || role_at(terms, at.wrapping_sub(1)) == Role::Ordinal
                || terms[at.saturating_sub(3)..at].contains(&Term::Role(Role::Next));
            Some(Head { lines: is_new.then_some(Lines::One), length: 2 })
        }
        _ if is_line(1) => {
            let lines = count(0)?;
            let is_any = lines.names().into_iter().any(is_index);
            // "The i-th of these n lines".
            let are_these = current.lines == Lines::Counted(lines.clone()) && !current.has_noun();
            if is_any || are_these { any_line(2) } else { new(Lines::Counted(lines), 2) }
        }
        _ => None,
    }
}

fn is_noun(term: &Term) -> bool {
    matches!(term, Term::Role(Role::Noun(_) | Role::Nouns(_) | Role::CountedNoun))
}

fn names_a_line(term: &Term) -> bool {
    matches!(term, Term::Role(Role::Line | Role::Lines))
}

/// Whether the current line has only names, and the rest of the sentence counts items by one.
fn ends_bare_names(terms: &[Term], at: usize, current: &Part) -> bool {
    let rest = &terms[at..];
    let is_known = |term: &Term| {
        let count = term.count();
        let mut names = count.iter().flat_map(Expr::names);
        names.any(|name| current.terms.contains(&Term::Name(name.into())))
    };
    !current.is_repeated()
        && !current.has_noun()
        && rest.iter().take(4).any(is_known)
        && rest.iter().any(is_noun)
        && !rest.iter().any(names_a_line)
}

/// "There are two integers in the first line".
fn follows_its_items(terms: &[Term], at: usize) -> bool {
    let before = &terms[..at];
    before.last() == Some(&Term::Role(Role::In))
        && before.iter().any(is_noun)
        && !before.iter().any(names_a_line)
}

/// "Each test case has …", but not "the first line of each test case".
fn starts_case(terms: &[Term], at: usize) -> bool {
    at <= 2 && !terms[..at].contains(&Term::Role(Role::Line))
}

/// "Lines 2..N+1", "第 2 行到第 n+1 行".
fn range(terms: &[Term], start: usize) -> Option<Head> {
    let mut at = start + 1;
    let is_english = match role_at(terms, start) {
        Role::Lines => true,
        Role::OrdinalMark => false,
        _ => return None,
    };
    let skip = |at: &mut usize, role| *at += usize::from(role_at(terms, *at) == role);
    let first = terms.get(at)?.count()?;
    at += 1;
    skip(&mut at, Role::Line);
    if !matches!(role_at(terms, at), Role::To | Role::Dots) {
        return None;
    }
    at += 1;
    skip(&mut at, Role::OrdinalMark);
    let last = terms.get(at)?.count()?;
    at += 1;
    if !is_english && role_at(terms, at) != Role::Line {
        return None;
    }
    skip(&mut at, Role::Line);
    Some(Head { lines: Some(Lines::Counted(Expr::count_between(first, last))), length: at - start })
}
