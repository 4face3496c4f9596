//! Boards as aligned grids, all cropped to the same window.

use std::ops::Range;

use serde_json::Value;

use super::{GAP, Panel, arrange, fit_in_a_row, items, label, note, window};
use crate::terminal::{BAD, paint, width};

const MAX_ROWS: usize = 20;

type Cell = (usize, usize);

pub struct Board<'a> {
    pub title: &'a str,
    pub rows: &'a Value,
    pub is_marked: &'a dyn Fn(Cell) -> bool,
}

pub fn cell(rows: &Value, (row, column): Cell) -> Option<&Value> {
    rows.get(row)?.get(column)
}

/// The number of rows, and the length of the longest.
pub fn size(rows: &Value) -> Cell {
    (items(rows).len(), items(rows).iter().map(|row| items(row).len()).max().unwrap_or(0))
}

/// With `pair_last`, the last two always stand side by side.
pub fn draw(boards: &[Board<'_>], pair_last: bool, columns: usize) -> Vec<String> {
    let sizes = || boards.iter().map(|board| size(board.rows));
    let (height, breadth) = sizes().fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
    let first_mark = |board: &Board<'_>| {
        let rows = items(board.rows).iter().enumerate();
        rows.flat_map(|(r, row)| (0..items(row).len()).map(move |c| (r, c)))
            .find(|&at| (board.is_marked)(at))
    };
    let focus = boards.iter().filter_map(first_mark).min().unwrap_or((0, 0));
    let rows = window(focus.0, MAX_ROWS, height);

    let cell_width = |across: &Range<usize>| {
        let cells = rows.clone().flat_map(|row| across.clone().map(move |column| (row, column)));
        let values =
            cells.flat_map(|at| boards.iter().filter_map(move |board| cell(board.rows, at)));
        values.map(|value| width(&label(value))).max().unwrap_or(1)
    };
    let widest = cell_width(&window(focus.1, columns / 2, breadth));
    let fitting = |room: usize| (room.saturating_sub(1) / (widest + 1)).max(1);
    // Otherwise whole rows are worth more, but if they must be cut, two boards should fit.
    let shown = match (breadth <= fitting(columns) && !pair_last) || boards.len() == 1 {
        true => fitting(columns),
        false => fitting((columns - GAP) / 2),
    };
    let across = window(focus.1, shown, breadth);

    let panel = |board: &Board<'_>| {
        let own_rows = rows.clone().take_while(|&row| row < items(board.rows).len());
        let mut lines: Vec<String> =
            own_rows.map(|row| line(board, row, &across, widest)).collect();
        lines.extend(lines.is_empty().then(|| "(no rows here)".into()));
        Panel { title: board.title.into(), lines }
    };
    let panels: Vec<Panel> = boards.iter().map(panel).collect();
    let apart = if pair_last && !fit_in_a_row(&panels, columns) { panels.len() - 2 } else { 0 };
    let mut lines =
        [arrange(&panels[..apart], columns), arrange(&panels[apart..], columns)].concat();
    if rows.len() < height || across.len() < breadth {
        let cut = format!(
            "rows {}-{} and columns {}-{} of {height}×{breadth}, counted from 0",
            rows.start,
            rows.end - 1,
            across.start,
            across.end.max(1) - 1
        );
        lines.extend(note(&cut, columns));
    }
    lines
}

/// The brackets take the place of the spaces between cells, so that marks do not move anything.
fn line(board: &Board<'_>, row: usize, across: &Range<usize>, cell_width: usize) -> String {
    let mut line = String::new();
    let mut is_open = false;
    for column in across.start..=across.end {
        let value = cell(board.rows, (row, column)).filter(|_| column < across.end);
        let is_marked = value.is_some() && (board.is_marked)((row, column));
        line += &match (std::mem::replace(&mut is_open, is_marked), is_marked) {
            (false, true) => paint(BAD, '['),
            (true, false) => paint(BAD, ']'),
            _ => " ".into(),
        };
        let Some(text) = value.map(label) else { break };
        line += &" ".repeat(cell_width.saturating_sub(width(&text)));
        line += &if is_marked { paint(BAD, text) } else { text };
    }
    line
}
