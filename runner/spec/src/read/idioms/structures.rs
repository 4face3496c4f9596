//! Idioms for trees and graphs.

use notation::Type;

use super::{Idiom, Line, is_integers, is_table};
use crate::fact::{Expr, Fact, Op, Path, Property, Relation};

const TREE: &str = "tree|binary tree|树|二叉树";

pub const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &["perfect|完美"],
        allows: TREE,
        meaning: |line| line.each_has(is_tree, Property::PerfectTree),
    },
    // Chinese pages call both kinds 满二叉树.
    Idiom { needs: &["full binary tree"], allows: TREE, meaning: full_tree },
    Idiom {
        needs: &[
            "0 or 2|zero or two|two or zero|2 or 0|0或2|0个或2个|0或者2|0个或者2个|2或0",
            "children|child nodes|孩子|子节点|子结点",
        ],
        allows: "node|tree|either|exactly|节点|结点|树|二叉树|数|数量|数目",
        meaning: full_tree,
    },
    Idiom {
        needs: &["preorder traversal|先序遍历|前序遍历", "binary search tree|bst|二叉搜索树"],
        allows: "序列|结果",
        meaning: |line| line.each_has(is_integers, Property::Preorder),
    },
    Idiom {
        needs: &[
            "a traversal|preorder traversal|inorder traversal|postorder traversal|先序遍历|前序遍历|中序遍历|后序遍历",
            TREE,
        ],
        allows: "same|同一棵|序列|结果",
        meaning: traversals,
    },
    Idiom {
        needs: &["path|route|路径", "between|之间"],
        allows: "at least one|exist|node|city|cities|vertex|至少|一条|节点|城市|顶点",
        meaning: joined,
    },
];

fn is_tree(kind: &Type) -> bool {
    *kind == Type::Tree
}

fn full_tree(line: &Line<'_>) -> Option<Vec<Fact>> {
    let tree = line.bare()?.subject(is_tree)?;
    let rest = Expr::binary(Op::Remainder, Expr::Length(tree.clone()), Expr::at(2));
    Some(vec![
        Fact::compare(rest, Relation::Equal, Expr::at(1)),
        Fact::Has(tree, Property::FullTree),
    ])
}

/// A line speaks of one list, but it is only beside the other that this restricts anything.
fn traversals(line: &Line<'_>) -> Option<Vec<Fact>> {
    let named = |name: &str| -> Option<Path> {
        let path = line.scope.exactly(name).pop()?.path()?.clone();
        (path.len() == 1 && is_integers(line.scope.kind(&path))).then_some(path)
    };
    let (inorder, is_preorder) = (named("inorder")?, named("preorder").is_some());
    let other = named("preorder").xor(named("postorder"))?;
    let lengths =
        Fact::compare(Expr::Length(inorder.clone()), Relation::Equal, Expr::Length(other.clone()));
    let is_about_them = line.bare()?.lists.iter().all(|list| [&inorder, &other].contains(&list));
    is_about_them.then(|| {
        let distinct = Fact::Has(inorder.clone(), Property::Distinct(Vec::new()));
        vec![lengths, distinct, Fact::Traversals { inorder, other, is_preorder }]
    })
}

/// "There is a path between 1 and n." One that leads "from" a node may have a direction.
fn joined(line: &Line<'_>) -> Option<Vec<Fact>> {
    let ends: [Expr; 2] = line.amounts.clone().try_into().ok()?;
    let edges = line.subject(is_table).filter(|edges| edges.len() == 1)?;
    let are_single = ends.iter().all(|end| end.indices().is_empty());
    // "One path" alone may be the only one.
    let is_any = !line.has("only|single|只|仅") && (line.has("至少") || !line.has("一条"));
    (are_single && is_any).then(|| vec![Fact::Joined { edges, ends }])
}
