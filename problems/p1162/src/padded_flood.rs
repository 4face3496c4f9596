// 填涂颜色 (fill the ring), by flooding the outside.
//
// Task: in a grid of 0s and 1s, turn the 0s inside the ring of 1s into 2s.
// https://www.luogu.com.cn/problem/P1162
//
// The inside is hard to find, but the outside is not. Where the ring touches
// the border it cuts the outside into pieces; a frame of 0s round the grid joins
// them again, so one flood from a corner of the frame reaches them all. Every 0
// that stays dry is inside.
//
// Time O(n²). Space O(n²).
// Tested on the stored cases, and against `brute` on generated inputs.

pub fn fill(grid: &mut [Vec<u8>]) {
    let n = grid.len();
    let side = n + 2;

    // Cell (row, column) of the grid is (row + 1, column + 1) in the frame.
    let mut dry = vec![vec![true; side]; side];
    for row in 0..n {
        for column in 0..n {
            dry[row + 1][column + 1] = grid[row][column] == 0;
        }
    }

    dry[0][0] = false;
    let mut stack: Vec<(usize, usize)> = vec![(0, 0)];
    while let Some((row, column)) = stack.pop() {
        // A step off the top or the left wraps to `usize::MAX`, which fails the same bounds test.
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
            if r < side && c < side && dry[r][c] {
                dry[r][c] = false;
                stack.push((r, c));
            }
        }
    }

    for row in 0..n {
        for column in 0..n {
            if dry[row + 1][column + 1] {
                grid[row][column] = 2;
            }
        }
    }
}
