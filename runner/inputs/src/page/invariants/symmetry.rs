//! Which changes to an input cannot matter to the task.
//!
//! A task that tells no direction from its opposite has the same answer for a reversed list. So the
//! words here are mostly reasons not to guess, since a wrong guess is a false alarm.

use notation::{Type, camel_case};

use super::{Argument, Description, find_any, words};
use crate::format::item_of;

/// With these, a list is read in one direction, or its places are numbered.
const DIRECTIONS: &[&str] = &[
    "left to right|right to left|clockwise|counterclockwise|rotat|shift|从左|从右|时针|旋转|轮转|移位",
    "even ind|odd ind|at ind|at prime|the index|their index|smallest index|index 0|sum of ind|1-indexed|position|kth row|\
     偶数下标|奇数下标|数下标|元素下标|下标为|下标是|下标0|最小下标|下标最小|的下标|的索引|索引为|数索引|从1开始|位置",
    "reach|travel|jump|arriv|到达|出发|前往|跳|起点|起始",
    "followed|follows a|preced|subsequent|appears before|comes before|append|prefix|suffix|starts with|beginning of|\
     紧跟|紧随|后面|前面|前两|后续|出现在每|追加|末尾|前缀|后缀|开头",
    "in order|same order|reorder|one by one|stack|queue|sorted array|to sort|are sorted|not sorted|is a subsequence|pattern|\
     按顺序|依次|顺序相同|相同的顺序|逐个|栈|队列|排序|有序|的子序列|模式",
    "ith day|each day|every day|ith second|ith turn|initially|typed|第i天|每天|每一天|第i秒|第i轮|一开始|最初|初始|键入|输入到",
    "format|representation|represents a|decimal|as an integer|to an integer|first digit|parenthes|bracket|expression|\
     格式|二进制表示|十进制|解释为|对应的整数|转换为整数|数组形式|第一个数字|括号|表达式",
];
/// One of these is a direction too, unless it is offered together with its opposite.
const OPPOSITES: &[[&str; 2]] = &[
    ["the first|its first|第一|首个", "last|second|最后|第二"],
    ["left|左", "right|右"],
    ["previous|上一|前一", "next|下一|后一"],
    ["starts|starting|start at|start from|开始", "end|结束"],
    ["increasing|ascending|递增|升序|上升", "decreasing|descending|递减|降序|下降"],
    ["forward|front|向前", "back|向后"],
    ["top|upper|顶|上方", "bottom|lower|底|下方"],
];
const CHOICES: &str = "or |either|both|left and right|first and|或|左右|两";
/// Formulas on places.
const PLACES: [&str; 7] = ["i*j", "j-i", "i+j", "(0,0)", "[0][0]", "i<j<k", "[n-1]"];
/// An argument with such a name points into a list.
pub const POINTERS: &str = "target_|start|index|pos|quer";
/// Without these, a string is text with a syntax of its own.
const PLAIN_STRINGS: &str = "substring|subsequence|palindrom|frequen|occur|anagram|appear|consecutive|adjacent|character|\
    子串|子字符串|子序列|回文|频|出现|异位词|连续|相邻";
/// With these, it matters which letter is which.
const ALPHABETS: &str = "'|\"|vowel|consonant|alphabet|lexicograph|ascii|sort|increasing|decreasing|smallest|largest|shift|next letter|\
    value|keyboard|english word|元音|辅音|字母表|字母序|字典序|排序|递增|递减|下一个|值|键盘";

const BRACKETS: &str = "parenthes|bracket|括号";
/// With these, it matters where in a list an item stands.
const NEIGHBOURS: &str = "index|indices|position|consecutive|adjacent|concatenat|first|last|next|previous|\
    下标|索引|位置|连续|相邻|连接|拼接|串联|第一|最后|下一|前一";

pub const GRIDS: &str = "grid|mat|board|land|forest|maze";
/// Transposing turns each into the other.
const AXES: &[[&str; 2]] = &[
    [
        "row|horizontal|一行|每行|的行|行数|水平|行和|行或|i行|所有行",
        "col|vertical|一列|每列|的列|列数|竖直|垂直|和列|或列|j列|所有列",
    ],
    ["left|right|左|右", "up|down|top|bottom|above|below|lower|上|下"],
];
/// A flip changes these.
const SLANTS: &str = "diagonal that|diagonal from|coordinate|following form|对角线|坐标|形式";
/// Transposing changes these.
const OFF_DIAGONAL: &str =
    "top right|bottom left|(0, 1)|sign|rotat|following form|右上|左下|箭头|旋转|形式";
pub const GRAPHS: &str = "graph|tree|node|edge|road|cities|vertex|vertices|hierarchy|bidirectional|双向|图|树|节点|结点|道路|城市|顶点";
const UNDIRECTED: &str = "undirected|bidirectional|bi directional|无向|双向";
const ORDERED_TREES: &str = "search tree|bst|order|complete|搜索树|遍历|完全|顺序";
/// With these, two arguments play different parts.
const ROLES: &str = "first|second|concatenat|append|is a sub|prefix|suffix|divisible|player|\
    第一|第二|连接|拼接|追加|的子|前缀|后缀|整除|除尽|玩家";

