//! A rooted tree as a list with one row for each node, which has its parent or its two children.

use super::idiom::{Idiom, Line, is_integers};
use crate::check::graphs::join;
use crate::data::Data;
use crate::fact::{Expr, Fact, Links, Path, Property, TreeTable};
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
        let numberings = [(1, 0), (1, -1), (0, -1)];
        let all = |is_root_first| {
            numberings.map(|(first, none)| Self { links, first, none, is_root_first })
        };
        [all(true), all(false)].concat()
    }

    /// The path of each of its links, in any row of the list.
    pub(crate) fn paths(&self, format: &Format, list: &Path) -> Option<Vec<Path>> {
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
    let last = if table.first == 0 { nodes.clone().minus(1) } else { nodes.clone() };
    let mut facts = vec![Fact::at_most(Expr::at(1), nodes)];
    for link in table.paths(line.format, &list)?.into_iter().map(Expr::Value) {
        facts.push(Fact::at_most(mark.clone(), link.clone()));
        facts.push(Fact::at_most(link, last.clone()));
    }
    facts.push(has(table));
    Some(facts)
}

pub(crate) fn holds(rows: &[Data], table: &TreeTable) -> bool {
    let nodes = table.first..table.first + rows.len() as i64;
    let mut edges = Vec::new();
    for column in table.links.columns() {
        for (node, row) in nodes.clone().zip(rows) {
            match (row.column(column).and_then(Data::number), table.links) {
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
