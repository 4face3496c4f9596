//! The words that restrict an input where a sentence introduces it.
//!
//! A cue such as "sorted" suggests a line, which counts if the examples keep it. For other words,
//! such as "valid", the grammar has no line.

use super::lines::Lines;
use crate::phrases::has;
use crate::sentences::{folded, words};

struct Cue {
    phrases: &'static str,
    /// For a parameter `$`, the strictest first. `#` is the first list.
    lines: &'static [&'static str],
    kind: Kind,
}

#[derive(PartialEq)]
enum Kind {
    /// It holds of each list that is named with it.
    List,
    /// A story may tell of a graph without naming a parameter.
    Graph,
    /// As `Graph`, but the word has other meanings, so a line that fails leaves no promise.
    Hint,
    /// It names a kind among `RESTRICTIONS` or `SYNTAX`, which decide if no line is kept.
    Restriction,
}

const fn of_a_list(phrases: &'static str, lines: &'static [&'static str]) -> Cue {
    Cue { phrases, lines, kind: Kind::List }
}

const fn of_a_graph(phrases: &'static str, lines: &'static [&'static str]) -> Cue {
    Cue { phrases, lines, kind: Kind::Graph }
}

const fn of_a_kind(phrases: &'static str, lines: &'static [&'static str]) -> Cue {
    Cue { phrases, lines, kind: Kind::Restriction }
}

const DISTINCT: &str = "distinct|unique|no duplicate|without duplicate|pairwise different|\
    互不相同|各不相同|不同整数|不同的整数|不同正整数|不同的正整数|无重复|不含重复|没有重复|不重复|独一无二";
const TREE: &str = "a tree|undirected tree|rooted tree|directed tree|weighted tree|\
    一棵树|无向树|有根树|无根树|节点的树|有向树|带权树|加权树";

const ROTATED: &str = "$ is sorted and rotated";

const CUES: &[Cue] = &[
    of_a_kind("rotated|旋转", &[ROTATED]),
    of_a_kind("palindromic string|palindrome string|回文字符串", &["$ is palindromic"]),
    of_a_kind("mountain array|山脉", &["$ is a mountain"]),
    of_a_kind("perfect binary|完美二叉", &["$ is a perfect binary tree"]),
    of_a_kind("full binary", &["$ is a full binary tree"]),
    of_a_kind("symmetric matrix|对称矩阵", &["$ is symmetric"]),
    of_a_kind("hh:mm", &["$ is in the format HH:MM", "$ is in the format HH:MM:SS"]),
    of_a_kind(
        "preorder traversal of a bst|preorder traversal of a binary search tree",
        &["$ is the preorder traversal of a binary search tree"],
    ),
    of_a_kind(
        "preorder traversal of|inorder traversal of|postorder traversal of|先序遍历|前序遍历|中序遍历|后序遍历",
        &["$ is a traversal of the tree"],
    ),
    of_a_kind(
        "at most one outgoing edge|exactly one outgoing edge|至多有一条出边|最多有一条出边|恰有一条出边|恰好有一条出边",
        &["$[i] < $.length and $[i] != i"],
    ),
    of_a_list("strictly increasing|严格递增|严格升序", &["$ is strictly increasing"]),
    of_a_list("strictly decreasing|严格递减|严格降序", &["$ is strictly decreasing"]),
    of_a_list(
        "sorted|ascending|non-decreasing|increasing order|non-increasing|descending|decreasing order|\
         升序|正序|非递减|有序|已排序|排序数组|排序链表|排好序|递增|非递增|降序",
        &[
            "$ is sorted",
            "$[i] is sorted",
            "$ is sorted in descending order",
            "$[i] is sorted in descending order",
        ],
    ),
    of_a_list(DISTINCT, &["the values of $ are distinct", "the values of $[i] are distinct"]),
    of_a_list(
        "permutation|的排列|一个排列|某种排列|全排列",
        &[
            "$ is a permutation of 1 to $.length",
            "$ is a permutation of 0 to $.length - 1",
            "$.length == 26 and the characters of $ are distinct",
        ],
    ),
    of_a_list(
        "non-overlapping|disjoint|not overlap|无重叠|不重叠|不相交",
        &["$[i][1] < $[i + 1][0]", "$[i][1] <= $[i + 1][0]", "the intervals of $ are disjoint"],
    ),
    of_a_list(
        "binary array|binary string|binary matrix|binary grid|二进制数组|二进制字符串|二进制矩阵",
        &["$ is binary"],
    ),
    of_a_list("non-zero integers|非零整数", &["$[i] != 0"]),
    of_a_list("even length|length is even|偶数长度|长度为偶数", &["$.length is even"]),
    of_a_list("odd length|length is odd|奇数长度|长度为奇数", &["$.length is odd"]),
    of_a_list("square matrix|方阵|正方形矩阵", &["$.length == $[i].length"]),
    of_a_list(
        "same length|equal length|same size|长度相同|长度相等|相同长度|等长",
        &["$[i].length == $[0].length", "$.length == #.length"],
    ),
    of_a_list(
        "valid parenthes|balanced parenthes|有效括号|平衡括号",
        &["$ is a balanced parentheses string"],
    ),
    of_a_graph("binary search tree|bst|二叉搜索树|二叉查找树", &["$ is a binary search tree"]),
    of_a_graph("complete binary tree|完全二叉树", &["$ is a complete tree"]),
    of_a_graph(TREE, &["$ is a tree"]),
    of_a_graph(
        "connected graph|connected undirected|connected, undirected|connected weighted|weighted connected|graph is connected|\
         can reach any|can reach every|can reach other|连通图|连通无向|无向连通|连通的无向|图是连通",
        &["$ is connected"],
    ),
    Cue { phrases: "tree|树", lines: &["$ is a tree"], kind: Kind::Hint },
    Cue { phrases: "connected|连通|联通|相连", lines: &["$ is connected"], kind: Kind::Hint },
    of_a_graph("acyclic|dag|no cycle|无环", &["$ is acyclic"]),
    of_a_graph(
        "at most one edge|at most one road|simple graph|no repeated edge|no multiple edges|最多有一条边|最多一条边|至多一条边|\
         最多由一条边|至多有一条边|简单图|没有重边",
        &["$ has no repeated edges"],
    ),
];

/// Each is a kind of restriction that no line is suggested for.
const RESTRICTIONS: &[&str] = &[
    "valid |有效|合法",
    "rotated|旋转",
    "exactly|only once|twice|恰好|两次|只出现|只会出现|仅出现",
    "at least one|at least two|至少",
    "at most one|at most once|至多|最多有一",
    "no two|不存在两|没有两",
    "subset of|subsequence of|anagram of|的子集|的子序列",
    "palindrom|回文",
    "mountain array|山脉",
    "perfect binary|full binary|balanced binary|完美二叉|满二叉|平衡二叉",
    "traversal of|order traversal|序遍历",
    "symmetric|对称",
    "prime number|prime integer|质数",
    "originally|missing|additional edge|缺失|丢失|添加一条",
];
/// These restrict only a string with a syntax.
const SYNTAX: &str = "represent|encod|serializ|expression|format|in the form|of the form|表示|编码|序列化|表达式|格式|形式";

/// What one part of a sentence speaks of.
pub struct Subject {
    /// The parameters with items that it names.
    pub lists: Vec<String>,
    /// A story tells of many things that are not in the input.
    pub is_story: bool,
}

/// Adds the lines that a folded part of a sentence suggests. Says whether they capture all of it.
pub fn follow(part: &str, subject: &Subject, lines: &mut Lines<'_>) -> bool {
    let all_lists = lines.lists();
    let Some(first_list) = subject.lists.first().or(all_lists.first()) else { return true };
    let text = without_names(part, lines);
    let mut rest = text.clone();
    let mut is_captured = true;
    for cue in CUES.iter().filter(|cue| has(&text, cue.phrases)) {
        let without = |rest: &str| {
            cue.phrases.split('|').fold(rest.to_owned(), |rest, phrase| rest.replace(phrase, " "))
        };
        if cue.kind != Kind::Restriction {
            rest = without(&rest);
        }
        let is_unnamed = subject.lists.is_empty();
        let is_of_a_list = cue.kind == Kind::List || cue.lines == [ROTATED];
        let is_beside_the_input = subject.is_story && is_unnamed && is_of_a_list;
        // The order is that of the list before it was rotated, and the tree that of a traversal.
        let is_of_its_origin = match cue.lines[0] {
            "$ is sorted" => lines.has_idiom("rotated|旋转"),
            "$ is a binary search tree" | "$ is a tree" => lines.has_idiom("traversal|遍历"),
            _ => false,
        };
        if is_beside_the_input
            || is_of_its_origin
            || cue.lines == ["$ is a tree"] && lines.has_binary_tree()
        {
            continue;
        }
        let candidates = if is_unnamed { &all_lists } else { &subject.lists };
        let mut kept = 0;
        for list in candidates {
            let mut suggestions =
                cue.lines.iter().map(|line| line.replace('$', list).replace('#', first_list));
            let is_trivial = |line: &str| line == format!("{list}.length == {list}.length");
            kept += usize::from(suggestions.any(|line| is_trivial(&line) || lines.add(&line)));
        }
        // "Two sorted lists" holds of both, but only one of the lists is the edges of a graph.
        let needed = match cue.kind {
            Kind::List if !is_unnamed => candidates.len(),
            Kind::List | Kind::Graph => 1,
            Kind::Hint | Kind::Restriction => 0,
        };
        if cue.kind == Kind::Restriction && kept > 0 {
            rest = without(&rest);
        }
        is_captured &= kept >= needed;
    }
    let has_restriction =
        RESTRICTIONS.iter().any(|kind| has(&rest, kind) && !is_among_constraints(kind, lines));
    let is_per_item =
        has(part, "[i]|[j]|each |matrix|grid|矩|网格") && !has(part, "format|form |格式|形式");
    let named = lines.named_in(part);
    let is_of_numbers =
        !named.is_empty() && named.iter().all(|it| !it.has_items) && !has(part, "string|字符串");
    let has_syntax = !subject.is_story
        && !is_per_item
        && !is_of_numbers
        && has(&rest, SYNTAX)
        && lines.has_syntax();
    is_captured && !has_restriction && !has_syntax
}

pub fn has_restriction(text: &str) -> bool {
    RESTRICTIONS.iter().any(|kind| has(text, kind))
}

/// Adds lines for "three distinct nodes x, y and z". Says whether the part is of that kind.
pub fn follow_distinct_numbers(part: &str, lines: &mut Lines<'_>) -> bool {
    let named = lines.named_in(part);
    if !has(part, DISTINCT) || named.len() < 2 || named.iter().any(|named| named.has_items) {
        return false;
    }
    let names: Vec<String> = named.iter().map(|named| named.name.clone()).collect();
    let mut are_kept = true;
    for (index, one) in names.iter().enumerate() {
        for other in &names[index + 1..] {
            are_kept &= lines.add(&format!("{one} != {other}"));
        }
    }
    are_kept
}

/// A list of constraints often says again what the description says. That line is then read, or it
/// casts doubt itself.
fn is_among_constraints(kind: &str, lines: &Lines<'_>) -> bool {
    lines.all.iter().any(|line| has(&without_names(&folded(line), lines), kind))
}

/// A parameter may be called `sorted` or `encoded`, which restricts nothing.
fn without_names(text: &str, lines: &Lines<'_>) -> String {
    let mut rest = String::new();
    for piece in text.split_inclusive(|c: char| !c.is_ascii_alphanumeric()) {
        let word = words(piece).next().unwrap_or_default();
        let is_name = word.len() > 1
            && lines.parameters.iter().any(|known| known.name.eq_ignore_ascii_case(word));
        rest += if is_name { &piece[word.len()..] } else { piece };
    }
    rest
}
