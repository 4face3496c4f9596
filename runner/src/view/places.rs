//! The figure of a trace, with any label on each place.

use std::ops::Range;

use anstyle::Style;
use messages::{message, say};
use notation::{TreeIndex, Value};

use super::layout::{FAINT, clip, paint, width, wrap};
use super::picture::{Panel, arrange, board, marked, note, room, tree, window};
use crate::text::{escape, with_commas};
use crate::trace::{Figure, Place};

pub struct Label {
    pub text: String,
    pub style: Style,
    /// It stands in red brackets.
    pub is_marked: bool,
}

/// Which part of a large figure is drawn.
#[derive(Clone, Copy)]
pub struct Window {
    pub focus: Place,
    pub max_rows: usize,
    pub max_columns: usize,
    /// The number of the first row and column.
    pub first: usize,
    /// The least width of a cell or a graph's node, so that pictures in a series line up.
    pub cell_width: usize,
}

pub type Labels<'a> = &'a dyn Fn(Place) -> Label;

impl Label {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self { text: text.into(), style, is_marked: false }
    }

    fn painted(&self) -> String {
        if self.is_marked { self.text.clone() } else { paint(self.style, &self.text) }
    }
}

/// What the input has at each place: a cell, a tree node's value, or a graph node's number.
pub fn contents(figure: &Figure) -> Vec<String> {
    match figure {
        Figure::Grid { cells, .. } => cells.iter().map(|cell| escape(&clip(cell, 11))).collect(),
        Figure::Tree { level_order } => {
            let tree = TreeIndex::new(Value::first_in(level_order));
            (0..tree.count()).map(|node| tree.value(node).text().into()).collect()
        }
        Figure::Graph { nodes } => nodes.iter().map(i64::to_string).collect(),
    }
}

pub fn cell(place: Place, width: usize, first: usize) -> String {
    format!("({}, {})", place / width + first, place % width + first)
}

/// A label replaces a cell or a tree's node, and stands below a graph node's number.
pub fn draw(figure: &Figure, part: Window, labels: Labels<'_>) -> Vec<String> {
    let (mut drawings, cut) = drawings(figure, part, &[labels]);
    [drawings.remove(0), cut].concat()
}

/// The same part of the figure under each title, side by side where that fits.
/// `input` is the text of an input that the figure does not show.
pub fn draw_titled(
    figure: &Figure,
    part: Window,
    input: &[String],
    all: &[(&str, Labels<'_>)],
) -> Vec<String> {
    let (drawings, cut) = drawings(figure, part, &Vec::from_iter(all.iter().map(|it| it.1)));
    let panel = |(lines, (title, _)): (_, &(&str, _))| Panel { title: (*title).into(), lines };
    let panels = drawings.into_iter().zip(all).map(panel);
    [arrange(&Vec::from_iter(text(input, part.max_rows).into_iter().chain(panels))), cut].concat()
}

/// Long lines share the rows, so that one long argument does not hide the others.
fn text(input: &[String], max_rows: usize) -> Option<Panel> {
    let share = (max_rows / input.len().max(1)).clamp(1, 4);
    let rows = |line: &String| {
        let mut rows = wrap(&clip(line, share * room()), room());
        if rows.len() > share {
            rows.truncate(share);
            rows[share - 1] = clip(&rows[share - 1], room() - 1) + "…";
        }
        rows
    };
    let mut lines = Vec::from_iter(input.iter().take(max_rows).flat_map(rows));
    if input.len() > max_rows {
        lines[max_rows - 1] = paint(FAINT, say!(trace.of_lines, count = input.len()));
    }
    (!lines.is_empty()).then(|| Panel { title: say!(verdict.input), lines })
}

/// Also gives a note on what is left out.
fn drawings(figure: &Figure, part: Window, all: &[Labels<'_>]) -> (Vec<Vec<String>>, Vec<String>) {
    match figure {
        Figure::Grid { width, cells } => grids([cells.len() / width, *width], part, all),
        Figure::Graph { nodes } => graphs(nodes, part, all),
        Figure::Tree { level_order } => {
            let draw = |labels: &Labels<'_>| {
                let text = |node: usize| {
                    let label = labels(node);
                    marked(&label.painted(), label.is_marked)
                };
                tree::labelled(Value::first_in(level_order), part.focus, &text)
            };
            (all.iter().map(draw).collect(), Vec::new())
        }
    }
}

fn line(places: Range<Place>, labels: Labels<'_>, cell_width: usize) -> String {
    let cells = places.map(labels).map(|label| (label.painted(), label.is_marked));
    board::line(&Vec::from_iter(cells), cell_width)
}

fn grids(
    [height, breadth]: [usize; 2],
    part: Window,
    all: &[Labels<'_>],
) -> (Vec<Vec<String>>, Vec<String>) {
    let rows = window(part.focus / breadth, part.max_rows, height);
    let places = |row: usize, across: &Range<usize>| {
        row * breadth + across.start..row * breadth + across.end
    };
    let widest = |labels: &Labels<'_>, across: &Range<usize>| {
        let shown = rows.clone().flat_map(|row| places(row, across));
        shown.map(|place| width(&labels(place).text)).fold(part.cell_width.max(1), usize::max)
    };
    let near = window(part.focus % breadth, part.max_columns.min(room() / 2), breadth);
    let cell_width = all.iter().map(|labels| widest(labels, &near)).max().unwrap_or(1);
    let fitting = ((room() - 1) / (cell_width + 1)).clamp(1, part.max_columns);
    let across = window(part.focus % breadth, fitting, breadth);
    let draw = |labels: &Labels<'_>| {
        let cell_width = widest(labels, &across);
        rows.clone().map(|row| line(places(row, &across), labels, cell_width)).collect()
    };
    let is_whole = rows.len() == height && across.len() == breadth;
    let cut = if is_whole {
        Vec::new()
    } else {
        board::cut([&rows, &across], [height, breadth], part.first)
    };
    (all.iter().map(draw).collect(), cut)
}

/// Bands of two lines: the nodes' numbers, and their labels.
fn graphs(nodes: &[i64], part: Window, all: &[Labels<'_>]) -> (Vec<Vec<String>>, Vec<String>) {
    let head = message!(trace.node).text();
    let number = |place: Place| Label::new(nodes[place].to_string(), FAINT);
    let bands = (part.max_rows / 2).max(1);
    let near = window(part.focus, bands * room() / 2, nodes.len());
    let labels = near.flat_map(|at| all.iter().map(move |it| it(at)).chain([number(at)]));
    let cell_width = labels.map(|label| width(&label.text)).fold(part.cell_width, usize::max);
    let in_band = ((room() - width(head) - 1) / (cell_width + 1)).clamp(1, part.max_columns);
    let shown = window(part.focus, bands * in_band, nodes.len());
    let draw = |labels: &Labels<'_>| {
        let mut lines = Vec::new();
        for start in shown.clone().step_by(in_band) {
            let band = start..shown.end.min(start + in_band);
            lines.push(paint(FAINT, head) + &line(band.clone(), &number, cell_width));
            lines.push(" ".repeat(width(head)) + &line(band, labels, cell_width));
        }
        lines
    };
    let total = with_commas(nodes.len());
    let cut = say!(verdict.part_of_tree, shown = with_commas(shown.len()), total);
    let cut = if shown.len() < nodes.len() { note(&cut) } else { Vec::new() };
    (all.iter().map(draw).collect(), cut)
}
