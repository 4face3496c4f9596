// 填涂颜色 (fill the ring), by applying the definition until nothing changes.
//
// Task: in a grid of 0s and 1s, turn the 0s inside the ring of 1s into 2s.
// https://www.luogu.com.cn/problem/P1162
//
// The oracle for `judge stress`: paint every 0, then take the paint off any cell
// that is on the border or beside a 0.
//
// Time O(n⁴). Space O(n²).
// Tested on the stored cases.

pub fn fill(grid: &mut [Vec<u8>]) {
    let n = grid.len();
    grid.iter_mut().flatten().filter(|cell| **cell == 0).for_each(|cell| *cell = 2);
    loop {
        let before = grid.to_vec();
        for r in 0..n {
            for c in 0..n {
                let is_outside = [r, c].contains(&0)
                    || [r, c].contains(&(n - 1))
                    || [grid[r - 1][c], grid[r + 1][c], grid[r][c - 1], grid[r][c + 1]]
                        .contains(&0);
                if grid[r][c] == 2 && is_outside {
                    grid[r][c] = 0;
                }
            }
        }
        if grid == before {
            return;
        }
    }
}
