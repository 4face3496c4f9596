//! The layout from a format block, as AtCoder's pages have it:
//!
//! ```text
//! N M
//! u_1 v_1
//! ⋮
//! u_M v_M
//! ```
//!
//! `pieces` cuts the block into variables and dots, and `fold` makes groups of them. `evidence`
//! reads the samples by those, which settles the line breaks, and `types` does the rest.

mod evidence;
mod fold;
mod pieces;
mod queries;
#[cfg(test)]
mod tests;
mod types;

use std::ptr;

use spec::{Expr, Field, Length};

use super::layout::{INTEGER, Layout};
use super::page::Page;
use pieces::{Piece, Symbol};
use types::Remarks;

/// The whole input's block comes first. A test case's and a query's may follow.
const MAX_BLOCKS: usize = 4;

/// The readings of the block that fit every sample, the likeliest first.
pub fn layouts(page: &Page, samples: &[String]) -> Vec<Layout> {
    let text = format!("{}\n{}\n{}", page.description, page.constraints, page.input);
    let has_index = |name: &str| {
        ["_i", "_j", "_k", "_{i"].iter().any(|index| text.contains(&format!("{name}{index}")))
    };
    let mut tried = Vec::new();
    let mut drafts = Vec::new();
    for is_list in [&has_index as &dyn Fn(&str) -> bool, &|_| false, &|_| true] {
        for fields in candidates(page, is_list) {
            if !tried.contains(&fields) {
                drafts.extend(evidence::fitted(&fields, samples));
                tried.push(fields);
            }
        }
    }
    if drafts.is_empty() {
        return Vec::new();
    }
    let remarks = Remarks::of(&text);
    let mut layouts = Vec::new();
    for draft in &drafts {
        let words = draft.words(samples).unwrap_or_default();
        layouts.extend(draft.layout(&|variable| {
            let own = words.iter().filter(|word| ptr::eq(word.variable, variable));
            let name = variable.name().unwrap_or_default();
            if draft.whole.counts().contains(&name) && variable.as_count().is_some() {
                return INTEGER;
            }
            let has_width = draft.widths.iter().any(|(string, _)| string == name);
            remarks.type_of(name, has_width, &Vec::from_iter(own.map(|word| word.text)))
        }));
    }
    layouts
}

fn candidates(page: &Page, is_list: &dyn Fn(&str) -> bool) -> Vec<Vec<Field>> {
    let mut blocks = pieces::blocks(&page.input).into_iter().take(MAX_BLOCKS);
    let folded = |block: Vec<Piece>| {
        fold::fold(block.clone(), is_list)
            .or_else(|| fold::fold(fold::with_triangle(block.clone())?, is_list))
            .or_else(|| fold::fold(fold::with_last_rows(block)?, is_list))
    };
    let Some(mut whole) = blocks.next().and_then(folded) else {
        return Vec::new();
    };
    end_without_count(&mut whole);
    let mut bodies: Vec<_> = blocks.filter_map(|block| fold::fold(block, is_list)).collect();
    if whole.iter().any(is_placeholder) {
        for section in [&page.input, &page.description] {
            bodies.extend(queries::readings(section).into_iter().map(|it| vec![Field::Choice(it)]));
        }
    }
    with_bodies(whole, &bodies)
}

/// The fields with each of `bodies` in place of `case_i` or `query_i`. A test case may have queries.
fn with_bodies(fields: Vec<Field>, bodies: &[Vec<Field>]) -> Vec<Vec<Field>> {
    let Some(at) = fields.iter().position(is_placeholder) else { return vec![fields] };
    let mut found = Vec::new();
    for (index, body) in bodies.iter().enumerate() {
        for body in with_bodies(body.clone(), &bodies[index + 1..]) {
            let mut fields = fields.clone();
            if let Field::List { item, .. } = &mut fields[at] {
                **item = Field::Tuple([vec![Field::LineBreak], body].concat());
                item.rename(&without_round_index);
            }
            found.push(fields);
        }
    }
    // `op_i` may also be one word.
    found.push(fields);
    found
}

/// Whether it is a column of words, each of which stands for a format.
fn is_placeholder(field: &Field) -> bool {
    let Field::List { item, .. } = field else { return false };
    let [Field::LineBreak, Field::Variable { name, .. }] = item.children()[..] else {
        return false;
    };
    Symbol::of(name).stem.len() > 1
}

/// In the format of one query, `l_i` is `l`.
fn without_round_index(name: &str) -> String {
    let mut symbol = Symbol::of(name);
    symbol.indices.retain(|index| !["i", "j", "k", "q"].contains(&index.as_str()));
    symbol.to_string()
}

/// A last list whose count is not in the input goes to the end of it.
fn end_without_count(fields: &mut [Field]) {
    let Some((Field::List { length, .. }, earlier)) = fields.split_last_mut() else { return };
    let Some(Expr::Name(count)) = length.formula() else { return };
    let stem = Symbol::of(count).stem;
    if !earlier.iter().flat_map(pieces::symbols).any(|symbol| symbol.stem == stem) {
        *length = Length::ToEnd;
    }
}
