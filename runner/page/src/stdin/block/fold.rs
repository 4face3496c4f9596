//! Turns `A_1 A_2 … A_N` and its like into groups such as `(A)[N]`, the innermost first.
//!
//! A browser's copy loses some line breaks, so the samples settle them later. They cannot if a group
//! has only one round, so a group whose rounds have a line each starts with a line break.

use spec::format::ROW;
use spec::formula::{self, Names};
use spec::{Expr, Field, Length, Op};

use super::pieces::{Gap, Piece, Symbol, symbols};
use crate::stdin::layout::word;

/// Of one round of a group.
const MAX_PIECES: usize = 12;

/// `A_1 A_2 A_3` has no dots, and becomes a group only if `is_list` says so of its name.
/// `None` if some dots stand for nothing that a layout can say.
pub fn fold(mut pieces: Vec<Piece>, is_list: &dyn Fn(&str) -> bool) -> Option<Vec<Field>> {
    loop {
        let before = pieces.len();
        let mut start = 0;
        while start < pieces.len() {
            let run = (1..=MAX_PIECES).find_map(|width| run(&pieces[start..], width, is_list));
            if let Some((group, length)) = run {
                let gap = pieces[start].gap;
                pieces.splice(start..start + length, [Piece { gap, field: Some(group) }]);
            }
            start += 1;
        }
        if pieces.len() == before {
            return fields(&pieces);
        }
    }
}

/// `None` if there are dots.
fn fields(pieces: &[Piece]) -> Option<Vec<Field>> {
    pieces.iter().map(|piece| piece.field.clone()).collect()
}

/// A short block may leave out the row after its `⋮`. If it has one lone number for each such
/// place, these are the counts in their order, and this writes the last rows out.
pub fn with_last_rows(mut pieces: Vec<Piece>) -> Option<Vec<Piece>> {
    let is_vertical = |piece: &Piece| piece.is_dots() && piece.gap == Gap::Line;
    let places: Vec<usize> = (0..pieces.len()).filter(|&at| is_vertical(&pieces[at])).collect();
    let lone = pieces.iter().filter_map(Piece::symbol).filter(|symbol| symbol.indices.is_empty());
    let counts: Vec<String> = lone.map(|symbol| symbol.stem).collect();
    if counts.len() != places.len() {
        return None;
    }
    for (at, count) in places.into_iter().zip(counts).rev() {
        let start = pieces[..at].iter().rposition(|piece| piece.gap == Gap::Line)?;
        let first = fold(pieces[start..at].to_vec(), &|_| false)?;
        let mut last = first.clone();
        for field in &mut last {
            field.rename(&|name| {
                let mut symbol = Symbol::of(name);
                if let Some(index) = symbol.indices.first_mut().filter(|index| *index == "1") {
                    index.clone_from(&count);
                }
                symbol.to_string()
            });
        }
        let rows = [row(first), vec![pieces[at].clone()], row(last)].concat();
        pieces.splice(start..=at, rows);
    }
    Some(pieces)
}

fn row(fields: Vec<Field>) -> Vec<Piece> {
    let gaps = [Gap::Line].into_iter().chain(std::iter::repeat(Gap::Space));
    gaps.zip(fields).map(|(gap, field)| Piece { gap, field: Some(field) }).collect()
}

/// How a later round differs from the first.
struct Step {
    /// Either round, without the index that changes.
    body: Vec<Field>,
    /// Which index that is, in each symbol that has it.
    places: Vec<usize>,
    from: String,
    to: String,
}

