//! A rooted tree as a list with one row for each node, which has its parent or its two children.

use messages::say;

use super::idiom::{Idiom, Line, is_integers};
use super::names::Names;
use crate::check::graphs::join;
use crate::data::Data;
use crate::fact::{Expr, Fact, Links, Op, Path, Property, Relation, TreeTable};
use crate::format::Format;

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &[
        "children in a binary tree|parent in a tree|二叉树中?的左右(儿子|孩子)|树中的父(结|节)点",
        "for (none|the root)|表示(没有|空)|根的父(结|节)点",
    ],
    allows: Some("with"),
    meaning,
}];

impl Links {
    /// `None` is the row itself.
    pub fn columns(self) -> Vec<Option<usize>> {
        match self {
            Self::Parent(column) => vec![column],
            Self::Children(sides) => sides.map(Some).into(),
        }
    }
}

impl TreeTable {
    /// The ways in which pages number the nodes, the usual and stricter ones first.
    pub fn readings(links: Links) -> Vec<Self> {
        let mut all = Vec::new();
        for is_root_first in [true, false] {
            for (first, none) in [(1, 0), (1, -1), (0, -1)] {
                all.push(Self { links, first, none, is_root_first });
            }
        }
        all
    }

    /// The path of each of its links, in any row of the list.
    fn paths(&self, format: &Format, list: &Path) -> Option<Vec<Path>> {
        let path = |column: Option<usize>| {
            let Some(column) = column else { return format.items(list) };
            let mut named = format.names.iter().map(|(_, path)| path);
            named.find(|path| column_of(path) == Some((list.clone(), column))).cloned()
        };
        self.links.columns().into_iter().map(path).collect()
    }
}

/// The group and the column of a variable that is one word of each row.
pub fn column_of(path: &[Expr]) -> Option<(Path, usize)> {
    let [list @ .., Expr::Index(_), Expr::Number(column)] = path else { return None };
    Some((list.to_vec(), usize::try_from(*column).ok()?))
}

fn meaning(line: &Line<'_>) -> Option<Vec<Fact>> {
    let (mark, named) = line.amounts.split_last()?;
    let named: Vec<&Path> = named.iter().map(Expr::path).collect::<Option<_>>()?;
    let (list, links) = match (&named[..], &line.lists[..], line.has("children in|左右")) {
        ([left, right], [], true) => {
            let (list, left) = column_of(left)?;
            let (_, right) = column_of(right).filter(|(other, _)| *other == list)?;
            (list, Links::Children([left, right]))
        }
        ([], [list], false) => (list.clone(), Links::Parent(None)),
        ([item], [], false) => match item.split_last()? {
            (Expr::Index(_), list) => (list.to_vec(), Links::Parent(None)),
            _ => column_of(item).map(|(list, column)| (list, Links::Parent(Some(column))))?,
        },
        _ => return None,
    };
    if links == Links::Parent(None) && !is_integers(line.format.kind_of(&list)) {
        return None;
    }
    let has = |table: TreeTable| Fact::Has(list.clone(), Property::TreeTable(table));
    let table = TreeTable::readings(links).into_iter().find(|table| {
        mark.constant() == Some(table.none.into()) && (line.fits_examples)(&has(*table))
    })?;
    let nodes = Expr::Length(list.clone());
    let last = match table.first {
        0 => Expr::binary(Op::Subtract, nodes.clone(), Expr::at(1)),
        _ => nodes.clone(),
    };
    let mut facts = vec![Fact::compare(Expr::at(1), Relation::AtMost, nodes)];
    for link in table.paths(line.format, &list)?.into_iter().map(Expr::Value) {
        facts.push(Fact::compare(mark.clone(), Relation::AtMost, link.clone()));
        facts.push(Fact::compare(link, Relation::AtMost, last.clone()));
    }
    facts.push(has(table));
    Some(facts)
}

pub(super) fn print(fact: &Fact, names: &Names<'_>) -> Option<String> {
    let Fact::Has(list, Property::TreeTable(table)) = fact else { return None };
    let none = table.none;
    Some(match &table.paths(names.format, list)?[..] {
        [left, right] => {
            say!(facts.children, left = names.of(left)?, right = names.of(right)?, none)
        }
        paths => say!(facts.parent, name = names.of(&paths[0])?, none),
    })
}

pub(crate) fn holds(rows: &[Data], table: &TreeTable) -> bool {
    let nodes = table.first..table.first + rows.len() as i64;
    let mut edges = Vec::new();
    for column in table.links.columns() {
        for (node, row) in nodes.clone().zip(rows) {
            let cell = column.map_or(Some(row), |column| row.items().get(column));
            match (cell.and_then(Data::number), table.links) {
                (Some(link), _) if link == table.none => {}
                (Some(link), _) if !nodes.contains(&link) => return false,
                (Some(parent), Links::Parent(_)) => edges.push([parent, node]),
                (Some(child), Links::Children(_)) => edges.push([node, child]),
                (None, _) => return false,
            }
        }
    }
    let mut children = Vec::from_iter(edges.iter().map(|[_, child]| *child));
    children.sort_unstable();
    edges.len() + 1 == rows.len()
        && children.is_sorted_by(|a, b| a < b)
        && join(&edges).1 == 0
        && !(table.is_root_first && children.first() == Some(&table.first))
}
