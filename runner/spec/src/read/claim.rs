//! The grammar of what a sentence may claim of its topic.

use super::formula::{Meanings, Parser};
use super::sets::Set;
use super::tokens::Token;
use super::topic::Topic;
use crate::fact::{Expr, Relation};
use crate::words::Notion::{self, *};

/// These claim something only after a "no".
const DENIED: &[Notion] = &[Repeated, LeadingZero, OuterSpaces, Cycles, Loops, Empty];
const OF_VALUES: &[Notion] = &[Distinct, Even, Odd, Positive, NonNegative, SingleSpaces, Balanced];
const OF_STRUCTURES: &[Notion] = &[Search, Complete, Connected, Acyclic, Simple];

#[derive(Clone)]
pub enum Claim {
    /// One word says it, such as "distinct" or "even". One such as "repeated" is always denied.
    Is(Notion),
    Bounds(Vec<Bound>),
    /// Bounds on the length of a string, of which more is said.
    Length(Vec<Bound>),
    Set(Set),
    /// "Increasing" leaves it open whether items may repeat.
    Order {
        descending: bool,
        strict: Option<bool>,
    },
    /// Of another list, or else of the numbers within these bounds.
    Permutation(Option<Meanings>),
    Among {
        lists: Meanings,
        is_member: bool,
    },
    Multiple(Meanings),
    Occurs {
        number: i64,
        least: usize,
        most: usize,
    },
    /// It allows something, and so forbids nothing.
    Permission,
}

#[derive(Clone)]
pub struct Bound {
    pub relation: Relation,
    /// The limit is on the left of the relation, and the topic on its right.
    pub is_lower: bool,
    pub limit: Meanings,
}

impl Bound {
    fn lower(limit: Meanings) -> Self {
        Self { relation: Relation::AtMost, is_lower: true, limit }
    }

    pub fn on_the_right(relation: Relation, limit: Meanings) -> Self {
        Self { relation, is_lower: false, limit }
    }
}

