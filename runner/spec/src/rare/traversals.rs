//! Lists of the nodes of a binary tree: a search tree's preorder, or two orders of one tree.

use std::collections::HashMap;

use super::idiom::{Idiom, Line, is_integers, is_sequence};
use crate::data::Data;
use crate::fact::{Expr, Fact, Path, Property};
use crate::format::Format;

pub(super) const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &["preorder traversal|(先|前)序遍历", "{Search}"],
        allows: Some("序列|结果"),
        meaning: |line| line.each_has(is_integers, Property::Preorder),
    },
    Idiom {
        needs: &["(a|preorder|inorder|postorder) traversal|(先|前|中|后)序遍历|遍历结果", "{Tree}"],
        allows: Some("same|同一棵|序列|结果"),
        meaning: |line| facts(line.format, &line.bare()?.lists),
    },
    Idiom {
        needs: &[
            "preorder|postorder|树的(先|前|后)序遍历",
            "of the tree whose inorder is|是中序遍历为",
        ],
        allows: Some("二叉"),
        meaning: of_named_orders,
    },
];

fn of_named_orders(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [other, inorder] = line.two_lists()?;
    let is_preorder = line.has("preorder of the tree|(先|前)序遍历");
    is_sequence(line.format.kind_of(&inorder)).then(|| of_one_tree(inorder, other, is_preorder))
}

fn of_one_tree(inorder: Path, other: Path, is_preorder: bool) -> Vec<Fact> {
    vec![
        Fact::equal(Expr::Length(inorder.clone()), Expr::Length(other.clone())),
        Fact::Has(inorder.clone(), Property::Distinct(Vec::new())),
        Fact::Traversals { inorder, other, is_preorder },
    ]
}

/// That the `lists` are traversals. Only beside the inorder does another order restrict anything,
/// and the parameters' names say which is which.
pub fn facts(format: &Format, lists: &[Path]) -> Option<Vec<Fact>> {
    let named = |name: &str| {
        let (_, path) = format.names.iter().find(|(known, _)| notation::same_name(known, name))?;
        (path.len() == 1 && is_integers(format.kind_of(path))).then(|| path.clone())
    };
    let inorder = named("inorder")?;
    let other = named("preorder").xor(named("postorder"))?;
    if lists.iter().any(|list| *list != inorder && *list != other) {
        return None;
    }
    Some(of_one_tree(inorder, other, named("preorder").is_some()))
}

pub(crate) fn is_preorder(values: &[i64]) -> bool {
    // Once the walk has turned right at a node, all that follows is above that node.
    let mut open = Vec::new();
    let mut floor = None;
    values.iter().all(|&value| {
        while let Some(passed) = open.pop_if(|last| *last < value) {
            floor = floor.max(Some(passed));
        }
        let is_new = open.last() != Some(&value);
        open.push(value);
        is_new && floor < Some(value)
    })
}

/// The places of the nodes in inorder are the keys of a search tree.
pub(crate) fn are_of_one_tree(inorder: &[Data], other: &[Data], other_is_preorder: bool) -> bool {
    let places: HashMap<&Data, i64> = inorder.iter().zip(0..).collect();
    let mut keys = Vec::from_iter(other.iter().filter_map(|item| places.get(item).copied()));
    if !other_is_preorder {
        keys = keys.iter().rev().map(|key| -key).collect();
    }
    keys.len() == inorder.len() && other.len() == inorder.len() && is_preorder(&keys)
}
