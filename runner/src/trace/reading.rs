//! Decides which of the values at a site are the place, from their names, their use and their range.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use notation::TreeIndex;

use super::Kind;
use super::hook::{Hook, Returns, Site};
use super::input::{Grid, Input};
use super::log::{State, Value, Values};
use super::names::{self, Uses};

/// So many states are enough to decide by.
const SAMPLE: usize = 5_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Grid,
    /// A grid that the input does not show, such as a chessboard.
    EmptyGrid,
    Tree(usize),
    Graph,
}

#[derive(Clone, Debug, PartialEq)]
enum Form<'a> {
    Pair([&'a str; 2]),
    /// `row * width + column`.
    Flat {
        label: &'a str,
        width: i64,
    },
    Single(&'a str),
    /// A tree's node by its value. The map gives its index.
    TreeValue(&'a str, HashMap<i64, usize>),
}

pub struct Reading<'a> {
    pub ground: Ground,
    form: Form<'a>,
    /// 1 if the code counts rows and columns from 1, as it does inside a frame.
    origin: i64,
}

/// One of the values at a site, over all of its states.
struct Column<'a> {
    label: &'a str,
    names: Vec<&'a str>,
    values: Vec<Value>,
    distinct: usize,
}

/// All that a reading is decided by.
pub struct Evidence<'a, 'log> {
    pub site: &'log Site,
    pub states: Vec<&'a State<'log>>,
    pub input: &'a Input,
    pub trees: &'a [&'a str],
    /// In the whole text.
    pub uses: &'a Uses,
}

fn value(values: &Values<'_>, label: &str) -> Option<Value> {
    values.iter().find(|(own, _)| *own == label).map(|(_, value)| *value)
}

fn number(values: &Values<'_>, label: &str) -> Option<i64> {
    if let Value::Number(number) = value(values, label)? { Some(number) } else { None }
}

impl Reading<'_> {
    /// A row and a column, which may be outside the grid. A node is column 0 of the row of its number.
    pub fn spot(&self, values: &Values<'_>) -> Option<[i64; 2]> {
        let spot = match &self.form {
            Form::Pair([row, column]) => [number(values, row)?, number(values, column)?],
            Form::Flat { label, width } => {
                number(values, label).map(|at| [at.div_euclid(*width), at.rem_euclid(*width)])?
            }
            Form::Single(label) => match value(values, label)? {
                Value::Number(node) => [node, 0],
                Value::Node { tree, index } if self.ground == Ground::Tree(tree) => {
                    [index as i64, 0]
                }
                Value::Node { .. } => return None,
            },
            Form::TreeValue(label, nodes) => [*nodes.get(&number(values, label)?)? as i64, 0],
        };
        Some(spot.map(|it| it.saturating_sub(self.origin)))
    }
}

impl Column<'_> {
    fn is(&self, test: impl Fn(&str) -> bool) -> bool {
        self.names.iter().any(|name| test(name))
    }

    fn axis(&self) -> Option<char> {
        self.names.iter().find_map(|name| names::axis(name))
    }

    fn numbers(&self) -> impl Iterator<Item = i64> {
        self.values.iter().filter_map(|it| if let Value::Number(n) = it { Some(*n) } else { None })
    }

    fn is_beside_place(&self) -> bool {
        self.names.first().is_some_and(|name| names::is_beside_place(name))
    }
}

