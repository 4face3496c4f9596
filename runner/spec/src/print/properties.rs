//! Writes what a list, a string, a tree or a graph is like.

use messages::{message, say};
use notation::Type;

use super::formulas::{expression, name};
use super::sets;
use crate::fact::{Expr, Path, Property};
use crate::read::Scope;

pub fn line(scope: &Scope<'_>, path: &Path, property: &Property) -> Option<String> {
    let own = || name(scope, path);
    Some(match property {
        Property::OneOf(choices) => sets::line(scope, path, choices)?,
        Property::Distinct(columns) => distinct(scope, path, columns)?,
        Property::DistinctNumbers => say!(facts.values_distinct, name = own()?),
        Property::Sorted { column, descending, strict } => {
            let name = column.map_or_else(own, |column| self::column(scope, path, column))?;
            match (strict, descending) {
                (false, false) => say!(facts.ascending, name),
                (false, true) => say!(facts.descending, name),
                (true, false) => say!(facts.strictly_ascending, name),
                (true, true) => say!(facts.strictly_descending, name),
            }
        }
        Property::Occurs { number, least, most } => occurs(scope, path, *number, *least, *most)?,
        Property::SymmetricLists => say!(facts.both_ways, name = own()?),
        Property::ConnectedLists => say!(facts.connected, name = message!(facts.the_graph)),
        _ if property.is_of_a_graph() => graph(scope, path, property)?,
        Property::NoLeading(_) => say!(facts.no_leading_zeros, name = own()?),
        Property::NoOuterSpaces => say!(facts.no_outer_spaces, name = own()?),
        Property::SingleSpaces => say!(facts.single_spaces, name = own()?),
        Property::Balanced => say!(facts.balanced, name = own()?),
        Property::SearchTree => say!(facts.search_tree, name = own()?),
        Property::CompleteTree => say!(facts.complete_tree, name = own()?),
        Property::Parents => say!(facts.tree, name = own()?),
        _ => return None,
    })
}

fn column(scope: &Scope<'_>, list: &Path, column: usize) -> Option<String> {
    // A column of a group or of a method's calls has a name of its own.
    let is_own = |path: &&Path| match &path[..] {
        [rows @ .., Expr::Index(_), last] => rows == list && *last == Expr::at(column),
        _ => false,
    };
    let named = scope.format.names.iter().map(|(_, path)| path).find(is_own).cloned();
    let path = named.or_else(|| Some([scope.items(list)?, vec![Expr::at(column)]].concat()))?;
    expression(scope, &Expr::Value(path))
}

fn tuple(scope: &Scope<'_>, list: &Path, columns: &[usize]) -> Option<String> {
    let names: Option<Vec<String>> = columns.iter().map(|at| column(scope, list, *at)).collect();
    Some(format!("({})", names?.join(", ")))
}

fn distinct(scope: &Scope<'_>, list: &Path, columns: &[usize]) -> Option<String> {
    let item = scope.items(list)?;
    Some(match (columns, scope.kind(&item)) {
        ([only], _) => say!(facts.column_distinct, name = column(scope, list, *only)?),
        ([_, _], _) => say!(facts.pairs_distinct, columns = tuple(scope, list, columns)?),
        ([_, ..], _) => say!(facts.tuples_distinct, columns = tuple(scope, list, columns)?),
        (_, Type::Tuple(fields)) if name(scope, list).is_none() => {
            distinct(scope, list, &Vec::from_iter(0..fields.len().max(1)))?
        }
        (_, Type::Char) => say!(facts.characters_distinct, name = name(scope, list)?),
        (_, Type::List(_) | Type::Tuple(_)) => say!(facts.rows_distinct, name = name(scope, list)?),
        // "The values of grid[i]" would be those of all rows.
        _ if item.ends_with(&[Expr::Index(0), Expr::Index(1)]) => {
            format!("{0}[j] != {0}[k]", name(scope, list)?)
        }
        _ => say!(facts.values_distinct, name = name(scope, list)?),
    })
}

fn occurs(
    scope: &Scope<'_>,
    list: &Path,
    number: i64,
    least: usize,
    most: usize,
) -> Option<String> {
    let is_text = *scope.kind(&scope.cells(list).pop()?) == Type::Char;
    let value = if is_text { sets::character(number)? } else { number.to_string() };
    let name = name(scope, list).or_else(|| column(scope, list, 0))?;
    Some(match (least, most) {
        (1, usize::MAX) => say!(facts.at_least_one, name, value),
        (1, 1) => say!(facts.exactly_one, name, value),
        (0, 1) => say!(facts.at_most_one, name, value),
        (count, usize::MAX) => say!(facts.at_least, name, count, value),
        (0, count) => say!(facts.at_most, name, count, value),
        (count, _) if least == most => say!(facts.exactly, name, count, value),
        _ => return None,
    })
}

fn graph(scope: &Scope<'_>, edges: &Path, property: &Property) -> Option<String> {
    let is_only = scope.format.is_stdin() && scope.group_of_edges().as_ref() == Some(edges);
    let own = if is_only { Some(say!(facts.the_graph)) } else { name(scope, edges) };
    let has_name = own.is_some();
    let name =
        own.or_else(|| Some(say!(facts.graph_of, columns = tuple(scope, edges, &[0, 1])?)))?;
    Some(match property {
        Property::Forest => say!(facts.tree, name),
        Property::Connected(_) => say!(facts.connected, name),
        Property::Acyclic => say!(facts.acyclic, name),
        _ if has_name => say!(facts.no_repeated_edges, name),
        _ => say!(facts.simple, name),
    })
}
