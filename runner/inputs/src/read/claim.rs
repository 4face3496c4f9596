//! The grammar of what a sentence may claim of its topic.

use super::formula::{Parser, Terms};
use super::lexicon::Word::{self, *};
use super::sentence::Topic;
use super::tokens::Token;
use crate::fact::{Expr, Relation};

#[derive(Clone)]
pub enum Claim {
    /// One word says it, such as "distinct" or "even". One such as "repeated" is always denied.
    Is(Word),
    /// Each bound has its relation, and whether the bound is on the left of it.
    Bounds(Vec<(Relation, bool, Terms)>),
    Set(Set),
    /// "Increasing" leaves it open whether items may repeat.
    Order {
        descending: bool,
        strict: Option<bool>,
    },
    /// Of another list, or else of the numbers within these bounds.
    Permutation(Option<Terms>),
    Among(Terms, bool),
    Multiple(Terms),
    Occurs {
        number: i64,
        least: usize,
        most: usize,
    },
    /// It allows something, and so forbids nothing.
    Permission,
}

#[derive(Clone, Default)]
pub struct Set {
    pub classes: Vec<Word>,
    pub quoted: Vec<String>,
    /// Each number, or run of numbers or characters. A character has [`CHARACTER`] added.
    pub runs: Vec<[i64; 2]>,
}

pub const CHARACTER: i64 = 1 << 40;

