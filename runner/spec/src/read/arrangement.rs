//! What "distinct" and "sorted" mean for the lists that a topic names.

use notation::Type;

use super::formula::Parser;
use super::scope::LETTERS;
use super::topic::Topic;
use crate::fact::{Comparison, Expr, Fact, Path, Property, Relation, within};
use crate::format::arguments_of_calls;
use crate::rare::idiom::is_integers;
use crate::rare::tree_table::column_of;
use crate::words::Notion::*;

/// The list that `path` is an item or a column of, and that column.
fn list_of(path: &Path) -> Option<(Path, Option<usize>)> {
    match &path[..] {
        [list @ .., Expr::Index(_)] => Some((list.to_vec(), None)),
        _ => column_of(path).map(|(list, column)| (list, Some(column))),
    }
}

impl Parser<'_> {
    pub fn distinct_columns(&self, columns: &[Path]) -> Option<Vec<Fact>> {
        let parts = columns.iter().map(|path| column_of(path));
        let (lists, columns): (Vec<Path>, Vec<usize>) = parts.collect::<Option<_>>()?;
        let list = lists.first().filter(|first| lists.iter().all(|list| list == *first))?;
        Some(vec![Fact::Has(list.clone(), Property::Distinct(columns))])
    }

    pub fn distinct(&self, topic: &Topic, path: Path) -> Option<Vec<Fact>> {
        let scope = self.scope;
        let mut readings = Vec::new();
        let whole = Property::Distinct(Vec::new());
        let is_list = matches!(scope.kind(&path), Type::List(_));
        let speaks_of_parts =
            topic.has_any(&[Numbers, Characters, Strings, Words]) || topic.terms.is_empty();
        // A list that a method takes or a loop reads is meant by itself, and not beside the others.
        let is_one_of_many =
            is_list && Expr::Value(path.clone()).indices().iter().all(|&index| index >= LETTERS);
        let is_within = is_one_of_many || (topic.has(Characters) && scope.items(&path).is_some());
        let across = if is_within { None } else { list_of(&path) };
        match (across, scope.items(&path)) {
            (Some((list, column)), items) => {
                let is_cell = items.is_none()
                    && column.is_none()
                    && matches!(list.last(), Some(Expr::Index(index)) if *index < LETTERS);
                if is_cell {
                    let table = list[..list.len() - 1].to_vec();
                    readings.push(Fact::Has(table, Property::DistinctNumbers));
                }
                readings.push(Fact::Has(list, Property::Distinct(Vec::from_iter(column))));
                if items.is_some() && speaks_of_parts && *scope.kind(&path) != Type::Text {
                    readings.push(Fact::Has(path, whole));
                }
            }
            (None, Some(items)) => {
                let is_table =
                    matches!(scope.kind(&items), row @ Type::List(_) if is_integers(row));
                if is_table && speaks_of_parts {
                    readings.push(Fact::Has(path.clone(), Property::DistinctNumbers));
                }
                // "The values in each row are distinct".
                if topic.has(Rows) && topic.has(Numbers) && scope.items(&items).is_some() {
                    readings.push(Fact::Has(items, whole.clone()));
                }
                readings.push(Fact::Has(path, whole));
            }
            (None, None) => {}
        }
        readings.retain(|fact| scope.fits_examples(fact));
        (!readings.is_empty()).then_some(readings)
    }

    /// "The values in a and b are distinct" holds across them too, unless an example shows otherwise.
    pub fn apart(&self, terms: &[Path]) -> Vec<Fact> {
        let scope = self.scope;
        let mut facts = Vec::new();
        for (at, one) in terms.iter().enumerate() {
            for other in terms[at + 1..].iter().filter(|it| scope.kind(it) == scope.kind(one)) {
                let is_list = matches!(scope.kind(one), Type::List(_) | Type::Text);
                let [left, right] = [one, other].map(|path| Expr::Value(path.clone()));
                if let Some(part) = scope.items(one).filter(|_| is_list && other.len() == 1) {
                    facts.push(Fact::Among { part, list: other.clone(), is_member: false });
                } else if one.len() > 1 && one[0] == other[0] || one.len() == 2 {
                    let fact = Fact::compare(left, Relation::Unequal, right);
                    facts.extend(scope.settle(fact).unwrap_or_default());
                }
            }
        }
        facts.retain(|fact| scope.fits_examples(fact));
        facts
    }

    /// A linked list may have its digits in either order, so neither end is 0, unless an example's is.
    pub fn without_outer_zeros(&self, list: &Path) -> Option<Vec<Fact>> {
        let length = Expr::Length(list.clone());
        let last = Expr::Value(within(list, length.clone().minus(1)));
        let is_no_zero = Comparison { sides: [last, Expr::at(0)], relation: Relation::Unequal };
        let is_long = Comparison { sides: [Expr::at(1), length], relation: Relation::Less };
        let mut ends = vec![
            Fact::Has(list.clone(), Property::NoLeading(0)),
            Fact::Compare(is_no_zero, vec![is_long]),
        ];
        ends.retain(|fact| self.scope.fits_examples(fact));
        (!ends.is_empty()).then_some(ends)
    }

    pub fn order_of(&self, topic: &Topic, descending: bool, strict: bool) -> Option<Vec<Fact>> {
        let scope = self.scope;
        let mut lists = self.paths_meant(topic)?;
        // In "buildings is sorted by left", only the column is sorted.
        let named = lists.clone();
        lists.retain(|list| !named.iter().any(|it| it.len() > list.len() && it.starts_with(list)));
        let mut facts = Vec::new();
        for path in lists {
            let row = scope.items(&path).filter(|row| matches!(scope.kind(row), Type::List(_)));
            let sorted = |list: Path, column: Option<usize>| {
                Fact::Has(list, Property::Sorted { column, descending, strict })
            };
            let is_one_of_strings = *scope.kind(&path) == Type::Text && path.len() > 1;
            match (row, scope.items(&path)) {
                (Some(row), _) if topic.has_any(&[Rows, Columns]) => {
                    let cell = Expr::Value(scope.items(&row)?);
                    let relation = if strict { Relation::Less } else { Relation::AtMost };
                    for index in (0..2).filter(|&index| topic.has([Columns, Rows][index])) {
                        let next = cell.with_index(index, &Expr::Index(index).plus(1));
                        let [low, high] =
                            if descending { [next, cell.clone()] } else { [cell.clone(), next] };
                        facts.push(Fact::compare(low, relation, high));
                    }
                }
                // `S_1 < … < S_N` is not about the characters of each.
                (_, Some(_)) if scope.format.is_stdin() && is_one_of_strings => return None,
                (_, Some(_)) => facts.push(sorted(path, None)),
                (_, None) => {
                    let (list, column) = list_of(&path)?;
                    facts.push(sorted(list.clone(), column));
                    // The order of a method's list says something only if it is that of the calls.
                    if let column @ Some(_) = arguments_of_calls(scope.kind(&list)) {
                        let by_time = Property::Sorted { column, descending: false, strict: false };
                        facts.push(Fact::Has(list, by_time));
                    }
                }
            }
        }
        Some(facts)
    }
}