impl Parser<'_> {
    pub fn claim(&mut self, topic: &mut Topic) -> Option<Claim> {
        if self.is_length_next(topic) {
            return self.length();
        }
        let is_permission = self.word(May).is_some();
        let is_true = self.word(Not).is_none();
        if let Some(word) = self.any_word(DENIED) {
            return self.one_word(word, is_true, is_permission);
        }
        // "n can be even" allows it, and "n can only be even" demands it.
        if let Some(word) = self.any_word(OF_VALUES).or_else(|| self.any_word(OF_STRUCTURES)) {
            let has_loops = self.attempt(Self::and_loops).is_some();
            return (is_true && !is_permission && !has_loops).then_some(Claim::Is(word));
        }
        if let Some(lists) = self.attempt(|p| p.container(topic)) {
            if self.word(Permutation).is_some() {
                return is_true.then_some(Claim::Permutation(Some(lists)));
            }
            return Some(Claim::Among { lists, is_member: is_true });
        }
        if !is_true {
            self.word(Exactly);
            let limit = self.amount()?;
            return Some(Claim::Bounds(vec![Bound::on_the_right(Relation::Unequal, limit)]));
        }
        let rules: [fn(&mut Self) -> Option<Claim>; 4] =
            [Self::order, Self::occurrence, Self::multiple, Self::permutation];
        // A lone number or a range is a set for characters, and bounds for everything else.
        let is_text = self.is_about_characters(topic) && !topic.is_measured();
        if let Some(claim) = rules.iter().find_map(|rule| self.attempt(rule)) {
            return (!is_permission).then_some(claim);
        }
        if is_text && let Some(set) = self.attempt(Self::set) {
            return Some(Claim::Set(set));
        }
        self.attempt(|p| p.bounds(topic)).or_else(|| self.set().map(Claim::Set))
    }

    /// What follows from a word such as "repeated".
    fn one_word(&mut self, word: Notion, is_true: bool, is_permission: bool) -> Option<Claim> {
        // "no repeated edges or self-loops" denies both.
        let has_loops = self.attempt(Self::and_loops).is_some();
        let denies_both = match word {
            Loops => self.attempt(|p| p.and().and_then(|()| p.word(Repeated))).is_some(),
            _ => word == Repeated && has_loops,
        };
        match is_true {
            true => is_permission.then_some(Claim::Permission),
            false if denies_both => Some(Claim::Is(Simple)),
            false => (!has_loops).then_some(Claim::Is(word)),
        }
    }

    fn and_loops(&mut self) -> Option<()> {
        self.word(Edges);
        self.and()?;
        self.word(Loops)
    }

    /// The list in "… is in nums" or "… exists in the tree".
    fn container(&mut self, topic: &Topic) -> Option<Meanings> {
        let is_said = self.word(Among).is_some();
        self.word(Range);
        self.word(LinkedList);
        self.skip_fillers();
        let lists = match self.attempt(Self::reference) {
            Some(lists) => lists,
            None if is_said && self.word(Tree).is_some() => {
                self.lists_meant(&Topic { nouns: vec![Tree], ..Topic::default() })?
            }
            None => return None,
        };
        self.word(Among);
        (!topic.terms.is_empty() && self.scope.are_lists(&lists)).then_some(lists)
    }

    fn order(&mut self) -> Option<Claim> {
        let known = [Sorted, Strictly, Ascending, Descending, Increasing, Decreasing];
        let words = Vec::from_iter(std::iter::from_fn(|| self.any_word(&known)));
        let has = |word: Notion| words.contains(&word);
        let strict = Some(has(Strictly))
            .filter(|is_strict| *is_strict || !(has(Increasing) || has(Decreasing)));
        (!words.is_empty())
            .then(|| Claim::Order { descending: has(Descending) || has(Decreasing), strict })
    }

    /// "at least one '1'", "exactly two 0s", and "at most one edge between two nodes".
    fn occurrence(&mut self) -> Option<Claim> {
        let word = self.any_word(&[AtLeastOne, ExactlyOne, AtMostOne, Exactly, AtLeast])?;
        let [least, most] = match word {
            AtLeastOne => [1, usize::MAX],
            ExactlyOne => [1, 1],
            AtMostOne => [0, 1],
            _ => {
                let count = usize::try_from(self.amount()?[0].constant()?).ok()?;
                [count, if word == Exactly { count } else { usize::MAX }]
            }
        };
        if most == 1 && self.word(Edges).is_some() {
            return (least == 0).then_some(Claim::Is(Repeated));
        }
        if matches!(self.tokens.first(), Some(Token::Word(Calls))) {
            return (most > least)
                .then(|| Claim::Bounds(vec![Bound::lower(vec![Expr::at(least)])]));
        }
        self.word(Characters);
        Some(Claim::Occurs { number: self.amount()?[0].constant()?.try_into().ok()?, least, most })
    }

    fn multiple(&mut self) -> Option<Claim> {
        let is_first = self.word(Multiple).is_some();
        let divisor = self.amount()?;
        (is_first || self.word(Multiple).is_some()).then_some(Claim::Multiple(divisor))
    }

    fn permutation(&mut self) -> Option<Claim> {
        self.word(Permutation)?;
        self.skip_fillers();
        let lists = self.attempt(|p| p.reference().filter(|lists| p.scope.are_lists(lists)));
        Some(Claim::Permutation(lists))
    }

    fn amount(&mut self) -> Option<Meanings> {
        self.skip_fillers();
        self.sum()
    }

    pub fn bounds(&mut self, topic: &mut Topic) -> Option<Claim> {
        use Relation::{AtMost as Le, Equal, Less};
        self.skip_fillers();
        let worded = match self.any_word(&[AtMost, AtLeast, Below, Above, Exactly]) {
            Some(word @ (AtMost | AtLeast)) => Some((Le, word == AtLeast)),
            Some(word @ (Below | Above)) => Some((Less, word == Above)),
            word => word.map(|_| (Equal, false)),
        };
        if let Some((relation, is_low)) = worded.or_else(|| self.relation()) {
            // Chinese may name the methods between "at most" and the number.
            if self.word(Calls).is_some() {
                topic.nouns.push(Calls);
                self.topic(topic, false);
            }
            let limit = self.amount()?;
            // "at most 9 integers" counts them, and "9 以下の整数" does not.
            let is_apart =
                self.scope.format.is_stdin() && self.tokens.first() == Some(&Token::Word(Filler));
            if !is_apart && self.is_next(&[Numbers, Strings, Rows, Characters]) {
                topic.nouns.push(Count);
            }
            return Some(Claim::Bounds(vec![Bound { relation, is_lower: is_low, limit }]));
        }
        let mut is_range = false;
        while self.word(Range).or_else(|| self.sign('∈')).is_some() {
            is_range = true;
            self.word(Numbers);
        }
        self.skip_fillers();
        let is_bracketed = self.sign('[').is_some();
        let low = self.amount()?;
        let is_open = if is_bracketed {
            self.any_sign(",~;")
        } else {
            self.word(To).or_else(|| self.sign('~')).or_else(|| is_range.then(|| self.word(And))?)
        };
        if is_open.is_none() {
            let mut ahead = *self;
            let is_listed = ahead.and().is_some()
                || matches!(ahead.tokens.first(), Some(Token::Word(Filler) | Token::Number(_)))
                    && ahead.amount().is_some();
            return (!is_range && !is_bracketed && !is_listed)
                .then(|| Claim::Bounds(vec![Bound::on_the_right(Equal, low)]));
        }
        let high = self.amount()?;
        let is_closed = !is_bracketed || self.sign(']').is_some();
        let top = if is_closed { Le } else { self.sign(')').map(|()| Less)? };
        self.word(Range);
        // The ", inclusive" that may end the line.
        if let [Token::Sign(','), Token::Word(Filler)]
        | [Token::Sign(','), Token::Word(Filler), Token::Sign(';')] = self.tokens
        {
            self.sign(',');
        }
        Some(Claim::Bounds(vec![Bound::lower(low), Bound::on_the_right(top, high)]))
    }
}
