//! The grammar of sentences. Both languages put the topic first, so they share it.
//!
//! ```text
//! line       = condition? clause (("and" | ";") clause)* condition?
//! clause     = chain | topic claim topic
//! topic      = (noun | reference | "(" references ")" | "and")*
//! claim      = bounds | set | order | "distinct" | "permutation" … | "no" … | the shape of a graph
//! condition  = "for" chain | "(" chain ")"
//! ```
//!
//! A clause with no topic has that of the one before. `meaning` turns topic and claim into facts.

use super::formula::{Parser, Terms};
use super::lexicon::Word::{self, *};
use super::tokens::Token;
use crate::fact::{Comparison, Expr, Fact, Relation};

#[derive(Clone, Default)]
pub struct Topic {
    pub nouns: Vec<Word>,
    pub terms: Terms,
    /// The terms are the columns of one row, as in "the pairs (a, b)".
    pub is_tuple: bool,
    /// The lists of calls of the methods that are named.
    pub methods: Terms,
}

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

const NOUNS: [Word; 16] = [
    Numbers, Characters, Strings, Rows, Columns, Words, Nodes, Edges, Tree, LinkedList, Graph,
    Calls, Count, Sum, AnyTwo, Valid,
];

impl Topic {
    pub fn has(&self, noun: Word) -> bool {
        self.nouns.contains(&noun)
    }

    fn is_measured(&self) -> bool {
        self.has(Count) || self.has(Sum) || self.has(Calls)
    }
}

