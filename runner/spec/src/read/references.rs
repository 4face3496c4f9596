//! The grammar of a name with its subscripts and fields, such as `grid[i].length`.

use notation::Type;

use super::formula::{Meanings, Parser};
use super::scope::LETTERS;
use super::tokens::Token;
use crate::fact::Expr;

impl Parser<'_> {
    /// One or more, with commas between them.
    pub fn references(&mut self) -> Option<Meanings> {
        let mut all = self.reference()?;
        while self.sign(',').is_some() {
            all.extend(self.reference()?);
        }
        Some(all)
    }

    pub fn reference(&mut self) -> Option<Meanings> {
        let name = self.name()?;
        let scope = self.scope;
        // `a_{i,j}` has its subscripts in a group.
        let has_group = name.ends_with('_') && self.sign('(').is_some();
        let mut terms = scope.meanings(name.trim_end_matches('_'));
        let is_node = ["node", "treenode", "listnode"].contains(&name.to_lowercase().as_str());
        let is_used_as_list = matches!(self.tokens.first(), Some(Token::Sign('[' | '.')));
        let is_stdin = scope.format.is_stdin();
        if is_stdin && self.in_subscript && !is_used_as_list && scope.is_index(&name) {
            terms.clear();
        }
        let is_numbered = is_stdin && terms.is_empty() && !scope.numbered(&name).is_empty();
        if is_numbered
            && let [Token::Sign('['), Token::Name(index), Token::Sign(']'), rest @ ..] = self.tokens
            && scope.is_index(index)
        {
            self.tokens = rest;
            return Some(scope.numbered(&name));
        }
        if is_used_as_list && is_node {
            let has_nodes =
                |kind: &Type| matches!(kind.item().unwrap_or(kind), Type::Tree | Type::LinkedList);
            terms = scope.parameters(has_nodes).into_iter().map(Expr::Value).collect();
        } else if terms.is_empty() && is_used_as_list && !is_numbered {
            terms = scope.misnamed_list(&name);
        } else if terms.is_empty() && (self.in_subscript || name == "i" || name == "j") {
            let letters = [&["i", "r", "row", "x"][..], &["j", "c", "col", "y"], &["k"]];
            let index = letters.iter().position(|names| names.contains(&&*name));
            terms.push(Expr::Index(index.unwrap_or(LETTERS - 1)));
        }
        let mut open = has_group.then_some(')');
        let mut steps = Vec::new();
        while let Some(end) = open.or_else(|| self.sign('[').map(|()| ']')) {
            let was_in_subscript = std::mem::replace(&mut self.in_subscript, true);
            let [step] = &self.sum()?[..] else { return None };
            self.in_subscript = was_in_subscript;
            steps.push(step.clone());
            open =
                if self.sign(',').is_some() { Some(end) } else { self.sign(end).map(|()| None)? };
        }
        if !steps.is_empty() {
            terms = terms.iter().map(|term| self.subscript(term, &steps)).collect::<Option<_>>()?;
        }
        if self.sign('.').is_some() {
            let field = self.name()?;
            self.attempt(|p| p.sign('(').and(p.sign(')')));
            terms = match &*field {
                "length" | "size" | "len" => self.apply("len", terms)?,
                "val" | "value" => {
                    let paths = terms.iter().filter_map(Expr::path);
                    paths.flat_map(|path| scope.cells(path)).map(Expr::Value).collect()
                }
                _ => return None,
            };
        }
        (!terms.is_empty()).then_some(terms)
    }

    fn subscript(&mut self, term: &Expr, steps: &[Expr]) -> Option<Expr> {
        if self.scope.format.is_stdin() {
            return self.subscripted(term, steps);
        }
        steps.iter().try_fold(term.clone(), |term, step| {
            let Expr::Value(path) = &term else { return None };
            let longer = [&path[..], std::slice::from_ref(step)].concat();
            match self.scope.format.kind_at(&longer) {
                Some(_) => Some(Expr::Value(longer)),
                // A column's name has its row in it already.
                None => (*step == Expr::Index(0) && !term.indices().is_empty()).then_some(term),
            }
        })
    }
}
