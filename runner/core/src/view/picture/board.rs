//! Boards as aligned grids, all cropped to the same window.

use std::ops::Range;

use messages::say;
use notation::Value;

use super::{Figure, GAP, Panel, arrange, fit_in_a_row, label, note, room, window};
use crate::view::layout::{BAD, paint, width};

const MAX_ROWS: usize = 20;

/// The number of rows, and the length of the longest.
pub fn size(rows: Value<'_>) -> (usize, usize) {
    rows.items().fold((0, 0), |(height, breadth), row| (height + 1, breadth.max(row.length())))
}

/// With `pair_last`, the last two always stand side by side. Rows count from `first`.
pub fn draw(boards: &[(&str, Figure<'_>)], pair_last: bool, first: usize) -> Vec<String> {
    let larger = |(height, breadth): (usize, usize), (rows, columns)| {
        (height.max(rows), breadth.max(columns))
    };
    let (height, breadth) = boards.iter().map(|(_, it)| size(it.value)).fold((0, 0), larger);
    let first_mark = |(_, board): &(&str, Figure<'_>)| {
        let row = board.first_mark()?;
        Some((row, board.items().nth(row)?.first_mark()?))
    };
    let (focus_row, focus_column) = boards.iter().filter_map(first_mark).min().unwrap_or((0, 0));
    let rows = window(focus_row, MAX_ROWS, height);
    let cells = |board: Figure<'_>, across: &Range<usize>| -> Vec<Vec<(String, bool)>> {
        let cell = |cell: Figure<'_>| (label(cell.value), cell.is_marked());
        let row = |row: Figure<'_>| row.part(across).into_iter().map(cell).collect();
        board.part(&rows).into_iter().map(row).collect()
    };

    let near_focus = window(focus_column, room() / 2, breadth);
    let labels = boards.iter().flat_map(|(_, board)| cells(*board, &near_focus)).flatten();
    let widest = labels.map(|(text, _)| width(&text)).max().unwrap_or(1);
    let fitting = |share: usize| (share.saturating_sub(1) / (widest + 1)).max(1);
    // Prefer whole rows to two boards side by side. If rows must be cut anyway, cut them so that
    // two boards fit.
    let takes_full_width = (breadth <= fitting(room()) && !pair_last) || boards.len() == 1;
    let share = if takes_full_width { room() } else { (room() - GAP) / 2 };
    let across = window(focus_column, fitting(share), breadth);

    let panel = |&(title, board): &(&str, Figure<'_>)| {
        let mut lines: Vec<String> =
            cells(board, &across).iter().map(|row| line(row, widest)).collect();
        if lines.is_empty() {
            lines.push(say!(verdict.no_rows));
        }
        Panel { title: title.into(), lines }
    };
    let panels: Vec<Panel> = boards.iter().map(panel).collect();
    let apart = if pair_last && !fit_in_a_row(&panels) { panels.len() - 2 } else { 0 };
    let mut lines = [arrange(&panels[..apart]), arrange(&panels[apart..])].concat();
    if rows.len() < height || across.len() < breadth {
        lines.extend(cut([&rows, &across], [height, breadth], first));
    }
    lines
}

/// Says which rows and columns are drawn.
pub fn cut(shown: [&Range<usize>; 2], [height, breadth]: [usize; 2], first: usize) -> Vec<String> {
    let [rows, across] =
        shown.map(|range| format!("{}-{}", range.start + first, range.end.max(1) - 1 + first));
    note(&say!(verdict.part_of_board, rows, across, height, breadth, first))
}

/// The brackets take the place of the spaces between cells, so that marks do not move anything.
pub fn line(cells: &[(String, bool)], cell_width: usize) -> String {
    let mut line = String::new();
    let mut is_open = false;
    for (text, is_marked) in cells {
        line += &match (std::mem::replace(&mut is_open, *is_marked), is_marked) {
            (false, true) => paint(BAD, '['),
            (true, false) => paint(BAD, ']'),
            _ => " ".into(),
        };
        line += &" ".repeat(cell_width.saturating_sub(width(text)));
        line += &if *is_marked { paint(BAD, text) } else { text.clone() };
    }
    line + &if is_open { paint(BAD, ']') } else { " ".into() }
}
