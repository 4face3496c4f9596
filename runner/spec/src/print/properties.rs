//! Writes what a list, a string, a tree or a graph is like.

use notation::Type;

use super::formulas::{expression, name};
use super::sets;
use crate::fact::{Expr, Path, Property};
use crate::read::Scope;

pub fn line(scope: &Scope<'_>, path: &Path, property: &Property) -> Option<String> {
    let own = || name(scope, path);
    let predicate = match property {
        Property::OneOf(choices) => return sets::line(scope, path, choices),
        Property::Distinct(columns) => return distinct(scope, path, columns),
        Property::DistinctNumbers => return Some(format!("the values of {} are distinct", own()?)),
        Property::Sorted { column, descending, strict } => {
            let subject = column.map_or_else(own, |column| self::column(scope, path, column))?;
            let degree = if *strict { "strictly " } else { "" };
            let direction = if *descending { "descending" } else { "ascending" };
            return Some(format!("{subject} is sorted in {degree}{direction} order"));
        }
        Property::Occurs { number, least, most } => {
            return occurs(scope, path, *number, *least, *most);
        }
        Property::SymmetricLists => {
            return Some(format!("if {0}[u] contains v, then {0}[v] contains u", own()?));
        }
        Property::ConnectedLists => return Some("the graph is connected".into()),
        _ if property.is_of_a_graph() => return graph(scope, path, property),
        Property::NoLeading(_) => "has no leading zeros",
        Property::NoOuterSpaces => "has no leading or trailing spaces",
        Property::SingleSpaces => "has words separated by a single space",
        Property::Balanced => "is a valid parentheses string",
        Property::SearchTree => "is a binary search tree",
        Property::CompleteTree => "is a complete binary tree",
        Property::Parents => "is a tree",
        _ => return None,
    };
    Some(format!("{} {predicate}", own()?))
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
    let subject = match (columns, scope.kind(&item)) {
        ([only], _) => format!("all {}", column(scope, list, *only)?),
        ([_, _], _) => format!("the pairs {}", tuple(scope, list, columns)?),
        ([_, ..], _) => format!("the tuples {}", tuple(scope, list, columns)?),
        (_, Type::Tuple(fields)) if name(scope, list).is_none() => {
            return distinct(scope, list, &Vec::from_iter(0..fields.len().max(1)));
        }
        (_, Type::Char) => format!("the characters of {}", name(scope, list)?),
        (_, Type::List(_) | Type::Tuple(_)) => format!("the rows of {}", name(scope, list)?),
        // "The values of grid[i]" would be those of all rows.
        _ if item.ends_with(&[Expr::Index(0), Expr::Index(1)]) => {
            return Some(format!("{0}[j] != {0}[k]", name(scope, list)?));
        }
        _ => format!("the values of {}", name(scope, list)?),
    };
    Some(format!("{subject} are distinct"))
}

fn occurs(
    scope: &Scope<'_>,
    list: &Path,
    number: i64,
    least: usize,
    most: usize,
) -> Option<String> {
    let count = match (least, most) {
        (1, usize::MAX) => "at least one".into(),
        (1, 1) => "exactly one".into(),
        (0, 1) => "at most one".into(),
        (_, usize::MAX) => format!("at least {least}"),
        (0, _) => format!("at most {most}"),
        _ if least == most => format!("exactly {least}"),
        _ => return None,
    };
    let is_text = *scope.kind(&scope.cells(list).pop()?) == Type::Char;
    let value = if is_text { sets::character(number)? } else { number.to_string() };
    let subject = name(scope, list).or_else(|| column(scope, list, 0))?;
    Some(format!("{subject} contains {count} {value}"))
}

fn graph(scope: &Scope<'_>, edges: &Path, property: &Property) -> Option<String> {
    let subject = if scope.format.is_stdin() && scope.group_of_edges().as_ref() == Some(edges) {
        "the graph".into()
    } else if let Some(name) = name(scope, edges) {
        name
    } else if *property == Property::NoRepeatedEdges {
        return Some(format!("the graph {} is simple", tuple(scope, edges, &[0, 1])?));
    } else {
        format!("the graph {}", tuple(scope, edges, &[0, 1])?)
    };
    let predicate = match property {
        Property::Forest => "is a tree",
        Property::Connected(_) => "is connected",
        Property::Acyclic => "is acyclic",
        _ => "has no repeated edges",
    };
    Some(format!("{subject} {predicate}"))
}
