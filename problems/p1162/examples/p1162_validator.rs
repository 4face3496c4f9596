//! Accepts a grid whose 1s form one closed ring: exactly one region of 0s cannot reach the border.

use itertools::iproduct;
use proconio::input;

/// Fills the region of 0s at `start` with 1s, and says whether it reaches the border.
fn fill(grid: &mut [Vec<u8>], start: (usize, usize)) -> bool {
    let side = grid.len();
    let mut reaches_border = false;
    let mut stack = vec![start];
    while let Some((row, column)) = stack.pop() {
        if row >= side || column >= side {
            reaches_border = true;
        } else if grid[row][column] == 0 {
            grid[row][column] = 1;
            stack.extend([(row.wrapping_sub(1), column), (row + 1, column)]);
            stack.extend([(row, column.wrapping_sub(1)), (row, column + 1)]);
        }
    }
    reaches_border
}

fn main() {
    input! { n: usize }
    assert!((1..=30).contains(&n), "n is {n}, and must be from 1 to 30");
    input! { mut grid: [[u8; n]; n] }
    assert!(proconio::is_stdin_empty(), "the input goes on after the grid");
    assert!(grid.iter().flatten().all(|&cell| cell <= 1), "a cell is neither 0 nor 1");

    let mut rings = 0;
    for (row, column) in iproduct!(0..n, 0..n) {
        if grid[row][column] == 0 && !fill(&mut grid, (row, column)) {
            rings += 1;
        }
    }
    assert!(rings == 1, "the 1s form {rings} closed rings, and must form one");
}
