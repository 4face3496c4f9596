//! Turns `A_1 A_2 … A_N` and its like into repeats, the innermost first.
//!
//! Line breaks play no part, since a browser's copy loses some of them.

use super::part::{Gap, Item, Part, symbols};
use super::symbol::Count;

/// Of one round of a repeat.
const MAX_PARTS: usize = 12;

/// `A_1 A_2 A_3` has no dots, and becomes a list only if `is_list` says so of its name.
/// `None` if some dots stand for nothing that a layout can say.
pub fn fold(mut parts: Vec<Part>, is_list: &dyn Fn(&str) -> bool) -> Option<Vec<Part>> {
    loop {
        let (before, mut start) = (parts.len(), 0);
        while start < parts.len() {
            let run = (1..=MAX_PARTS).find_map(|width| run(&parts[start..], width, is_list));
            if let Some((repeat, length)) = run {
                parts.splice(start..start + length, [repeat]);
            }
            start += 1;
        }
        if parts.len() == before {
            return if parts.iter().any(is_dots) { None } else { Some(parts) };
        }
    }
}

/// A short block may leave out the row after its `⋮`. If it has one lone number for each such
/// place, these are the counts in their order, and this writes the last rows out.
pub fn with_last_rows(mut parts: Vec<Part>) -> Option<Vec<Part>> {
    let is_vertical = |part: &Part| is_dots(part) && part.gap == Gap::Line;
    let places: Vec<usize> = (0..parts.len()).filter(|&at| is_vertical(&parts[at])).collect();
    let lone = symbols(&mut parts).into_iter().filter(|symbol| symbol.indices.is_empty());
    let counts: Vec<String> = lone.map(|symbol| symbol.name.clone()).collect();
    if counts.len() != places.len() {
        return None;
    }
    for (at, count) in places.into_iter().zip(counts).rev() {
        let start = parts[..at].iter().rposition(|part| part.gap == Gap::Line)?;
        let mut row = fold(parts[start..at].to_vec(), &|_| false)?;
        let first = row.clone();
        for symbol in symbols(&mut row) {
            symbol.indices.first_mut().filter(|index| *index == "1")?.clone_from(&count);
        }
        let dots = parts[at].clone();
        parts.splice(start..=at, [first, vec![dots], row].concat());
    }
    Some(parts)
}

fn is_dots(part: &Part) -> bool {
    matches!(part.item, Item::Dots)
}

/// How a later round differs from the first.
struct Step {
    /// For each symbol, which of its indices changes.
    places: Vec<Option<usize>>,
    from: String,
    to: String,
}

/// The repeat at the start whose rounds have `width` parts, and how many parts it replaces.
fn run(parts: &[Part], width: usize, is_list: &dyn Fn(&str) -> bool) -> Option<(Part, usize)> {
    let first = parts.get(..width)?;
    let (mut end, mut has_dots) = (width, false);
    let mut last: Option<Step> = None;
    let mut gap = Gap::Space;
    loop {
        let dots = parts[end..].iter().take_while(|part| is_dots(part)).count();
        let Some(round) = parts.get(end + dots..end + dots + width) else { break };
        let Some(step) = step(first, round) else { break };
        if last.as_ref().is_some_and(|last| last.places != step.places) {
            break;
        }
        // `A_{N-1} A_N` goes on, but `A_1 … A_N A_0` does not.
        let previous = last.as_ref().map_or(&step.from, |last| &last.to);
        if dots == 0 && !follows(previous, &step.to) {
            break;
        }
        if dots > 0 {
            gap = if parts[end].gap == Gap::Line { Gap::Line } else { Gap::Space };
        } else if !has_dots {
            gap = round[0].gap;
        }
        (end, has_dots) = (end + dots + width, has_dots || dots > 0);
        last = Some(step);
    }
    let last = last?;
    let mut body = first.to_vec();
    if !has_dots && gap != Gap::Nothing && !is_list(&symbols(&mut body).first()?.name) {
        return None;
    }
    for (symbol, place) in symbols(&mut body).into_iter().zip(&last.places) {
        if let Some(place) = place {
            symbol.indices.remove(*place);
        }
    }
    body[0].gap = gap;
    let count = Some(Count::between(&last.from, &last.to)?);
    Some((Part { gap: first[0].gap, item: Item::Repeat { body, count } }, end))
}

fn follows(index: &str, next: &str) -> bool {
    match (index.parse::<u32>(), next.parse::<u32>()) {
        (Ok(index), Ok(next)) => next.checked_sub(index) == Some(1),
        (Err(_), Err(_)) => true,
        _ => false,
    }
}

fn step(first: &[Part], later: &[Part]) -> Option<Step> {
    if !have_one_shape(first, later) {
        return None;
    }
    let (mut first, mut later) = (first.to_vec(), later.to_vec());
    let (mut places, mut change) = (Vec::new(), None);
    for (old, new) in symbols(&mut first).into_iter().zip(symbols(&mut later)) {
        if old.name != new.name || old.indices.len() != new.indices.len() {
            return None;
        }
        let place = (0..old.indices.len()).find(|at| old.indices[*at] != new.indices[*at]);
        if let Some(at) = place {
            let own = (old.indices[at].clone(), new.indices[at].clone());
            if *change.get_or_insert(own.clone()) != own {
                return None;
            }
            new.indices[at] = own.0;
            if old != new {
                return None;
            }
        }
        places.push(place);
    }
    let (from, to) = change?;
    have_one_count(&first, &later).then_some(Step { places, from, to })
}

fn have_one_shape(first: &[Part], later: &[Part]) -> bool {
    let is_alike = |(old, new): (&Part, &Part)| match (&old.item, &new.item) {
        (Item::Word { symbol, .. }, Item::Word { symbol: other, .. }) => {
            symbol.name == other.name && symbol != other
        }
        (Item::Repeat { body, .. }, Item::Repeat { body: other, .. }) => {
            have_one_shape(body, other)
        }
        _ => false,
    };
    first.len() == later.len() && first.iter().zip(later).all(is_alike)
}

/// The rows of a triangle have not.
fn have_one_count(first: &[Part], later: &[Part]) -> bool {
    first.iter().zip(later).all(|(old, new)| match (&old.item, &new.item) {
        (Item::Repeat { body, count }, Item::Repeat { body: other, count: its }) => {
            count == its && have_one_count(body, other)
        }
        _ => true,
    })
}