pub fn has_pointer(arguments: &[Argument<'_>]) -> bool {
    arguments.iter().any(|(name, _)| find_any(name, POINTERS).is_some())
}

impl Description {
    fn mentions<'a>(
        &'a self,
        pairs: &'a [[&str; 2]],
    ) -> impl Iterator<Item = (&'a str, [bool; 2])> {
        self.0.iter().flat_map(move |sentence| {
            pairs
                .iter()
                .map(move |pair| (&**sentence, pair.map(|it| find_any(sentence, it).is_some())))
        })
    }

    fn prefers_a_side(&self) -> bool {
        self.mentions(OPPOSITES).any(|(sentence, [one, other])| {
            one != other || (one && find_any(sentence, CHOICES).is_none())
        })
    }

    /// Whether a formula tells two items apart by which comes first.
    fn orders_items(&self) -> bool {
        let text = self.without_spaces();
        let is_absolute = ["abs", "绝对", "|"].iter().any(|mark| text.contains(mark));
        let subtracts = text.split("]-").skip(1).any(|rest| rest.starts_with(char::is_alphabetic))
            || self.has("equals difference|差等于");
        PLACES.iter().any(|formula| text.contains(formula))
            || (!is_absolute && (subtracts || text.contains("]<") != text.contains("]>")))
    }

    fn has_direction(&self) -> bool {
        let text = self.without_spaces();
        let mut quoted = text.split('"').skip(1).step_by(2);
        DIRECTIONS.iter().any(|phrases| self.has(phrases))
            || self.prefers_a_side()
            || self.orders_items()
            || quoted.any(|word| !word.chars().eq(word.chars().rev()))
    }

    fn treats_alike(&self, names: [&str; 2]) -> bool {
        let counts = |sentence: &String| {
            names.map(|name| words(sentence).filter(|word| word.eq_ignore_ascii_case(name)).count())
        };
        let [one, other] = names.map(|name| name.trim_end_matches(|c: char| c.is_ascii_digit()));
        (one == other || names.iter().all(|name| name.len() == 1))
            && !self.has(ROLES)
            && !self.orders_items()
            && self.0.iter().map(counts).all(|[one, other]| one == other)
    }

    /// For an answer that picks items, and leaves no tie to be broken by their order.
    pub(super) fn reordering(&self, arguments: &[Argument<'_>], answer: &Type) -> Option<String> {
        let mut lists = arguments.iter().filter(|(_, kind)| kind.item().is_some());
        let ((name, kind), None) = (lists.next()?, lists.next()) else { return None };
        let item = kind.item()?;
        let picks = if answer == item {
            self.has("lexicograph|字典序")
        } else {
            answer == *kind && self.has("any order|任意顺序|任何顺序")
        };
        let is_free = !self.has(NEIGHBOURS) && (*item == Type::Text || !self.has_direction());
        (picks && is_free && !self.has(GRAPHS) && !has_pointer(arguments))
            .then(|| format!("reversing {} keeps the answer", camel_case(name)))
    }

    pub(super) fn symmetries(&self, arguments: &[Argument<'_>]) -> Vec<String> {
        let named = |test: &dyn Fn(&str, &Type) -> bool| -> Vec<String> {
            let chosen = arguments.iter().filter(|(name, kind)| test(name, kind));
            chosen.map(|(name, _)| camel_case(name)).collect()
        };
        let is_table = |kind: &Type| kind.item().and_then(Type::item).is_some();
        let lists = named(&|_, kind| item_of(kind).is_some());
        let trees = named(&|_, kind| *kind == Type::Tree);
        let tables = named(&|_, kind| is_table(kind));
        let grids = named(&|name, kind| is_table(kind) && find_any(name, GRIDS).is_some());
        let texts =
            named(&|_, kind| matches!(kind.item().unwrap_or(kind), Type::Text | Type::Char));
        let has_text = arguments.iter().any(|(_, kind)| **kind == Type::Text);
        let has_pointer = has_pointer(arguments);
        let is_plain = !has_text || self.has(PLAIN_STRINGS);

        let is_grid = !grids.is_empty() && grids == lists && arguments.len() <= grids.len() + 1;
        let is_graph = grids.is_empty() && trees.is_empty() && self.has(GRAPHS);
        let is_list = grids.is_empty() && trees.is_empty() && !is_graph;
        let has_direction = self.has_direction() || has_pointer;
        let may_flip = is_grid && !has_direction && !self.has(SLANTS);
        let may_transpose = is_grid
            && !self.has(OFF_DIAGONAL)
            && self.mentions(AXES).all(|(_, [one, other])| one == other);
        let is_bracketed = self.has(BRACKETS) && !self.has("expression|evaluat|表达式|计算");
        let pair = lists.first_chunk().filter(|[one, other]| self.treats_alike([one, other]));

        let changes: [(&str, &[String], bool); 9] = [
            ("reversing", &lists, is_list && is_plain && !has_direction),
            ("mirroring", &texts, has_text && arguments.len() == 1 && is_bracketed),
            ("reversing", &grids, may_flip),
            ("mirroring", &grids, may_flip),
            ("transposing", &grids, may_transpose),
            ("mirroring", &trees, !self.prefers_a_side() && !self.has(ORDERED_TREES)),
            ("flipping", &tables, is_graph && tables.len() == 1 && self.has(UNDIRECTED)),
            ("swapping", pair.map_or(&[], |pair| pair), !has_pointer),
            ("relettering", &texts, self.has(PLAIN_STRINGS) && !self.has(ALPHABETS)),
        ];
        let guessed = changes.into_iter().filter(|(_, names, fits)| *fits && !names.is_empty());
        let line = |(verb, names, _): (&str, &[String], bool)| {
            format!("{verb} {} keeps the answer", names.join(" and "))
        };
        guessed.map(line).collect()
    }
}
