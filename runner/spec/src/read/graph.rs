//! What sentences about a graph mean for its list of edges.

use std::collections::BTreeSet;

use notation::Type;

use super::formula::Parser;
use super::tokens::Token;
use super::topic::Topic;
use crate::check;
use crate::fact::{Expr, Fact, Op, Path, Property, Relation};
use crate::words::Notion::{self, *};
use crate::words::Text;

impl Parser<'_> {
    /// "edges" and "roads" are also the names of parameters.
    pub fn is_about_edges(&self, topic: &Topic) -> bool {
        let names = topic.terms.iter().filter_map(|term| self.scope.format.describe(term.path()?));
        let mut names = names.map(|name| Text::new(&name));
        [Edges, Graph, AnyTwo].into_iter().any(|noun| topic.has(noun))
            || names.any(|name| name.is("{Edges}"))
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
        let mut named: Vec<Path> = topic
            .terms
            .iter()
            .filter_map(Expr::path)
            .filter(|path| scope.items(path).is_some())
            .cloned()
            .collect();
        // "edges has no repeated edges" names its list twice.
        named.dedup();
        let has_rows = |kind: &Type| {
            matches!(kind.item(), Some(Type::Tuple(_)))
                || matches!(kind.item().and_then(Type::item), Some(Type::Integer(_)))
        };
        let is_narrow = |list: &Path| {
            let widths = |row: Path| {
                scope
                    .examples
                    .iter()
                    .flat_map(|example| check::values(&Expr::Length(row.clone()), example))
                    .collect::<Vec<_>>()
            };
            scope.items(list).map(widths).is_some_and(|all| {
                all.iter().all(|width| (2..=5).contains(width) && *width == all[0])
            })
        };
        let first = if scope.format.is_stdin() {
            scope.group_of_edges()
        } else {
            scope.parameters(has_rows).into_iter().find(is_narrow)
        };
        let may_be_graph = |list: &Path| {
            matches!(scope.kind(list).item(), Some(Type::Integer(_)))
                || (has_rows(scope.kind(list)) && is_narrow(list))
        };
        if named.is_empty() {
            Some(vec![first?])
        } else {
            named.iter().all(may_be_graph).then_some(named)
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
            let [from, to] = [0, 1].map(|side| {
                let end = Expr::Value([&row[..], &[Expr::at(side)]].concat());
                BTreeSet::from_iter(check::values(&end, example))
            });
            from != to
        });
        if is_two_way { self.graph(&topic, Connected) } else { None }
    }

    pub fn graph(&self, topic: &Topic, word: Notion) -> Option<Vec<Fact>> {
        let scope = self.scope;
        if word == Tree
            && topic.terms.is_empty()
            && !scope.parameters(|kind| *kind == Type::Tree).is_empty()
        {
            return Some(Vec::new());
        }
        if let (Some(lists), Connected) = (&scope.adjacency_lists, word) {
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
            let [from, to] = [0, 1].map(|side| Expr::Value([&row[..], &[Expr::at(side)]].concat()));
            if matches!(word, Loops | Simple | Tree | Acyclic | Cycles) {
                facts.push(Fact::compare(from, Relation::Unequal, to));
            }
            if matches!(word, Repeated | Simple) {
                // A directed graph may have an edge each way.
                facts.push(first_that_fits(vec![
                    Property::NoRepeatedEdges,
                    Property::Distinct(vec![0, 1]),
                ])?);
            }
            if matches!(word, Acyclic | Cycles) {
                facts.push(has(Property::Acyclic));
            }
            if matches!(word, Tree | Connected) {
                let numbers = scope
                    .parameters(|kind| matches!(kind, Type::Integer(_)))
                    .into_iter()
                    .map(Expr::Value);
                let counts = scope
                    .meanings("n")
                    .into_iter()
                    .chain(scope.meanings("m"))
                    .chain(numbers)
                    .map(Some);
                // A stdin input always says how many nodes there are.
                let unknown = if scope.format.is_stdin() { None } else { Some(None) };
                let connected =
                    first_that_fits(counts.chain(unknown).map(Property::Connected).collect())?;
                if let Fact::Has(_, Property::Connected(Some(nodes))) = &connected {
                    let relation = if word == Tree { Relation::Equal } else { Relation::AtMost };
                    facts.push(Fact::compare(
                        Expr::binary(Op::Subtract, nodes.clone(), Expr::at(1)),
                        relation,
                        count,
                    ));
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
