//! A grid that stays rectangular when it shrinks.

use notation::Write;

use super::shrink::{Candidates, Shrink, pieces, without};

/// Rows of equal length. It shrinks by whole rows and columns, and a square stays square.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub struct Grid<T>(pub Vec<Vec<T>>);

impl<T: Clone> Grid<T> {
    /// `cell` gets the row and the column.
    pub fn new(rows: usize, columns: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        Self((0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect())
    }

    /// A square of `wall`, with one corridor of `way` that winds inward from row 1, column 1.
    pub fn spiral(side: usize, wall: T, way: T) -> Self {
        let mut grid = Self::new(side, side, |_, _| wall.clone());
        let mut row = 1usize;
        let mut column = 0usize;
        let inner = side.saturating_sub(2);
        // After the first, the legs come in pairs, each pair two cells shorter.
        let pairs = (1..inner).rev().step_by(2).flat_map(|length| [length; 2]);
        let directions = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().cycle();
        for (length, (down, right)) in [inner].into_iter().chain(pairs).zip(directions) {
            for _ in 0..length {
                (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                grid.0[row][column] = way.clone();
            }
            if length < 2 {
                break;
            }
        }
        grid
    }
}

impl<T: Shrink> Shrink for Grid<T> {
    fn smaller(&self) -> Candidates<'_, Self> {
        let rows = self.0.len();
        let columns = self.0.first().map_or(0, Vec::len);
        let cuts: Candidates<'_, _> = if rows == columns {
            let alike = move |down: std::ops::Range<usize>| {
                let length = down.len();
                pieces(columns)
                    .filter(move |across| across.len() == length)
                    .map(move |across| (down.clone(), across))
            };
            Box::new(pieces(rows).flat_map(alike))
        } else {
            Box::new(
                pieces(rows)
                    .map(|down| (down, 0..0))
                    .chain(pieces(columns).map(|across| (0..0, across))),
            )
        };
        let cut = cuts.map(|(down, across)| {
            Self(without(&self.0, &down).iter().map(|row| without(row, &across)).collect())
        });

        // A cell only ever becomes the most common one, so no new kind of cell appears.
        let cells = || self.0.iter().flatten();
        let sample: Vec<&T> = cells().step_by(1 + rows * columns / 100).collect();
        let common =
            sample.iter().max_by_key(|cell| sample.iter().filter(|other| other == cell).count());
        let common = common.copied();
        let unusual = cells().enumerate().filter(move |(_, cell)| Some(*cell) != common);
        Box::new(cut.chain(unusual.filter_map(move |(index, _)| {
            let mut plainer = self.clone();
            plainer.0[index / columns][index % columns] = common?.clone();
            Some(plainer)
        })))
    }
}

impl<T: Write> Write for Grid<T> {
    fn write(&self, out: &mut String) {
        self.0.write(out);
    }
}
