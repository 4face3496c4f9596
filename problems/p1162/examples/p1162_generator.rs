//! Grids whose side is the size, with one closed ring of 1s.

use harness::generator::{Generator, Grid, Random};
use itertools::{Itertools, iproduct};

type Cell = (usize, usize);

fn beside((row, column): Cell, side: usize) -> impl Iterator<Item = Cell> {
    let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let steps = [(up, column), (row + 1, column), (row, left), (row, column + 1)];
    steps.into_iter().filter(move |&(r, c)| r < side && c < side)
}

/// The regions of 0s that do not reach the border.
fn enclosed_regions(grid: &Grid<u8>) -> Vec<Vec<Cell>> {
    let (side, mut seen) = (grid.0.len(), grid.0.clone());
    let mut regions = Vec::new();
    for start in iproduct!(0..side, 0..side) {
        let (mut region, mut stack) = (Vec::new(), vec![start]);
        while let Some((row, column)) = stack.pop() {
            if std::mem::replace(&mut seen[row][column], 1) == 0 {
                region.push((row, column));
                stack.extend(beside((row, column), side));
            }
        }
        if !region.is_empty() && region.iter().all(|&cell| beside(cell, side).count() == 4) {
            regions.push(region);
        }
    }
    regions
}

/// A ring round a random walk, among stray 1s of this density.
fn ring(random: &mut Random, side: usize, steps: usize, strays: f64) -> Grid<u8> {
    let mut grid = Grid::new(side, side, |_, _| u8::from(side < 3 || random.chance(strays)));
    if side >= 3 {
        let mut inside = vec![(random.number(1..=side - 2), random.number(1..=side - 2))];
        for _ in 0..steps {
            let next = random.pick(&beside(inside[inside.len() - 1], side).collect_vec());
            inside.extend((beside(next, side).count() == 4).then_some(next));
        }
        inside.iter().flat_map(|&cell| beside(cell, side)).for_each(|(r, c)| grid.0[r][c] = 1);
        inside.iter().for_each(|&(r, c)| grid.0[r][c] = 0);
        // The statement promises one inside, so any others become part of the wall.
        let others =
            enclosed_regions(&grid).into_iter().filter(|region| !region.contains(&inside[0]));
        others.flatten().for_each(|(r, c)| grid.0[r][c] = 1);
    }
    grid
}

fn main() {
    Generator::up_to(30)
        .shape("ring", |random, side| ring(random, side, side * side / 2, 0.0))
        .shape("sparse", |random, side| ring(random, side, side / 2, 0.2))
        .shape("dense", |random, side| ring(random, side, side / 2, 0.4))
        .shape("spiral", |_, side| Grid::spiral(side, 1, 0))
        .shape("hollow", |_, side| {
            Grid::new(side, side, |r, c| u8::from(beside((r, c), side).count() < 4))
        })
        .valid(|grid| enclosed_regions(grid).len() == 1)
        .run_with(|Grid(rows)| {
            format!("{}\n{}", rows.len(), rows.iter().map(|row| row.iter().join(" ")).join("\n"))
        });
}
