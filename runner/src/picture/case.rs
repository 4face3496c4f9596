//! Chooses the drawings for a case: its input, its answer, and the wrong answer if there is one.

use serde_json::Value;

use super::board::{self, Board};
use super::tree::Tree;
use super::{Panel, arrange, calls, chain, items};
use crate::compare::{Tolerance, json};
use crate::leetcode::{Parameter, Signature, Type};

/// Of a list of trees or linked lists, this many are drawn.
const MAX_MEMBERS: usize = 4;

pub struct Answers<'a> {
    pub expected: &'a Value,
    pub actual: Option<&'a Value>,
    /// How parts in the same place are compared. `None` where order does not count,
    /// so that a place proves nothing.
    pub tolerance: Option<Tolerance>,
}

impl Answers<'_> {
    fn titled(&self) -> Vec<(&'static str, &Value)> {
        match self.actual {
            Some(actual) => vec![("expected", self.expected), ("actual", actual)],
            None => vec![("answer", self.expected)],
        }
    }

    /// Whether the two answers differ in the part that `pick` takes from each.
    fn differ_in(&self, pick: impl Fn(&Value) -> Option<&Value>) -> bool {
        let (Some(actual), Some(tolerance)) = (self.actual, self.tolerance) else { return false };
        match (pick(self.expected), pick(actual)) {
            (Some(expected), Some(actual)) => !json::is_same(expected, actual, tolerance),
            (expected, actual) => expected.is_some() != actual.is_some(),
        }
    }
}

fn is_table(kind: &Type) -> bool {
    let cell = kind.item().and_then(Type::item);
    cell.is_some_and(|cell| !matches!(cell, Type::List(_) | Type::Tree | Type::LinkedList))
}

/// Nothing for a case that has only scalars and short flat lists.
pub fn draw_case(
    signature: &Signature,
    arguments: &[Value],
    answers: &Answers<'_>,
    columns: usize,
) -> Vec<String> {
    if let (Signature::Design { .. }, Ok(calls)) = (signature, arguments.try_into()) {
        let differs = |index: usize| answers.differ_in(|results| results.get(index));
        return calls::draw(calls, &answers.titled(), &differs, columns);
    }
    let (inputs, answer_kind) = (signature.inputs(), signature.answer());
    let mut given: Vec<(&Parameter, &Value)> = inputs.iter().zip(arguments).collect();
    let nodes: Vec<&Value> = given
        .iter()
        .filter(|(input, _)| input.kind == Type::Node)
        .map(|(_, value)| *value)
        .collect();

    // A board that becomes the answer stands beside it, in the same window.
    let becomes_answer = |(input, value): &(&Parameter, &Value)| {
        is_table(&answer_kind)
            && input.kind == answer_kind
            && board::size(value) == board::size(answers.expected)
    };
    let before = given.iter().position(becomes_answer).map(|index| given.remove(index));

    let (mut lines, mut panels) = (Vec::new(), Vec::new());
    for (input, value) in given {
        match &input.kind {
            kind if is_table(kind) => {
                let only = Board { title: &input.name, rows: value, is_marked: &|_| false };
                lines.extend(board::draw(&[only], false, columns));
            }
            Type::Tree => {
                let mut tree = Tree::new(value);
                tree.mark_values(&nodes);
                panels.push(tree.panel(&input.name, None, columns));
            }
            kind => panels.extend(linked(&input.name, kind, value, None, columns)),
        }
    }
    lines.extend(arrange(&panels, columns));
    lines.extend(match is_table(&answer_kind) {
        true => boards(before.map(|(input, value)| (input.name.as_str(), value)), answers, columns),
        false => arrange(&answer_panels(&answer_kind, answers, columns), columns),
    });
    lines
}

/// With two answers, marks where they differ; with one, what it changed in the input.
pub fn boards(input: Option<(&str, &Value)>, answers: &Answers<'_>, columns: usize) -> Vec<String> {
    let is_marked = |at: (usize, usize)| match (answers.actual, input) {
        (None, Some((_, input))) => board::cell(input, at) != board::cell(answers.expected, at),
        _ => answers.differ_in(|rows| board::cell(rows, at)),
    };
    let mut boards =
        Vec::from_iter(input.map(|(title, rows)| Board { title, rows, is_marked: &|_| false }));
    let titled = answers.titled();
    boards.extend(titled.iter().map(|(title, rows)| Board { title, rows, is_marked: &is_marked }));
    board::draw(&boards, answers.actual.is_some(), columns)
}

fn answer_panels(kind: &Type, answers: &Answers<'_>, columns: usize) -> Vec<Panel> {
    let titled = answers.titled();
    let is_long = |(_, value): &(&str, &Value)| {
        items(value).len() > columns || value.to_string().len() + 10 > columns
    };
    let has_nodes = kind.item().is_none_or(|item| matches!(item, Type::Tree | Type::LinkedList));
    if !has_nodes
        && answers.actual.is_some()
        && answers.tolerance.is_some()
        && titled.iter().any(is_long)
    {
        let differs = |index: usize| answers.differ_in(|list| list.get(index));
        return titled
            .iter()
            .map(|(title, list)| chain::panel(title, items(list), ", ", &differs, columns))
            .collect();
    }
    let others = [answers.actual, Some(answers.expected)]
        .map(|other| other.filter(|_| answers.tolerance.is_some()));
    let panels = titled
        .iter()
        .zip(others)
        .flat_map(|((title, value), other)| linked(title, kind, value, other, columns));
    panels.collect()
}

/// Trees, linked lists and lists of them, marked where they differ from `other`.
fn linked(
    title: &str,
    kind: &Type,
    value: &Value,
    other: Option<&Value>,
    columns: usize,
) -> Vec<Panel> {
    match kind {
        Type::Tree => {
            let mut tree = Tree::new(value);
            let fallback = other.and_then(|other| tree.mark_differences(&Tree::new(other)));
            vec![tree.panel(title, fallback, columns)]
        }
        Type::LinkedList => {
            let differs =
                |index: usize| other.is_some_and(|other| other.get(index) != value.get(index));
            vec![chain::panel(title, items(value), " → ", &differs, columns)]
        }
        Type::List(member) if matches!(**member, Type::Tree | Type::LinkedList) => {
            let members = items(value);
            let differs =
                |&index: &usize| other.is_some_and(|other| other[index] != members[index]);
            let shown = super::window(
                (0..members.len()).find(differs).unwrap_or(0),
                MAX_MEMBERS,
                members.len(),
            );
            let cut = if shown.len() < members.len() {
                format!(" of {}", members.len())
            } else {
                String::new()
            };
            let draw = |index: usize| {
                linked(
                    &format!("{title}[{index}]{cut}"),
                    member,
                    &members[index],
                    other.map(|o| &o[index]),
                    columns,
                )
            };
            shown.flat_map(draw).collect()
        }
        _ => Vec::new(),
    }
}
