//! The names that a part of the prose gives to its items. They keep their subscripts here, and an
//! empty one stands for a name that the part does not give.

use itertools::Itertools;
use spec::Expr;

use super::groups::{Group, groups};
use super::operands::{is_index, is_plain, list_name, without_index};
use super::parts::{Lines, Part};
use super::readings::Reader;
use super::roles::{Kind, Role};
use super::row::Item;
use super::terms::{Term, role_at};

impl Reader<'_> {
    /// The names among the terms that no item has yet.
    pub fn fresh_names(&self, terms: &[Term], before: &[Item]) -> Vec<String> {
        let is_ordinal = |at: usize| role_at(terms, at.wrapping_sub(1)) == Role::OrdinalMark;
        let names = terms.iter().enumerate().filter_map(|(at, term)| match term {
            Term::Name(name) if name.len() > 1 || !is_ordinal(at) => Some(name.clone()),
            _ => None,
        });
        self.fresh(names.collect(), before)
    }

    pub fn fresh(&self, names: Vec<String>, before: &[Item]) -> Vec<String> {
        let is_fresh = |name: &String| {
            let stem = without_index(name);
            let is_scalar = self.plan.scalars().any(|item| item.name.eq_ignore_ascii_case(stem));
            let is_taken =
                self.plan.variables.iter().any(|item| item.name == stem || item.name == *name);
            let is_on_line = before.iter().any(|item| without_index(&item.name) == stem);
            // Beside a number `N`, `N_i` is another name.
            let is_new = if is_scalar { stem != name } else { !is_taken };
            is_new && !is_on_line && !is_index(name) && is_plain(stem)
        };
        let fresh = names.into_iter().filter(is_fresh);
        fresh.unique_by(|name| without_index(name).to_string()).collect()
    }

    pub fn scalar_names(
        &self,
        group: &Group,
        groups: &[Group],
        number: usize,
        before: &[Item],
    ) -> Vec<String> {
        if group.names.len() >= number {
            return group.names[..number].to_vec();
        }
        let mut later = groups.iter().filter(|it| it.end > group.end && !it.is_late);
        let next = later.find(|it| it.kind != Kind::Char && !it.names.is_empty());
        let terms = &self.part.terms[group.end..next.map_or(self.part.terms.len(), |it| it.end)];
        let mut names = self.fresh_names(terms, before);
        let is_indexed = |name: &String| without_index(name) != name;
        if self.part.is_repeated() && names.iter().filter(|name| is_indexed(name)).count() >= number
        {
            names.retain(is_indexed);
        }
        if group.kind == Kind::Text || group.kind == Kind::Char {
            // Other names in such a sentence are mostly the string's letters.
            names.retain(|name| {
                name.starts_with('s') || (list_name(name) != name && list_name(name).len() == 1)
            });
            names =
                self.fresh([self.names_after(&[Role::Noun(Kind::Text)]), names].concat(), before);
        }
        if names.len() < number {
            names = self.fresh([names, self.part.asides.clone()].concat(), before);
        }
        if names.is_empty() && group.kind != Kind::Text {
            let earlier = self.fresh_names(&self.part.terms[..group.end], before);
            if earlier.len() == number {
                names = earlier;
            }
        }
        if names.len() < number && !self.part.is_repeated() && group.kind != Kind::Text {
            let later = self.later.iter().flat_map(counted_names).collect();
            let with_later = self.fresh([names.clone(), later].concat(), before);
            if with_later.len() == number {
                names = with_later;
            }
        }
        names.get(..number).map_or_else(|| vec![String::new(); number], <[_]>::to_vec)
    }

    pub fn list_name(&self, group: &Group, before: &[Item]) -> String {
        let as_list = |name: &str| format!("{}_i", list_name(name));
        // `x_1, y_1, …, x_n, y_n` has no one name.
        if group.names.len() > 2 && list_name(&group.names[0]) != list_name(&group.names[1]) {
            return String::new();
        }
        let is_scalar = |name: &str| self.plan.scalars().any(|item| item.name == name);
        if let Some(first) = group.names.first().filter(|it| !is_scalar(it) && !is_index(it)) {
            return as_list(first);
        }
        let (earlier, later) = self.part.terms.split_at(group.end);
        let names = [
            self.fresh_names(later, before),
            self.fresh(self.part.asides.clone(), before),
            self.fresh_names(earlier, before),
        ]
        .concat();
        let nouns = [Role::Sequence, Role::Matrix, Role::Noun(Kind::Text)];
        let after_noun = self.fresh(self.names_after(&nouns), before);
        let indexed = names.iter().find(|name| list_name(name) != *name);
        indexed.or(after_noun.first()).map_or(String::new(), |name| as_list(name))
    }

    /// The `s` of "the string s".
    fn names_after(&self, nouns: &[Role]) -> Vec<String> {
        let pairs = self.part.terms.windows(2).filter_map(|pair| match pair {
            [Term::Role(noun), Term::Name(name)] if nouns.contains(noun) => Some(name.clone()),
            _ => None,
        });
        pairs.collect()
    }
}

/// The names that a part uses as counts.
fn counted_names(part: &Part) -> Vec<String> {
    let mut counts: Vec<Expr> =
        groups(&part.terms).into_iter().filter_map(|group| group.count).take(1).collect();
    if let Lines::Counted(count) = &part.lines {
        counts.insert(0, count.clone());
    }
    counts.iter().flat_map(Expr::names).map(String::from).collect()
}