impl Parser<'_> {
    pub fn claim(&mut self, topic: &mut Topic) -> Option<Claim> {
        let is_permission = self.word(May).is_some();
        let is_true = self.word(Not).is_none();
        let denied = [Repeated, LeadingZero, OuterSpaces, Cycles, Loops, Empty];
        let affirmed = [
            Distinct,
            Even,
            Odd,
            Positive,
            NonNegative,
            SingleSpaces,
            Balanced,
            Search,
            Complete,
            Connected,
            Acyclic,
            Simple,
        ];
        if let Some(word) =
            denied.into_iter().chain(affirmed).find(|&word| self.word(word).is_some())
        {
            let is_permission = is_permission && is_true && denied.contains(&word);
            // "no repeated edges or self-loops" denies both, and no loops are ever made.
            self.attempt(|p| p.word(Edges).and(p.and()).and(p.word(Loops)));
            let second = self
                .attempt(|p| p.and().filter(|()| word == Loops).and_then(|()| p.word(Repeated)));
            let word = second.map_or(word, |()| Repeated);
            return if is_permission {
                Some(Claim::Permission)
            } else {
                (is_true != denied.contains(&word)).then_some(Claim::Is(word))
            };
        }
        if let Some(lists) = self.attempt(|p| p.container(topic)) {
            let is_shuffled = self.word(Permutation).is_some();
            return Some(if is_shuffled {
                Claim::Permutation(Some(lists))
            } else {
                Claim::Among(lists, is_true)
            })
            .filter(|_| is_true || !is_shuffled);
        }
        if !is_true {
            self.word(Exactly);
            self.skip_fillers();
            return Some(Claim::Bounds(vec![(Relation::Unequal, false, self.sum()?)]));
        }
        let rules: [fn(&mut Self) -> Option<Claim>; 4] =
            [Self::order, Self::occurrence, Self::multiple, Self::permutation];
        // A lone number or a range is a set for characters, and bounds for everything else.
        let is_text = self.is_about_characters(topic) && !topic.is_measured();
        let first = rules
            .iter()
            .find_map(|rule| self.attempt(rule))
            .or_else(|| self.attempt(|p| p.set().filter(|_| is_text)));
        first.or_else(|| self.attempt(|p| p.bounds(topic))).or_else(|| self.set())
    }

    /// The list in "… is in nums" or "… exists in the tree".
    fn container(&mut self, topic: &Topic) -> Option<Terms> {
        let is_said = self.word(Among).is_some();
        self.word(Range);
        self.word(LinkedList);
        self.skip_fillers();
        let is_list =
            |term: &Expr| matches!(term, Expr::Value(path) if self.scope.items(path).is_some());
        let in_tree = |p: &mut Self| {
            p.word(Tree)
                .filter(|()| is_said)
                .and_then(|()| p.lists_meant(&Topic { nouns: vec![Tree], ..Topic::default() }))
        };
        let lists = self.attempt(Self::reference).or_else(|| in_tree(self))?;
        self.word(Among);
        (!topic.terms.is_empty() && lists.iter().all(is_list)).then_some(lists)
    }

    fn order(&mut self) -> Option<Claim> {
        let mut words = Vec::new();
        while let Some(word) = [Sorted, Strictly, Ascending, Descending, Increasing, Decreasing]
            .into_iter()
            .find(|&word| self.word(word).is_some())
        {
            words.push(word);
        }
        let has = |word: Word| words.contains(&word);
        let strict = Some(has(Strictly))
            .filter(|is_strict| *is_strict || !(has(Increasing) || has(Decreasing)));
        (!words.is_empty())
            .then(|| Claim::Order { descending: has(Descending) || has(Decreasing), strict })
    }

    /// "at least one '1'", "exactly two 0s", and "at most one edge between two nodes".
    fn occurrence(&mut self) -> Option<Claim> {
        let ones = [(AtLeastOne, [1, usize::MAX]), (ExactlyOne, [1, 1]), (AtMostOne, [0, 1])];
        let [least, most] = ones
            .into_iter()
            .find_map(|(word, range)| self.word(word).map(|()| range))
            .or_else(|| {
                let is_exact = self
                    .word(Exactly)
                    .map(|()| true)
                    .or_else(|| self.word(AtLeast).map(|()| false))?;
                self.skip_fillers();
                let count = usize::try_from(self.sum()?[0].constant()?).ok()?;
                Some([count, if is_exact { count } else { usize::MAX }])
            })?;
        if most == 1 && self.word(Edges).is_some() {
            return Some(Claim::Is(Repeated)).filter(|_| least == 0);
        }
        if matches!(self.tokens.first(), Some(Token::Word(Calls))) {
            return Some(Claim::Bounds(vec![(Relation::AtMost, true, vec![Expr::at(least)])]))
                .filter(|_| most > least);
        }
        self.word(Characters);
        self.skip_fillers();
        Some(Claim::Occurs { number: self.sum()?[0].constant()?.try_into().ok()?, least, most })
    }

    fn multiple(&mut self) -> Option<Claim> {
        let is_first = self.word(Multiple).is_some();
        self.skip_fillers();
        let divisor = self.sum()?;
        (is_first || self.word(Multiple).is_some()).then_some(Claim::Multiple(divisor))
    }

    fn permutation(&mut self) -> Option<Claim> {
        self.word(Permutation)?;
        self.skip_fillers();
        let is_list =
            |term: &Expr| matches!(term, Expr::Value(path) if self.scope.items(path).is_some());
        Some(Claim::Permutation(
            self.attempt(|p| p.reference().filter(|lists| lists.iter().all(is_list))),
        ))
    }

    pub fn bounds(&mut self, topic: &mut Topic) -> Option<Claim> {
        use Relation::{AtMost as Le, Equal, Less};
        let amount = |p: &mut Self| {
            p.skip_fillers();
            p.sum()
        };
        let words = [
            (AtMost, Le, false),
            (AtLeast, Le, true),
            (Below, Less, false),
            (Above, Less, true),
            (Exactly, Equal, false),
        ];
        self.skip_fillers();
        let worded = words
            .into_iter()
            .find_map(|(word, relation, is_low)| self.word(word).map(|()| (relation, is_low)));
        if let Some((relation, is_low)) = worded.or_else(|| self.relation()) {
            // Chinese may name the methods between "at most" and the number.
            if self.word(Calls).is_some() {
                topic.nouns.push(Calls);
                self.topic(topic, false);
            }
            let limit = amount(self)?;
            // "at most 9 integers" counts them.
            topic.nouns.extend(
                [Numbers, Strings, Rows, Characters]
                    .into_iter()
                    .find(|&noun| { *self }.word(noun).is_some())
                    .map(|_| Count),
            );
            return Some(Claim::Bounds(vec![(relation, is_low, limit)]));
        }
        let mut is_range = false;
        while self.word(Range).or_else(|| self.sign('∈')).is_some() {
            is_range = true;
            self.word(Numbers);
        }
        self.skip_fillers();
        let is_bracketed = self.sign('[').is_some();
        let low = amount(self)?;
        let is_open = if is_bracketed {
            self.sign(',').or_else(|| self.sign('~'))
        } else {
            self.word(To).or_else(|| self.sign('~')).or_else(|| is_range.then(|| self.word(And))?)
        };
        if is_open.is_none() {
            let mut ahead = *self;
            let is_listed = ahead.and().is_some()
                || matches!(ahead.tokens.first(), Some(Token::Word(Filler) | Token::Number(_)))
                    && amount(&mut ahead).is_some();
            return (!is_range && !is_bracketed && !is_listed)
                .then(|| Claim::Bounds(vec![(Equal, false, low)]));
        }
        let high = amount(self)?;
        let top = if !is_bracketed || self.sign(']').is_some() {
            Le
        } else {
            self.sign(')').map(|()| Less)?
        };
        self.word(Range);
        self.attempt(|p| {
            p.sign(',').filter(|()| {
                matches!(p.tokens, [Token::Word(Filler)] | [Token::Word(Filler), Token::Sign(';')])
            })
        });
        Some(Claim::Bounds(vec![(Le, true, low), (top, false, high)]))
    }

    fn set(&mut self) -> Option<Claim> {
        let (mut set, mut end) = (Set::default(), *self);
        let member = |p: &mut Self| {
            p.skip_fillers();
            let is_negative = p.sign('-').is_some();
            let number = match p.tokens.split_off_first()? {
                Token::Number(number) => i64::try_from(*number).ok()?,
                Token::Quoted(text) | Token::Name(text) => {
                    text.parse::<char>().ok()? as i64 + CHARACTER
                }
                _ => return None,
            };
            Some(if is_negative { -number } else { number })
        };
        loop {
            self.skip_fillers();
            let run = |p: &mut Self| {
                Some([
                    member(p)?,
                    p.word(To)
                        .or_else(|| p.sign('-'))
                        .or_else(|| p.sign('~'))
                        .and_then(|()| member(p))?,
                ])
            };
            let bracketed = |p: &mut Self| {
                p.sign('[')
                    .and_then(|()| Some([member(p)?, p.sign(',').and_then(|()| member(p))?]))
                    .filter(|_| p.sign(']').is_some())
            };
            let between = |p: &mut Self| {
                p.word(Range)
                    .and_then(|()| Some([member(p)?, p.word(And).and_then(|()| member(p))?]))
            };
            let found = self.attempt(run).or_else(|| self.attempt(bracketed));
            if let Some(run) = found.or_else(|| self.attempt(between)) {
                set.runs.push(run);
            } else if let Some(class) =
                [Lower, Upper, Letters, Digits, Space, Printable, Binary, True, False]
                    .into_iter()
                    .find(|&class| self.word(class).is_some())
            {
                set.classes.push(class);
            } else if let [Token::Quoted(text), rest @ ..] = self.tokens {
                set.quoted.push(text.clone());
                self.tokens = rest;
            } else if let Some(number) = self.attempt(|p| {
                member(&mut { *p })
                    .filter(|_| !matches!(p.tokens[0], Token::Name(_)))
                    .and_then(|_| member(p))
            }) {
                set.runs.push([number; 2]);
            } else if self.sign(')').or_else(|| self.word(Characters)).is_none() {
                // These may stand between members, but do not end the set.
                let is_between =
                    [And, Range, Numbers].into_iter().any(|word| self.word(word).is_some());
                if is_between
                    || self
                        .sign(',')
                        .or_else(|| self.sign('('))
                        .or_else(|| self.sign('/'))
                        .is_some()
                {
                    continue;
                }
                *self = end;
                return (set.classes.len() + set.quoted.len() + set.runs.len() > 0)
                    .then_some(Claim::Set(set));
            }
            end = *self;
        }
    }
}
