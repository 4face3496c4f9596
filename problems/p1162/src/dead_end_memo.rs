// 填涂颜色 (fill the ring). Wrong on purpose (WA).
//
// Task: in a grid of 0s and 1s, turn the 0s inside the ring of 1s into 2s.
// https://www.luogu.com.cn/problem/P1162
//
// The idea: search for a way out as `backtrack` does, and make it fast by also
// remembering the cells that found none.
//
// Why it fails: a cell may find no way out only because the path that led to it
// is in the way. That is a fact about the path, not about the cell, so it must
// not be remembered. It passes `sample-1`, and paints outside cells in
// `sample-2` and `blocked-by-own-path`.
//
// Time O(n²). Space O(n²).
// Tested on the stored cases: some must give WA, and the rest must pass.

pub fn fill(grid: &mut [Vec<u8>]) {
    let n = grid.len();
    let mut memo = vec![vec![None; n]; n];
    for row in 0..n {
        for column in 0..n {
            if grid[row][column] == 0 && !gets_out(grid, &mut memo, row, column) {
                grid[row][column] = 2;
            }
        }
    }
}

fn gets_out(grid: &[Vec<u8>], memo: &mut [Vec<Option<bool>>], row: usize, column: usize) -> bool {
    if row >= grid.len() || column >= grid.len() {
        return true;
    }
    if grid[row][column] == 1 {
        return false;
    }
    if let Some(known) = memo[row][column] {
        return known;
    }

    // While the cell is on the path, it is no way out for the cells after it.
    memo[row][column] = Some(false);
    let steps = [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ];
    let found = steps.into_iter().any(|(r, c)| gets_out(grid, memo, r, c));
    memo[row][column] = Some(found);
    found
}
