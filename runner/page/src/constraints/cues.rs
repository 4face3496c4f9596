//! The words that restrict an input where a sentence introduces it.
//!
//! A cue such as "sorted" suggests facts, which count if the examples keep them.

use spec::fact::Path;
use spec::words::{Kind, Text};
use spec::{Expr, Spec};

use super::claim;
use super::parameters::{self, without, without_names};
use super::suggestion::Suggestion::{self, *};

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

use Reach::*;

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

/// Of two cues that share words, the more exact comes first.
const CUES: &[(&str, Suggestion, Reach)] = &[
    ("rotated|旋转", Rotated, Optional),
    ("(palindromic|palindrome) string|回文字符串", Palindrome, Optional),
    ("mountain array|山脉", Mountain, Optional),
    ("perfect binary|完美二叉", PerfectTree, Optional),
    ("full binary", FullTree, Optional),
    ("symmetric matrix|对称矩阵", Symmetric, Optional),
    ("hh:mm", Time, Optional),
    ("preorder traversal of a {Search}", Preorder, Optional),
    ("(preorder|inorder|postorder) traversal of|(先|前|中|后)序遍历", Traversal, Optional),
    ("({AtMostOne}|exactly one|恰有一条) (outgoing edge|出边)", Successors, Optional),
    ("strictly increasing|严格(递增|升序)", Strictly { descending: false }, EachList),
    ("strictly decreasing|严格递减", Strictly { descending: true }, EachList),
    (SORTED, Sorted { descending: false }, EachList),
    (DISTINCT, Distinct, EachList),
    ("permutation|(的|一个|全)排列", Permutation, EachList),
    ("non-overlapping|disjoint|not overlap~|(无|不)重叠|不相交", Disjoint, EachList),
    ("binary (array|string|matrix|grid)|二进制(数组|字符串|矩阵)", Binary, EachList),
    ("non-zero integers|非零整数", NonZero, EachList),
    ("even length|length is even|偶数长度|长度为偶数", Parity(0), EachList),
    ("odd length|length is odd|奇数长度|长度为奇数", Parity(1), EachList),
    ("square matrix|方阵|正方形矩阵", Square, EachList),
    ("(same|equal) length|same size|长度相(同|等)|相同长度|等长", SameLength, EachList),
    ("{Balanced}", Balanced, EachList),
    ("{Search}", SearchTree, OneList),
    ("complete binary tree|完全二叉树", CompleteTree, OneList),
    (TREE, Tree, OneList),
    (CONNECTED, Connected, OneList),
    ("tree|树", Tree, Optional),
    // "Towns connected by flights" says only what an edge is.
    ("all ..3 are connected|is connected !(by|to|with|via)|是连通的", Connected, Optional),
    ("{Acyclic}|no cycle", Acyclic, OneList),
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

/// What the cues leave of a part of a sentence.
pub struct Followed {
    /// The part, with the words that were read marked as used.
    pub rest: Text,
    /// No facts for one of its cues fit the input.
    pub has_failed_cue: bool,
}

/// Adds the facts that a part of a sentence suggests.
pub fn follow(part: &Text, subject: &Subject, spec: &mut Spec) -> Followed {
    let text = without(&without_names(part, &spec.format), DENIED);
    let is_descending = without(&text, NOT_DESCENDING).has(DESCENDING);
    let is_unnamed = subject.lists.is_empty();
    let all_lists = parameters::lists(parameters::all(&spec.format));
    let lists = if is_unnamed { &all_lists } else { &subject.lists };
    let mut followed = Followed { rest: text.clone(), has_failed_cue: false };
    for &(words, suggestion, reach) in CUES {
        if !text.has(words) && !quotes(&text).any(|quote| suggestion == Time && quote.has(words)) {
            continue;
        }
        let suggestion = match suggestion {
            Sorted { .. } if subject.has_columns => SortedBothWays { descending: is_descending },
            Sorted { .. } => Sorted { descending: is_descending },
            other => other,
        };
        let is_of_a_list = reach == EachList || suggestion == Rotated;
        let is_beside_the_input = subject.is_story && is_unnamed && is_of_a_list;
        let mut kept = 0;
        if !is_beside_the_input && !suggestion.is_of_the_origin(spec) {
            kept = add_to_each(suggestion, lists, spec);
            followed.has_failed_cue |= match reach {
                EachList if !is_unnamed => kept < lists.len(),
                EachList | OneList => kept == 0,
                Optional => false,
            };
        }
        if kept > 0 || reach != Optional {
            followed.rest = without(&followed.rest, words);
        }
    }
    followed
}

/// Gives each list the first reading that the examples keep. Says how many have one.
fn add_to_each(suggestion: Suggestion, lists: &[Path], spec: &mut Spec) -> usize {
    let mut kept = 0;
    for list in lists {
        let readings = suggestion.readings(list, &lists[0], spec);
        kept += usize::from(readings.iter().any(|facts| spec.add(facts).is_ok()));
    }
    kept
}

/// A format stands in quotes, as "HH:MM" does.
fn quotes(text: &Text) -> impl Iterator<Item = Text> {
    text.tokens().iter().filter_map(|token| match &token.kind {
        Kind::Quoted(content) => Some(Text::new(content)),
        _ => None,
    })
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
