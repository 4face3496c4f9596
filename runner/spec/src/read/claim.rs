//! The grammar of what a sentence may claim of its topic.

use super::formula::{Meanings, Parser};
use super::sets::Set;
use super::tokens::Token;
use super::topic::Topic;
use crate::fact::{Expr, Relation};
use crate::words::Notion::{self, *};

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
            // "n can be even" allows it, and "n can only be even" demands it.
            if is_permission && is_true && !denied.contains(&word) {
                return None;
            }
            let is_permission = is_permission && is_true;
            // "no repeated edges or self-loops" denies both.
            let has_loops = self.attempt(|p| {
                p.word(Edges);
                p.and()?;
                p.word(Loops)
            });
            let denies_both = word == Loops
                && self.attempt(|p| p.and().and_then(|()| p.word(Repeated))).is_some();
            if (denies_both || (word == Repeated && has_loops.is_some())) && !is_true {
                return Some(Claim::Is(Simple));
            }
            if has_loops.is_some() && !is_permission {
                return None;
            }
            return if is_permission {
                Some(Claim::Permission)
            } else {
                (is_true != denied.contains(&word)).then_some(Claim::Is(word))
            };
        }
        if let Some(lists) = self.attempt(|p| p.container(topic)) {
            if self.word(Permutation).is_some() {
                return is_true.then_some(Claim::Permutation(Some(lists)));
            }
            return Some(Claim::Among { lists, is_member: is_true });
        }
        if !is_true {
            self.word(Exactly);
            self.skip_fillers();
            return Some(Claim::Bounds(vec![Bound::on_the_right(Relation::Unequal, self.sum()?)]));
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

    /// The list in "… is in nums" or "… exists in the tree".
    fn container(&mut self, topic: &Topic) -> Option<Meanings> {
        let is_said = self.word(Among).is_some();
        self.word(Range);
        self.word(LinkedList);
        self.skip_fillers();
        let is_list =
            |term: &Expr| matches!(term, Expr::Value(path) if self.scope.items(path).is_some());
        let lists = match self.attempt(Self::reference) {
            Some(lists) => lists,
            None if is_said && self.word(Tree).is_some() => {
                self.lists_meant(&Topic { nouns: vec![Tree], ..Topic::default() })?
            }
            None => return None,
        };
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
        let has = |word: Notion| words.contains(&word);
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
            return (least == 0).then_some(Claim::Is(Repeated));
        }
        if matches!(self.tokens.first(), Some(Token::Word(Calls))) {
            return (most > least)
                .then(|| Claim::Bounds(vec![Bound::lower(vec![Expr::at(least)])]));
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
            // "at most 9 integers" counts them, and "9 以下の整数" does not.
            let is_apart =
                self.scope.format.is_stdin() && self.tokens.first() == Some(&Token::Word(Filler));
            let nouns = [Numbers, Strings, Rows, Characters];
            if !is_apart && nouns.into_iter().any(|noun| { *self }.word(noun).is_some()) {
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
        let low = amount(self)?;
        let is_open = if is_bracketed {
            self.sign(',').or_else(|| self.sign('~')).or_else(|| self.sign(';'))
        } else {
            self.word(To).or_else(|| self.sign('~')).or_else(|| is_range.then(|| self.word(And))?)
        };
        if is_open.is_none() {
            let mut ahead = *self;
            let is_listed = ahead.and().is_some()
                || matches!(ahead.tokens.first(), Some(Token::Word(Filler) | Token::Number(_)))
                    && amount(&mut ahead).is_some();
            return (!is_range && !is_bracketed && !is_listed)
                .then(|| Claim::Bounds(vec![Bound::on_the_right(Equal, low)]));
        }
        let high = amount(self)?;
        let top = if !is_bracketed || self.sign(']').is_some() {
            Le
        } else {
            self.sign(')').map(|()| Less)?
        };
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
