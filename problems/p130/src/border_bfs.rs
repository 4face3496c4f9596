// Surrounded Regions, by a search from the border.
//
// Task: turn to `X` each region of `O`s that does not touch the border.
// https://leetcode.com/problems/surrounded-regions/
//
// Asking "is this region surrounded?" needs a search per region. The opposite
// question needs one: start from every `O` on the border, and mark all that
// they reach as safe. Any `O` still unmarked is captured.
//
// Time O(mn). Space O(mn) for the queue; the marks live in the board.
// Tested on the stored cases, and against `brute` on generated inputs.

#[cfg(feature = "local")]
harness::prelude!();

use std::collections::VecDeque;

const SAFE: char = 'S';

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let rows = board.len();
        let columns = board.first().map_or(0, Vec::len);

        let mut queue = VecDeque::new();
        for row in 0..rows {
            for column in 0..columns {
                let on_border = row == 0 || row == rows - 1 || column == 0 || column == columns - 1;
                if on_border && board[row][column] == 'O' {
                    board[row][column] = SAFE;
                    queue.push_back((row, column));
                }
            }
        }

        while let Some((row, column)) = queue.pop_front() {
            // A step off the top or the left wraps to `usize::MAX`, which fails the same bounds test.
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                if r < rows && c < columns && board[r][c] == 'O' {
                    board[r][c] = SAFE;
                    queue.push_back((r, c));
                }
            }
        }

        for cell in board.iter_mut().flatten() {
            *cell = if *cell == SAFE { 'O' } else { 'X' };
        }
    }
}
