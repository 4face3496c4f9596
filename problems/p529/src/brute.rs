// Minesweeper, by applying the rules until nothing changes.
//
// Task: show the Minesweeper board after one click.
// https://leetcode.com/problems/minesweeper/
//
// The oracle for `judge stress`: a hidden cell opens if it was clicked, or if it
// touches a cell that this click turned blank.
//
// Time O((mn)²). Space O(mn).
// Tested on the stored cases.

#[cfg(feature = "local")]
harness::prelude!();

impl Solution {
    pub fn update_board(board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let touching = |row: usize, column: usize| {
            let rows = row.saturating_sub(1)..(row + 2).min(board.len());
            let columns = column.saturating_sub(1)..(column + 2).min(board[0].len());
            rows.flat_map(move |r| columns.clone().map(move |c| (r, c)))
        };
        let mut result = board.clone();
        loop {
            let before = result.clone();
            for row in 0..board.len() {
                for column in 0..board[0].len() {
                    let opens = click == [row as i32, column as i32]
                        || touching(row, column)
                            .any(|(r, c)| board[r][c] == 'E' && result[r][c] == 'B');
                    let mines = touching(row, column).filter(|&(r, c)| board[r][c] == 'M').count();
                    result[row][column] = match board[row][column] {
                        'M' if opens => 'X',
                        'E' if opens => char::from(b"B12345678"[mines]),
                        unchanged => unchanged,
                    };
                }
            }
            if result == before {
                return result;
            }
        }
    }
}
