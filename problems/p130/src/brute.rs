// Surrounded Regions, by applying the definition until nothing changes.
//
// Task: turn to `X` each region of `O`s that does not touch the border.
// https://leetcode.com/problems/surrounded-regions/
//
// The oracle for `judge stress`: an `O` is safe if it is on the border or beside
// a safe one. Sweeping both ways only saves rounds.
//
// Time O((mn)²). Space O(mn).
// Tested on the stored cases.

#[cfg(feature = "local")]
harness::prelude!();

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board.first().map_or(0, Vec::len));
        let mut cells: Vec<_> = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))).collect();
        let mut result = vec![vec!['X'; columns]; rows];
        loop {
            let before = result.clone();
            for &(r, c) in &cells {
                let on_border = r == 0 || c == 0 || r + 1 == rows || c + 1 == columns;
                if on_border
                    || [result[r - 1][c], result[r + 1][c], result[r][c - 1], result[r][c + 1]]
                        .contains(&'O')
                {
                    result[r][c] = board[r][c];
                }
            }
            if result == before {
                break;
            }
            cells.reverse();
        }
        *board = result;
    }
}
