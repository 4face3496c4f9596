//! A stdin input's names, graph and grid, from the lines of problem.toml's `layout`.
//!
//! The reader of whole layouts is too slow to build for `make test`. This follows a layout only
//! while each part is a plain line or a block of them, and the text has that shape.

use itertools::Itertools;
use notation::Value;

use super::graph::{Graph, Row, first_end, has_sure_ends};
use super::{arrange, cells, text_grid};
use crate::problem::Wording;

/// What stands between two `;` of a layout, with its lines of the input.
struct Part<'a> {
    layout: &'a str,
    /// Those of one line.
    names: Vec<&'a str>,
    /// The formula for the number of lines, if it is a block.
    count: Option<&'a str>,
    lines: Vec<&'a str>,
}

#[derive(Default)]
pub struct Input<'a> {
    parts: Vec<Part<'a>>,
    /// The words that have a name to themselves.
    values: Vec<(&'a str, &'a str)>,
}

fn numbers(line: &str) -> Option<Row> {
    line.split_whitespace().map(|word| word.parse().ok()).collect()
}

impl<'a> Input<'a> {
    pub fn read(layout: &'a str, text: &'a str) -> Self {
        let mut input = Self::default();
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        for part in layout.split(';') {
            let Some(part) = input.read_part(part.trim(), &mut lines) else { break };
            input.parts.push(part);
        }
        input
    }

    fn read_part(
        &mut self,
        layout: &'a str,
        text: &mut impl Iterator<Item = &'a str>,
    ) -> Option<Part<'a>> {
        let (line, count) = match (layout.strip_prefix('('), layout.split_once("][")) {
            (Some(block), _) => {
                let (line, count) = block.strip_suffix(']')?.split_once(")[")?;
                (line, Some(count))
            }
            (None, Some((rows, _))) => (layout, Some(rows.split_once('[')?.1)),
            (None, None) => (layout, None),
        };
        let name = |word: &'a str| word.split([':', '[']).next().unwrap_or(word);
        let names = Vec::from_iter(line.split_whitespace().map(name));
        let height = count.map_or(Some(1), |count| self.evaluate(count))?;
        let lines = Vec::from_iter(text.take(height.try_into().ok()?));
        // Each list in a line takes the place of one word.
        let length = |word: &str| match word.rsplit_once('[') {
            Some((_, length)) => self.evaluate(length.strip_suffix(']')?),
            None => Some(1),
        };
        let words: i64 = line.split_whitespace().map(length).sum::<Option<_>>()?;
        if lines.iter().any(|line| line.split_whitespace().count() as i64 != words) {
            return None;
        }
        if !layout.contains('[') {
            self.values.extend(names.iter().copied().zip(lines.first()?.split_whitespace()));
        }
        Some(Part { layout, names, count, lines })
    }

    /// A number, a name, or a name less a number.
    fn evaluate(&self, formula: &str) -> Option<i64> {
        let (name, less) = formula.split_once('-').unwrap_or((formula, "0"));
        let known = self.values.iter().find(|(known, _)| *known == name.trim());
        let value: u32 = known.map_or(name, |(_, value)| value).parse().ok()?;
        Some(i64::from(value) - i64::from(less.trim().parse::<u32>().ok()?))
    }

