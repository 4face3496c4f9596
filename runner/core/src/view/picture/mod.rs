//! Draws values in the terminal, from their types alone.
//!
//! A marked cell or node stands in `[brackets]`, so that a picture also reads without colour.

pub mod board;
mod calls;
mod case;
mod cells;
mod chain;
mod files;
mod graph;
mod stdin;
mod text_grid;
pub mod tree;

use compare::{Tolerance, json};
use notation::Value;

use super::layout::{BAD, FAINT, clip, columns, paint, spaced, width, wrap};
use crate::text::escape;
pub use files::{Picture, draw, named_arguments, named_values};

const GAP: usize = 4;

/// The columns that a picture may take, within its report.
pub fn room() -> usize {
    columns() - 2
}

/// A value to draw. It is marked where it differs from `other`.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    value: Value<'a>,
    other: Option<(Value<'a>, Tolerance)>,
}

impl<'a> Figure<'a> {
    fn plain(value: Value<'a>) -> Self {
        Self { value, other: None }
    }

    fn is_marked(self) -> bool {
        self.other.is_some_and(|(other, tolerance)| !json::is_same(other, self.value, tolerance))
    }

    /// The index of the first marked item, or the length if the other list only goes on.
    fn first_mark(self) -> Option<usize> {
        let (other, tolerance) = self.other?;
        Some(json::first_different_item(other, self.value, tolerance)?.0)
    }

    fn items(self) -> impl Iterator<Item = Self> {
        let mut others = self.other.map(|(other, tolerance)| (other.items(), tolerance));
        self.value.items().map(move |value| {
            let other = others
                .as_mut()
                .map(|(items, tolerance)| (items.next().unwrap_or(Value::MISSING), *tolerance));
            Self { value, other }
        })
    }

    fn part(self, range: &std::ops::Range<usize>) -> Vec<Self> {
        self.items().skip(range.start).take(range.len()).collect()
    }
}

/// A drawing under its title.
pub struct Panel {
    pub title: String,
    pub lines: Vec<String>,
}

impl Panel {
    fn width(&self) -> usize {
        self.lines.iter().chain([&self.title]).map(|line| width(line)).max().unwrap_or(0)
    }
}

fn fit_in_a_row(panels: &[Panel]) -> bool {
    panels.iter().map(|panel| panel.width() + GAP).sum::<usize>() <= room() + GAP
}

/// Panels side by side where they fit, else one below the other.
pub fn arrange(panels: &[Panel]) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = panels;
    while !rest.is_empty() {
        let fits = |count: &usize| fit_in_a_row(&rest[..*count]);
        let row = rest.split_off(..(1..=rest.len()).rfind(fits).unwrap_or(1)).unwrap_or_default();
        let height = row.iter().map(|panel| panel.lines.len()).max().unwrap_or(0);
        let cell = |panel: &Panel, index: usize| match index.checked_sub(1) {
            None => paint(FAINT, clip(&panel.title, room())),
            Some(index) => panel.lines.get(index).cloned().unwrap_or_default(),
        };
        let cells = |index| row.iter().map(|panel| cell(panel, index)).collect();
        lines.push(String::new());
        lines.extend(spaced(&Vec::from_iter((0..=height).map(cells)), GAP));
    }
    lines
}

/// What a drawing says about the part that it leaves out.
pub fn note(text: &str) -> Vec<String> {
    wrap(text, room()).iter().map(|line| paint(FAINT, line)).collect()
}

pub fn marked(text: &str, is_marked: bool) -> String {
    if is_marked { paint(BAD, format!("[{text}]")) } else { text.to_owned() }
}

/// A value as a short label. A plain string needs no quotes.
fn label(value: Value<'_>) -> String {
    const MAX_COLUMNS: usize = 20;
    let plain =
        value.as_string().filter(|text| !text.is_empty() && !text.contains([' ', '[', ']']));
    clip(&escape(&clip(plain.as_deref().unwrap_or(value.text()), MAX_COLUMNS)), MAX_COLUMNS)
}

/// At most `size` indices below `total`, with `focus` in the middle where possible.
pub fn window(focus: usize, size: usize, total: usize) -> std::ops::Range<usize> {
    let start = focus.saturating_sub(size / 2).min(total.saturating_sub(size));
    start..total.min(start + size)
}
