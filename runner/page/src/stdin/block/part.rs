//! The parts of a format block, and how its lines are cut into them.

use super::symbol::{Count, Symbol};

/// A longer block is a table or a drawing.
const MAX_PARTS: usize = 400;
const DOTS: [char; 8] = ['…', '⋮', '⋯', '⋱', ':', '.', '︙', '・'];

#[derive(Clone, Debug)]
pub struct Part {
    /// What comes before it. In the first part of a body, that is what separates the rounds.
    pub gap: Gap,
    pub item: Item,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    Nothing,
    Space,
    Line,
}

#[derive(Clone, Debug)]
pub enum Item {
    /// `seen` is what the samples have in its place.
    Word {
        symbol: Symbol,
        seen: Vec<String>,
    },
    Dots,
    /// Without a count, it goes on to the end of the input.
    Repeat {
        body: Vec<Part>,
        count: Option<Count>,
    },
    Choice(Vec<Query>),
}

/// One kind of query, such as `2 l r`.
#[derive(Clone, Debug)]
pub struct Query {
    pub tag: String,
    pub parts: Vec<Part>,
}

impl Part {
    pub fn word(gap: Gap, symbol: Symbol) -> Self {
        Self { gap, item: Item::Word { symbol, seen: Vec::new() } }
    }
}

/// Every symbol in the parts, with those of counts.
pub fn symbols(parts: &mut [Part]) -> Vec<&mut Symbol> {
    let mut found = Vec::new();
    for part in parts {
        match &mut part.item {
            Item::Word { symbol, .. } => found.push(symbol),
            Item::Dots => {}
            Item::Repeat { body, count } => {
                found.extend(symbols(body));
                found.extend(count.iter_mut().flat_map(Count::symbols));
            }
            Item::Choice(queries) => {
                found.extend(queries.iter_mut().flat_map(|query| symbols(&mut query.parts)));
            }
        }
    }
    found
}

/// Each run of lines that hold only symbols and dots.
pub fn blocks(text: &str) -> Vec<Vec<Part>> {
    let mut blocks = vec![Vec::new()];
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        match (of_line(line), blocks.last_mut()) {
            (Some(parts), Some(block)) => block.extend(parts),
            _ => blocks.push(Vec::new()),
        }
    }
    blocks.retain(|block| (1..=MAX_PARTS).contains(&block.len()));
    blocks.iter_mut().for_each(|block| separate_indices(block));
    blocks
}

/// `None` if it is a sentence.
pub fn of_line(line: &str) -> Option<Vec<Part>> {
    let mut rest = line.trim().trim_start_matches('>').trim_start();
    let mut parts: Vec<Part> = Vec::new();
    let mut gap = Gap::Line;
    while !rest.is_empty() {
        let after = if rest.starts_with(DOTS) {
            let is_vertical = rest.starts_with(['⋮', ':', '︙']);
            parts.push(Part { gap: if is_vertical { Gap::Line } else { gap }, item: Item::Dots });
            rest.trim_start_matches(DOTS)
        } else {
            let (symbol, after) = Symbol::read(rest, usize::MAX)?;
            parts.push(Part::word(gap, symbol));
            after
        };
        rest = after.trim_start();
        gap = if rest.len() < after.len() { Gap::Space } else { Gap::Nothing };
    }
    let mut words = 0;
    for symbol in symbols(&mut parts).into_iter().filter(|symbol| symbol.indices.is_empty()) {
        if symbol.name.len() > 2 && !symbol.name.is_ascii() {
            return None;
        }
        words += usize::from(symbol.name.len() > 2);
    }
    let ends_a_sentence = parts.len() > 1 && line.trim_end().ends_with(['.', ':']);
    if words > 2 || (words > 0 && ends_a_sentence) { None } else { Some(parts) }
}

/// Older pages write `a_{11} … a_{HW}`, with no comma.
fn separate_indices(block: &mut [Part]) {
    let (mut met, mut joined) = (Vec::new(), Vec::new());
    for symbol in symbols(block) {
        let [index] = &symbol.indices[..] else { continue };
        if !met.contains(&symbol.name) {
            met.push(symbol.name.clone());
            if index == "11" || index == "00" {
                joined.push(symbol.name.clone());
            }
        }
        if joined.contains(&symbol.name)
            && let Some((row, column)) = index.split_at_checked(1)
        {
            symbol.indices = vec![row.into(), column.into()];
        }
    }
}
