//! The values of a trace: a tree of calls, or a list of the items that were taken.

use anstyle::Style;
use itertools::Itertools;
use messages::{list, say};
use serde_json::{Map, Value, json};

use super::extremes;
use super::layout::{FAINT, NOTABLE, STRONG, clip, columns, paint, width, wrap};
use crate::text::escape;
use crate::trace::{Call, Kind, Place, Trace, Visit, calls};

const SCREEN_ROWS: usize = 23;
/// Under a large picture there are still so many visits.
const LEAST_ROWS: usize = 5;
const LEAST_VALUE_COLUMNS: usize = 8;

/// Wrapped lines, with room for an indent.
pub fn prose(style: Style, text: &str) -> Vec<String> {
    wrap(text, columns() - 2).iter().map(|line| paint(style, line)).collect()
}

fn is_recursion(trace: &Trace) -> bool {
    trace.search().kind == Kind::Recursion
}

pub fn json(trace: &Trace, place: impl Fn(&Place) -> Value) -> Vec<Value> {
    let of_visit = |visit: &Visit| {
        let values = visit.values.iter().map(|(name, text)| (name.clone(), json!(text)));
        let place = visit.place.as_ref().map(&place);
        let mut all =
            json!({"place": place, "depth": visit.depth, "values": Map::from_iter(values)});
        if is_recursion(trace) {
            all["result"] = json!(visit.result);
        }
        all
    };
    trace.visits.first.iter().map(of_visit).collect()
}

/// `go(r = 1, c = 0) → 7`, or for an item `r = 1, c = 0`. The longest values are cut first.
pub fn describe(trace: &Trace, visit: &Visit, columns: usize) -> String {
    let with = |most: usize| {
        let cut = |text: &str| clip(&escape(&extremes::named(text)), most);
        let mut values = visit.values.iter().map(|(name, text)| format!("{name} = {}", cut(text)));
        let values = values.join(", ");
        let result = visit.result.as_deref().map(|it| format!(" → {}", cut(it)));
        let head = if is_recursion(trace) { format!("{}({values})", visit.name) } else { values };
        (head, result.unwrap_or_default())
    };
    let mut tries = (LEAST_VALUE_COLUMNS..=columns).rev().map(with);
    let fitting = tries.find(|(head, result)| width(head) + width(result) <= columns);
    let (head, result) = fitting.unwrap_or_else(|| with(LEAST_VALUE_COLUMNS));
    clip(&head, columns.saturating_sub(width(&result))) + &result
}

fn is_redone(call: &Call) -> bool {
    call.copy_of.is_some() && call.below > 0
}

/// The visits that get a line, if none deeper than `depth` does.
fn unfolded(visits: &[Visit], calls: &[Call], depth: usize) -> impl Iterator<Item = usize> {
    let next = move |&index: &usize| {
        let is_folded = is_redone(&calls[index]) || visits[index].depth >= depth;
        let next = index + 1 + if is_folded { calls[index].below } else { 0 };
        (next < visits.len()).then_some(next)
    };
    std::iter::successors((!visits.is_empty()).then_some(0), next)
}

