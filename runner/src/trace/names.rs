//! What a solution calls the values that it carries, and what it does with those names.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Pat};

use super::syntax::{bare, integer, member, mentions, variable};
use crate::rust_source::range;

/// The label of an item that is taken from a queue.
pub const ITEM: &str = ".item";

/// Follows a call's arguments or an item through `let`s: after `let (r, c) = at`, `.at.0` is `r`.
#[derive(Clone, Default)]
pub struct Names {
    /// Each variable with its label.
    bound: Vec<(String, String)>,
    /// The expression that gives the item.
    item: Range<usize>,
}

impl Names {
    pub fn of_arguments(arguments: &[String], body: &Expr) -> Self {
        let bound = arguments.iter().map(|name| (name.clone(), format!(".{name}"))).collect();
        let mut names = Self { bound, item: 0..0 };
        names.visit_expr(body);
        names
    }

    pub fn of_item(item: &Expr, pattern: Option<&Pat>, within: &Expr) -> Self {
        let mut names = Self { bound: Vec::new(), item: range(item) };
        pattern.iter().for_each(|pattern| names.bind(pattern, ITEM));
        names.visit_expr(within);
        names
    }

    /// Its variables, and then the name of its field.
    pub fn of<'a>(&'a self, label: &'a str) -> Vec<&'a str> {
        let variables = self.bound.iter().filter(|(_, its)| its == label).map(|(name, _)| &**name);
        let field = label.rsplit('.').next();
        let field = field.filter(|field| label != ITEM && field.parse::<usize>().is_err());
        variables.chain(field).collect()
    }

    /// The one name by which the code knows a part of an item: `r`, `cost` or `at.0`.
    pub fn of_part(&self, label: &str) -> String {
        match (self.of(label).first(), label.rsplit_once('.')) {
            (Some(name), _) => (*name).into(),
            (None, Some((whole, part))) if !whole.is_empty() => {
                format!("{}.{part}", self.of_part(whole))
            }
            _ => label[1..].into(),
        }
    }

    /// The labels of the values whose parts have names.
    pub fn split(&self) -> Vec<&str> {
        let labels = self.bound.iter().map(|(_, label)| label);
        labels.flat_map(|it| it.match_indices('.').skip(1).map(|(end, _)| &it[..end])).collect()
    }

    fn label(&self, expr: &Expr) -> Option<String> {
        let expr = bare(expr);
        if range(expr) == self.item {
            return Some(ITEM.into());
        }
        match expr {
            Expr::Field(field) => {
                Some(format!("{}.{}", self.label(&field.base)?, member(&field.member)))
            }
            Expr::Index(index) => {
                Some(format!("{}.{}", self.label(&index.expr)?, integer(&index.index)?))
            }
            _ => {
                let name = variable(expr)?;
                self.bound.iter().rfind(|(known, _)| *known == name).map(|(_, its)| its.clone())
            }
        }
    }

    fn assign(&mut self, pattern: &Pat, value: &Expr) {
        if let (Pat::Tuple(patterns), Expr::Tuple(values)) = (pattern, value) {
            patterns.elems.iter().zip(&values.elems).for_each(|(a, b)| self.assign(a, b));
        } else if let Some(label) = self.label(value) {
            self.bind(pattern, &label);
        }
    }

    fn bind(&mut self, pattern: &Pat, label: &str) {
        let parts = match pattern {
            Pat::Ident(it) => return self.bound.push((it.ident.to_string(), label.into())),
            Pat::Reference(it) => return self.bind(&it.pat, label),
            Pat::Type(it) => return self.bind(&it.pat, label),
            Pat::Struct(it) => {
                for field in &it.fields {
                    self.bind(&field.pat, &format!("{label}.{}", member(&field.member)));
                }
                return;
            }
            // `Some` and `Reverse` add nothing to a label.
            Pat::TupleStruct(it) if it.elems.len() == 1 => return self.bind(&it.elems[0], label),
            Pat::TupleStruct(it) => &it.elems,
            Pat::Tuple(it) => &it.elems,
            Pat::Slice(it) => &it.elems,
            _ => return,
        };
        // After `..`, a part's number is not known.
        for (index, part) in parts.iter().take_while(|it| !matches!(it, Pat::Rest(_))).enumerate() {
            self.bind(part, &format!("{label}.{index}"));
        }
    }
}

impl Visit<'_> for Names {
    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|init| self.assign(&local.pat, &init.expr));
        visit::visit_local(self, local);
    }

    fn visit_expr_let(&mut self, test: &syn::ExprLet) {
        self.assign(&test.pat, &test.expr);
    }

    fn visit_expr_match(&mut self, choice: &syn::ExprMatch) {
        let arms = choice.arms.iter().filter(|arm| !matches!(arm.pat, Pat::Ident(_)));
        arms.for_each(|arm| self.assign(&arm.pat, &choice.expr));
        visit::visit_expr_match(self, choice);
    }
}

