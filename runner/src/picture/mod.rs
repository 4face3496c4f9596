//! Draws values in the terminal, from their types alone.
//!
//! A marked cell or node stands in `[brackets]`, so that a picture also reads without colour.

mod board;
mod calls;
mod case;
mod chain;
mod files;
mod text_grid;
mod tree;

use serde_json::Value;

use crate::terminal::{BAD, FAINT, clip, escape, pad, paint, width, wrap};
pub use files::draw;

const GAP: usize = 4;

/// A drawing under its title.
struct Panel {
    title: String,
    lines: Vec<String>,
}

impl Panel {
    fn width(&self) -> usize {
        self.lines.iter().chain([&self.title]).map(|line| width(line)).max().unwrap_or(0)
    }
}

fn fit_in_a_row(panels: &[Panel], columns: usize) -> bool {
    panels.iter().map(|panel| panel.width() + GAP).sum::<usize>() <= columns + GAP
}

/// Panels side by side where they fit, else one below the other.
fn arrange(panels: &[Panel], columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = panels;
    while !rest.is_empty() {
        let fits = |count: &usize| fit_in_a_row(&rest[..*count], columns);
        let row = rest.split_off(..(1..=rest.len()).rfind(fits).unwrap_or(1)).unwrap_or_default();
        let height = row.iter().map(|panel| panel.lines.len()).max().unwrap_or(0);
        lines.push(String::new());
        lines.extend((0..=height).map(|index| {
            let part = |panel: &Panel| {
                let text = match index.checked_sub(1) {
                    None => paint(FAINT, clip(&panel.title, columns)),
                    Some(index) => panel.lines.get(index).cloned().unwrap_or_default(),
                };
                pad(&text, panel.width() + GAP)
            };
            row.iter().map(part).collect::<String>().trim_end().to_owned()
        }));
    }
    lines
}

/// What a drawing says about the part that it leaves out.
fn note(text: &str, columns: usize) -> Vec<String> {
    wrap(text, columns).iter().map(|line| paint(FAINT, line)).collect()
}

fn marked(text: &str, is_marked: bool) -> String {
    if is_marked { paint(BAD, format!("[{text}]")) } else { text.to_owned() }
}

/// A value as a short label. A plain string needs no quotes.
fn label(value: &Value) -> String {
    const MAX_COLUMNS: usize = 20;
    let text = match value.as_str() {
        Some(text) if !text.is_empty() && !text.contains([' ', '[', ']']) => text.to_owned(),
        _ => value.to_string(),
    };
    clip(&escape(&text), MAX_COLUMNS)
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// At most `size` indices below `total`, with `focus` in the middle where possible.
fn window(focus: usize, size: usize, total: usize) -> std::ops::Range<usize> {
    let start = focus.saturating_sub(size / 2).min(total.saturating_sub(size));
    start..total.min(start + size)
}
