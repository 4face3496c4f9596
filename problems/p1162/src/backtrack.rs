// 填涂颜色 (fill the ring). Too slow on purpose (TLE).
//
// Task: in a grid of 0s and 1s, turn the 0s inside the ring of 1s into 2s.
// https://www.luogu.com.cn/problem/P1162
//
// The idea: from each 0, search for a way out of the grid, un-marking the path
// on the way back. Remember the cells that got out.
//
// Why it fails: inside the ring there is no way out, and since the marks come off
// again, the search tries every simple path before it gives up. The answers are
// right, and narrow rings are quick. Case `largest-hollow-ring` never ends.
//
// Time exponential in the area inside the ring. Space O(n²).
// Tested on the stored cases: some must give TLE, and the rest must pass.

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unknown,
    OnPath,
    GetsOut,
}

pub fn fill(grid: &mut [Vec<u8>]) {
    let n = grid.len();
    let mut marks = vec![vec![Mark::Unknown; n]; n];
    for row in 0..n {
        for column in 0..n {
            if grid[row][column] == 0 && !gets_out(grid, &mut marks, row, column) {
                grid[row][column] = 2;
            }
        }
    }
}

fn gets_out(grid: &[Vec<u8>], marks: &mut [Vec<Mark>], row: usize, column: usize) -> bool {
    if row >= grid.len() || column >= grid.len() {
        return true;
    }
    if grid[row][column] == 1 || marks[row][column] != Mark::Unknown {
        return marks[row][column] == Mark::GetsOut;
    }

    marks[row][column] = Mark::OnPath;
    let found = gets_out(grid, marks, row.wrapping_sub(1), column)
        || gets_out(grid, marks, row + 1, column)
        || gets_out(grid, marks, row, column.wrapping_sub(1))
        || gets_out(grid, marks, row, column + 1);
    marks[row][column] = if found { Mark::GetsOut } else { Mark::Unknown };
    found
}
