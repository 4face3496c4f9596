//! Luogu's limits for parts of the data. Whatever keeps to one part's limits is a legal input.

use super::found::Side;
use super::reader::Reader;

pub fn is_for_all(text: &str) -> bool {
    is_match!(r"(?i)100 ?%|(全部|所有)的?(测试|数据|子任务|输入)|for all (the )?(test|data)", text)
}

pub fn is_partial(text: &str) -> bool {
    let is_share = is_match!(
        r"(?i)^[^一-鿿a-z]*\d ?%|\d ?% ?(的|数据|of (the )?(test|data))|(对于|另外?有?|其中) ?\d+ ?%",
        text
    );
    let is_subtask = is_match!(
        r"(?i)subtask ?#?\d|子任务 ?#?\d|测试点 ?#?\d|\d ?[个组]?(测试点|数据点)|第[\d, ~、]+组(测试)?数据",
        text
    );
    (is_share || is_subtask) && !is_for_all(text)
}

/// A sentence may give several shares of the data, one after another.
pub fn parts(text: &str) -> Vec<&str> {
    let starts = pattern!(r"(对于 ?)?(\d+ ?%|(全部|所有)的?(测试|数据))")
        .find_iter(text)
        .map(|it| it.start());
    let mut cuts: Vec<usize> = starts.skip(1).collect();
    cuts.push(text.len());
    let mut start = 0;
    let part = |end: usize| &text[std::mem::replace(&mut start, end)..end];
    cuts.into_iter().map(part).collect()
}

/// Gives each variable that is still open the limit of the last part that has one, since the parts
/// grow.
pub fn read(parts: &[String], reader: &mut Reader<'_, '_>) {
    let mut texts: Vec<String> = Vec::new();
    let mut heading: Vec<&str> = Vec::new();
    for part in parts {
        let cells: Vec<&str> = part.split('|').map(str::trim).collect();
        if !part.starts_with('|') {
            texts.push(part.clone());
        } else if heading.len() != cells.len() {
            heading = cells;
        } else {
            texts.extend(heading.iter().zip(cells).map(|(name, cell)| table_limit(name, cell)));
        }
    }
    for text in texts.iter().rev() {
        for mut formula in reader.formulas_of(text) {
            let found = &reader.found;
            let adds =
                |side| {
                    found.variables.all.iter().any(|it| {
                        found.limits(&formula.text, it, side) && !found.is_limited(it, side)
                    })
                };
            let (adds_upper, adds_lower) = (adds(Side::Above), adds(Side::Below));
            if !adds_upper && let Some((end, _)) = formula.text.match_indices(['≤', '<']).nth(1) {
                // Its upper limit would hold back the larger inputs.
                formula.text = formula.text[..end].trim().into();
            }
            if (adds_upper || adds_lower) && !formula.is_equation() {
                let unnamed = reader.only_unnamed();
                reader.add_formula(&formula, text, &unnamed);
            }
        }
    }
}

/// The sign may stand in the heading or in the cell.
fn table_limit(heading: &str, cell: &str) -> String {
    let name = heading.trim_end_matches(['≤', '=', ' ']);
    let limit = cell.trim_start_matches(['≤', '=', ' ']);
    if is_match!(r"^[\d ×^{}]+$", limit) { format!("{name} ≤ {limit}") } else { cell.into() }
}
