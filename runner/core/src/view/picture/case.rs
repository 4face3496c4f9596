//! Chooses the drawings for a case: its input, its answer, and the wrong answer if there is one.

use compare::Tolerance;
use notation::{Parameter, Signature, Type, Value};

use super::{Figure, Panel, arrange, board, calls, chain, room, tree, window};

/// Of a list of trees or linked lists, this many are drawn.
const MAX_MEMBERS: usize = 4;

pub struct Answers<'a> {
    pub expected: Value<'a>,
    pub actual: Option<Value<'a>>,
    /// How parts in the same place are compared. `None` where the order does not count.
    pub tolerance: Option<Tolerance>,
}

impl<'a> Answers<'a> {
    fn figures(&self) -> Vec<(&'static str, Figure<'a>)> {
        let expected = self.expected;
        let tolerance = self.tolerance;
        let against = |value, other| Figure { value, other: Some(other).zip(tolerance) };
        match self.actual {
            Some(actual) => {
                vec![("expected", against(expected, actual)), ("actual", against(actual, expected))]
            }
            None if expected == Value::MISSING => Vec::new(),
            None => vec![("answer", Figure::plain(self.expected))],
        }
    }
}

fn has_nodes(kind: &Type) -> bool {
    matches!(kind, Type::Tree | Type::LinkedList)
}

fn is_table(kind: &Type) -> bool {
    kind.item().and_then(Type::item).is_some_and(|cell| cell.item().is_none() && !has_nodes(cell))
}

/// Nothing for a case that has only scalars and short flat lists.
pub fn draw_case(signature: &Signature, values: &[Value<'_>], answers: &Answers) -> Vec<String> {
    if let (Signature::Design { .. }, Ok(calls)) = (signature, values.try_into()) {
        return calls::draw(calls, &answers.figures());
    }
    let inputs = signature.inputs();
    let answer_kind = signature.answer();
    let mut given: Vec<(&Parameter, Value<'_>)> =
        inputs.iter().zip(values.iter().copied()).collect();
    let nodes = given.iter().filter(|(input, _)| input.kind == Type::Node);
    let nodes: Vec<Value<'_>> = nodes.map(|(_, value)| *value).collect();

    // A board that becomes the answer stands beside it, in the same window.
    let becomes_answer = |(input, value): &(&Parameter, Value<'_>)| {
        is_table(&answer_kind)
            && answers.expected != Value::MISSING
            && input.kind == answer_kind
            && board::size(*value) == board::size(answers.expected)
    };
    let before = given.iter().position(becomes_answer).map(|index| given.remove(index));

    let mut lines = Vec::new();
    let mut panels = Vec::new();
    for (Parameter { name, kind, .. }, value) in given {
        match kind {
            _ if is_table(kind) => {
                lines.extend(board::draw(&[(name, Figure::plain(value))], false))
            }
            Type::Tree => panels.push(tree::panel(name, Figure::plain(value), &nodes)),
            _ => panels.extend(linked(name, kind, Figure::plain(value))),
        }
    }
    lines.extend(arrange(&panels));
    lines.extend(if is_table(&answer_kind) && answers.expected != Value::MISSING {
        boards(before.map(|(input, value)| (input.name.as_str(), value)), answers)
    } else {
        arrange(&answer_panels(&answer_kind, &answers.figures()))
    });
    lines
}

/// With two answers, marks where they differ; with one, what it changed in the input.
pub fn boards(input: Option<(&str, Value<'_>)>, answers: &Answers<'_>) -> Vec<String> {
    let mut boards = answers.figures();
    if let (None, Some((_, input))) = (answers.actual, input) {
        let (_, answer) = &mut boards[0];
        answer.other = Some((input, Tolerance::either(0.0)));
    }
    let input = Vec::from_iter(input.map(|(title, rows)| (title, Figure::plain(rows))));
    board::draw(&[input, boards].concat(), answers.actual.is_some())
}

fn answer_panels(kind: &Type, answers: &[(&str, Figure<'_>)]) -> Vec<Panel> {
    let is_long = |(_, list): &(&str, Figure<'_>)| {
        list.other.is_some() && list.value.text().len() + 10 > room()
    };
    if kind.item().is_some_and(|item| !has_nodes(item)) && answers.iter().any(is_long) {
        let panel = |&(title, list)| chain::panel(title, list, ", ");
        return answers.iter().map(panel).collect();
    }
    answers.iter().flat_map(|&(title, figure)| linked(title, kind, figure)).collect()
}

/// Trees, linked lists and lists of them.
fn linked(title: &str, kind: &Type, figure: Figure<'_>) -> Vec<Panel> {
    match kind {
        Type::Tree => vec![tree::panel(title, figure, &[])],
        Type::LinkedList => vec![chain::panel(title, figure, " → ")],
        Type::List(member) if has_nodes(member) => {
            let total = figure.value.length();
            let shown = window(figure.first_mark().unwrap_or(0), MAX_MEMBERS, total);
            let cut = if shown.len() < total { format!(" of {total}") } else { String::new() };
            let members = figure.part(&shown).into_iter().zip(shown);
            let draw = |(item, index)| linked(&format!("{title}[{index}]{cut}"), member, item);
            members.flat_map(draw).collect()
        }
        _ => Vec::new(),
    }
}
