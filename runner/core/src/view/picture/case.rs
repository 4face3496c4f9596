//! Chooses the drawings for a case: its input, its answer, and the wrong answer if there is one.

use compare::{Order, Tolerance};
use messages::{message, say};
use notation::{Parameter, Signature, Type, Value, camel_case};

use super::graph::{Graph, Row, integers};
use super::{Figure, Panel, arrange, board, calls, cells, chain, room, tree, window};
use crate::judge::Judge;
use crate::problem::Wording;

/// Of a list of trees or linked lists, this many are drawn.
const MAX_MEMBERS: usize = 4;

pub struct Answers<'a> {
    pub expected: Value<'a>,
    pub actual: Option<Value<'a>>,
    /// How parts in the same place are compared. `None` where the order does not count.
    pub tolerance: Option<Tolerance>,
    /// No answer but the expected one is right.
    pub is_only_one: bool,
    /// The index of the call that panicked, in a design problem.
    pub panicked: Option<usize>,
}

pub fn has_one_answer(judge: &Judge) -> bool {
    judge.checker.is_none() && !judge.several_answers
}

impl<'a> Answers<'a> {
    pub fn new(judge: &Judge, expected: Value<'a>, actual: Option<Value<'a>>) -> Self {
        let is_in_order = judge.checker.is_none() && judge.comparison.order() == Order::Fixed;
        let tolerance = is_in_order.then(|| judge.comparison.json_tolerance());
        Self { expected, actual, tolerance, is_only_one: has_one_answer(judge), panicked: None }
    }

    fn figures(&self) -> Vec<(&'static str, Figure<'a>)> {
        let against = |value, other| Figure { value, other: Some(other).zip(self.tolerance) };
        match self.actual {
            Some(actual) => vec![
                (message!(verdict.expected).text(), against(self.expected, actual)),
                (message!(verdict.actual).text(), against(actual, self.expected)),
            ],
            None if self.expected == Value::MISSING => Vec::new(),
            None => vec![(message!(verdict.answer).text(), Figure::plain(self.expected))],
        }
    }
}

fn has_nodes(kind: &Type) -> bool {
    matches!(kind, Type::Tree | Type::LinkedList)
}

fn is_table(kind: &Type) -> bool {
    kind.item().and_then(Type::item).is_some_and(|cell| cell.item().is_none() && !has_nodes(cell))
}

/// Whether a table says more in rows than on one line, as a short list of pairs does not.
fn needs_rows(input: &Parameter, value: Value<'_>) -> bool {
    let (height, breadth) = board::size(value);
    let is_cut = input.name.len() + value.text().len() + " = ".len() + 10 > room();
    let is_of_nodes = matches!(input.name.as_str(), "graph" | "isConnected");
    is_cut || (height > 1 && (breadth > 3 || is_grid(input) || is_of_nodes))
}

fn is_grid(input: &Parameter) -> bool {
    const NAMES: &str = "grid board mat maze map image img land height forest dungeon triangle";
    let name = input.name.to_lowercase();
    let has_chars = input.kind.item().and_then(Type::item) == Some(&Type::Char);
    is_table(&input.kind) && (has_chars || NAMES.split(' ').any(|word| name.contains(word)))
}

/// A list of cells, or a single one. Longer lists than a small grid has cells are not read.
fn as_cells(answer: Value<'_>) -> Option<Vec<Row>> {
    const MAX_BYTES: usize = 8 << 10;
    if !answer.is_list() || answer.text().len() > MAX_BYTES {
        return None;
    }
    let list = answer.items().map(integers).collect::<Option<_>>();
    list.or_else(|| Some(vec![integers(answer)?]))
}

