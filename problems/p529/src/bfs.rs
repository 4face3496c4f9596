// Minesweeper, breadth first.
//
// Task: show the Minesweeper board after one click.
// https://leetcode.com/problems/minesweeper/
//
// A blank cell opens its neighbours, and a number stops the spread. Each cell is
// revealed as it is found, not when it leaves the queue: then it is no longer an
// `E`, and none of its other seven neighbours can queue it again.
//
// Time O(mn). Space O(mn) for the queue.
// Tested on the stored cases, and against `brute` on generated inputs.

#[cfg(feature = "local")]
harness::prelude!();

use std::collections::VecDeque;

impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let (row, column) = (click[0] as usize, click[1] as usize);
        if board[row][column] == 'M' {
            board[row][column] = 'X';
            return board;
        }

        board[row][column] = face(&board, row, column);
        let mut revealed = VecDeque::from([(row, column)]);
        while let Some((row, column)) = revealed.pop_front() {
            if board[row][column] != 'B' {
                continue;
            }
            for (r, c) in block(&board, row, column) {
                if board[r][c] == 'E' {
                    board[r][c] = face(&board, r, c);
                    revealed.push_back((r, c));
                }
            }
        }
        board
    }
}

/// What an empty cell shows once it is revealed.
fn face(board: &[Vec<char>], row: usize, column: usize) -> char {
    match block(board, row, column).filter(|&(r, c)| board[r][c] == 'M').count() {
        0 => 'B',
        mines => char::from(b'0' + mines as u8),
    }
}

/// The 3×3 block round a cell, cut to the board. The cell itself is in it, which
/// is harmless: it is no mine, and it is revealed before its block is opened.
fn block(
    board: &[Vec<char>],
    row: usize,
    column: usize,
) -> impl Iterator<Item = (usize, usize)> + use<> {
    let rows = row.saturating_sub(1)..board.len().min(row + 2);
    let columns = column.saturating_sub(1)..board[0].len().min(column + 2);
    rows.flat_map(move |r| columns.clone().map(move |c| (r, c)))
}
