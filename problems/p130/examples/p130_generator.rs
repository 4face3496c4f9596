//! Boards whose longer side is the size.

use harness::generator::{Generator, Grid, Random};

fn cell(is_open: bool) -> char {
    if is_open { 'O' } else { 'X' }
}

fn noise(random: &mut Random, rows: usize, columns: usize, open: f64) -> Grid<char> {
    Grid::new(rows, columns, |_, _| cell(random.chance(open)))
}

/// One corridor that runs to and fro along every second line, with its way out at its start.
fn serpentine(side: usize, line: usize, along: usize) -> char {
    let is_inner = |index: usize| index > 0 && index + 1 < side;
    let turn = if line % 4 == 2 { side.saturating_sub(2) } else { 1 };
    cell(
        (line, along) == (1, 0)
            || (is_inner(line) && is_inner(along) && (line % 2 == 1 || along == turn)),
    )
}

fn main() {
    Generator::up_to(200)
        .shape("30% O", |random, side| noise(random, side, side, 0.3))
        .shape("60% O", |random, side| noise(random, side, side, 0.6))
        .shape("80% O", |random, side| noise(random, side, side, 0.8))
        .shape("all O", |random, side| noise(random, side, side, 1.0))
        .shape("oblong", |random, long| {
            let short = random.number(1..=long);
            let (rows, columns) = random.pick(&[(long, short), (short, long)]);
            noise(random, rows, columns, 0.55)
        })
        .shape("rings", |random, side| {
            Grid::new(side, side, |row, column| {
                let depth = row.min(column).min(side - 1 - row).min(side - 1 - column);
                cell(depth % 2 == 1 || random.chance(0.5 / side as f64))
            })
        })
        .shape("spiral", |_, side| {
            let mut board = Grid::spiral(side, 'X', 'O');
            board.0[1.min(side - 1)][0] = 'O';
            board
        })
        .shape("serpentine across", |_, side| Grid::new(side, side, |r, c| serpentine(side, r, c)))
        .shape("serpentine down", |_, side| Grid::new(side, side, |r, c| serpentine(side, c, r)))
        .run();
}