fn tree(trace: &Trace, calls: &[Call], rows: usize) -> Vec<String> {
    let visits = &trace.visits.first;
    // A picture has the whole search, so the first visits go with it. Otherwise the top matters.
    let fits = |depth: &usize| unfolded(visits, calls, *depth).nth(rows).is_none();
    let depth = match trace.visits.is_placeless {
        true => (2..rows).rev().find(fits).unwrap_or(2),
        false => rows,
    };
    let mut shown = Vec::from_iter(unfolded(visits, calls, depth).take(rows + 1));
    let rest = (shown.len() > rows).then(|| shown.split_off(rows - 1)[0]);
    let line = |&index: &usize| {
        let (visit, call) = (&visits[index], &calls[index]);
        let Call { below, times, .. } = call;
        let is_folded = *below > 0 && visit.depth >= depth;
        let note = match call {
            _ if is_redone(call) => Some((NOTABLE, say!(trace.redone, times, below))),
            Call { is_open: true, .. } if is_folded => {
                Some((FAINT, say!(trace.folded_open, below)))
            }
            _ if is_folded => Some((FAINT, say!(trace.folded, below))),
            Call { times: 2.., .. } if trace.visits.is_placeless => {
                Some((FAINT, say!(trace.again, times)))
            }
            _ => None,
        };
        let note = note.map(|(style, text)| paint(style, format!("  {text}"))).unwrap_or_default();
        let indent = "│ ".repeat(visit.depth);
        let room = columns().saturating_sub(2 + width(&indent) + width(&note));
        format!("{}{}{note}", paint(FAINT, indent), describe(trace, visit, room))
    };
    let mut lines = Vec::from_iter(shown.iter().map(line));
    lines.extend(rest.map(|_| paint(FAINT, say!(trace.show_more))));
    lines
}

/// Only a call that made the same calls all over again was worked out twice. A memo's answer is not.
fn repeats(trace: &Trace, calls: &[Call]) -> Option<(Style, String)> {
    let visits = &trace.visits.first;
    let among = match trace.visits.has_more {
        true => say!(trace.first_calls, count = visits.len()),
        false => say!(trace.calls, count = visits.len()),
    };
    let redone = calls.iter().filter(|call| is_redone(call)).filter_map(|it| it.copy_of).counts();
    let worst = redone.iter().max_by_key(|&(&first, &times)| (times, std::cmp::Reverse(first)));
    if let Some((&first, &times)) = worst {
        let all: usize = redone.values().sum();
        let call = describe(trace, &visits[first], 60);
        let mut text = say!(trace.work_redone, all, among, call, times = times + 1);
        let same = visits.iter().filter(|it| it.key == visits[first].key);
        // A memo would be wrong where the result depends on marks that change.
        let is_pure = visits[first].result.is_some() && trace.visits.left_out.is_empty();
        if is_pure && same.map(|it| it.result_key).all_equal() {
            text = say!(trace.memo_helps, text);
        }
        return Some((NOTABLE, text));
    }
    let again = Vec::from_iter(calls.iter().filter(|call| call.times > 1));
    let is_quick = !again.is_empty() && again.iter().all(|call| call.below == 0);
    let text = say!(trace.quick_repeats, again = again.len(), among);
    (is_quick && trace.visits.is_placeless).then_some((Style::new(), text))
}

/// The lines that follow `used` lines of the report.
pub fn report(trace: &Trace, used: usize) -> Vec<String> {
    let visits = &trace.visits;
    if !visits.is_placeless && visits.first.iter().all(|it| it.values.is_empty()) {
        return Vec::new();
    }
    let calls = match is_recursion(trace) {
        true => calls(visits),
        false => vec![Call::default(); visits.first.len()],
    };
    let mut remarks = Vec::new();
    if visits.is_placeless {
        let count = trace.search().visits;
        let total =
            if is_recursion(trace) { say!(trace.calls, count) } else { say!(trace.items, count) };
        remarks.push((STRONG, total));
    }
    remarks.extend(repeats(trace, &calls));
    if !visits.left_out.is_empty() && calls.iter().any(is_redone) {
        let names = list(visits.left_out.iter().map(|name| format!("`{name}`")));
        remarks.push((Style::new(), say!(trace.left_out, names)));
    }
    let remarks = Vec::from_iter(remarks.iter().flat_map(|(style, text)| prose(*style, text)));
    let room = SCREEN_ROWS.saturating_sub(used + remarks.len() + 2);
    // Under a large picture, what repeats says more than the first few calls.
    if room == 0 && !remarks.is_empty() && !visits.is_placeless {
        return [vec![String::new()], remarks].concat();
    }
    let rows = room.max(LEAST_ROWS);
    let gap = if remarks.is_empty() { Vec::new() } else { vec![String::new()] };
    [vec![String::new()], tree(trace, &calls, rows), gap, remarks].concat()
}
