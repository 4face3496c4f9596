//! A perfect tree, all of whose levels are full, and a full one, where no node has just one child.

use notation::Type;

use super::idiom::{Idiom, Line};
use super::printed::{Names, Printed};
use crate::data::Data;
use crate::fact::{Expr, Fact, Op, Path, Property, Relation};

pub(super) const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &["perfect|完美"],
        allows: Some("{Tree}"),
        meaning: |line| line.each_has(is_tree, Property::PerfectTree),
    },
    // Chinese pages call both kinds 满二叉树.
    Idiom { needs: &["full binary tree"], allows: Some("{Tree}"), meaning: full_tree },
    Idiom {
        needs: &["0 (or|或) 2", "children|孩子|子节点|子结点"],
        allows: Some("{Nodes}|{Tree}|either|exactly|数|数量|数目"),
        meaning: full_tree,
    },
];

fn is_tree(kind: &Type) -> bool {
    *kind == Type::Tree
}

fn full_tree(line: &Line<'_>) -> Option<Vec<Fact>> {
    Some(full(&line.bare()?.subject(is_tree)?))
}

pub fn full(tree: &Path) -> Vec<Fact> {
    let rest = Expr::binary(Op::Remainder, Expr::Length(tree.clone()), Expr::at(2));
    vec![
        Fact::compare(rest, Relation::Equal, Expr::at(1)),
        Fact::Has(tree.clone(), Property::FullTree),
    ]
}

pub(super) fn print(fact: &Fact, names: &Names<'_>) -> Option<Printed> {
    match fact {
        Fact::Has(tree, Property::PerfectTree) => {
            names.says(tree, "is a perfect binary tree", vec![fact.clone()])
        }
        Fact::Has(tree, Property::FullTree) => {
            names.says(tree, "is a full binary tree", full(tree))
        }
        _ => None,
    }
}

pub(crate) fn is_perfect(data: &Data) -> bool {
    let Data::Tree(tree) = data else { return false };
    let nodes = tree.values.len();
    (nodes + 1).is_power_of_two() && tree.level_order(0, |_| true).len() == nodes
}

pub(crate) fn is_full(data: &Data) -> bool {
    let Data::Tree(tree) = data else { return false };
    tree.children.iter().all(|&[left, right]| (left == 0) == (right == 0))
}