/// The group at the start whose rounds have `width` pieces, and how many pieces it replaces.
fn run(pieces: &[Piece], width: usize, is_list: &dyn Fn(&str) -> bool) -> Option<(Field, usize)> {
    let first = fields(pieces.get(..width)?)?;
    let mut end = width;
    let mut has_dots = false;
    let mut last: Option<Step> = None;
    let mut gap = Gap::Space;
    loop {
        let dots = pieces[end..].iter().take_while(|piece| piece.is_dots()).count();
        let Some(round) = pieces.get(end + dots..end + dots + width) else { break };
        let Some(step) = fields(round).and_then(|round| step(&first, &round)) else { break };
        if last.as_ref().is_some_and(|last| last.places != step.places) {
            break;
        }
        // `A_{N-1} A_N` goes on, but `A_1 … A_N A_0` does not.
        let previous = last.as_ref().map_or(&step.from, |last| &last.to);
        if dots == 0 && !follows(previous, &step.to) {
            break;
        }
        if dots > 0 {
            gap = if pieces[end].gap == Gap::Line { Gap::Line } else { Gap::Space };
            has_dots = true;
        } else if !has_dots {
            gap = round[0].gap;
        }
        end += dots + width;
        last = Some(step);
    }
    let Step { mut body, from, to, .. } = last?;
    if !has_dots && gap != Gap::Nothing && !is_list(&symbols(&body[0]).first()?.stem) {
        return None;
    }
    if gap == Gap::Line {
        body.insert(0, Field::LineBreak);
    }
    let count = Expr::count_between(index(&from)?, index(&to)?);
    let mut group = Field::list(Field::Tuple(body), Length::Formula(count));
    group.rename(&|name| Symbol::of(name).to_string());
    Some((group, end))
}

fn index(text: &str) -> Option<Expr> {
    formula::parse(&text.replace(['×', '·', '⋅'], "*").replace('−', "-"), Names::Letters)
}

fn follows(index: &str, next: &str) -> bool {
    match (index.parse::<u32>(), next.parse::<u32>()) {
        (Ok(index), Ok(next)) => next.checked_sub(index) == Some(1),
        (Err(_), Err(_)) => true,
        _ => false,
    }
}

/// `None` unless one index changes, in every variable. The rows of a triangle differ in their
/// lengths too, so they make no step.
fn step(first: &[Field], later: &[Field]) -> Option<Step> {
    let mut change = None;
    let mut body = Vec::new();
    let mut all_places = Vec::new();
    for (old, new) in first.iter().zip(later) {
        let mut places = Vec::new();
        for (one, other) in symbols(old).into_iter().zip(symbols(new)) {
            if one.stem != other.stem {
                return None;
            }
            let Some(at) = one.indices.iter().zip(&other.indices).position(|(a, b)| a != b) else {
                continue;
            };
            let own = (one.indices[at].clone(), other.indices[at].clone());
            if *change.get_or_insert(own.clone()) != own {
                return None;
            }
            places.extend([(one, at), (other, at)]);
        }
        let mut variables = old.all().into_iter().filter_map(Field::name).map(Symbol::of);
        let all_change = variables.all(|own| places.iter().any(|(symbol, _)| *symbol == own));
        let field = without_indices(old, &places);
        if !all_change || field != without_indices(new, &places) {
            return None;
        }
        body.push(field);
        all_places.extend(places.iter().map(|(_, at)| at));
    }
    let (from, to) = change?;
    Some(Step { body, places: all_places, from, to })
}

/// Each of the symbols loses the index at its place.
fn without_indices(field: &Field, places: &[(Symbol, usize)]) -> Field {
    let mut field = field.clone();
    field.rename(&|name| {
        let mut symbol = Symbol::of(name);
        if let Some((_, at)) = places.iter().find(|(known, _)| *known == symbol) {
            symbol.indices.remove(*at);
        }
        symbol.to_string()
    });
    field
}

/// The block with its first triangle as a group. Its rows grow from one item, or shrink to one.
pub fn with_triangle(mut pieces: Vec<Piece>) -> Option<Vec<Piece>> {
    let (start, (group, length)) =
        (0..pieces.len()).find_map(|at| Some((at, triangle(&pieces[at..])?)))?;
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
