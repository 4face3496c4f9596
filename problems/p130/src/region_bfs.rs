// Surrounded Regions, one region at a time.
//
// Task: turn to `X` each region of `O`s that does not touch the border.
// https://leetcode.com/problems/surrounded-regions/
//
// This follows the statement word for word: collect a region of `O`s, note
// whether it touches the border, and capture it if it does not. The search must
// go on after it meets the border, or the rest of that region would later pass
// for a surrounded one.
//
// Time O(mn). Space O(mn) for the visited marks and the region.
// Tested on the stored cases, and against `brute` on generated inputs.

#[cfg(feature = "local")]
harness::prelude!();

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let columns = board.first().map_or(0, Vec::len);
        let mut visited = vec![vec![false; columns]; board.len()];

        for row in 0..board.len() {
            for column in 0..columns {
                if board[row][column] != 'O' || visited[row][column] {
                    continue;
                }
                let (region, touches_border) = collect_region(board, &mut visited, (row, column));
                if !touches_border {
                    for (r, c) in region {
                        board[r][c] = 'X';
                    }
                }
            }
        }
    }
}

fn collect_region(
    board: &[Vec<char>],
    visited: &mut [Vec<bool>],
    start: (usize, usize),
) -> (Vec<(usize, usize)>, bool) {
    visited[start.0][start.1] = true;
    let mut touches_border = false;

    // The region is its own queue: the cells from `next` on are still to expand.
    let mut region = vec![start];
    let mut next = 0;
    while let Some(&(row, column)) = region.get(next) {
        next += 1;
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
            match board.get(r).and_then(|cells| cells.get(c)) {
                None => touches_border = true,
                Some('O') if !visited[r][c] => {
                    visited[r][c] = true;
                    region.push((r, c));
                }
                Some(_) => {}
            }
        }
    }
    (region, touches_border)
}
