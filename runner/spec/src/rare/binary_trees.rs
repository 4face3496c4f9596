//! A perfect tree, all of whose levels are full, and a full one, where no node has just one child.

use notation::Type;

use super::idiom::{Idiom, Line};
use crate::data::Data;
use crate::fact::{Expr, Fact, Op, Property};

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
    let tree = line.bare()?.subject(is_tree)?;
    let rest = Expr::binary(Op::Remainder, Expr::Length(tree.clone()), Expr::at(2));
    Some(vec![Fact::equal(rest, Expr::at(1)), Fact::Has(tree, Property::FullTree)])
}

pub(crate) fn is_perfect(data: &Data) -> bool {
    matches!(data, Data::Tree(tree) if (tree.values.len() + 1).is_power_of_two() && tree.is_complete())
}

pub(crate) fn is_full(data: &Data) -> bool {
    let Data::Tree(tree) = data else { return false };
    tree.children.iter().all(|&[left, right]| (left == 0) == (right == 0))
}
