//! The trees that an input gives without a list of edges: by parents, children or two traversals.
//!
//! Few lists are such a tree by chance, so the page only has to name the kind. The samples show
//! which variables it is in.

use itertools::Itertools;
use notation::Type;
use spec::fact::{Links, Path, Property, TreeTable};
use spec::rare::tree_table::column_of;
use spec::words::Text;
use spec::{Data, Expr, Fact, Format, Op, Relation, check};

use super::page::Page;

const CHILDREN: &str = "二叉树|binary tree|(左|右)(儿子|孩子|子|链接)|(left|right) (child~|son)";
const PARENTS: &str = "父|上司|上级|parent|father|superior|supervisor|manager|boss|親";
const ORDER: &str = "pre=(先序|前序|先根|preorder|pre - order)|post=(后序|后根|postorder|post - order)|\
    中序|中根|inorder|in - order";

pub fn facts(page: &Page, format: &Format, samples: &[String]) -> Vec<Fact> {
    let input = Text::new(&page.input);
    let story = Text::new(&page.description);
    let examples: Vec<Data> = samples.iter().flat_map(|sample| format.read(sample)).collect();
    let is_kept = |fact: &Fact| examples.iter().all(|example| check::holds(fact, example));
    let mut tables = Vec::new();
    if input.has(CHILDREN) || story.has(CHILDREN) {
        tables.extend(child_tables(format));
    }
    if input.has(PARENTS) || story.has(PARENTS) {
        tables.extend(parent_tables(format));
    }
    for (list, links) in tables {
        let rows = Expr::Length(list.clone());
        let is_shown = examples.iter().flat_map(|it| check::values(&rows, it)).any(|rows| rows > 2);
        let has = |table| Fact::Has(list.clone(), Property::TreeTable(table));
        let tree = TreeTable::readings(links).into_iter().map(has).find(is_kept);
        if let Some(tree) = tree.filter(|_| is_shown) {
            return node_numbers(format, &list).into_iter().filter(is_kept).chain([tree]).collect();
        }
    }
    let orders = [input, story].map(|text| traversals(&text, format));
    Vec::from_iter(orders.into_iter().flatten().find(is_kept))
}

/// Each integer that is a column of a group, with the group and its place there.
fn columns(format: &Format) -> Vec<(Path, usize)> {
    let integers = format.parameters(|kind| matches!(kind, Type::Integer(_)));
    integers.iter().filter_map(|path| column_of(path)).collect()
}

fn child_tables(format: &Format) -> Vec<(Path, Links)> {
    let pairs = columns(format).into_iter().tuple_windows();
    let pairs = pairs.filter(|((list, _), (other, _))| list == other);
    pairs.map(|((list, left), (_, right))| (list, Links::Children([left, right]))).collect()
}

fn parent_tables(format: &Format) -> Vec<(Path, Links)> {
    let lists = format.parameters(|kind| matches!(kind.item(), Some(Type::Integer(_))));
    let lists = lists.into_iter().map(|list| (list, None));
    let columns = columns(format).into_iter().map(|(list, column)| (list, Some(column)));
    lists.chain(columns).map(|(list, column)| (list, Links::Parent(column))).collect()
}

/// A row may start with the number of its own node.
fn node_numbers(format: &Format, list: &Path) -> Vec<Fact> {
    let mut paths = format.names.iter().map(|(_, path)| path);
    let Some(first) = paths.find(|path| column_of(path) == Some((list.clone(), 0))) else {
        return Vec::new();
    };
    let row = first[list.len()].clone();
    let numbers = [Expr::binary(Op::Add, row.clone(), Expr::at(1)), row];
    numbers.map(|it| Fact::compare(Expr::Value(first.clone()), Relation::Equal, it)).into()
}

/// The first two orders that the text names are those of the input's two sequences.
fn traversals(text: &Text, format: &Format) -> Option<Fact> {
    let is_sequence =
        |kind: &Type| *kind == Type::Text || kind.item().is_some_and(|it| it.item().is_none());
    let lists = format.parameters(is_sequence).into_iter().filter(|path| path.len() == 1);
    let (first, second) = lists.collect_tuple()?;
    let orders = text.find_all(ORDER).map(|it| (it.get("pre").is_some(), it.get("post").is_some()));
    let (inorder, other, is_preorder) = match orders.unique().next_tuple()? {
        ((false, false), (is_preorder, _)) => (first, second, is_preorder),
        ((is_preorder, _), (false, false)) => (second, first, is_preorder),
        _ => return None,
    };
    Some(Fact::Traversals { inorder, other, is_preorder })
}

#[cfg(test)]
mod tests {
    use spec::Spec;

    use super::*;

    /// In the sample, `/` is a line break.
    fn lines(input: &str, layout: &str, sample: &str) -> Vec<String> {
        let mut page = Page::of("");
        page.input = input.into();
        let format = Format::of_layout(layout).unwrap();
        let samples = [sample.replace('/', "\n")];
        let mut spec = Spec::new(&format, &format.read(&samples[0]), &[]);
        assert_eq!(spec.add(&facts(&page, &format, &samples)), Ok(()), "{input}");
        spec.texts()
    }

    #[test]
    fn the_samples_show_where_the_tree_is() {
        assert_eq!(
            lines("权值、左儿子和右儿子", "n; (w a b)[n]", "3/9 2 3/8 0 0/7 0 0"),
            ["a[i] and b[i] are the children in a binary tree, with 0 for none"]
        );
        assert_eq!(
            lines("each manager, or -1", "n; (p)[n]", "3/3/-1/2"),
            ["p[i] is the parent in a tree, with -1 for the root"]
        );
        assert_eq!(
            lines("每个点的父亲", "n; w[n]; f[n]", "3/5 5 5/0 1 1"),
            ["f[i] is the parent in a tree, with 0 for the root"]
        );
        assert_eq!(
            lines("一棵二叉树的中序与后序排列", "s:str; t:str", "BAC/BCA"),
            ["t is the postorder of the tree whose inorder is s"]
        );
        assert_eq!(
            lines("its preorder, and then its inorder", "n; a[n]; b[n]", "3/1 2 3/2 1 3"),
            ["a is the preorder of the tree whose inorder is b"]
        );
    }

    #[test]
    fn a_sentence_that_the_layout_keeps_is_no_promise() {
        for (input, sample) in [
            (
                "第一行一个整数 n。\n接下来 n 行，每行两个整数 l, r，l 是左儿子（0 表示没有），r 是右儿子。",
                "3\n2 3\n0 0\n0 0",
            ),
            ("第一行一个高精度的正整数 v（不超过 300 位）。", "12"),
        ] {
            let cases = format!("### 输入 #1\n```\n{sample}\n```\n### 输出 #1\n```\n1\n```");
            let page =
                format!("## 输入格式\n{input}\n## 输出格式\n答案。\n## 输入输出样例 #1\n{cases}");
            let read = crate::stdin::read(&page, true);
            assert!(read.layout.is_some(), "{input}");
            assert_eq!(read.constraints.unwrap().promises, [""; 0]);
        }
    }

    #[test]
    fn a_sample_that_is_no_tree_gives_nothing() {
        assert!(lines("left child", "n; (l r)[n]", "3/2 3/1 0/0 0").is_empty());
        assert!(lines("two numbers", "n; (l r)[n]", "3/2 3/0 0/0 0").is_empty());
    }
}
