//! Finds the grid in an input, and how many nodes its graph has.

use std::collections::HashSet;

use itertools::Itertools;
use notation::{Signature, Type, Value};

use super::names::{self, Uses};

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub width: usize,
    pub cells: Vec<String>,
    /// It cannot be a list of edges.
    pub is_certain: bool,
}

#[derive(Clone, Default)]
pub struct Input {
    pub grid: Option<Grid>,
    /// It has a list of lists, or is plain text. Either may be a graph.
    pub may_be_graph: bool,
    pub node_count: Option<i64>,
    /// It has a node 0.
    pub counts_from_zero: bool,
    pub is_text: bool,
    /// The first two numbers of each row or line, the lower first. They may be edges.
    pub pairs: HashSet<[i64; 2]>,
}

impl Grid {
    fn new(rows: Vec<Vec<String>>, is_certain: bool) -> Option<Self> {
        let width = rows.first()?.len();
        let is_even = width > 0 && rows.iter().all(|row| row.len() == width);
        is_even.then(|| Self { width, cells: rows.concat(), is_certain })
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// A list of lists, or of strings.
    pub fn of_value(rows: Value<'_>) -> Option<Self> {
        let cell = |cell: Value<'_>| cell.as_string().unwrap_or_else(|| cell.text().into());
        let row = |row: Value<'_>| match row.as_string() {
            Some(text) => text.chars().map(String::from).collect(),
            None => row.items().map(cell).collect(),
        };
        Self::new(rows.items().map(row).collect(), false)
    }

    /// Lines that each have `width` words, or one word of `width` characters.
    pub fn of_lines(lines: &[&str], width: usize) -> Option<Self> {
        let row = |line: &&str| {
            let words = Vec::from_iter(line.split_whitespace().map(String::from));
            if words.len() == width {
                return Some(words);
            }
            let is_row = line.chars().count() == width && words.len() < 2;
            (is_row || (line.chars().count() == width && !line.contains(char::is_numeric)))
                .then(|| line.chars().map(String::from).collect())
        };
        let grid = Self::new(lines.iter().map(row).collect::<Option<_>>()?, false)?;
        let is_certain = width > 3 || lines[0].split_whitespace().count() < width;
        Some(Self { is_certain, ..grid })
    }
}

fn pair<'a>(words: impl Iterator<Item = &'a str>) -> Option<[i64; 2]> {
    let (a, b): (i64, i64) = words.map_while(|word| word.parse().ok()).next_tuple()?;
    Some([a.min(b), a.max(b)])
}

impl Input {
    /// `call` has one argument a line.
    pub fn of_call(signature: &Signature, call: &str, uses: &Uses) -> Self {
        let mut input = Self::default();
        let has_size = signature.inputs().iter().any(|it| names::is_size(&it.name));
        for (parameter, value) in signature.inputs().iter().zip(Value::lines(call)) {
            let Some(item) = parameter.kind.item() else {
                if input.node_count.is_none()
                    && (parameter.name == "n" || parameter.name.starts_with("num"))
                {
                    input.node_count = value.text().parse().ok();
                }
                continue;
            };
            if item.item().is_none() && *item != Type::Text {
                continue;
            }
            input.may_be_graph = true;
            let mut ends = value.items().flat_map(|edge| edge.items().take(2));
            input.counts_from_zero |= ends.any(|node| node.text() == "0");
            input.pairs.extend(value.items().filter_map(|it| pair(it.items().map(Value::text))));
            // Beside a size, short rows are edges or cells, unless the code reads them as a table.
            let may_be_narrow = !has_size || uses.tables.contains(&parameter.name);
            let is_certain = names::is_grid(&parameter.name) || item.item() == Some(&Type::Char);
            if let Some(grid) = Grid::of_value(value)
                && (is_certain
                    || ((grid.width > 3 || may_be_narrow) && !names::is_edge_list(&parameter.name)))
                && input.grid.as_ref().is_none_or(|known| {
                    (is_certain, grid.width > 3) > (known.is_certain, known.width > 3)
                        && !known.is_certain
                })
            {
                input.grid = Some(Grid { is_certain, ..grid });
            }
        }
        input
    }

    pub fn of_text(text: &str) -> Self {
        let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
        let first = text.split_whitespace().next();
        Self {
            grid: announced_grid(&lines).or_else(|| unannounced_grid(&lines)),
            may_be_graph: true,
            node_count: first.and_then(|word| word.parse().ok()),
            counts_from_zero: false,
            is_text: true,
            pairs: lines.iter().filter_map(|line| pair(line.split_whitespace())).collect(),
        }
    }
}

/// A grid whose height and width stand before it. Lines between them, such as a start, are skipped.
fn announced_grid(lines: &[&str]) -> Option<Grid> {
    const MAX_LINES_BEFORE: usize = 4;
    let mut found: Option<Grid> = None;
    for start in 1..lines.len().min(MAX_LINES_BEFORE + 1) {
        let words = lines[..start].iter().flat_map(|line| line.split_whitespace());
        let sizes = Vec::from_iter(words.filter_map(|word| word.parse::<usize>().ok()).take(3));
        for (&height, &width) in itertools::iproduct!(&sizes, &sizes) {
            if let Some(rows) = lines[start..].get(..height)
                && let Some(grid) = Grid::of_lines(rows, width)
                && found.as_ref().is_none_or(|known| grid.cells.len() > known.cells.len())
            {
                found = Some(grid);
            }
        }
    }
    found
}

/// The longest run of lines of one shape, if they are too wide for edges.
fn unannounced_grid(lines: &[&str]) -> Option<Grid> {
    let width = |line: &str| match line.split_whitespace().count() {
        1 => line.chars().count(),
        words => words,
    };
    let rows = lines.chunk_by(|a, b| width(a) == width(b)).max_by_key(|rows| rows.len())?;
    Grid::of_lines(rows, width(rows[0])).filter(|grid| grid.is_certain && rows.len() > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_found_among_other_lines() {
        let found = |text: &str| {
            let grid = Input::of_text(text).grid?;
            Some((grid.width, grid.cells.concat()))
        };
        assert_eq!(found("2 3\n1 1\n..#\n#..\n2 3\n"), Some((3, "..##..".into())));
        assert_eq!(found("3 2\n0 1\n1 1\n0 0\n"), Some((2, "011100".into())));
        assert_eq!(found("3 2\n011\n100\n"), Some((3, "011100".into())));
        assert_eq!(found("S..#\n#..G\n"), Some((4, "S..##..G".into())));
        assert_eq!(found("5 4\n1 2\n2 3\n3 4\n4 5\n"), None);
    }
}