/// How some code uses its variables.
#[derive(Clone, Default)]
pub struct Uses {
    /// `(r, c)` for each `grid[r][c]`.
    pub cells: HashSet<(String, String)>,
    /// `grid` for `grid[r][c]`, but not for `edges[i][0]`.
    pub tables: HashSet<String>,
    /// `u` for `seen[u]`.
    pub indices: HashSet<String>,
    /// `u` for `for v in &edges[u]`.
    pub with_neighbours: HashSet<String>,
    /// `at` for `at / width`, with the divisor if it is a literal.
    pub divided: HashMap<String, Option<i64>>,
    /// It has a range that starts at 1.
    pub counts_from_one: bool,
    /// It may lower the numbers of nodes, as in `u - 1`, `edge[0] - 1` or `Usize1`.
    pub lowers: bool,
}

impl Uses {
    fn add_list(&mut self, list: &Expr) {
        match bare(list) {
            Expr::Index(index) => self.with_neighbours.extend(mentions(&index.index)),
            Expr::MethodCall(call) if call.method == "get" || call.method == "remove" => {
                self.with_neighbours.extend(call.args.iter().flat_map(mentions))
            }
            Expr::MethodCall(call) => self.add_list(&call.receiver),
            _ => {}
        }
    }
}

impl Visit<'_> for Uses {
    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Index(outer) => {
                let columns = mentions(&outer.index);
                if let Expr::Index(inner) = &*outer.expr {
                    let pairs = itertools::iproduct!(mentions(&inner.index), columns.clone());
                    self.cells.extend(pairs);
                    self.tables.extend(variable(&inner.expr).filter(|_| !columns.is_empty()));
                }
                self.indices.extend(columns);
            }
            Expr::ForLoop(it) => self.add_list(&it.expr),
            Expr::MethodCall(call) => match &*call.method.to_string() {
                "iter" | "into_iter" | "len" => self.add_list(&call.receiver),
                "get" | "contains" | "insert" => {
                    self.indices.extend(call.args.iter().take(1).flat_map(mentions))
                }
                _ => {}
            },
            Expr::Binary(it) if matches!(it.op, BinOp::Div(_) | BinOp::Shr(_)) => {
                let divisor = match it.op {
                    BinOp::Div(_) => integer(&it.right),
                    _ => integer(&it.right).map(|bits| 1 << bits.clamp(0, 62)),
                };
                self.divided.extend(variable(bare(&it.left)).map(|name| (name, divisor)));
            }
            Expr::Binary(it) if matches!(it.op, BinOp::Sub(_)) && integer(&it.right) == Some(1) => {
                self.lowers |= match bare(&it.left) {
                    Expr::Index(end) => integer(&end.index).is_some(),
                    left => variable(left).is_some_and(|name| !is_beside_place(&name)),
                }
            }
            Expr::Range(it) => {
                self.counts_from_one |= it.start.as_deref().and_then(integer) == Some(1)
            }
            _ => {}
        }
        visit::visit_expr(self, expr);
    }
}

/// The letter that a coordinate's name comes down to: `r` for `row`, `nr` and `cur_r`.
pub fn axis(name: &str) -> Option<char> {
    let of_word = |word: &str| {
        let word = word.trim_end_matches(|c: char| c.is_ascii_digit());
        match word.as_bytes() {
            _ if word.ends_with("row") => Some('r'),
            _ if word.ends_with("col") || word == "column" => Some('c'),
            [letter] | [b'n' | b'c' | b's' | b't' | b'p', letter] => Some(char::from(*letter)),
            [letter, same] if letter == same => Some(char::from(*letter)),
            _ => None,
        }
    };
    name.to_lowercase().split('_').filter_map(of_word).find(|letter| "rcijxy".contains(*letter))
}

fn has_word(name: &str, words: &str) -> bool {
    name.to_lowercase().split('_').any(|word| words.split(' ').any(|known| known == word))
}

/// Whether it names something that goes with a place, such as a distance or the place before.
pub fn is_beside_place(name: &str) -> bool {
    let words = "d dist distance depth level step steps cost time k len count cnt sum total mask \
                 dir color colour parent par fa father prev pre last target end dest \
                 n m h w rows cols width height";
    has_word(name, words)
}

pub fn is_node(name: &str) -> bool {
    has_word(name, "u v node vertex cur curr current now")
}

pub fn is_grid(name: &str) -> bool {
    has_word(name, "grid grid1 grid2 board matrix mat maze map image img land heights forest")
}

pub fn is_size(name: &str) -> bool {
    has_word(name, "n m num row rows col cols width height size")
}

pub fn is_edge_list(name: &str) -> bool {
    has_word(name, "edges graph adj connections queries")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coordinate_is_known_by_its_letter() {
        let names = ["row", "nr", "cur_col", "yy", "x1", "color", "cost", "dir"];
        assert_eq!(String::from_iter(names.map(|name| axis(name).unwrap_or('-'))), "rrcyx---");
    }

    #[test]
    fn an_argument_is_followed_through_lets() {
        let body = "{ let (y, x) = (at[0] as usize, at[1]); let State { to: v, .. } = *s; }";
        let names = Names::of_arguments(&["at".into(), "s".into()], &syn::parse_str(body).unwrap());
        assert_eq!([".at.1", ".s.to"].map(|label| names.of(label)), [vec!["x"], vec!["v", "to"]]);
    }
}