impl Parser<'_> {
    pub fn line(&mut self) -> Option<Vec<Fact>> {
        let mut conditions = self.attempt(Self::condition).unwrap_or_default();
        let (mut facts, mut topic) = (Vec::new(), Topic::default());
        loop {
            while self.and().or_else(|| self.sign(';')).is_some() {}
            self.skip_fillers();
            if self.tokens.is_empty() {
                break;
            } else if let Some(more) = self.attempt(Self::condition) {
                conditions.extend(more);
            } else if let Some(chain) = self.attempt(|p| p.chain().filter(|_| p.at_clause_end())) {
                facts.extend(chain.into_iter().map(|link| Fact::Compare(link, Vec::new())));
            } else {
                facts.extend(self.clause(&mut topic)?);
            }
        }
        // On a stdin judge, `(1 <= i <= n)` only says that the items are counted from 1.
        conditions.retain(|_| !self.scope.format.is_stdin());
        let conditional = |fact: Fact| match fact {
            Fact::Compare(comparison, _) => Some(Fact::Compare(comparison, conditions.clone())),
            other => conditions.is_empty().then_some(other),
        };
        facts.into_iter().map(conditional).collect()
    }

    fn and(&mut self) -> Option<()> {
        self.word(And).or_else(|| {
            self.attempt(|p| {
                p.skip_fillers();
                p.sign(',')
            })
        })
    }

    fn at_clause_end(&self) -> bool {
        let mut ahead = *self;
        ahead.skip_fillers();
        matches!(
            ahead.tokens.first(),
            None | Some(Token::Sign(',' | ';' | '(') | Token::Word(And | For))
        )
    }

    fn condition(&mut self) -> Option<Vec<Comparison>> {
        let in_brackets = self.sign('(').is_some();
        self.word(For).or(in_brackets.then_some(()))?;
        self.word(Valid);
        self.skip_fillers();
        let conditions = self.attempt(Self::chain).or_else(|| {
            let index = self.sum().filter(|index| matches!(index[..], [Expr::Index(_)]))?;
            let Some(Claim::Bounds(bounds)) = self.attempt(|p| p.bounds(&mut Topic::default()))
            else {
                return Some(Vec::new());
            };
            self.bounded(&index, &bounds)
        })?;
        let is_on_indices = conditions
            .iter()
            .all(|link| link.sides.iter().any(|side| matches!(side, Expr::Index(_))));
        (is_on_indices && (!in_brackets || self.sign(')').is_some())).then_some(conditions)
    }

    fn clause(&mut self, earlier: &mut Topic) -> Option<Vec<Fact>> {
        let mut topic = Topic::default();
        self.topic(&mut topic, true);
        let mut claims = Vec::new();
        while let Some(claim) = self.attempt(|p| p.claim(&mut topic)) {
            claims.push(claim);
            self.topic(&mut topic, false);
        }
        // "nums is a valid tree" and "all values are integers" have nothing but nouns.
        if claims.is_empty() && !(topic.has(Tree) || topic.has(Numbers) || topic.has(Strings)) {
            return None;
        }
        if topic.terms.is_empty()
            && topic.methods.is_empty()
            && topic.nouns.iter().all(|noun| !matches!(noun, Tree | LinkedList | Nodes))
        {
            topic.terms.clone_from(&earlier.terms);
        }
        *earlier = topic;
        self.meaning(earlier, &claims).filter(|_| self.at_clause_end())
    }

    /// Only before the claim does "and" go on with the topic, unless a method follows.
    fn topic(&mut self, topic: &mut Topic, is_first: bool) {
        let mut is_joined = true;
        loop {
            self.skip_fillers();
            let has_noun = |p: &mut Self| NOUNS.into_iter().find(|&noun| p.word(noun).is_some());
            if let Some(noun) = has_noun(self) {
                topic.nouns.push(noun);
            } else if let Some(method) = self.attempt(|p| p.method(topic)) {
                topic.methods.extend(method);
            } else if let Some(terms) =
                self.attempt(|p| p.subject(topic).filter(|_| is_joined || topic.is_measured()))
            {
                topic.terms.extend(terms);
                is_joined = false;
            } else if let Some(columns) = self.attempt(Self::tuple) {
                (topic.terms, topic.is_tuple) = (columns, true);
            } else if is_first && self.and().is_some() {
                is_joined = true;
            } else {
                return;
            }
        }
    }

    fn method(&mut self, topic: &Topic) -> Option<Terms> {
        while (topic.has(Calls) || !topic.methods.is_empty())
            && self.and().or_else(|| self.word(To)).or_else(|| self.word(For)).is_some()
        {}
        self.skip_fillers();
        let name = self.name()?;
        self.attempt(|p| p.sign('(').and(p.sign(')')));
        let methods = self
            .scope
            .format
            .methods
            .iter()
            .filter(|(method, _)| notation::same_name(method, &name));
        Some(Terms::from_iter(methods.map(|(_, calls)| Expr::Length(calls.clone()))))
            .filter(|found| !found.is_empty())
    }

    /// What is counted is a list, so in "the number of nodes is n", `n` is no part of the topic.
    fn subject(&mut self, topic: &Topic) -> Option<Terms> {
        matches!(self.tokens.first(), Some(Token::Name(_) | Token::Sign('|'))).then_some(())?;
        let is_list =
            |term: &Expr| matches!(term, Expr::Value(path) if self.scope.items(path).is_some());
        let (counts, terms) = (
            topic.has(Count) || topic.has(Calls) || (topic.has(Nodes) && topic.has(Numbers)),
            self.sum()?,
        );
        (!counts || terms.iter().all(is_list)).then_some(terms)
    }

    fn tuple(&mut self) -> Option<Terms> {
        let closer = self.sign('(').map(|()| ')').or_else(|| self.sign('[').map(|()| ']'))?;
        let mut columns = self.reference()?;
        while self.sign(',').is_some() {
            columns.extend(self.reference()?);
        }
        self.sign(closer)
            .filter(|()| columns.iter().all(|column| !column.indices().is_empty()))
            .map(|()| columns)
    }

    /// A phrase such as "the number of nodes" within a formula.
    pub fn measure(&mut self) -> Option<Terms> {
        let mut topic = Topic::default();
        self.topic(&mut topic, false);
        topic.is_measured().then(|| self.quantity(&topic))?
    }

    fn claim(&mut self, topic: &mut Topic) -> Option<Claim> {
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

    fn bounds(&mut self, topic: &mut Topic) -> Option<Claim> {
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
            let attempts: [&dyn Fn(&mut Self) -> Option<[i64; 2]>; 3] =
                [&run, &bracketed, &between];
            if let Some(run) = attempts.into_iter().find_map(|rule| self.attempt(rule)) {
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