impl<'log> Evidence<'_, 'log> {
    pub fn reading(&self) -> Option<Reading<'log>> {
        let (numbers, nodes): (Vec<_>, Vec<_>) =
            self.columns().into_iter().partition(|it| matches!(it.values[0], Value::Number(_)));
        let plain = |ground, form| Reading { ground, form, origin: 0 };
        if let Some(best) =
            nodes.iter().min_by_key(|it| (it.is_beside_place(), Reverse(it.distinct)))
            && let Value::Node { tree, .. } = best.values[0]
        {
            return Some(plain(Ground::Tree(tree), Form::Single(best.label)));
        }
        let node = self.node(&numbers);
        let has_neighbours = node.is_some_and(|it| self.has_neighbours(it));
        if let Some(grid) = &self.input.grid
            && (grid.is_certain || !has_neighbours)
        {
            let may_guess = grid.is_certain && !has_neighbours;
            let form = self.pair(&numbers, Some(grid), may_guess);
            if let Some(form) = form.or_else(|| self.flat(&numbers, grid)) {
                let reading = plain(Ground::Grid, form);
                if self.may_walk(&reading, grid) {
                    return Some(Reading { origin: self.origin(&reading, grid), ..reading });
                }
            }
        }
        if let Some(tree) = self.trees.first() {
            let tree = TreeIndex::new(notation::Value::first_in(tree));
            let index = |node: usize| Some((tree.value(node).text().parse().ok()?, node));
            let nodes: HashMap<i64, usize> = (0..tree.count()).filter_map(index).collect();
            let node = node?;
            let fits =
                nodes.len() == tree.count() && node.numbers().all(|it| nodes.contains_key(&it));
            return fits.then(|| plain(Ground::Tree(0), Form::TreeValue(node.label, nodes)));
        }
        if !has_neighbours && let Some(form) = self.pair(&numbers, None, false) {
            if self.works_out() {
                return None;
            }
            let reading = plain(Ground::EmptyGrid, form);
            let is_from_one = self.input.is_text
                && self.uses.counts_from_one
                && self.entered(&reading).iter().flatten().all(|&it| it > 0);
            return Some(Reading { origin: is_from_one.into(), ..reading });
        }
        Some(plain(Ground::Graph, Form::Single(node?.label)))
    }

    /// An argument with short rows may be a list of points. Then the search soon leaves it.
    fn may_walk(&self, reading: &Reading<'_>, grid: &Grid) -> bool {
        let is_near =
            |&[row, column]: &[i64; 2]| row <= grid.height() as i64 && column <= grid.width as i64;
        grid.is_certain
            || grid.width > 3
            || self.input.is_text
            || self.entered(reading).iter().all(is_near)
    }

    fn columns(&self) -> Vec<Column<'log>> {
        let mut columns: Vec<Column<'log>> = Vec::new();
        for &(label, value) in self.states.iter().take(SAMPLE).flat_map(|state| &state.values) {
            match columns.iter_mut().find(|column| column.label == label) {
                Some(column) => column.values.push(value),
                None => {
                    let names = self.site.names.of(label);
                    columns.push(Column { label, names, values: vec![value], distinct: 0 })
                }
            }
        }
        columns.iter_mut().for_each(|it| it.distinct = it.values.iter().unique().count());
        // A number that most calls lack is an item of a list that grows, such as the path so far.
        let most = columns.iter().map(|it| it.values.len()).max().unwrap_or(0);
        columns.retain(|it| it.values.len() == most || it.numbers().next().is_none());
        columns
    }

    fn has_neighbours(&self, column: &Column<'_>) -> bool {
        column.is(|name| self.site.uses.with_neighbours.contains(name))
    }

    /// In a function that works out a result, `memo[i]` makes no node, and `memo[i][j]` no board.
    fn works_out(&self) -> bool {
        let has_result = matches!(
            self.site.hook,
            Hook::Call { returns: Returns::Type(_) | Returns::OfClosure(_), .. }
        );
        has_result && self.site.name != "find"
    }

    fn node<'c>(&self, columns: &'c [Column<'log>]) -> Option<&'c Column<'log>> {
        let is_index = |it: &Column<'_>| it.is(|name| self.site.uses.indices.contains(name));
        let walks =
            (self.input.may_be_graph && !self.works_out()) || self.site.kind != Kind::Recursion;
        let is_candidate = |it: &&Column<'_>| {
            self.has_neighbours(it)
                || (!it.is_beside_place() && (it.is(names::is_node) || (walks && is_index(it))))
        };
        columns.iter().filter(is_candidate).min_by_key(|it| {
            let is_named = it.is(names::is_node);
            Reverse((it.distinct > 1, self.has_neighbours(it), is_index(it), is_named, it.distinct))
        })
    }

    /// Whether the code has `grid[row][column]`, by these names or by their letters.
    fn indexes(&self, row: &Column<'_>, column: &Column<'_>) -> bool {
        let is = |column: &Column<'_>, name: &str| {
            column.names.contains(&name)
                || column.axis().is_some_and(|it| names::axis(name) == Some(it))
        };
        let own = &self.site.uses.cells;
        let cells = if own.is_empty() { &self.uses.cells } else { own };
        cells.iter().any(|(first, second)| is(row, first) && is(column, second))
    }

    /// With `may_guess`, two numbers side by side need no names to be a row and a column.
    fn pair(
        &self,
        columns: &[Column<'log>],
        grid: Option<&Grid>,
        may_guess: bool,
    ) -> Option<Form<'log>> {
        let mut best = None;
        for [(i, row), (j, column)] in
            columns.iter().enumerate().array_combinations().flat_map(|[a, b]| [[a, b], [b, a]])
        {
            let named = match (row.axis(), column.axis()) {
                (Some('r'), Some('c')) | (Some('i'), Some('j')) => 7,
                (Some('x'), Some('y')) | (Some('y'), Some('x')) => 6,
                _ => 0,
            };
            let indexed = self.indexes(row, column);
            let is_beside = row.is_beside_place() || column.is_beside_place();
            let is_guess = may_guess && j == i + 1 && !is_beside;
            // `h` and `w` are sizes in some solutions, and coordinates in others.
            if named == 0 && !is_guess && !(indexed && (grid.is_some() || !is_beside)) {
                continue;
            }
            let spots = Vec::from_iter(row.numbers().zip(column.numbers()));
            let is_near = |(r, c): &&(i64, i64)| {
                grid.is_none_or(|grid| {
                    (-2..=grid.height() as i64 + 1).contains(r)
                        && (-2..=grid.width as i64 + 1).contains(c)
                })
            };
            let near = spots.iter().filter(is_near).count();
            if near * 2 < spots.len() {
                continue;
            }
            let varying = [row, column].iter().filter(|it| it.distinct > 1).count();
            let score = named
                + 4 * usize::from(indexed)
                + 2 * usize::from(j == i + 1)
                + usize::from(j + 1 == i)
                + 6 * varying
                + 3 * usize::from(!is_beside)
                + 8 * near / spots.len();
            let rank = (score, spots.iter().unique().count());
            if best.as_ref().is_none_or(|(known, _)| rank > *known) {
                best = Some((rank, Form::Pair([row.label, column.label])));
            }
        }
        best.map(|(_, form)| form)
    }

    fn flat(&self, columns: &[Column<'log>], grid: &Grid) -> Option<Form<'log>> {
        let height = grid.height() as i64;
        let width = grid.width as i64;
        let read = |column: &Column<'log>| {
            let divisor = column.names.iter().find_map(|name| self.site.uses.divided.get(*name));
            let fits = |width: i64, rows: i64| column.numbers().all(|at| at / width <= rows);
            // Without a division, steps of one row tell the width.
            let moves_by = |width: i64| {
                let all = column.numbers().collect::<std::collections::HashSet<_>>();
                let has_next = |at: i64, step: i64| all.contains(&at.saturating_add(step));
                let is_joined =
                    |&at: &i64| [-width, -1, 1, width].iter().any(|&it| has_next(at, it));
                all.iter().all(is_joined) && all.iter().any(|&at| has_next(at, width))
            };
            let width = match divisor {
                Some(&Some(literal)) if literal >= width && fits(literal, height + 1) => literal,
                Some(None) if column.numbers().all(|at| at <= height * width) => width,
                Some(None) if fits(width + 2, height + 1) => width + 2,
                None if grid.is_certain
                    && column.is(|name| self.site.uses.indices.contains(name))
                    && column.numbers().any(|at| at > height.max(width))
                    && fits(width, height)
                    && moves_by(width) =>
                {
                    width
                }
                _ => return None,
            };
            Some((column.distinct, Form::Flat { label: column.label, width }))
        };
        let forms = columns.iter().filter(|it| !it.is_beside_place()).filter_map(read);
        forms.min_by_key(|(distinct, _)| Reverse(*distinct)).map(|(_, form)| form)
    }

    /// The spots of the visits that no check turned back.
    pub fn entered(&self, reading: &Reading<'_>) -> Vec<[i64; 2]> {
        let has_checks = matches!(self.site.hook, Hook::Call { past_checks: Some(_), .. })
            && self.states.iter().any(|state| state.went_on > 0);
        let entered = self.states.iter().filter(|state| !has_checks || state.went_on > 0);
        entered.filter_map(|state| reading.spot(&state.values)).collect()
    }

    fn origin(&self, reading: &Reading<'_>, grid: &Grid) -> i64 {
        let height = grid.height() as i64;
        let width = grid.width as i64;
        let spots = self.entered(reading);
        let reaches =
            |beyond: i64| spots.iter().any(|&[r, c]| r == height + beyond || c == width + beyond);
        let lowest = spots.iter().flatten().copied().min().unwrap_or(0);
        // A search in a frame reaches both of its sides.
        if lowest <= 0 {
            return (lowest == 0 && reaches(1)).into();
        }
        if reaches(0) {
            return 1;
        }
        // It stayed inside. A search keeps to cells of one kind, such as the open ones.
        let most_alike = |origin: i64| {
            let cell = |&[r, c]: &[i64; 2]| {
                let at = (r - origin).checked_mul(width)?.checked_add(c - origin)?;
                grid.cells.get(at as usize)
            };
            spots.iter().unique().filter_map(cell).counts().into_values().max()
        };
        let may_be_one = self.input.is_text && self.uses.counts_from_one;
        (may_be_one && most_alike(1) >= most_alike(0)).into()
    }
}