    /// The layout with its single values filled in. One value alone needs no name.
    pub fn names(&self) -> Option<String> {
        let named = |part: &Part<'_>| match part.lines[..] {
            [line] if !part.layout.contains('[') => {
                let values = part.names.iter().zip(line.split_whitespace());
                values.map(|(name, value)| format!("{name} = {value}")).join(", ")
            }
            _ => part.layout.to_owned(),
        };
        (self.values.len() > 1).then(|| self.parts.iter().map(named).join("; "))
    }

    pub fn graph(&self, page: &Wording) -> Option<Vec<String>> {
        let (size, _) = self.values.iter().find(|(name, _)| matches!(*name, "n" | "N" | "V"))?;
        let nodes = self.evaluate(size)?;
        let one_less = format!("{size}-1");
        let of_part = |part: &Part<'_>| {
            let rows: Vec<Row> = part.lines.iter().copied().map(numbers).collect::<Option<_>>()?;
            let graph = match (&part.names[..], part.count) {
                (["p" | "P" | "f" | "fa" | "parent"], _) if page.says(&["parent|父|親"]) => {
                    let first = page.first_index().node as i64;
                    let mut parents = rows.concat();
                    if parents.len() as i64 == nodes - 1 {
                        parents.insert(0, first - 1);
                    }
                    Graph::of_parents(&parents, first).filter(|_| parents.len() as i64 == nodes)?
                }
                (names, Some(count)) if !part.layout.contains("][") => {
                    let counts_edges =
                        matches!(count, "m" | "M" | "E") || count.replace(' ', "") == one_less;
                    let is_edge_list = match has_sure_ends(names) {
                        true => counts_edges || (count == *size && page.has_graph()),
                        false => counts_edges && page.has_graph(),
                    };
                    let first_end = first_end(names).filter(|_| is_edge_list)?;
                    Graph::of_edges(rows, first_end, Some(nodes), page)?
                }
                _ => return None,
            };
            Some(graph.panel(part.layout, None))
        };
        // Pairs after the first list are mostly queries.
        Some(arrange(&[self.parts.iter().find_map(of_part)??]))
    }

    /// For answers that have a cell on each line, perhaps after their number.
    pub fn cells(
        &self,
        expected: &str,
        actual: Option<&str>,
        has_one_answer: bool,
        page: &Wording,
    ) -> Option<Vec<String>> {
        let is_grid = |part: &&Part<'_>| part.count.is_some() && part.names.len() == 1;
        let part = self.parts.iter().find(is_grid)?;
        let grid = text_grid::find(&part.lines.join("\n"))?;
        let read = |text: &str| {
            let mut rows: Vec<Row> = text.trim_end().lines().map(numbers).collect::<Option<_>>()?;
            if rows.first().is_some_and(|first| *first == [rows.len() as i64 - 1]) {
                rows.remove(0);
            }
            Some(rows)
        };
        let actual = match actual {
            Some(text) => Some(read(text)?),
            None => None,
        };
        let grid = (part.names[0], Value::first_in(&grid));
        cells::draw(grid, &read(expected)?, actual.as_deref(), has_one_answer, page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::layout::unpainted;

    fn joined(lines: Vec<String>) -> String {
        unpainted(&lines[1..].join("|"))
    }

    #[test]
    fn edges_are_listed_and_other_pairs_are_not() {
        let graph = |layout, page| {
            Input::read(layout, "3 2\n1 2\n3 2\n").graph(&Wording::new(page, false)).map(joined)
        };
        let listed = graph("n m; (a b)[m]", "给定一个有向图。").unwrap();
        assert_eq!(listed, "(a b)[m], directed| 1 → 2| 2| 3 → 2");
        assert_eq!(graph("n m; (a b)[m]", "There are m ranges."), None);
        assert_eq!(graph("n q; (u v)[q]", "A graph."), None);
        assert_eq!(graph("n m; (u v w)[m]", "A graph."), None);
    }

    #[test]
    fn values_are_named_and_cells_are_marked_from_one() {
        let input = Input::read("h w; (s:str)[h]", "2 2\n#.\n.#\n");
        assert_eq!(input.names().unwrap(), "h = 2, w = 2; (s:str)[h]");
        let page = Wording::new("Print the coordinates of each wall.", false);
        let lines = input.cells("2\n1 1\n2 2\n", Some("2\n1 1\n2 1\n"), true, &page).unwrap();
        let picture = [
            "expected, on s    missing     extra",
            "    1 2               1 2         1 2",
            " 1 [#].            1  # .      1  # .",
            " 2  .[#]           2  .[#]     2 [.]#",
        ];
        assert_eq!(joined(lines), picture.join("|"));
    }
}
