//! Structures for a grid. A search starts at the top left, and its goal is the far corner.

use notation::random::Random;

use super::scale::Scale;

#[derive(Clone, Copy, PartialEq)]
pub enum Grid {
    Open,
    /// Open, but the far corner cannot be reached.
    WalledCorner,
    /// The values rise with each step down or to the right.
    Slope,
    /// One long corridor, or with many values, one long rising path. So is a spiral.
    Snake,
    Spiral,
    Maze,
    /// The values within a row all differ.
    EqualRows,
}

/// With no more values than this, they stand for kinds of cell and not for amounts.
pub const KINDS_OF_CELL: i128 = 5;

impl Grid {
    /// The cells, row by row. Neither side may be 0.
    pub fn cells(
        self,
        [height, width]: [usize; 2],
        scale: &Scale,
        is_zero_open: bool,
        random: &mut Random,
    ) -> Vec<i64> {
        let (open, wall) = open_and_wall(scale, is_zero_open);
        let area = height * width;
        let mut cells = vec![open; area];
        let places = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
        match self {
            Self::Open => {}
            Self::WalledCorner if scale.is_text && scale.count > KINDS_OF_CELL => {
                cells[area - 1] = wall
            }
            Self::WalledCorner => {
                for (cell, (row, column)) in cells.iter_mut().zip(places) {
                    if (height - row).max(width - column) == 2 && row + column > 0 {
                        *cell = wall;
                    }
                }
            }
            Self::Slope => {
                for (cell, (row, column)) in cells.iter_mut().zip(places) {
                    *cell = scale.at(if area as i128 <= scale.count {
                        scale.rising(row * width + column, area)
                    } else {
                        scale.rising(row + column, height + width - 1)
                    });
                }
            }
            Self::Snake | Self::Spiral => {
                let is_corridor = scale.is_text || scale.count <= KINDS_OF_CELL;
                let gap = if is_corridor { 2 } else { 1 };
                let way = match self {
                    Self::Snake => snake(height, width, gap),
                    _ => spiral(height, width, gap),
                };
                cells.fill(wall);
                for (step, place) in way.into_iter().enumerate() {
                    cells[place] =
                        if is_corridor { open } else { scale.at(scale.rising(step, area)) };
                }
            }
            Self::Maze => {
                cells.fill(wall);
                maze(height, width, random).into_iter().for_each(|place| cells[place] = open);
            }
            Self::EqualRows => {
                let first = random.shuffled((0..width).map(|at| scale.at(scale.rising(at, width))));
                cells = first.repeat(height);
            }
        }
        cells
    }
}

fn open_and_wall(scale: &Scale, is_zero_open: bool) -> (i64, i64) {
    if scale.is_text
        && let Some(dot) = scale.rank_of('.' as i64)
    {
        let wall = scale.rank_of('#' as i64).unwrap_or(scale.beside(dot, 0));
        return (scale.at(dot), scale.at(wall));
    }
    let zero = if scale.is_text && scale.count <= KINDS_OF_CELL {
        scale.rank_of('0' as i64).unwrap_or(0)
    } else {
        scale.near(0)
    };
    let (zero, one) = (scale.at(zero), scale.at(scale.beside(zero, 0)));
    if is_zero_open { (zero, one) } else { (one, zero) }
}

/// The places along every `gap`th row, to the right and to the left by turns.
fn snake(height: usize, width: usize, gap: usize) -> Vec<usize> {
    let mut way = Vec::new();
    for row in 0..height {
        let column =
            |step: usize| if (row / gap).is_multiple_of(2) { step } else { width - 1 - step };
        let first = if row % gap == 0 { 0 } else { width - 1 };
        way.extend((first..width).map(|step| row * width + column(step)));
    }
    way
}

/// The places along a spiral whose rounds are `gap` apart.
fn spiral(height: usize, width: usize, gap: usize) -> Vec<usize> {
    let mut way = vec![0];
    let mut place = 0;
    for side in 0usize.. {
        let full = if side % 2 == 0 { width - 1 } else { height - 1 };
        let steps = full.saturating_sub(side.saturating_sub(1) / 2 * gap);
        if steps == 0 && side > 0 {
            break;
        }
        for _ in 0..steps {
            place = match side % 4 {
                0 => place + 1,
                1 => place + width,
                2 => place - 1,
                _ => place - width,
            };
            way.push(place);
        }
        // There is no room left for a wall between this side and the next.
        if steps < gap && side > 0 {
            break;
        }
    }
    way
}

/// The open places of a maze in which all are joined, dug by a random depth-first search.
fn maze(height: usize, width: usize, random: &mut Random) -> Vec<usize> {
    let mut is_dug = vec![false; height * width];
    let mut open = vec![0];
    let mut stack = vec![(0usize, 0usize)];
    is_dug[0] = true;
    while let Some(&(row, column)) = stack.last() {
        let mut around = [
            (row + 2, column),
            (row, column + 2),
            (row.wrapping_sub(2), column),
            (row, column.wrapping_sub(2)),
        ];
        around.rotate_left(random.number(0..=3));
        let is_new = |&(y, x): &(usize, usize)| y < height && x < width && !is_dug[y * width + x];
        let Some((y, x)) = around.into_iter().find(is_new) else {
            stack.pop();
            continue;
        };
        is_dug[y * width + x] = true;
        open.extend([row.midpoint(y) * width + column.midpoint(x), y * width + x]);
        stack.push((y, x));
    }
    // Where a side is even, the far corner is beside the last room.
    open.extend([(height - 1) / 2 * 2 * width + width - 1, height * width - 1]);
    open
}
