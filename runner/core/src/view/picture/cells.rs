//! An answer that is a list of cells, marked on the input's grid.

use messages::say;
use notation::Value;

use super::graph::Row;
use super::{Panel, arrange, board, label, note, room};
use crate::problem::Wording;
use crate::view::layout::{FAINT, paint, width};

const MAX_ROWS: usize = 16;

/// `None` unless the page asks for cells and the grid is small. If other answers may be right too,
/// no cell is called missing or extra.
pub fn draw(
    (name, grid): (&str, Value<'_>),
    expected: &[Row],
    actual: Option<&[Row]>,
    has_one_answer: bool,
    page: &Wording,
) -> Option<Vec<String>> {
    let (height, breadth) = board::size(grid);
    if height > MAX_ROWS || breadth > room() || !page.asks_for_cells() {
        return None;
    }
    let first = page.first_index().row;
    let is_inside = |cell: &Row| {
        let is_within = |at: i64, size: usize| (first as i64..(first + size) as i64).contains(&at);
        matches!(cell[..], [row, column] if is_within(row, height) && is_within(column, breadth))
    };
    if !expected.iter().all(is_inside) {
        return None;
    }
    let without = |all: &[Row], others: &[Row]| {
        Vec::from_iter(all.iter().filter(|cell| !others.contains(cell)).cloned())
    };
    let title = actual.map_or(say!(verdict.answer_on, name), |_| say!(verdict.expected_on, name));
    let mut sets = vec![(title, expected.to_vec())];
    if let Some(actual) = actual {
        let missing = without(expected, actual);
        let extra = without(actual, expected);
        // The same cells in another order would look right on the grid.
        if missing.is_empty() && extra.is_empty() {
            return None;
        }
        if has_one_answer {
            let faults = [(say!(verdict.missing), missing), (say!(verdict.extra), extra)];
            sets.extend(faults.into_iter().filter(|(_, cells)| cells.iter().any(is_inside)));
        } else {
            sets.push((say!(verdict.actual), actual.to_vec()));
        }
    }

    let numbers = Vec::from_iter((first..first + breadth).map(|at| (at.to_string(), false)));
    let labels = grid.items().flat_map(Value::items).map(label);
    let widest = labels.map(|text| width(&text)).chain([numbers.last()?.0.len()]).max()?;
    let panel = |(title, cells): (String, Vec<Row>)| {
        let mut lines =
            vec![paint(FAINT, format!("   {}", board::line(&numbers, widest).trim_end()))];
        for (row, values) in (first as i64..).zip(grid.items()) {
            let cell = |(column, value)| (label(value), cells.contains(&vec![row, column]));
            let drawn = Vec::from_iter((first as i64..).zip(values.items()).map(cell));
            lines.push(paint(FAINT, format!("{row:2} ")) + &board::line(&drawn, widest));
        }
        Panel { title, lines }
    };
    let panels = Vec::from_iter(sets.into_iter().map(panel));
    let mut lines = panels.iter().all(|panel| panel.width() <= room()).then(|| arrange(&panels))?;
    if let Some(cell) = actual.into_iter().flatten().find(|cell| !is_inside(cell)) {
        lines.extend(note(&say!(verdict.no_such_cell, cell = format!("{cell:?}"))));
    }
    Some(lines)
}
