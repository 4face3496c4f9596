//! The layout from a format block, as AtCoder's pages have it:
//!
//! ```text
//! N M
//! u_1 v_1
//! ⋮
//! u_M v_M
//! ```
//!
//! `part` cuts the block into symbols and dots, and `fold` makes repeats of them. `evidence` reads
//! the samples by those, which settles line breaks and types, and `notation` writes the result.

mod evidence;
mod fold;
mod notation;
mod part;
mod queries;
mod symbol;
#[cfg(test)]
mod tests;
mod types;

use super::{Layout, Page};
use part::{Gap, Item, Part, symbols};

/// The whole input's block comes first. A test case's and a query's may follow.
const MAX_BLOCKS: usize = 4;

/// The readings of the block that fit every sample, the likeliest first.
pub fn layouts(page: &Page, samples: &[String]) -> Vec<Layout> {
    let text = format!("{}\n{}\n{}", page.description, page.constraints, page.input);
    let has_index = |name: &str| {
        ["_i", "_j", "_k", "_{i"].iter().any(|index| text.contains(&format!("{name}{index}")))
    };
    let mut found = Vec::new();
    for is_list in [&has_index as &dyn Fn(&str) -> bool, &|_| false, &|_| true] {
        for mut parts in candidates(page, is_list) {
            if !samples.iter().all(|sample| evidence::note(&mut parts, sample).is_some()) {
                continue;
            }
            let mut writer = notation::Writer { text: &text, widths: Vec::new() };
            let layout =
                Layout { text: writer.parts(&parts), lines: writer.widths, ..Layout::default() };
            if !found.contains(&layout) {
                found.push(layout);
            }
        }
    }
    found
}

fn candidates(page: &Page, is_list: &dyn Fn(&str) -> bool) -> Vec<Vec<Part>> {
    let mut blocks = part::blocks(&page.input).into_iter().take(MAX_BLOCKS);
    let folded = |block: Vec<Part>| {
        fold::fold(block.clone(), is_list)
            .or_else(|| fold::fold(fold::with_last_rows(block)?, is_list))
    };
    let Some(mut whole) = blocks.next().and_then(folded) else {
        return Vec::new();
    };
    end_without_count(&mut whole);
    let mut bodies: Vec<_> = blocks.filter_map(|block| fold::fold(block, is_list)).collect();
    for queries in [&page.input, &page.description].into_iter().flat_map(|it| queries::readings(it))
    {
        bodies.push(vec![Part { gap: Gap::Line, item: Item::Choice(queries) }]);
    }
    with_bodies(whole, &bodies)
}

/// The parts with each of `bodies` in place of `case_i` or `query_i`. A test case may have queries.
fn with_bodies(mut parts: Vec<Part>, bodies: &[Vec<Part>]) -> Vec<Vec<Part>> {
    let Some(at) = parts.iter_mut().position(|part| placeholder(part).is_some()) else {
        return vec![parts];
    };
    let mut found = Vec::new();
    for (index, body) in bodies.iter().enumerate() {
        for mut body in with_bodies(body.clone(), &bodies[index + 1..]) {
            drop_round_index(&mut body);
            let mut parts = parts.clone();
            if let Some(place) = placeholder(&mut parts[at]) {
                *place = body;
            }
            found.push(parts);
        }
    }
    // `op_i` may also be one word.
    found.push(parts);
    found
}

/// The body of a repeat, if it is only a word that stands for a format.
fn placeholder(part: &mut Part) -> Option<&mut Vec<Part>> {
    let Item::Repeat { body, .. } = &mut part.item else { return None };
    match &body[..] {
        [Part { gap: Gap::Line, item: Item::Word { symbol, .. } }] if symbol.name.len() > 1 => {
            Some(body)
        }
        _ => None,
    }
}

/// In the format of one query, `l_i` is `l`.
fn drop_round_index(body: &mut [Part]) {
    for symbol in symbols(body) {
        symbol.indices.retain(|index| !["i", "j", "k", "q"].contains(&index.as_str()));
    }
}

/// A last list whose count is not in the input goes to the end of it.
fn end_without_count(parts: &mut [Part]) {
    let Some((last, earlier)) = parts.split_last_mut() else { return };
    if let Item::Repeat { count, .. } = &mut last.item
        && let Some(symbol::Count::Symbol(name)) = count
        && symbols(earlier).iter().all(|symbol| symbol.name != name.name)
    {
        *count = None;
    }
}
