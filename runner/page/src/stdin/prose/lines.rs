//! The constraints that only the layout's reader can know: those of strings, and those of numbers
//! that the page does not name.

use super::alphabet::alphabet;
use super::fit::Seen;
use super::parts::Part;
use super::row::{Item, Kind, Plan, Repeat, Row};
use super::tokens::tokens;
use crate::phrases;

const UPPER_BOUNDS: &str = "不超过|不大于|不会超过|小于等于|小于或等于|not exceeding|not exceed|doesn't exceed|\
    at most|not greater than|no more than|not more than|no greater than|up to|最多|至多|最大长度为|最多包含";
pub fn lines(plan: &Plan, parts: &[Part], made_up: &[String], seen: &Seen) -> Vec<String> {
    let section: String = parts.iter().map(|part| &*part.text).collect();
    let mut all = Vec::new();
    for row in &plan.rows {
        let text = &parts[row.part].text;
        for item in &row.items {
            let words = seen.get(&item.name).map_or(&[][..], Vec::as_slice);
            let name = indexed(row, item);
            let is_made_up = made_up.contains(&item.name);
            if let Some(width) = &item.width {
                all.push(format!("{name}.length == {width}"));
            }
            if matches!(item.kind, Kind::Text | Kind::Char) {
                let alphabet = alphabet(text, words).or_else(|| alphabet(&section, words));
                all.extend(alphabet.map(|alphabet| format!("{name} consists of {alphabet}")));
                if is_made_up
                    && item.kind == Kind::Text
                    && item.width.is_none()
                    && row.items.len() == 1
                {
                    all.extend(
                        upper_bound(text).map(|most| format!("1 <= {name}.length <= {most}")),
                    );
                }
            } else if is_made_up {
                all.extend(bounds(text, &name, row.items.len() == 1));
                all.extend(arrangement(text, row, item));
            }
        }
    }
    all
}

/// Makes strings of the numbers that no integer holds, and gives the lines that keep them numbers.
pub fn huge_numbers(plan: &mut Plan, huge: &[(String, u32)]) -> Vec<String> {
    let mut all = Vec::new();
    for row in &mut plan.rows {
        for index in 0..row.items.len() {
            let Some((_, digits)) = huge.iter().find(|(name, _)| *name == row.items[index].name)
            else {
                continue;
            };
            let name = indexed(row, &row.items[index]);
            row.items[index].kind = Kind::Text;
            all.push(format!("{name} consists of digits"));
            all.push(format!("{name} has no leading zeros"));
            all.push(format!("1 <= {name}.length <= {digits}"));
        }
    }
    all
}

fn indexed(row: &Row, item: &Item) -> String {
    let depth =
        [&row.repeat, &item.repeat].iter().filter(|repeat| ***repeat != Repeat::Once).count();
    item.name.clone() + &["[i]", "[j]"][..depth].concat()
}

/// What the text says of a whole list.
fn arrangement(text: &str, row: &Row, item: &Item) -> Vec<String> {
    let name = &item.name;
    let (list, length) = match (&row.repeat, &item.repeat, row.items.len()) {
        (Repeat::Once, Repeat::Times(length), 1) | (Repeat::Times(length), Repeat::Once, 1) => {
            (name.clone(), length)
        }
        (_, Repeat::Times(length), 1) => (format!("{name}[i]"), length),
        _ => return Vec::new(),
    };
    let mut all = Vec::new();
    let is_permutation = phrases::has(text, "permutation|的排列|一个排列|全排列");
    if is_permutation && !phrases::has(text, "from 0|0 到|0到|0 ∼|0,1") {
        all.push(format!("1 <= {} <= {length}", indexed(row, item)));
    }
    let is_denied = phrases::has(text, "not necessarily|不一定|不保证");
    if is_permutation
        || (phrases::has(text, "distinct|different|互不相同|各不相同|两两不同") && !is_denied)
    {
        all.push(format!("the values of {list} are distinct"));
    }
    all
}

/// With several numbers on a line, only what stands before the noun is said of them all.
fn bounds(text: &str, name: &str, is_alone: bool) -> Vec<String> {
    let before_noun = phrases::split_at_first(text, "整数|自然数|integer|number")
        .map_or("", |(before, _)| before);
    let text = if is_alone { text } else { &text[..before_noun.len()] };
    let mut all = Vec::new();
    let packed = text.replace(' ', "");
    if is_alone && phrases::has(&packed, "0或1|1或0|0or1|1or0|非0即1") {
        return vec![format!("0 <= {name} <= 1")];
    }
    if let Some((least, most)) = range(text) {
        return vec![format!("{least} <= {name} <= {most}")];
    }
    let is_absolute = phrases::has(text, "绝对值|absolute");
    if phrases::has(before_noun, "非负|non-negative|nonnegative") || text.contains("自然数") {
        all.push(format!("0 <= {name}"));
    } else if before_noun.ends_with('正') || phrases::has(before_noun, "positive|natural") {
        all.push(format!("1 <= {name}"));
    }
    match upper_bound(text) {
        Some(most) if is_absolute => all.push(format!("-{most} <= {name} <= {most}")),
        Some(most) => all.push(format!("{name} <= {most}")),
        None => {}
    }
    let below = phrases::after_each(text, "小于|less than").find_map(number);
    if let (Some((limit, _)), false) =
        (below, phrases::has(text, "不小于|not less than|no less than"))
    {
        all.push(format!("{name} < {limit}"));
    }
    all
}

/// The number that starts the text, and the rest.
fn number(text: &str) -> Option<(String, &str)> {
    let text = text.trim_start();
    let end =
        text.find(|c: char| !c.is_ascii_digit() && !"^{}*-".contains(c)).unwrap_or(text.len());
    let (number, rest) = text.split_at(end);
    // "1,000" and "2n" would be cut short.
    let goes_on = rest.starts_with(|c: char| c.is_ascii_alphabetic())
        || rest
            .strip_prefix([',', '.'])
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        || rest.trim_start().starts_with(['*', '+']);
    let is_whole = number.ends_with(|c: char| c.is_ascii_digit() || c == '}') && !goes_on;
    is_whole.then(|| (number.replace(['{', '}'], ""), rest))
}

fn upper_bound(text: &str) -> Option<String> {
    phrases::after_each(text, UPPER_BOUNDS).find_map(number).map(|(number, _)| number)
}

/// The `n` or `n-1` that ends a range.
fn named_end(text: &str) -> Option<String> {
    let (_, written) =
        tokens(text).into_iter().next().filter(|(token, _)| token.count().is_some())?;
    Some(written.trim().into())
}

/// "在 1 ∼ 1000 之间", "from 1 to 100".
fn range(text: &str) -> Option<(String, String)> {
    phrases::after_each(
        text,
        "均在|都在|范围是|范围为|范围在|between|range from|integers from|numbers from",
    )
    .find_map(|rest| {
        let (least, rest) = number(rest)?;
        let rest = rest.trim_start();
        let rest =
            ["~", "∼", "到", "至", "and", "to"].iter().find_map(|to| rest.strip_prefix(to))?;
        Some((least, number(rest).map(|(most, _)| most).or_else(|| named_end(rest))?))
    })
}
