//! Numbers that point into a grid, a list or a graph, whose limits go without saying.

use itertools::Itertools;
use spec::words::{Match, Notion, Text};
use spec::{Expr, Fact, Op, Relation};

use super::findings::{Findings, Side, limits};
use super::sentence::Sentence;
use super::structures::permutation;
use super::variables::{Name, Subscript, Variable, with_lost_subscript};

/// Five random numbers from 1 to 5 are all different once in 26 times.
const MIN_PERMUTED: usize = 5;
const INDEX: &str = "!i {any} 号|(节|结|顶|起|终)点|点 {word}|关系|城市|区间|第 !(i|j) {letter} 个|\
    vertex|vertices|node|edge|road|index|indices|city|cities";
const CELL: &str =
    "第 at={word} 行 ,? 第? at={word} (列|个)|row at={word} ,? and? column at={word}";
const GRID: &str = "棋盘|迷宫|格子|网格|方格|矩阵|地图|街区|grid";
const GRAPH: &str = "(向|通|权|张)图|树|道路|条 ..4 (边|路)|graph|tree|road|path";
const NUMBERING: &str = "(编号|标号|numbered|indexed) ..4 (0|1) ({To}|'~'|…|-|, ..4 … ,?) {letter}|\
    (0|1) ({To}|'~'|…|-) {Formula} ..4 (编|标)号";
const LINK: &str =
    "连(接|向|通|边)|相连|联通|之间有|connect~|join~|from {Variable} to|from {word} {Variable} to";
const RANGE: &str = "[ at={word} , at={word} ]|第 at={word} 个? ..2 到第 at={word}";

/// Limits the numbers that point into a grid, a list or a graph, if the page gives them no limit.
pub fn limit_pointers(page: &Text, findings: &mut Findings) {
    let sizes = findings.variables.sizes();
    let Some(first) = sizes.first() else { return };
    let second = sizes.get(1).unwrap_or(first);
    let is_square = page.has("n '*' n|m '*' m");
    let setting = Setting {
        first,
        second,
        width: if is_square { first } else { second },
        has_grid: page.has(GRID),
        has_graph: page.has(GRAPH),
        has_numbering: page.has(NUMBERING),
        has_route: page.has("根|起点|终点|出发|最短路"),
    };
    for (sentence, introduced) in findings.introductions.clone() {
        for (pointer, size) in setting.pointers(&sentence, &introduced, findings) {
            point_into(&pointer, size, findings);
        }
    }
    // A page may tell only in its story what a row joins or spans.
    let has_links = setting.has_graph || findings.introductions.iter().any(|it| it.0.has(LINK));
    // A row for each node holds what is known of that node.
    let is_link = |[end, _]: &[Variable; 2]| {
        has_links && findings.spec.length_of(&end.column().0) != Some(first.measure())
    };
    let links = findings.variables.pairs().into_iter().filter(is_link);
    let ranges = named_pairs(page, RANGE, findings);
    for ends in links.chain(ranges).filter(|ends| ends.iter().all(|it| it.is_many)).collect_vec() {
        let fits = |end: &Variable| {
            findings.spec.keeps(&Fact::compare(end.measure(), Relation::AtMost, first.measure()))
        };
        let do_fit = ends.iter().all(fits);
        for end in &ends {
            if do_fit && findings.is_open(end) {
                point_into(end, first, findings);
            }
        }
    }
}

/// It counts from 1, unless a sample has a 0.
fn point_into(pointer: &Variable, size: &Variable, findings: &mut Findings) {
    let at = pointer.measure();
    let size = size.measure();
    let from_one = [(&Expr::at(1), Relation::AtMost, &at), (&at, Relation::AtMost, &size)];
    let from_zero = [(&Expr::at(0), Relation::AtMost, &at), (&at, Relation::Less, &size)];
    if !findings.compare(&from_one) {
        findings.compare(&from_zero);
    }
}

/// A page that caps a count seldom says that there is something to count.
pub fn limit_counts(findings: &mut Findings) {
    let lists = findings.variables.matching(|it| it.is_many);
    for size in findings.variables.sizes() {
        let count = size.measure();
        let counts =
            |list: &Variable| findings.spec.length_of(&list.column().0).as_ref() == Some(&count);
        let is_only_capped = !findings.is_open(&size) && !findings.is_limited(&size, Side::Below);
        if is_only_capped && lists.iter().any(counts) {
            findings.compare(&[(&Expr::at(1), Relation::AtMost, &count)]);
        }
    }
}

/// What a page has for numbers to point into.
struct Setting<'a> {
    /// The first two sizes of the input, which may be one.
    first: &'a Variable,
    second: &'a Variable,
    width: &'a Variable,
    has_grid: bool,
    has_graph: bool,
    has_numbering: bool,
    has_route: bool,
}

