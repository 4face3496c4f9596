//! Reading a board, beside serde_json's typed parser. Both start from the same bytes.
//!
//! `cargo bench -p notation`

use std::hint::black_box;
use std::time::Instant;

use notation::examples::Cases;
use notation::{Parser, Read, Write};

type Board = Vec<Vec<char>>;

fn with_notation(bytes: &[u8]) -> Board {
    let mut cases = Cases::new(Parser::new(str::from_utf8(bytes).unwrap()), &["board"]);
    cases.next_case();
    cases.argument(Board::read).unwrap()
}

fn with_serde_json(bytes: &[u8]) -> Board {
    serde_json::from_str(str::from_utf8(bytes).unwrap()).unwrap()
}

fn main() {
    const ROUNDS: usize = 15;
    for (side, separator) in [(1000, ","), (2000, ","), (4000, ","), (2000, ", ")] {
        let cell = |index: usize| if index.count_ones().is_multiple_of(2) { 'X' } else { 'O' };
        let board: Board =
            (0..side).map(|row| (row * side..).take(side).map(cell).collect()).collect();
        let mut text = String::new();
        board.write(&mut text);
        let text = text.replace(',', separator);

        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for (times, read) in times.iter_mut().zip([with_notation, with_serde_json]) {
                let start = Instant::now();
                let result = black_box(read(text.as_bytes()));
                times.push(start.elapsed().as_secs_f64() * 1000.0);
                assert!(result == board);
            }
        }
        let [ours, theirs] = times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[ROUNDS / 2]
        });
        let ratio = ours / theirs;
        println!(
            "{side}×{side}, {separator:?}: notation {ours:.1} ms, serde_json {theirs:.1} ms, {ratio:.2}x"
        );
    }
}
