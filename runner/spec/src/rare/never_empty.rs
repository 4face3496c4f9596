//! No call finds a stack or a queue empty.

use super::idiom::{Idiom, Line};
use crate::data::Data;
use crate::fact::{Fact, Path};
use crate::format::arguments_of_calls;

/// How the names of methods start, by what they do.
const ADDING: &[&str] = &["push", "add", "enqueue", "insert", "append", "offer"];
const TAKING: &[&str] = &["pop", "dequeue", "poll", "remove", "delete"];
const LOOKING: &[&str] =
    &["top", "peek", "front", "back", "get", "find", "min", "max", "empty", "is_empty", "size"];

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &[
        "{Calls}|invoked|操作",
        "{Valid}|non-empty|nonempty|not empty|非空|不为空|{AtLeastOne} (element|元素)",
    ],
    allows: Some("{And}|to|stack|queue|when|before|栈|队列|时|之前|前|例如|空的队列不会"),
    meaning,
}];

/// Only for a structure with one way to add, whose other methods say by their names what they do.
fn meaning(line: &Line<'_>) -> Option<Vec<Fact>> {
    let mut adds: Vec<Path> = Vec::new();
    let mut takes = Vec::new();
    let mut looks = Vec::new();
    for (name, calls) in &line.bare()?.format.methods {
        let starts = |verbs: &[&str]| verbs.iter().any(|verb| name.starts_with(verb));
        match (arguments_of_calls(line.format.kind_of(calls))?, line.methods.contains(calls)) {
            (1, _) if starts(ADDING) => adds.push(calls.clone()),
            (0, true) if starts(TAKING) => takes.push(calls.clone()),
            (0, true) if starts(LOOKING) => looks.push(calls.clone()),
            (0, false) if starts(LOOKING) => {}
            _ => return None,
        }
    }
    let [adds] = adds.try_into().ok()?;
    (takes.len() + looks.len() > 0).then(|| vec![Fact::NeverEmpty { adds, takes, looks }])
}

pub(crate) fn holds(input: &Data, adds: &Path, takes: &[Path], looks: &[Path]) -> bool {
    let changes = [(adds, 1)].into_iter().chain(takes.iter().map(|method| (method, -1)));
    let mut calls = Vec::new();
    for (method, change) in changes.chain(looks.iter().map(|method| (method, 0))) {
        let Some(index) = method[0].constant() else { return false };
        let list = input.items().get(index as usize).map_or(&[][..], Data::items);
        calls.extend(list.iter().map(|call| (call.time(), index, change)));
    }
    // Calls with one time are written in the order of their methods.
    calls.sort_unstable();
    let mut stored = 0i64;
    calls.into_iter().all(|(_, _, change)| {
        let is_legal = stored > 0 || change > 0;
        stored += change;
        is_legal
    })
}