/// Takes the arguments that are small graphs out of `given`.
fn graphs(given: &mut Vec<(&Parameter, Value<'_>)>, page: &Wording) -> Vec<Panel> {
    let all = given.clone();
    let counts_nodes = |name: &str| matches!(name, "n" | "numCourses" | "numNodes");
    let count = all.iter().find(|(input, _)| counts_nodes(&input.name));
    let count = count.and_then(|(_, value)| value.text().parse().ok());
    let item = |list: &Parameter| format!("{}[i]", list.name.to_lowercase());
    let panel = |&(input, value): &(&Parameter, Value<'_>)| {
        input.kind.item()?;
        let graph = Graph::of_argument(&input.name, value, count, page)?;
        // A list that has an item for each edge, in a sentence about that edge.
        let weights = all.iter().find(|(other, list)| {
            is_table(&input.kind)
                && !is_table(&other.kind)
                && list.length() == value.length()
                && !page.says(&["nodei|ithnode|节点i", &item(other)])
                && page.says(&[&format!("{}=[", item(input)), &item(other)])
        });
        match weights {
            Some((other, list)) => {
                graph.panel(&format!("{} ({})", input.name, other.name), Some(*list))
            }
            None => graph.panel(&input.name, None),
        }
    };
    let mut panels = Vec::new();
    given.retain(|argument| panel(argument).map(|panel| panels.push(panel)).is_none());
    panels
}

/// Takes the grid out of `given`, if the answers can be marked on it.
fn marked_cells(
    given: &mut Vec<(&Parameter, Value<'_>)>,
    answers: &Answers<'_>,
    page: &Wording,
) -> Option<Vec<String>> {
    let index = given.iter().position(|(input, _)| is_grid(input))?;
    let (input, grid) = given[index];
    let expected = as_cells(answers.expected)?;
    let actual = match answers.actual {
        Some(actual) => Some(as_cells(actual)?),
        None => None,
    };
    let grid = (input.name.as_str(), grid);
    let lines = cells::draw(grid, &expected, actual.as_deref(), answers.is_only_one, page)?;
    given.remove(index);
    Some(lines)
}

/// Nothing for a case that has only scalars and short flat lists.
pub fn draw_case(
    signature: &Signature,
    values: &[Value<'_>],
    answers: &Answers,
    page: &Wording,
) -> Vec<String> {
    if let (Signature::Design { .. }, Ok(calls)) = (signature, values.try_into()) {
        return calls::draw(signature, calls, &answers.figures(), answers.panicked);
    }
    let mut inputs = signature.inputs();
    for input in &mut inputs {
        input.name = camel_case(&input.name);
    }
    let first = page.first_index().row;
    let answer_kind = signature.answer();
    let mut given: Vec<(&Parameter, Value<'_>)> =
        inputs.iter().zip(values.iter().copied()).collect();
    let nodes = given.iter().filter(|(input, _)| input.kind == Type::Node);
    let nodes: Vec<Value<'_>> = nodes.map(|(_, value)| *value).collect();

    let mut panels = graphs(&mut given, page);
    let cells = marked_cells(&mut given, answers, page);

    // A board that becomes the answer stands beside it, in the same window.
    let becomes_answer = |(input, value): &(&Parameter, Value<'_>)| {
        cells.is_none()
            && is_table(&answer_kind)
            && answers.expected != Value::MISSING
            && input.kind == answer_kind
            && board::size(*value) == board::size(answers.expected)
    };
    let before = given.iter().position(becomes_answer).map(|index| given.remove(index));

    let mut lines = Vec::new();
    for (input @ Parameter { name, kind, .. }, value) in given {
        match kind {
            _ if is_table(kind) && !needs_rows(input, value) => {}
            _ if is_table(kind) => {
                lines.extend(board::draw(&[(name, Figure::plain(value))], false, first))
            }
            Type::Tree => panels.push(tree::panel(name, Figure::plain(value), &nodes)),
            _ => panels.extend(linked(name, kind, Figure::plain(value))),
        }
    }
    lines.extend(arrange(&panels));
    lines.extend(if let Some(cells) = cells {
        cells
    } else if is_table(&answer_kind) && answers.expected != Value::MISSING {
        boards(before.map(|(input, value)| (input.name.as_str(), value)), answers, first)
    } else {
        arrange(&answer_panels(&answer_kind, &answers.figures()))
    });
    lines
}

/// With two answers, marks where they differ; with one, what it changed in the input.
pub fn boards(
    input: Option<(&str, Value<'_>)>,
    answers: &Answers<'_>,
    first: usize,
) -> Vec<String> {
    let mut boards = answers.figures();
    if let (None, Some((_, input))) = (answers.actual, input) {
        let (_, answer) = &mut boards[0];
        answer.other = Some((input, Tolerance::either(0.0)));
    }
    let input = Vec::from_iter(input.map(|(title, rows)| (title, Figure::plain(rows))));
    board::draw(&[input, boards].concat(), answers.actual.is_some(), first)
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
            let is_cut = shown.len() < total;
            let name = |index: usize| match is_cut {
                true => say!(verdict.member_of, title, index, total),
                false => format!("{title}[{index}]"),
            };
            let members = figure.part(&shown).into_iter().zip(shown);
            let draw = |(item, index)| linked(&name(index), member, item);
            members.flat_map(draw).collect()
        }
        _ => Vec::new(),
    }
}
