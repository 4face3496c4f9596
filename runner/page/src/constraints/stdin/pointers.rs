//! Numbers that point into a grid, a list or a graph, whose limits go without saying.

use itertools::Itertools;

use super::clause::Clause;
use super::found::{Found, Outcome, Side};
use super::variables::{Kind, Variable};

/// Five random numbers from 1 to 5 are all different once in 26 times.
const MIN_PERMUTED: usize = 5;
const INDEX: &str = r"[编标序]号|[^i ] ?号|[节结顶]点|[起终]点|点 ?[a-z]|对?关系|城市|区间|第 ?[a-hk-zA-Z](_\w)? ?个|\b(vertex|vertices|nodes?|edge|road|index|indices|city|cities)\b";

/// The first two columns of each list of rows that has at least two integers.
pub fn pairs(found: &Found<'_>) -> Vec<[Variable; 2]> {
    let columns =
        found.variables.matching(|it| it.is_many && it.depth == 0 && it.kind == Kind::Integer);
    let rows = columns.iter().chunk_by(|it| it.owner());
    let first_two = rows.into_iter().filter_map(|(_, row)| row.cloned().next_tuple());
    first_two.map(|(one, other)| [one, other]).collect()
}

/// Limits the numbers that point into a grid, a list or a graph, if the page gives them no limit.
pub fn read_pointers(clause: &Clause, page: &str, found: &mut Found<'_>) {
    let (text, sizes) = (&clause.rest, sizes(found));
    let (Some(first), Some(last)) = (sizes.first(), sizes.get(1).or(sizes.first())) else { return };
    let is_open = |it: &Variable| {
        it.kind == Kind::Integer && it != first && !found.is_limited(it, Side::Above)
    };
    let numbers = clause
        .introduced
        .iter()
        .filter(|it| it.kind == Kind::Integer && it.depth == 0)
        .collect_vec();
    let is_square = is_match!(r"(?i)n ?[×*] ?n|m ?[×*] ?m", page);
    let has_grid = is_match!("棋盘|迷宫|格子|网格|方格|矩阵|地图|街区|grid", page);
    let is_graph = is_match!(r"[向通权张]图|树|道路|条.{0,4}[边路]|\b(graph|tree|roads?)\b", page);
    let mut pointers: Vec<(Variable, &Variable)> = Vec::new();
    let named_cell =
        pattern!(r"第 ?(\w+) ?行[,、]? ?第? ?(\w+) ?[列个]|row (\w+),? (?:and )?column (\w+)")
            .captures(text);
    let named_cell = named_cell.map(|names| {
        let names = names.iter().skip(1).flatten();
        names.filter_map(|name| found.variables.meaning(name.as_str()).cloned()).collect_vec()
    });
    let width = if is_square { first } else { last };
    if let Some(cell) = named_cell
        && cell.len() == 2
    {
        pointers.extend(cell.into_iter().zip([first, width]));
    } else if is_match!("行号|行.{0,2}列号", text)
        || has_grid && is_match!("坐标|位置|x\\w{0,2} ?, ?y", text)
    {
        let open = numbers.iter().filter(|it| is_open(it) && **it != last).collect_vec();
        for (row, column) in open.into_iter().tuples() {
            pointers.extend([((*row).clone(), first), ((*column).clone(), width)]);
        }
    } else if is_match!(INDEX, text) || is_graph && is_match!("边|路|连接|之间|儿子|父|关系", text)
    {
        // After a row's two ends comes its weight.
        let ends = numbers
            .iter()
            .filter(|it| it.is_many || numbers.len() == 2 && **it != last)
            .take(2)
            .collect_vec();
        if ends.iter().all(|it| is_open(it)) && (ends.len() == 2 || is_match!("编号|index", text))
        {
            pointers.extend(ends.into_iter().map(|it| ((*it).clone(), first)));
        }
    }
    if is_graph {
        let is_end = |it: &&&Variable| !it.is_many && is_match!("(?i)^(s|t|root)$", &it.name);
        if is_match!("根|起点|终点|源点|出发|最短路", page) {
            pointers.extend(numbers.iter().filter(is_end).map(|it| ((*it).clone(), first)));
        }
    }
    pointers.retain(|(variable, _)| is_open(variable));
    for (variable, size) in pointers {
        let (item, size) = (variable.item(), &size.name);
        found.add_first(&[format!("1 ≤ {item} ≤ {size}"), format!("0 ≤ {item} < {size}")]);
    }
}