impl Setting<'_> {
    /// Each pointer that a sentence introduces, with the size of what it points into.
    fn pointers(
        &self,
        sentence: &Text,
        introduced: &[Variable],
        findings: &Findings,
    ) -> Vec<(Variable, &Variable)> {
        let is_open = |it: &Variable| it.is_integer() && it != self.first && findings.is_open(it);
        let numbers = introduced.iter().filter(|it| it.is_integer() && it.depth == 0).cloned();
        let numbers = numbers.collect_vec();
        let cell = named_pairs(sentence, CELL, findings).into_iter().next();
        let has_places =
            sentence.has("行 ..2 列号") || self.has_grid && sentence.has("坐标|位置|x~ , y~");
        let has_links = self.has_graph && sentence.has("边|路|连接|之间|儿子|父");
        let mut pointers = Vec::new();
        if let Some([row, column]) = cell {
            pointers.extend([(row, self.first), (column, self.width)]);
        } else if has_places {
            let open = numbers.iter().filter(|it| is_open(it) && *it != self.second);
            for (row, column) in open.cloned().tuples() {
                pointers.extend([(row, self.first), (column, self.width)]);
            }
        } else if has_links || self.has_numbering || sentence.has(INDEX) {
            // After a row's two ends comes its weight.
            let may_be_end =
                |it: &&Variable| it.is_many || numbers.len() == 2 && *it != self.second;
            let ends = numbers.iter().filter(may_be_end).take(2).cloned().collect_vec();
            if ends.iter().all(is_open) && (ends.len() == 2 || sentence.has("编号|index~")) {
                pointers.extend(ends.into_iter().map(|end| (end, self.first)));
            }
        }
        if self.has_graph && self.has_route {
            let is_end = |it: &Variable| !it.is_many && is_called(it, "s|t|root");
            pointers.extend(numbers.into_iter().filter(is_end).map(|end| (end, self.first)));
        }
        pointers.retain(|(pointer, _)| is_open(pointer));
        pointers
    }
}

/// For the few names that pages give by custom.
fn is_called(variable: &Variable, names: &str) -> bool {
    Text::new(variable.namesake.as_ref().unwrap_or(&variable.name)).is(names)
}

/// The two variables that each match of a pattern names in its captures.
fn named_pairs(text: &Text, pattern: &str, findings: &Findings) -> Vec<[Variable; 2]> {
    let pair = |found: Match| {
        let names = found.all("at").flat_map(Name::all_in);
        names.filter_map(|name| findings.variables.meaning(&name).cloned()).collect_array()
    };
    text.find_all(pattern).filter_map(pair).collect()
}

/// n numbers up to n are seldom all different by chance, so such a list is an order of visits.
pub fn keep_permutations(findings: &mut Findings) {
    for list in findings.variables.matching(|it| it.depth == 1 && it.is_integer()) {
        let shown: usize = findings.spec.examples.iter().map(|it| list.values(it).len()).sum();
        for size in findings.variables.sizes().iter().map(Variable::measure) {
            let is_capped = findings.states(|fact| {
                let ends_at_size = matches!(fact, Fact::Compare(link, _) if link.sides[1] == size);
                ends_at_size && limits(fact, &list, Side::Above)
            });
            if is_capped && shown >= MIN_PERMUTED {
                findings.spec.add(&permutation(&list, &size, 1)).ok();
            }
        }
    }
}

/// n - 1 edges are a tree, whether or not one sentence says so.
pub fn complete_tree(input: &[Sentence], findings: &mut Findings) {
    let is_one_short = |[end, _]: &[Variable; 2]| {
        let count = findings.spec.length_of(&end.column().0);
        matches!(count, Some(Expr::Binary(Op::Subtract, sides)) if sides[1] == Expr::at(1))
    };
    if !findings.variables.pairs().iter().any(is_one_short) {
        return;
    }
    findings.add_shape(Notion::Tree).ok();
    // Edges are generated in either direction, and under any root.
    let directed = input.iter().find(|it| it.text.has("父|儿子|子(节|结)点|上司|parent|child~"));
    if let Some(sentence) = directed
        && findings.has_forest()
    {
        findings.promise(&sentence.written);
    }
}

/// The ends of a range come in order, unless the page or a sample shows that they need not.
pub fn order_ranges(page: &Text, findings: &mut Findings) {
    let ranges = named_pairs(page, RANGE, findings);
    let has_corners = page.has("左上角") && page.has("右下角");
    let has_intervals = page.has("区间|起始 ..8 终止|开始 ..8 结束|左端点");
    let pairs = findings.variables.pairs();
    let integers = findings.variables.matching(Variable::is_integer);
    for (one, other) in integers.iter().tuple_combinations() {
        let is_it = |[start, end]: &[Variable; 2]| start == one && end == other;
        let are_corners = has_corners && are_first_and_second(one, other);
        let is_interval = has_intervals
            && pairs.iter().any(is_it)
            && (one.is_unnamed || !findings.is_limited(other, Side::Below));
        let is_range =
            is_called(one, "l") && is_called(other, "r") && one.is_unnamed == other.is_unnamed
                || ranges.iter().any(is_it);
        if one.owner() != other.owner() || !(is_range || is_interval || are_corners) {
            continue;
        }
        let low = one.measure();
        let high = other.measure();
        // The y axis may point up or down.
        if !findings.compare(&[(&low, Relation::AtMost, &high)]) && are_corners {
            findings.compare(&[(&high, Relation::AtMost, &low)]);
        }
    }
}

/// Such as `x1` and `x2`.
fn are_first_and_second(one: &Variable, other: &Variable) -> bool {
    match (with_lost_subscript(&one.name), with_lost_subscript(&other.name)) {
        (Some((stem, Subscript::Number(1))), Some((its, Subscript::Number(2)))) => stem == its,
        _ => false,
    }
}
