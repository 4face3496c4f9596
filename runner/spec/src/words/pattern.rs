//! The syntax of patterns. Spaces do not count, since a pattern is about tokens.
//!
//! ```text
//! at most|不超过   either run of tokens. The longest that fits is taken
//! value           in any case, and also with an s if it has three letters or more
//! guarantee~      any word that starts so
//! '('             a sign that has a meaning here: ( ) { } | ? * + ! ^ $ ~
//! (a|b)? a* a+    a group, and repetitions, which take as much as they can
//! {AtMost}        a notion of the lexicon
//! {number} {word} {letter} {quoted} {character} {sign} {any}      one token of a kind
//! {hundreds}      a number of three digits
//! {joined}        no space stands here
//! ..  ..5         a gap of any length, or of up to 5 tokens, as short as it can be
//! low={Formula}   a capture. A group may be captured too
//! !(a|b)          what follows is not that
//! ^ $             the start and the end of the text
//! ```
//!
//! Patterns are part of the program, so a bad one panics.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::lexicon::{CONSTRAINTS, JAPANESE, PROSE};
use super::notion::Notion;
use super::token::{Kind, tokens};

const SYNTAX: &str = "(){}|?*+!^$~";

pub struct Pattern {
    pub shape: Shape,
    /// The [`initial`] of each token that it may start with, which rules out most places at once.
    /// All bits are set if it may match no token.
    pub initials: u128,
}

pub enum Shape {
    Token(Kind),
    Prefix(String),
    Class(fn(&Kind) -> bool),
    Sequence(Vec<Rc<Pattern>>),
    Choice(Vec<Rc<Pattern>>),
    Repeat { part: Rc<Pattern>, least: usize, most: usize },
    Gap { most: usize },
    Capture(Rc<str>, Rc<Pattern>),
    Not(Rc<Pattern>),
    Joined,
    Start,
    End,
}

/// One bit, which tokens that are equal in any case share.
pub fn initial(kind: &Kind) -> u128 {
    let code = match kind {
        Kind::Word(word) => u32::from(word.as_bytes()[0].to_ascii_lowercase()),
        Kind::Character(character) | Kind::Sign(character) => *character as u32,
        _ => 0,
    };
    1 << (code % u128::BITS)
}

/// Each pattern is parsed once.
pub fn compiled(source: &str) -> Rc<Pattern> {
    thread_local!(static KNOWN: RefCell<HashMap<String, Rc<Pattern>>> = RefCell::default());
    if let Some(pattern) = KNOWN.with_borrow(|known| known.get(source).cloned()) {
        return pattern;
    }
    let mut parser = Parser { rest: source };
    let pattern = parser.choice();
    assert!(parser.rest.is_empty(), "a bracket is not opened in the pattern {source}");
    KNOWN.with_borrow_mut(|known| known.insert(source.into(), pattern.clone()));
    pattern
}

/// All spellings of a notion.
pub fn of_notion(notion: Notion) -> Rc<Pattern> {
    thread_local!(static KNOWN: RefCell<Vec<Option<Rc<Pattern>>>> = RefCell::default());
    let place = notion as usize;
    if let Some(pattern) = KNOWN.with_borrow(|known| known.get(place).cloned().flatten()) {
        return pattern;
    }
    let own = entries().filter(|(known, _)| *known == notion);
    let pattern = new(Shape::Choice(own.map(|(_, source)| compiled(source)).collect()));
    KNOWN.with_borrow_mut(|known| {
        known.resize(known.len().max(place + 1), None);
        known[place] = Some(pattern.clone());
    });
    pattern
}

fn entries() -> impl Iterator<Item = &'static (Notion, &'static str)> {
    CONSTRAINTS.iter().chain(JAPANESE).chain(PROSE)
}

fn new(shape: Shape) -> Rc<Pattern> {
    let initials = match &shape {
        Shape::Token(kind) => initial(kind),
        Shape::Prefix(word) => initial(&Kind::Word(word.clone())),
        Shape::Sequence(parts) => initials_of_sequence(parts),
        Shape::Choice(parts) => parts.iter().fold(0, |all, part| all | part.initials),
        Shape::Repeat { part, least: 1.., .. } | Shape::Capture(_, part) => part.initials,
        _ => u128::MAX,
    };
    Rc::new(Pattern { shape, initials })
}

