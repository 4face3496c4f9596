//! One screen of the player. Each state of a place has a sign, so that it reads without colour.

use std::collections::HashSet;

use anstyle::{AnsiColor, Style};
use exec::Size;
use messages::{Message, message, say};

use super::Player;
use crate::text::escape;
use crate::trace::{Figure, Kind, Place};
use crate::view::calls::describe;
use crate::view::layout::{FAINT, GOOD, NOTABLE, STRONG, clip, paint, unpainted, width};
use crate::view::places::{self, Label, Window};

const ON_PATH: (char, Style) = ('*', GOOD.bold());
const WAITING: (char, Style) = ('?', NOTABLE.bold());
const VISITED: (char, Style) = ('~', AnsiColor::Cyan.on_default());
const UNSEEN: (char, Style) = (' ', Style::new());

/// The first that fits is shown.
const HELP: [Message; 3] =
    [message!(trace.all_keys), message!(trace.short_keys), message!(trace.fewest_keys)];
/// On a low screen, the lines round the picture give way until it has this many.
const LEAST_PICTURE_ROWS: usize = 3;

impl Player<'_> {
    /// At most `size.rows` lines, none wider than the screen.
    pub fn frame(&self, size: Size) -> Vec<String> {
        let Size { columns, rows } = size;
        if self.trace.visits.is_placeless {
            return self.placeless_frame(size);
        }
        let path = self.path();
        let source = &self.trace.lines[self.step().line];
        // Each has its rank: the highest gives way first.
        let above = [(7, paint(STRONG, escape(self.title))), (0, self.progress()), (9, "".into())];
        let below = [
            (8, String::new()),
            (2, self.values_line(columns)),
            (4, self.places_line(&path, columns)),
            (5, paint(FAINT, end_of(&escape(&source.location), columns))),
            (3, format!("  {}", escape(source.text.trim()))),
            (6, self.legend()),
            (1, paint(FAINT, help(columns))),
        ];
        let kept = rows.saturating_sub(LEAST_PICTURE_ROWS).min(above.len() + below.len());
        let keep = |(rank, line): (usize, String)| (rank < kept).then_some(line);

        let mut lines = Vec::from_iter(above.into_iter().filter_map(keep));
        lines.extend(self.picture(&path, rows - kept));
        lines.extend(below.into_iter().filter_map(keep));
        let fit = |line: String| {
            if width(&line) <= columns { line } else { clip(&unpainted(&line), columns) }
        };
        lines.into_iter().map(fit).collect()
    }

    /// The open calls down to the present one, or the items that were taken last.
    fn placeless_frame(&self, Size { columns, rows }: Size) -> Vec<String> {
        let visits = &self.trace.visits;
        let is_recursion = self.trace.search().kind == Kind::Recursion;
        let mut depth = usize::MAX;
        let earlier = visits.first.iter().take(self.at + 1).rev().filter(|visit| {
            let is_caller = visit.depth < depth;
            depth = depth.min(visit.depth);
            is_caller || !is_recursion
        });
        let shown = Vec::from_iter(earlier.take(rows.saturating_sub(5).max(1)));
        let progress = self.position(visits.first.len(), visits.has_more);
        let mut lines = vec![
            paint(STRONG, clip(&escape(self.title), columns)),
            clip(&progress, columns),
            String::new(),
        ];
        for (index, visit) in shown.iter().enumerate().rev() {
            let (sign, style) = if index == 0 { ('>', STRONG) } else { (' ', Style::new()) };
            let depth = if is_recursion { format!("{:>3} ", visit.depth) } else { String::new() };
            let text = describe(self.trace, visit, columns.saturating_sub(depth.len() + 2));
            lines.push(paint(style, clip(&format!("{sign} {depth}{text}"), columns)));
        }
        lines.extend([String::new(), paint(FAINT, clip(help(columns), columns))]);
        lines.truncate(rows);
        lines
    }

    fn values_line(&self, columns: usize) -> String {
        let visits = &self.trace.visits.first;
        let found = visits.binary_search_by_key(&self.step().visit, |visit| visit.id);
        found.map(|index| describe(self.trace, &visits[index], columns)).unwrap_or_default()
    }

    fn position(&self, kept: usize, has_more: bool) -> String {
        let number = self.at + 1;
        match has_more {
            true => say!(trace.visit_of_first, number, kept),
            false => say!(trace.visit_of_all, number, kept),
        }
    }

    fn progress(&self) -> String {
        let kept = self.trace.steps.len();
        let position = self.position(kept, self.trace.search().visits > kept);
        let place = self.name(self.step().place);
        match self.visits_so_far(self.step().place) {
            1 => say!(trace.first_visit, position, place),
            times => say!(trace.later_visit, position, place, times),
        }
    }

    fn name(&self, place: Place) -> String {
        match self.trace.figure {
            Figure::Grid { width, .. } => places::cell(place, width, self.trace.offset),
            _ => self.contents[place].clone(),
        }
    }

    /// A long path keeps its end, and a long queue its start.
    fn places_line(&self, path: &[Place], columns: usize) -> String {
        let names = |places: &[Place], separator: &str| {
            Vec::from_iter(places.iter().map(|&place| self.name(place))).join(separator)
        };
        let waiting = &self.step().waiting;
        match self.trace.search().kind {
            Kind::Recursion => {
                let head = say!(trace.path, length = path.len());
                let end = names(&path[path.len().saturating_sub(columns)..], " > ");
                format!("{head}{}", end_of(&end, columns.saturating_sub(width(&head))))
            }
            Kind::Printed => String::new(),
            _ if waiting.is_empty() => say!(trace.none_waiting),
            _ => say!(trace.waiting, places = names(&waiting[..waiting.len().min(columns)], " ")),
        }
    }

    fn legend(&self) -> String {
        let entry =
            |(sign, style): (char, Style), meaning| format!("{} {meaning}", paint(style, sign));
        let own = match self.trace.search().kind {
            Kind::Recursion => Some(entry(ON_PATH, say!(trace.is_on_path))),
            Kind::Queue | Kind::Levels => Some(entry(WAITING, say!(trace.is_waiting))),
            Kind::Printed => None,
        };
        let entries = [Some(say!(trace.is_now)), own, Some(entry(VISITED, say!(trace.is_visited)))];
        Vec::from_iter(entries.into_iter().flatten()).join("  ")
    }

    fn picture(&self, path: &[Place], rows: usize) -> Vec<String> {
        let figure = &self.trace.figure;
        let step = self.step();
        let on_path: HashSet<&Place> = path.iter().collect();
        let waiting: HashSet<&Place> = step.waiting.iter().collect();
        let label = |place: Place| {
            let content = match (figure, self.contents[place].as_str()) {
                // The node's number stands above its label.
                (Figure::Graph { .. }, _) | (_, "") => ".",
                (_, content) => content,
            };
            let (sign, style) = if place == step.place {
                return Label { is_marked: true, ..Label::new(content, STRONG) };
            } else if on_path.contains(&place) {
                ON_PATH
            } else if waiting.contains(&place) {
                WAITING
            } else if self.visits_so_far(place) > 0 {
                VISITED
            } else {
                UNSEEN
            };
            // A node keeps the width that it has in brackets, or the rest of the tree would move.
            let gap = if matches!(figure, Figure::Tree { .. }) { " " } else { "" };
            Label::new(format!("{sign}{content}{gap}"), style)
        };
        let cell_width = 1 + self.content_width;
        let draw = |max_rows| {
            let first = self.trace.offset;
            let part =
                Window { focus: step.place, max_rows, max_columns: usize::MAX, cell_width, first };
            places::draw(figure, part, &label)
        };
        let mut lines = draw(rows);
        if lines.len() > rows {
            // Leave room for the note on what is left out.
            lines = draw(rows.saturating_sub(lines.len() - rows).max(1));
        }
        // A tree takes the rows that it needs.
        let focus = lines.iter().position(|line| unpainted(line).contains('[')).unwrap_or(0);
        let start = focus.saturating_sub(rows / 2).min(lines.len().saturating_sub(rows));
        lines.into_iter().skip(start).take(rows).collect()
    }
}

fn help(columns: usize) -> &'static str {
    HELP.into_iter().find(|help| width(help.text()) <= columns).unwrap_or(HELP[2]).text()
}

/// Cuts unpainted text to `columns` from its start, and marks the cut.
fn end_of(text: &str, columns: usize) -> String {
    let reversed = |text: &str| String::from_iter(text.chars().rev());
    reversed(&clip(&reversed(text), columns))
}
