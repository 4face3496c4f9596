//! The parts of the input that a topic is about.

use notation::Type;

use super::formula::{Meanings, Parser};
use super::meaning::paths;
use super::topic::Topic;
use crate::fact::{Expr, Op, Path};
use crate::format::{ROUND, item_of};
use crate::words::Notion::*;

impl Parser<'_> {
    pub fn is_about_characters(&self, topic: &Topic) -> bool {
        let cells = self.lists_meant(topic).and_then(|terms| paths(&terms)).unwrap_or_default();
        cells
            .iter()
            .flat_map(|path| self.scope.cells(path))
            .any(|cell| *self.scope.kind(&cell) == Type::Char)
    }

    /// What a topic names, or else the parameters that its nouns fit.
    pub fn lists_meant(&self, topic: &Topic) -> Option<Meanings> {
        if !topic.terms.is_empty() {
            return Some(topic.terms.clone());
        }
        let scope = self.scope;
        let nested = |wanted: &[Type]| -> Vec<Path> {
            let all = scope.parameters(|kind| wanted.contains(kind.item().unwrap_or(kind)));
            all.into_iter()
                .filter_map(|path| {
                    if wanted.contains(scope.kind(&path)) { Some(path) } else { scope.items(&path) }
                })
                .collect()
        };
        let only = |mut lists: Vec<Path>| if lists.len() == 1 { lists.pop() } else { None };
        let found: Vec<Path> = if topic.has(Edges) {
            Vec::from_iter(self.edge_lists(topic)?.into_iter().next())
        } else if topic.has(Nodes)
            || topic.has(Tree)
            || topic.has(LinkedList)
            || (topic.has(Count) && !nested(&[Type::Tree, Type::LinkedList]).is_empty())
        {
            nested(&[Type::Tree, Type::LinkedList])
        } else if topic.has(Strings) || topic.has(Characters) || topic.has(Words) {
            scope.parameters(|kind| kind.to_string().contains("String"))
        } else {
            Vec::from_iter(only(scope.parameters(|kind| item_of(kind).is_some())))
        };
        (!found.is_empty()).then(|| found.into_iter().map(Expr::Value).collect())
    }

    /// The numbers that bounds on a topic are about.
    pub fn quantity(&self, topic: &Topic) -> Option<Meanings> {
        if topic.has(Calls) {
            // "put is called with keys below 9" does not count the calls.
            if topic.terms.iter().any(|term| term.indices() == [ROUND]) && !topic.methods.is_empty()
            {
                return None;
            }
            let all =
                self.scope.format.methods.iter().map(|(_, calls)| Expr::Length(calls.clone()));
            let counts =
                if topic.methods.is_empty() { all.collect() } else { topic.methods.clone() };
            return Some(vec![
                counts.into_iter().reduce(|sum, count| Expr::binary(Op::Add, sum, count))?,
            ]);
        }
        // "All values in the input".
        if self.scope.format.is_stdin()
            && topic.terms.is_empty()
            && topic.nouns.contains(&Numbers)
            && topic.nouns.iter().all(|noun| *noun == Numbers)
            && self.lists_meant(topic).is_none()
        {
            let is_integer = |kind: &Type| matches!(kind.item().unwrap_or(kind), Type::Integer(_));
            return Some(self.scope.parameters(is_integer).into_iter().map(Expr::Value).collect());
        }
        let terms = self.lists_meant(topic)?;
        let counts = topic.has(Count) || (topic.has(Nodes) && !topic.has(Numbers));
        let terms = match (counts, topic.has(Sum)) {
            _ if topic.has(Words) && counts => return None,
            (true, true)
                if topic.has(Strings) || terms.iter().any(|term| !term.indices().is_empty()) =>
            {
                let items = paths(&terms)?.into_iter().map(|path| {
                    self.scope
                        .items(&path)
                        .filter(|items| self.scope.items(items).is_some())
                        .unwrap_or(path)
                });
                self.apply("len", items.map(Expr::Value).collect())?
            }
            (true, _)
                if topic.has(Numbers)
                    && paths(&terms)?.iter().all(|table| {
                        matches!(self.scope.kind(table).item(), Some(Type::List(_)))
                    })
                    && !topic.has(Rows) =>
            {
                let rows = paths(&terms)?
                    .into_iter()
                    .filter_map(|table| self.scope.items(&table))
                    .map(Expr::Length);
                return self.apply("sum", rows.collect());
            }
            (true, _) => return self.apply("len", terms),
            (false, _) => terms,
        };
        if topic.has(Sum) { self.apply("sum", terms) } else { Some(terms) }
    }
}