fn initials_of_sequence(parts: &[Rc<Pattern>]) -> u128 {
    let mut all = 0;
    for part in parts {
        match &part.shape {
            Shape::Repeat { part: optional, least: 0, .. } => all |= optional.initials,
            Shape::Not(_) | Shape::Joined | Shape::Start => {}
            _ => return all | part.initials,
        }
    }
    u128::MAX
}

/// Such as `n`, `x1` or `a_i`.
fn is_letter(word: &str) -> bool {
    let stem = word.split('_').next().unwrap_or_default();
    stem.bytes().filter(u8::is_ascii_alphabetic).count() == 1
}

fn named(name: &str) -> Rc<Pattern> {
    let class: fn(&Kind) -> bool = match name {
        "number" => |kind| matches!(kind, Kind::Number(_) | Kind::Decimal(_)),
        "hundreds" => |kind| matches!(kind, Kind::Number(100..=999)),
        "word" => |kind| matches!(kind, Kind::Word(_)),
        "letter" => |kind| matches!(kind, Kind::Word(word) if is_letter(word)),
        "quoted" => |kind| matches!(kind, Kind::Quoted(_)),
        "character" => |kind| matches!(kind, Kind::Character(_)),
        "sign" => |kind| matches!(kind, Kind::Sign(_)),
        "any" => |kind| *kind != Kind::Used,
        "joined" => return new(Shape::Joined),
        _ => {
            let entry = entries().find(|(notion, _)| format!("{notion:?}") == name);
            return of_notion(entry.unwrap_or_else(|| panic!("the lexicon has no {name}")).0);
        }
    };
    new(Shape::Class(class))
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn take(&mut self, start: &str) -> bool {
        let rest = self.rest.strip_prefix(start);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len());
        let (run, rest) = self.rest.split_at(end);
        self.rest = rest;
        run
    }

    fn choice(&mut self) -> Rc<Pattern> {
        let mut parts = vec![self.sequence()];
        while self.take("|") {
            parts.push(self.sequence());
        }
        if parts.len() == 1 { parts.remove(0) } else { new(Shape::Choice(parts)) }
    }

    fn sequence(&mut self) -> Rc<Pattern> {
        let mut parts = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            if self.rest.is_empty() || self.rest.starts_with(['|', ')']) {
                break;
            }
            parts.push(self.repetition());
        }
        if parts.len() == 1 { parts.remove(0) } else { new(Shape::Sequence(parts)) }
    }

    fn repetition(&mut self) -> Rc<Pattern> {
        let part = self.atom();
        for (mark, least, most) in [("?", 0, 1), ("*", 0, usize::MAX), ("+", 1, usize::MAX)] {
            if self.take(mark) {
                return new(Shape::Repeat { part, least, most });
            }
        }
        part
    }

    fn atom(&mut self) -> Rc<Pattern> {
        if self.take("(") {
            let group = self.choice();
            assert!(self.take(")"), "a bracket of a pattern is not closed");
            return group;
        }
        if self.take("{") {
            let name = self.take_while(|c| c != '}');
            self.take("}");
            return named(name);
        }
        new(if self.take("!") {
            Shape::Not(self.atom())
        } else if self.take("^") {
            Shape::Start
        } else if self.take("$") {
            Shape::End
        } else if self.take("..") {
            Shape::Gap {
                most: self.take_while(|c| c.is_ascii_digit()).parse().unwrap_or(usize::MAX),
            }
        } else {
            self.literal()
        })
    }

    fn literal(&mut self) -> Shape {
        if let [b'\'', sign, b'\'', ..] = *self.rest.as_bytes() {
            self.rest = &self.rest[3..];
            return Shape::Token(Kind::Sign(sign.into()));
        }
        let word = self.rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
        let length =
            word.map_or(0, str::len).max(self.rest.chars().next().map_or(0, char::len_utf8));
        let token = tokens(&self.rest[..length]).into_iter().next();
        let token = token.filter(|_| !self.rest.starts_with(|c| SYNTAX.contains(c)));
        let token = token.unwrap_or_else(|| panic!("a pattern cannot go on with {}", self.rest));
        self.rest = &self.rest[token.span.end..];
        match token.kind {
            Kind::Word(name) if self.rest.starts_with("=(") || self.rest.starts_with("={") => {
                self.take("=");
                Shape::Capture(name.into(), self.repetition())
            }
            Kind::Word(word) if self.take("~") => Shape::Prefix(word),
            kind => Shape::Token(kind),
        }
    }
}
