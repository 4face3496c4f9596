//! Lines about adjacency lists, in which `graph[u]` has the neighbours of node `u`.

use notation::Type;

use super::scope::Scope;
use super::tokens::Token::{self, Name, Sign, Word};
use crate::fact::{Expr, Fact, Path, Property, Relation};
use crate::words::Notion::{Among, Filler, If, Not};

/// "graph[u] contains v", or "v is in graph[u]".
#[derive(PartialEq)]
struct Arc<'a> {
    graph: &'a str,
    from: &'a str,
    to: &'a str,
}

fn without_fillers(tokens: &[Token]) -> Vec<&Token> {
    tokens.iter().filter(|token| !matches!(token, Word(Filler | Among) | Sign(',' | ';'))).collect()
}

fn arc<'a>(tokens: &[&'a Token]) -> Option<Arc<'a>> {
    match tokens {
        [Name(graph), Sign('['), Name(from), Sign(']'), Name(to)]
        | [Name(to), Name(graph), Sign('['), Name(from), Sign(']')] => {
            Some(Arc { graph, from, to })
        }
        _ => None,
    }
}

impl Scope<'_> {
    /// The lists that "if graph[u] contains v, then graph[v] contains u" is about.
    pub fn symmetric_lists(&self, tokens: &[Token]) -> Option<Path> {
        let [Word(If), arcs @ ..] = &without_fillers(tokens)[..] else { return None };
        let (there, back) = arcs.split_at(arcs.len() / 2);
        let Arc { graph, from, to } = arc(there)?;
        if from == to || arc(back)? != (Arc { graph, from: to, to: from }) {
            return None;
        }
        self.lists_named(graph)
    }

    /// The facts of such a line, or of "graph[u] does not contain u".
    pub fn adjacency(&self, tokens: &[Token]) -> Option<Vec<Fact>> {
        let neighbour = |lists: &Path| Some(Expr::Value(self.items(&self.items(lists)?)?));
        if let Some(lists) = self.symmetric_lists(tokens) {
            return Some(vec![
                Fact::at_most(Expr::at(0), neighbour(&lists)?),
                Fact::compare(neighbour(&lists)?, Relation::Less, Expr::Length(lists.clone())),
                Fact::Has(lists, Property::SymmetricLists),
            ]);
        }
        match without_fillers(tokens)[..] {
            [Name(graph), Sign('['), Name(from), Sign(']'), Word(Not), Name(to)] if from == to => {
                let neighbour = neighbour(&self.lists_named(graph)?)?;
                Some(vec![Fact::compare(neighbour, Relation::Unequal, Expr::Index(0))])
            }
            _ => None,
        }
    }

    /// A stdin judge counts nodes from 1, so this is only for LeetCode.
    fn lists_named(&self, name: &str) -> Option<Path> {
        let [Expr::Value(path)] = &self.exactly(name)[..] else { return None };
        let has_nodes = matches!(self.kind(path).item()?.item()?, Type::Integer(_));
        (has_nodes && path.len() == 1 && !self.format.is_stdin()).then(|| path.clone())
    }
}
