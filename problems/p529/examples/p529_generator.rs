//! Games on a board whose longer side is the size.
//!
//! The value is the game, not what the player sees of it: where the mines are, and where the clicks
//! fell. Any part of a game is a game, so shrinking never leaves a wrong number on the board.

use harness::generator::{Generator, Grid, Random};

type Cell = (usize, usize);

const MINE: u8 = 1;
const CLICKED_EARLIER: u8 = 2;
const CLICKED_NOW: u8 = 4;

fn game(random: &mut Random, rows: usize, columns: usize, mines: f64, clicks: f64) -> Grid<u8> {
    let mut game = Grid::new(rows, columns, |_, _| match random.chance(mines) {
        true => MINE,
        false if random.chance(clicks) => CLICKED_EARLIER,
        false => 0,
    });
    game.0[random.number(0..=rows - 1)][random.number(0..=columns - 1)] |= CLICKED_NOW;
    game
}

fn cells_with(game: &Grid<u8>, flag: u8) -> Vec<Cell> {
    let cells = (0..game.0.len()).flat_map(|r| (0..game.0[0].len()).map(move |c| (r, c)));
    cells.filter(|&(r, c)| game.0[r][c] & flag != 0).collect()
}

fn around(game: &Grid<u8>, (row, column): Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
    let near = |at: usize, end: usize| at.saturating_sub(1)..end.min(at + 2);
    let columns = near(column, game.0[0].len());
    near(row, game.0.len()).flat_map(move |r| columns.clone().map(move |c| (r, c)))
}

/// What the player sees after the earlier clicks.
fn board(game: &Grid<u8>) -> Vec<Vec<char>> {
    let (rows, columns) = (game.0.len(), game.0[0].len());
    let mut board =
        Grid::new(rows, columns, |r, c| if game.0[r][c] & MINE != 0 { 'M' } else { 'E' }).0;
    let mut to_open = cells_with(game, CLICKED_EARLIER);
    while let Some((row, column)) = to_open.pop() {
        if board[row][column] == 'E' {
            let around = around(game, (row, column));
            let mines = around.clone().filter(|&(r, c)| board[r][c] == 'M').count();
            board[row][column] = char::from(b"B12345678"[mines]);
            to_open.extend(around.filter(|_| mines == 0));
        }
    }
    board
}

fn main() {
    Generator::up_to(50)
        .shape("no mines", |random, side| game(random, side, side, 0.0, 0.0))
        .shape("sparse", |random, side| {
            // As in the real game, the first click opens an area.
            let mut game = game(random, side, side, 0.03, 0.0);
            around(&game, cells_with(&game, CLICKED_NOW)[0])
                .for_each(|(r, c)| game.0[r][c] &= !MINE);
            game
        })
        .shape("dense", |random, side| game(random, side, side, 0.5, 0.0))
        .shape("mid-game", |random, side| game(random, side, side, 0.15, 0.05))
        .shape("oblong", |random, long| {
            let short = random.number(1..=long);
            let (rows, columns) = random.pick(&[(long, short), (short, long)]);
            game(random, rows, columns, 0.1, 0.05)
        })
        .valid(|game| match cells_with(game, CLICKED_NOW)[..] {
            [(row, column)] => matches!(board(game)[row][column], 'M' | 'E'),
            _ => false,
        })
        .run_with(|game| {
            let (row, column) = cells_with(game, CLICKED_NOW)[0];
            let board = format!("{:?}", board(game)).replace('\'', "\"").replace(' ', "");
            format!("{board}\n[{row},{column}]")
        });
}
