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

use notation::same_name;

use super::claim::Claim;
use super::formula::{Meanings, Parser};
use super::tokens::{Token, is_relation};
use super::topic::{NOUNS, Topic};
use crate::fact::{Comparison, Expr, Fact};
use crate::format::ROUND;
use crate::words::Notion::*;

impl Parser<'_> {
    pub fn line(&mut self) -> Option<Vec<Fact>> {
        if let Some(facts) = self.order_of_calls().or_else(|| self.scope.adjacency(self.tokens)) {
            return Some(facts);
        }
        if self.says_all_are_reachable() {
            return self.reachable();
        }
        // A line that starts with a sign such as `>` has lost its subject.
        if self.tokens.first().is_some_and(is_relation) {
            return None;
        }
        let is_stdin = self.scope.format.is_stdin();
        if is_stdin && self.gives_decimal_places() {
            return Some(Vec::new());
        }
        if is_stdin
            && let Some(facts) = self.last_kind_occurs().or_else(|| self.attempt(Self::long_number))
        {
            return Some(facts);
        }
        let premise = if is_stdin { self.attempt(Self::premise) } else { None };
        let mut conditions = self.attempt(Self::condition).unwrap_or_default();
        let mut facts = Vec::new();
        let mut topic = Topic::default();
        loop {
            while self.and().or_else(|| self.sign(';')).is_some() {}
            self.skip_fillers();
            if self.tokens.iter().all(|token| *token == Token::Sign(';')) {
                break;
            } else if let Some(more) = self.attempt(Self::condition) {
                conditions.extend(more);
            } else if is_stdin && let Some(more) = self.attempt(Self::unequal_tuples) {
                facts.extend(more);
            } else if let Some(chain) = self.attempt(Self::whole_chain) {
                facts.extend(chain.into_iter().map(|link| Fact::Compare(link, Vec::new())));
            } else {
                facts.extend(self.clause(&mut topic)?);
            }
        }
        // On a stdin judge, `(1 <= i <= n)` only says that the items are counted from 1.
        if is_stdin {
            // A line that has only such a range is about a variable that the layout lacks.
            if facts.is_empty() && !conditions.is_empty() {
                return None;
            }
            conditions = premise.unwrap_or_default();
        }
        let conditional = |fact: Fact| match fact {
            Fact::Compare(link, own) => {
                let link = if is_stdin { self.with_item_numbers(link) } else { link };
                Some(Fact::Compare(link, [own, conditions.clone()].concat()))
            }
            other => conditions.is_empty().then_some(other),
        };
        facts.into_iter().map(conditional).collect()
    }

    pub fn and(&mut self) -> Option<()> {
        self.word(And).or_else(|| {
            self.attempt(|p| {
                p.skip_fillers();
                p.sign(',')
            })
        })
    }

    /// A chain that is all of its clause.
    fn whole_chain(&mut self) -> Option<Vec<Comparison>> {
        let chain = self.chain()?;
        self.at_clause_end().then_some(chain)
    }

    fn at_clause_end(&self) -> bool {
        let mut ahead = *self;
        ahead.skip_fillers();
        let next = ahead.tokens.first();
        matches!(next, None | Some(Token::Sign(',' | ';' | '(') | Token::Word(And | For)))
    }

    fn condition(&mut self) -> Option<Vec<Comparison>> {
        let in_brackets = self.sign('(').is_some();
        if self.word(For).is_none() && !in_brackets {
            return None;
        }
        self.word(Valid);
        self.skip_fillers();
        let conditions = self.attempt(Self::chain).or_else(|| {
            let index = self.sum().filter(|index| matches!(index[..], [Expr::Index(_)]))?;
            match self.attempt(|p| p.bounds(&mut Topic::default())) {
                Some(Claim::Bounds(bounds)) => self.bounded(&index, &bounds),
                _ => Some(Vec::new()),
            }
        })?;
        let is_on_indices = conditions.iter().all(|link| link.sides.iter().any(Expr::is_index));
        (is_on_indices && (!in_brackets || self.sign(')').is_some())).then_some(conditions)
    }

    fn clause(&mut self, earlier: &mut Topic) -> Option<Vec<Fact>> {
        let mut topic = Topic::default();
        self.topic(&mut topic, true);
        // "…, consisting of A and B" goes on about the same string.
        if self.scope.format.is_stdin() && topic.terms.is_empty() && !topic.has(Graph) {
            topic.terms.clone_from(&earlier.terms);
            // In "the length is at least 1 and at most 9", so does the measure.
            let has_bounds = || { *self }.bounds(&mut Topic::default()).is_some();
            if topic.nouns.is_empty() && earlier.is_measured() && has_bounds() {
                topic.nouns.clone_from(&earlier.nouns);
            }
        }
        let mut claims = Vec::new();
        while let Some(claim) = self.attempt(|p| p.claim(&mut topic)) {
            claims.push(claim);
            self.topic(&mut topic, false);
        }
        // "Sorted by rows and by columns" is one claim.
        if matches!(claims[..], [Claim::Order { .. }])
            && topic.has_any(&[Rows, Columns])
            && let Some(noun) = self.attempt(|p| {
                p.and()?;
                let noun = p.any_word(&[Rows, Columns])?;
                p.at_clause_end().then_some(noun)
            })
        {
            topic.nouns.push(noun);
        }
        // "nums is a valid tree" and "all values are integers" have nothing but nouns.
        if claims.is_empty() && !topic.has_any(&[Tree, Numbers, Strings]) {
            return None;
        }
        let is_of_nodes = topic.has_any(&[Tree, LinkedList, Nodes]);
        if topic.terms.is_empty() && topic.methods.is_empty() && !is_of_nodes {
            topic.terms.clone_from(&earlier.terms);
        }
        topic.keep_to_its_methods();
        *earlier = topic;
        if self.at_clause_end() { self.meaning(earlier, &claims) } else { None }
    }

    /// Only before the claim does "and" go on with the topic, unless a method follows.
    pub fn topic(&mut self, topic: &mut Topic, is_first: bool) {
        let mut is_joined = true;
        loop {
            self.skip_fillers();
            if self.is_length_next(topic) {
                return;
            }
            // "the keys key" names one thing twice.
            if let [Token::Name(plural), Token::Name(name), ..] = self.tokens
                && plural.strip_suffix('s') == Some(name)
            {
                self.name();
            }
            if let Some(noun) = self.any_word(&NOUNS) {
                topic.nouns.push(noun);
            } else if let Some(method) = self.attempt(|p| p.method(topic)) {
                topic.methods.extend(method);
            } else if (is_joined || topic.is_measured())
                && let Some(terms) = self.attempt(|p| p.subject(topic))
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

    fn method(&mut self, topic: &Topic) -> Option<Meanings> {
        while (topic.has(Calls) || !topic.methods.is_empty())
            && self.and().or_else(|| self.word(To)).or_else(|| self.word(For)).is_some()
        {}
        self.skip_fillers();
        let name = self.name()?;
        self.attempt(|p| p.sign('(').and(p.sign(')')));
        let methods = self.scope.format.methods.iter().filter(|(it, _)| same_name(it, &name));
        let found = Meanings::from_iter(methods.map(|(_, calls)| Expr::Length(calls.clone())));
        (!found.is_empty()).then_some(found)
    }

    /// What is counted is a list, so in "the number of nodes is n", `n` is no part of the topic.
    fn subject(&mut self, topic: &Topic) -> Option<Meanings> {
        if !matches!(self.tokens.first(), Some(Token::Name(_) | Token::Sign('|'))) {
            return None;
        }
        let counts = topic.has_any(&[Count, Calls]) || (topic.has(Nodes) && topic.has(Numbers));
        let terms = self.sum()?;
        // In "calls put with increasing keys", the calls are not counted.
        let are_arguments = !topic.methods.is_empty()
            && !topic.has(Count)
            && terms.iter().all(|term| term.indices() == [ROUND]);
        (!counts || are_arguments || self.scope.are_lists(&terms)).then_some(terms)
    }

    fn tuple(&mut self) -> Option<Meanings> {
        let closer = self.sign('(').map(|()| ')').or_else(|| self.sign('[').map(|()| ']'))?;
        let columns = self.references()?;
        self.sign(closer)?;
        columns.iter().all(|column| !column.indices().is_empty()).then_some(columns)
    }

    /// A phrase such as "the number of nodes" within a formula.
    pub fn measure(&mut self) -> Option<Meanings> {
        let mut topic = Topic::default();
        self.topic(&mut topic, false);
        topic.is_measured().then(|| self.quantity(&topic))?
    }
}
