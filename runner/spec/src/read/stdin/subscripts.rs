//! What subscripts mean on a stdin judge. Items count from 1, and a variable of a group, such as
//! `u` in `(u v)[m]`, may be named with the index of its row or without it.

use notation::Type;

use crate::fact::{Comparison, Expr, Fact, Op, Path, Relation, last_index};
use crate::read::formula::Parser;
use crate::read::scope::Scope;
use crate::read::tokens::Token::{self, Name, Number, Sign};

/// The number that a line shows its indices to start from.
pub fn first_index_in(tokens: &[Token]) -> usize {
    let has = |run: &[Token]| tokens.windows(run.len()).any(|it| it == run);
    let index = || Name("i".into());
    let starts_at = |first: i128| {
        has(&[Number(first), Sign('≤'), index()])
            || has(&[index(), Sign('='), Number(first), Sign(',')])
    };
    if starts_at(0) || has(&[Sign('['), Number(0), Sign(']')]) {
        return 0;
    }
    if starts_at(2) { 2 } else { 1 }
}

impl Scope<'_> {
    /// Whether the layout has this name, in this case.
    pub(super) fn is_variable(&self, name: &str) -> bool {
        self.format.names.iter().any(|(known, _)| known == name)
    }

    /// Whether a name in a subscript is an index. In `s_k`, `k` is one even beside a variable `K`.
    pub fn is_index(&self, name: &str) -> bool {
        match name.as_bytes() {
            [b'i' | b'j'] => true,
            [b'n' | b'm'] => self.exactly(name).is_empty(),
            [b'a'..=b'z'] => !self.is_variable(name),
            _ => false,
        }
    }

    /// Each list of the layout, with the formula of its length.
    fn lengths(&self) -> impl Iterator<Item = (&Path, &Expr)> {
        let links = self.format.implied.iter().filter_map(Fact::unconditional);
        links.filter_map(|link| match (&link.sides, link.relation) {
            ([Expr::Length(list), length], Relation::Equal) => Some((list, length)),
            _ => None,
        })
    }

    pub fn length_of(&self, list: &[Expr]) -> Option<&Expr> {
        let shape = |path: &[Expr]| Expr::Value(path.to_vec()).of_first_items();
        self.lengths().find(|(known, _)| shape(known) == shape(list)).map(|(_, length)| length)
    }

    /// Whether a list's length depends on this variable.
    pub(super) fn is_count(&self, name: &str) -> bool {
        let meanings = self.exactly(name);
        self.lengths().flat_map(|(_, length)| length.leaves()).any(|leaf| meanings.contains(leaf))
    }

    /// `x1`, `x2` and so on, for which `x_i` stands.
    pub fn numbered(&self, stem: &str) -> Vec<Expr> {
        let is_numbered = |name: &str| {
            let start = name.trim_end_matches(|c: char| c.is_ascii_digit());
            start != name && start.trim_end_matches('_') == stem
        };
        let names = self.format.names.iter().filter(|(name, _)| is_numbered(name));
        names.map(|(_, path)| Expr::Value(path.clone())).collect()
    }

    /// Whether the rows of this group are separate tests, which no subscript counts.
    pub fn are_test_cases(&self, group: &[Expr]) -> bool {
        let is_all = matches!(&self.format.kind, Type::Tuple(fields) if fields.len() == 2);
        let count = self.length_of(group);
        is_all && group.len() == 1 && self.exactly("t").iter().any(|it| Some(it) == count)
    }

    /// The variables that have the subscript 0 among these tokens.
    pub fn with_subscript_zero(&self, tokens: &[Token]) -> Vec<Path> {
        let variables = tokens.windows(4).flat_map(|run| match run {
            [Name(name), Sign('['), Number(0), Sign(']')] => self.exactly(name),
            _ => Vec::new(),
        });
        variables.filter_map(|variable| variable.path().cloned()).collect()
    }

    /// `A_0 … A_N` has N + 1 items. Or else a line has shown the first item.
    pub fn counts_from_zero(&self, list: &[Expr]) -> bool {
        let is_it = |variable: &Path| match self.items(variable) {
            Some(_) => list.starts_with(variable),
            None => variable.starts_with(list) && !self.are_test_cases(list),
        };
        self.is_off_by_one(list, Op::Add) || self.defined.counted_from_zero.iter().any(is_it)
    }

    /// Whether a list is one shorter or longer than a number, as `op` says.
    pub fn is_off_by_one(&self, list: &[Expr], op: Op) -> bool {
        matches!(self.length_of(list), Some(Expr::Binary(found, sides))
            if *found == op && sides[1] == Expr::at(1))
    }
}

