// Minesweeper, depth first.
//
// Task: show the Minesweeper board after one click.
// https://leetcode.com/problems/minesweeper/
//
// The rules of the game are already recursive: a cell with no mine beside it
// turns blank and reveals its neighbours. The board doubles as the visited set,
// since a revealed cell is no longer an `E`.
//
// Time O(mn). Space O(mn) for the recursion: at most 2,500 calls on the judge.
// Tested on the stored cases, and against `brute` on generated inputs.

#[cfg(feature = "local")]
harness::prelude!();

impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let (row, column) = (click[0] as usize, click[1] as usize);
        match board[row][column] {
            'M' => board[row][column] = 'X',
            _ => reveal(&mut board, row, column),
        }
        board
    }
}

fn reveal(board: &mut [Vec<char>], row: usize, column: usize) {
    let mines = block(board, row, column).filter(|&(r, c)| board[r][c] == 'M').count();
    if mines > 0 {
        board[row][column] = char::from(b'0' + mines as u8);
        return;
    }

    board[row][column] = 'B';
    for (r, c) in block(board, row, column) {
        if board[r][c] == 'E' {
            reveal(board, r, c);
        }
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
