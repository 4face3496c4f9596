//! Luogu's limits for parts of the data. Whatever keeps to one part's limits is a legal input.

use std::cmp::Reverse;
use std::slice::from_ref;

use itertools::Itertools;
use spec::Fact;
use spec::words::Text;

use super::comparisons;
use super::findings::Findings;

const ALL_DATA: &str = "100 %|(全部|所有)的? (测试|数据|子任务|输入)|for all the? (test~|data)";
const SHARE: &str = "^ ({sign}|{number})* {number} %|{number} % (的|数据|of the? (test~|data))|\
    (对于|另外?有?|其中) {number} %";
const SUBTASK: &str = "subtask~|(子任务|测试点) #? {number}|{number} (个|组)? 测试点|\
    第 ({number}|,|'~')+ 组 (测试)? 数据";

pub fn is_for_all(text: &Text) -> bool {
    text.has(ALL_DATA)
}

pub fn is_partial(text: &Text) -> bool {
    (text.has(SHARE) || text.has(SUBTASK)) && !is_for_all(text)
}

pub fn is_table_row(text: &Text) -> bool {
    let is_closed = text.ends_with("'|'") && text.find_all("'|'").count() > 2;
    // `|a|, |b| ≤ 9` is no row, though a cell may list tests.
    let has_cells = is_closed && (!text.has(",") || text.has("{number} , {number}"));
    text.starts_with("'|'") && (has_cells || text.has("测试点|子任务"))
}

/// A sentence may give several shares of the data, one after another.
pub fn parts(sentence: &Text) -> Vec<Text> {
    let shares = sentence.find_all("(对于)? ({number} %|(全部|所有)的? (测试|数据))");
    let cuts = shares.skip(1).map(|share| share.before.len());
    let ends = [0].into_iter().chain(cuts).chain([sentence.len()]);
    ends.tuple_windows().map(|(start, end)| sentence.slice(start..end)).collect()
}

/// Gives each variable that is still open the largest limit that a part has for it.
pub fn read(parts: &[Text], findings: &mut Findings) {
    let mut readings = Vec::new();
    for text in with_tables_as_limits(parts).iter().rev() {
        let formulas = comparisons::formulas_in(text, findings);
        let limits = formulas.iter().filter(|formula| !formula.is_equation());
        readings.extend(limits.filter_map(|formula| comparisons::read(formula, &[], findings)));
    }
    // A limit by another variable counts only where no part has a number.
    readings.sort_by_key(|reading| Reverse(reading.facts.iter().filter_map(cap).max()));
    for reading in readings {
        if !findings.gains_cap(&reading.facts) {
            continue;
        }
        // In `n, m ≤ 9`, only `m` may be open.
        let is_new = |fact: &&Fact| cap(fact).is_none() || findings.gains_cap(from_ref(fact));
        let new = Vec::from_iter(reading.facts.iter().filter(is_new).cloned());
        if new.len() == reading.facts.len() {
            reading.add_to(findings);
        } else {
            findings.spec.add(&new).ok();
        }
    }
}

/// The number that a fact keeps something below.
fn cap(fact: &Fact) -> Option<i128> {
    let Fact::Compare(link, _) = fact else { return None };
    link.sides[1].constant()
}

/// Each cell of a table by itself. A number is joined to its heading, which names what it limits.
fn with_tables_as_limits(parts: &[Text]) -> Vec<Text> {
    let mut texts = Vec::new();
    let mut headings = Vec::new();
    for part in parts {
        let cells = part.split("'|'");
        if !part.starts_with("'|'") {
            texts.push(part.clone());
        } else if headings.len() != cells.len() {
            headings = cells;
        } else {
            texts.extend(headings.iter().zip(cells).map(cell_limit));
        }
    }
    texts
}

/// The sign may stand in the heading or in the cell.
fn cell_limit((heading, cell): (&Text, Text)) -> Text {
    let name = &heading.before("(≤|=) $");
    let limit = cell.at_start("(≤|=)? limit=({number} ({number}|'*'|'^'|'{'|'}')*) $");
    match limit.as_ref().and_then(|it| it.get("limit")) {
        Some(limit) => Text::new(&format!("{} ≤ {}", name.written(), limit.written())),
        None => cell,
    }
}