impl Parser<'_> {
    /// The index of a list's first item: `P_2 … P_N` has N - 1 items.
    fn first_index(&self, list: &[Expr]) -> usize {
        match self.first_index {
            _ if self.scope.counts_from_zero(list) => 0,
            2 if !self.scope.is_off_by_one(list, Op::Subtract) => 1,
            first => first,
        }
    }

    /// The step into `list` that a subscript makes.
    fn step(&self, list: &[Expr], subscript: &Expr) -> Expr {
        let has_letter = subscript.leaves().is_empty() && subscript.constant().is_none();
        if has_letter {
            return subscript.clone();
        }
        Expr::binary(Op::Subtract, subscript.clone(), Expr::at(self.first_index(list)))
    }

    /// The part of `term` that the subscripts name. Those that its lists leave over choose its row.
    pub fn subscripted(&mut self, term: &Expr, subscripts: &[Expr]) -> Option<Expr> {
        let Expr::Value(path) = term else { return None };
        let scope = self.scope;
        let mut path = path.clone();
        let mut subscripts = subscripts;
        let kinds = std::iter::successors(Some(scope.kind(&path)), |kind| match kind {
            Type::List(item) => Some(&**item),
            _ => None,
        });
        if let Some(at) = last_index(&path)
            && subscripts.len() >= kinds.count()
        {
            let subscript = subscripts.split_off_first()?;
            let is_letter = subscript.is_index();
            if scope.are_test_cases(&path[..at]) && !is_letter {
                return None;
            }
            let Expr::Index(own) = path[at] else { return None };
            let step = self.step(&path[..at], subscript);
            // The line's first letter is the row that names without a subscript are in too.
            if let (None, [letter], []) = (self.row, &step.indices()[..], &step.leaves()[..]) {
                self.row = Some((*letter, own));
            }
            let letter = self.row.map(|(letter, _)| Expr::Index(letter));
            path[at] = step.map(&|part| match part {
                Expr::Value(_) => Some(part.clone()),
                _ => (Some(part) == letter.as_ref()).then_some(Expr::Index(own)),
            });
        }
        for subscript in subscripts {
            let is_tuple = matches!(scope.kind(&path), Type::Tuple(_));
            path.push(if is_tuple { subscript.clone() } else { self.step(&path, subscript) });
            scope.format.kind_at(&path)?;
        }
        Some(Expr::Value(path))
    }

    /// In `P_i < i`, the second `i` is the item's number as the statement counts it.
    pub fn with_item_numbers(&self, link: Comparison) -> Comparison {
        let paths: Vec<&Path> = link.leaves().into_iter().filter_map(Expr::path).collect();
        let list_with = |index: usize| {
            paths.iter().find_map(|path| {
                Some(&path[..path.iter().position(|step| *step == Expr::Index(index))?])
            })
        };
        let numbered = |is_late: bool| {
            link.map(&|part| match part {
                Expr::Index(letter) => {
                    let index = match self.row {
                        Some((row, own)) if row == *letter && list_with(*letter).is_none() => own,
                        _ => *letter,
                    };
                    let list = list_with(index)?;
                    let is_short = self.scope.is_off_by_one(list, Op::Subtract);
                    let first = if is_late && is_short { 2 } else { self.first_index(list) };
                    Some(Expr::binary(Op::Add, Expr::Index(index), Expr::at(first)))
                }
                Expr::Binary(..) => None,
                _ => Some(part.clone()),
            })
        };
        let early = numbered(false);
        let late = numbered(true);
        if early == late || self.scope.fits_examples(&Fact::Compare(early.clone(), Vec::new())) {
            early
        } else {
            late
        }
    }
}
