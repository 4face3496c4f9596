//! Folds a triangle, whose rows grow from one item or shrink to one.

use spec::format::ROW;
use spec::{Expr, Field, Length, Op};

use super::fold::index;
use super::pieces::{Gap, Piece};
use super::symbol::Symbol;
use crate::stdin::draft::word;

/// The block with its first triangle as a group. `None` if it has none.
pub fn with_triangle(mut pieces: Vec<Piece>) -> Option<Vec<Piece>> {
    let (start, length, group) = (0..pieces.len()).find_map(|start| {
        let (group, length) = triangle(&pieces[start..])?;
        Some((start, length, group))
    })?;
    pieces.splice(start..start + length, [Piece { gap: Gap::Line, field: Some(group) }]);
    Some(pieces)
}

/// The triangle at the start, and how many pieces it has.
fn triangle(pieces: &[Piece]) -> Option<(Field, usize)> {
    let first = pieces[0].symbol().filter(|_| pieces[0].gap == Gap::Line)?;
    let is_cell = |symbol: Symbol| symbol.stem == first.stem && symbol.indices.len() == 2;
    let belongs = |piece: &&Piece| piece.is_dots() || piece.symbol().is_some_and(is_cell);
    let own = &pieces[..pieces.iter().take_while(belongs).count()];
    let last = own.last()?.symbol()?;
    let rows = Expr::count_between(index(&first.indices[0])?, index(&last.indices[0])?);
    let row = Expr::named(ROW);
    let width = match (own.get(1)?.gap, own.last()?.gap) {
        (Gap::Line, Gap::Space) => row,
        (Gap::Space, Gap::Line) => {
            let end = Expr::binary(Op::Add, rows.clone(), Expr::at(1)).simplified();
            Expr::binary(Op::Subtract, end, row)
        }
        _ => return None,
    };
    let line = Field::list(Field::Tuple(vec![word(&first.stem)]), Length::Formula(width));
    let group = Field::list(Field::Tuple(vec![Field::LineBreak, line]), Length::Formula(rows));
    Some((group, own.len()))
}
