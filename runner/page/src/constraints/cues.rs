//! The words that restrict an input where a sentence introduces it.
//!
//! A cue such as "sorted" suggests facts, which count if the examples keep them.

use spec::fact::{Path, Property};
use spec::words::Text;
use spec::{Expr, Spec};

use super::claim;
use super::parameters::{self, without_names};
use super::suggestion::Suggestion::{self, *};
use super::suggestion::{Form, order};
use Reach::*;

/// Of how many lists a cue must hold, for its words to count as read.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// "Two sorted lists" holds of both.
    EachList,
    /// Only one of the lists is the edges of a graph. A story may tell of it without naming it.
    OneList,
    /// The word has other meanings too, so it may hold of none.
    Optional,
}

const DISTINCT: &str = "distinct|unique|(no|without) duplicate|pairwise different|\
    (互|各)不相同|不同的?正?整数|(无|不含|没有|不)重复|独一无二";
const TREE: &str = "(a|undirected|rooted|directed|weighted) tree|(一棵|无向|有根|节点的)树";
const CONNECTED: &str = "connected (graph|,? undirected|weighted)|(weighted|graph is) connected|can reach (any|other)|\
    连通图|连通无向|无向连通|图是连通";
const SIMPLE: &str =
    "at most one (edge|road)|simple graph|no (repeated|multiple) edge|{AtMostOne} 边|没有重边";
const SORTED: &str = "sorted|ascending|descending|non-(decreasing|increasing)|(increasing|decreasing) order|\
    (非?降|升|正|有|已排|排好)序|排序(数组|链表|好)|非递减|非?递增";
const DESCENDING: &str = "descending|non-increasing|decreasing|降序|递减|非递增|从大到小";
/// Each holds a word of the opposite direction.
const NOT_DESCENDING: &str = "non-decreasing|非降序|非递减";
/// "Non-distinct" does not say "distinct".
const DENIED: &str = "non - !(decreasing|increasing|overlapping|zero) {word}";

const INTEGERS: &[Form] = &[Form::Integers];
const FLAT: &[Form] = &[Form::Integers, Form::Text];
const TREES: &[Form] = &[Form::Tree];
const SEQUENCES: &[Form] = &[Form::Integers, Form::Text, Form::Table, Form::Other];

/// Of two cues that share words, the more exact comes first.
const CUES: &[(&str, Suggestion, Reach)] = &[
    ("rotated|旋转", Has(INTEGERS, Property::RotatedSorted), Optional),
    ("(palindromic|palindrome) string|回文字符串", Has(FLAT, Property::Palindrome), Optional),
    ("mountain array|山脉", Has(INTEGERS, Property::Mountain), Optional),
    ("perfect binary|完美二叉", Has(TREES, Property::PerfectTree), Optional),
    ("full binary", Has(TREES, Property::FullTree), Optional),
    ("symmetric matrix|对称矩阵", Symmetric, Optional),
    ("hh:mm", Time, Optional),
    ("preorder traversal of a {Search}", Has(INTEGERS, Property::Preorder), Optional),
    ("(preorder|inorder|postorder) traversal of|(先|前|中|后)序遍历", Traversal, Optional),
    ("({AtMostOne}|exactly one|恰有一条) (outgoing edge|出边)", Successors, Optional),
    ("strictly increasing|严格(递增|升序)", Has(SEQUENCES, order(false, true)), EachList),
    ("strictly decreasing|严格递减", Has(SEQUENCES, order(true, true)), EachList),
    (SORTED, Sorted, EachList),
    (DISTINCT, Distinct, EachList),
    ("permutation|(的|一个|全)排列", Permutation, EachList),
    ("non-overlapping|disjoint|not overlap~|(无|不)重叠|不相交", Disjoint, EachList),
    ("binary (array|string|matrix|grid)|二进制(数组|字符串|矩阵)", Binary, EachList),
    ("non-zero integers|非零整数", NonZero, EachList),
    ("even length|length is even|偶数长度|长度为偶数", Parity(0), EachList),
    ("odd length|length is odd|奇数长度|长度为奇数", Parity(1), EachList),
    ("square matrix|方阵|正方形矩阵", Square, EachList),
    ("(same|equal) length|same size|长度相(同|等)|相同长度|等长", SameLength, EachList),
    ("{Balanced}", Has(&[Form::Text], Property::Balanced), EachList),
    ("{Search}", Has(TREES, Property::SearchTree), OneList),
    ("complete binary tree|完全二叉树", Has(TREES, Property::CompleteTree), OneList),
    (TREE, Tree, OneList),
    (CONNECTED, Connected, OneList),
    ("tree|树", Tree, Optional),
    // "Towns connected by flights" says only what an edge is.
    ("all ..3 are connected|is connected !(by|to|with|via)|是连通的", Connected, Optional),
    ("{Acyclic}|no cycle", Has(&[Form::Table], Property::Acyclic), OneList),
    (SIMPLE, NoRepeatedEdges, OneList),
];

/// What one part of a sentence speaks of.
pub struct Subject {
    /// The parameters with items that it names.
    pub lists: Vec<Path>,
    /// A story tells of many things that are not in the input.
    pub is_story: bool,
    /// The sentence speaks of columns, so an order is not only that of the rows.
    pub has_columns: bool,
}

/// Adds the facts that a part of a sentence suggests, and gives the part without the words that were
/// read. `None` if no facts for one of its cues fit the input.
pub fn follow(part: &Text, subject: &Subject, spec: &mut Spec) -> Option<Text> {
    let text = without_names(part, &spec.format).without(DENIED);
    let is_descending = text.without(NOT_DESCENDING).has(DESCENDING);
    let is_unnamed = subject.lists.is_empty();
    let lists = if is_unnamed { &parameters::lists(&spec.format) } else { &subject.lists };
    let mut rest = text.clone();
    let mut has_failed = false;
    for &(words, ref suggestion, reach) in CUES {
        // A format stands in quotes, as "HH:MM" does.
        let is_quoted = *suggestion == Time && text.quotations().any(|it| Text::new(it).has(words));
        if !text.has(words) && !is_quoted {
            continue;
        }
        let suggestion = match suggestion {
            Sorted if subject.has_columns => &SortedBothWays,
            other => other,
        };
        let is_of_a_list =
            reach == EachList || matches!(suggestion, Has(_, Property::RotatedSorted));
        let is_beside_the_input = subject.is_story && is_unnamed && is_of_a_list;
        let mut kept = 0;
        if !is_beside_the_input && !suggestion.is_of_the_origin(spec) {
            // Each list gets the first reading that the examples keep.
            for list in lists {
                let readings = suggestion.readings(list, &lists[0], is_descending, spec);
                kept += usize::from(readings.iter().any(|facts| spec.add(facts).is_ok()));
            }
            has_failed |= match reach {
                EachList if !is_unnamed => kept < lists.len(),
                EachList | OneList => kept == 0,
                Optional => false,
            };
        }
        if kept > 0 || reach != Optional {
            rest = rest.without(words);
        }
    }
    (!has_failed).then_some(rest)
}

/// Adds facts for "three distinct nodes x, y and z". Says whether the part is of that kind.
pub fn follow_distinct_numbers(part: &Text, spec: &mut Spec) -> bool {
    let named = parameters::named_in(part, &spec.format);
    if !part.has(DISTINCT) || named.len() < 2 || named.iter().any(|named| named.has_items) {
        return false;
    }
    let numbers = Vec::from_iter(named.into_iter().map(|named| Expr::Value(named.path)));
    spec.add(&claim::all_unequal(&numbers, spec)).is_ok()
}
