//! The parts of the input that a topic is about.

use notation::Type;

use super::formula::{Meanings, Parser};
use super::meaning::paths;
use super::topic::Topic;
use crate::fact::{Expr, Path};
use crate::format::{ROUND, item_of};
use crate::words::Notion::*;

impl Parser<'_> {
    pub fn is_about_characters(&self, topic: &Topic) -> bool {
        let paths = self.paths_meant(topic).unwrap_or_default();
        paths.iter().any(|path| self.scope.holds(path, Type::Char))
    }

    pub fn paths_meant(&self, topic: &Topic) -> Option<Vec<Path>> {
        paths(&self.lists_meant(topic)?)
    }

    /// What a topic names, or else the parameters that its nouns fit.
    pub fn lists_meant(&self, topic: &Topic) -> Option<Meanings> {
        if !topic.terms.is_empty() {
            return Some(topic.terms.clone());
        }
        let scope = self.scope;
        let has_nodes = |kind: &Type| matches!(kind, Type::Tree | Type::LinkedList);
        let all = scope.parameters(|kind| has_nodes(kind.item().unwrap_or(kind)));
        let each =
            |path: Path| if has_nodes(scope.kind(&path)) { Some(path) } else { scope.items(&path) };
        let with_nodes = Vec::from_iter(all.into_iter().filter_map(each));
        let counts_nodes = topic.has(Count) && !with_nodes.is_empty();
        let found: Vec<Path> = if topic.has(Edges) {
            Vec::from_iter(self.edge_lists(topic)?.into_iter().next())
        } else if topic.has_any(&[Nodes, Tree, LinkedList]) || counts_nodes {
            with_nodes
        } else if topic.has_any(&[Strings, Characters, Words]) {
            scope.parameters(|kind| kind.to_string().contains("String"))
        } else {
            Some(scope.parameters(|kind| item_of(kind).is_some())).filter(|all| all.len() == 1)?
        };
        (!found.is_empty()).then(|| found.into_iter().map(Expr::Value).collect())
    }

    /// The numbers that bounds on a topic are about.
    pub fn quantity(&self, topic: &Topic) -> Option<Meanings> {
        if topic.has(Calls) {
            // "put is called with keys below 9" does not count the calls.
            let has_arguments = topic.terms.iter().any(|term| term.indices() == [ROUND]);
            let counts = match topic.methods.is_empty() {
                true => self.scope.format.calls().into_iter().map(Expr::Length).collect(),
                false if has_arguments => return None,
                false => topic.methods.clone(),
            };
            return Some(vec![Expr::sum(counts)?]);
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
        if !counts {
            return if topic.has(Sum) { self.apply("sum", terms) } else { Some(terms) };
        }
        let scope = self.scope;
        let lists = paths(&terms).filter(|_| !topic.has(Words))?;
        let are_many = topic.has(Strings) || terms.iter().any(|term| !term.indices().is_empty());
        if topic.has(Sum) && are_many {
            let rows = lists.into_iter().map(|list| Expr::Value(scope.rows(&list).unwrap_or(list)));
            return self.apply("sum", self.apply("len", rows.collect())?);
        }
        let is_table = |list: &Path| matches!(scope.kind(list).item(), Some(Type::List(_)));
        if topic.has(Numbers) && !topic.has(Rows) && lists.iter().all(is_table) {
            let rows = lists.iter().filter_map(|table| scope.items(table));
            return self.apply("sum", rows.map(Expr::Length).collect());
        }
        self.apply("len", terms)
    }
}