/// The numbers at the head of the input, or of a test case.
pub fn sizes(found: &Found<'_>) -> Vec<Variable> {
    let mut numbers = found.variables.matching(|it| it.kind == Kind::Integer && !it.is_many);
    if numbers.get(1).is_some_and(|second| second.path.len() > numbers[0].path.len()) {
        numbers.remove(0);
    }
    numbers
}

/// n numbers up to n are seldom all different by chance, so such a list is an order of visits.
pub fn keep_permutations(found: &mut Found<'_>) {
    for list in found.variables.matching(|it| it.depth == 1 && it.kind == Kind::Integer) {
        let shown: usize = found.examples.iter().map(|it| list.values(it).len()).sum();
        for size in sizes(found) {
            let ending = format!("≤ {}", size.name);
            let is_capped = found
                .lines
                .iter()
                .any(|line| line.ends_with(&ending) && found.limits(line, &list, Side::Above));
            if is_capped && shown >= MIN_PERMUTED {
                found.add(&format!("{} is a permutation of 1 to {}", list.name, size.name));
            }
        }
    }
}

/// n - 1 edges are a tree, whether or not one sentence says so.
pub fn complete_tree(layout: &str, input: &str, found: &mut Found<'_>) {
    let has_edges = !pairs(found).is_empty() && is_match!(r"\)\[\w+ ?- ?1\]", layout);
    if has_edges {
        found.add("The graph is a tree");
    }
    // Edges are generated in either direction, and under any root.
    let directed =
        input.lines().find(|line| is_match!(r"(?i)父|儿子|子[节结]点|上司|\bparent|\bchild", line));
    if has_edges
        && found.has_line_with(&["is a tree"])
        && let Some(sentence) = directed
    {
        found.promise(sentence);
    }
}

/// The ends of a range come in order, unless the page or a sample shows that they need not.
pub fn order_ranges(page: &str, found: &mut Found<'_>) {
    let all = found.variables.matching(|it| it.kind == Kind::Integer);
    for (one, other) in all.iter().tuple_combinations() {
        let (first, second) = (one.name.to_lowercase(), other.name.to_lowercase());
        let is_range = (&*first, &*second) == ("l", "r")
            || page.contains(&format!("[{},{}]", one.name, other.name))
            || page.contains(&format!("[{}, {}]", one.name, other.name));
        let is_range = is_range
            || pattern!(r"第 ?(\w+) ?个?.{0,2}到第 ?(\w+)")
                .captures_iter(page)
                .any(|it| it[1] == one.name && it[2] == other.name);
        let are_corners = is_match!("左上角.*右下角", page)
            && first.ends_with('1')
            && second == first.replace('1', "2");
        if (is_range || are_corners) && one.owner() == other.owner() {
            let (low, high) = (one.item(), other.item());
            // The y axis may point up or down.
            if found.add(&format!("{low} ≤ {high}")) != Outcome::Kept && are_corners {
                found.add(&format!("{high} ≤ {low}"));
            }
        }
    }
    if is_match!(r"区间|起始.{0,8}终止|开始.{0,8}结束|左端点", page) {
        for [one, other] in pairs(found) {
            if one.is_unnamed || !found.has_line_with(&[&format!("≤ {}", other.name)]) {
                found.add(&format!("{} ≤ {}", one.name, other.name));
            }
        }
    }
}
