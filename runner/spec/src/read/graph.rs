//! What sentences about a graph mean for its list of edges.

use std::collections::BTreeSet;

use notation::Type;

use super::formula::Parser;
use super::tokens::Token;
use super::topic::Topic;
use crate::check;
use crate::fact::{Expr, Fact, Path, Property, Relation, within};
use crate::rare::idiom::{is_integers, is_table};
use crate::words::Notion::{self, *};
use crate::words::Text;

impl Parser<'_> {
    /// "edges" and "roads" are also the names of parameters.
    pub fn is_about_edges(&self, topic: &Topic) -> bool {
        let names = topic.terms.iter().filter_map(|term| self.scope.format.describe(term.path()?));
        let mut names = names.map(|name| Text::new(&name));
        topic.has_any(&[Edges, Graph, AnyTwo]) || names.any(|name| name.is("{Edges}"))
    }

    /// The lists that a topic names, or else the first whose rows look like edges.
    pub fn edge_lists(&self, topic: &Topic) -> Option<Vec<Path>> {
        let scope = self.scope;
        // "The edges (u, v)" names a group by its first columns.
        if topic.is_tuple
            && let [list @ .., Expr::Index(_), Expr::Number(0)] = &topic.terms[0].path()?[..]
        {
            return Some(vec![list.to_vec()]);
        }
        let mut named = Vec::from_iter(topic.terms.iter().filter_map(Expr::path).cloned());
        named.retain(|path| scope.items(path).is_some());
        // "edges has no repeated edges" names its list twice.
        named.dedup();
        let has_rows = |kind: &Type| matches!(kind.item(), Some(Type::Tuple(_))) || is_table(kind);
        let is_narrow = |list: &Path| {
            let Some(row) = scope.items(list) else { return false };
            let widths = scope.shown(&Expr::Length(row));
            widths.iter().all(|width| (2..=5).contains(width) && *width == widths[0])
        };
        let may_be_graph = |list: &Path| {
            is_integers(scope.kind(list)) || (has_rows(scope.kind(list)) && is_narrow(list))
        };
        if !named.is_empty() {
            named.iter().all(may_be_graph).then_some(named)
        } else if scope.format.is_stdin() {
            Some(vec![scope.group_of_edges()?])
        } else {
            Some(vec![scope.parameters(has_rows).into_iter().find(is_narrow)?])
        }
    }

    /// "You can reach any city from any other city."
    pub fn says_all_are_reachable(&self) -> bool {
        let count =
            |word: Notion| self.tokens.iter().filter(|it| **it == Token::Word(word)).count();
        let belongs = |token: &Token| match token {
            Token::Word(word) => [Filler, May, Reach, Nodes, Range, To, Edges].contains(word),
            other => matches!(other, Token::Sign(',' | ';')),
        };
        count(Reach) == 1
            && count(Range) == 1
            && count(Nodes) > 0
            && self.tokens.iter().all(belongs)
    }

    /// Of one-way edges the line says more than "connected", so an example must show that they
    /// are not: it has a node that no edge enters, or none leaves.
    pub fn reachable(&self) -> Option<Vec<Fact>> {
        let topic = Topic::default();
        let row = self.scope.items(self.edge_lists(&topic)?.first()?)?;
        let is_two_way = self.scope.examples.iter().any(|example| {
            let ends = |side| check::values(&Expr::Value(within(&row, Expr::at(side))), example);
            BTreeSet::from_iter(ends(0)) != BTreeSet::from_iter(ends(1))
        });
        if is_two_way { self.graph(&topic, Connected) } else { None }
    }

    pub fn graph(&self, topic: &Topic, word: Notion) -> Option<Vec<Fact>> {
        let scope = self.scope;
        let has_tree = !scope.parameters(|kind| *kind == Type::Tree).is_empty();
        if word == Tree && topic.terms.is_empty() && has_tree {
            return Some(Vec::new());
        }
        if let (Some(lists), Connected) = (&scope.defined.adjacency_lists, word) {
            return Some(vec![Fact::Has(lists.clone(), Property::ConnectedLists)]);
        }
        let mut facts = Vec::new();
        for list in self.edge_lists(topic)? {
            let row = scope.items(&list)?;
            let count = Expr::Length(list.clone());
            let has = |property: Property| Fact::Has(list.clone(), property);
            let first_that_fits = |readings: Vec<Property>| {
                readings.into_iter().map(has).find(|fact| scope.fits_examples(fact))
            };
            if matches!(scope.kind(&row), Type::Integer(_)) {
                if word != Tree {
                    return None;
                }
                facts.push(has(Property::Parents));
                continue;
            }
            let [from, to] = [0, 1].map(|side| Expr::Value(within(&row, Expr::at(side))));
            if matches!(word, Loops | Simple | Tree | Acyclic | Cycles) {
                facts.push(Fact::compare(from, Relation::Unequal, to));
            }
            if matches!(word, Repeated | Simple) {
                // A directed graph may have an edge each way.
                let readings = vec![Property::NoRepeatedEdges, Property::Distinct(vec![0, 1])];
                facts.push(first_that_fits(readings)?);
            }
            if matches!(word, Acyclic | Cycles) {
                facts.push(has(Property::Acyclic));
            }
            if matches!(word, Tree | Connected) {
                let numbers = scope.parameters(|kind| matches!(kind, Type::Integer(_)));
                let usual = ["n", "m"].into_iter().flat_map(|name| scope.meanings(name));
                let counts = usual.chain(numbers.into_iter().map(Expr::Value)).map(Some);
                // A stdin input always says how many nodes there are.
                let unknown = if scope.format.is_stdin() { None } else { Some(None) };
                let connected =
                    first_that_fits(counts.chain(unknown).map(Property::Connected).collect())?;
                if let Fact::Has(_, Property::Connected(Some(nodes))) = &connected {
                    let relation = if word == Tree { Relation::Equal } else { Relation::AtMost };
                    facts.push(Fact::compare(nodes.clone().minus(1), relation, count));
                }
                facts.push(connected);
                if word == Tree {
                    facts.push(has(Property::Forest));
                }
            }
        }
        Some(facts)
    }
}
