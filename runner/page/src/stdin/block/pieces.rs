//! Cuts the lines of a format block into variables and dots.

use std::fmt;

use spec::Field;
use spec::formula::Names;

use crate::stdin::layout::word;

/// A longer block is a table or a drawing.
const MAX_PIECES: usize = 400;
const DOTS: [char; 8] = ['…', '⋮', '⋯', '⋱', ':', '.', '︙', '・'];

#[derive(Clone, Debug)]
pub struct Piece {
    /// What comes before it.
    pub gap: Gap,
    /// `None` for dots.
    pub field: Option<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    Nothing,
    Space,
    Line,
}

impl Piece {
    pub fn is_dots(&self) -> bool {
        self.field.is_none()
    }

    /// That of a variable.
    pub fn symbol(&self) -> Option<Symbol> {
        Some(Symbol::of(self.field.as_ref()?.name()?))
    }
}

/// Each run of lines that hold only symbols and dots.
pub fn blocks(text: &str) -> Vec<Vec<Piece>> {
    let mut blocks = vec![Vec::new()];
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        match (of_line(line), blocks.last_mut()) {
            (Some(pieces), Some(block)) => block.extend(pieces),
            _ => blocks.push(Vec::new()),
        }
    }
    blocks.retain(|block| (1..=MAX_PIECES).contains(&block.len()));
    blocks.iter_mut().for_each(|block| separate_indices(block));
    blocks
}

/// `None` if it is a sentence.
pub fn of_line(line: &str) -> Option<Vec<Piece>> {
    let line = line.replace('′', "'");
    let mut rest = line.trim().trim_start_matches('>').trim_start();
    let mut pieces = Vec::new();
    let mut gap = Gap::Line;
    while !rest.is_empty() {
        let after = if rest.starts_with(DOTS) {
            let is_vertical = rest.starts_with(['⋮', ':', '︙']);
            pieces.push(Piece { gap: if is_vertical { Gap::Line } else { gap }, field: None });
            rest.trim_start_matches(DOTS)
        } else {
            let (symbol, after) = Symbol::read(rest)?;
            pieces.push(Piece { gap, field: Some(word(&symbol.to_string())) });
            after
        };
        rest = after.trim_start();
        gap = if rest.len() < after.len() { Gap::Space } else { Gap::Nothing };
    }
    let mut words = 0;
    for symbol in pieces.iter().filter_map(Piece::symbol).filter(|it| it.indices.is_empty()) {
        if symbol.stem.len() > 2 && !symbol.stem.is_ascii() {
            return None;
        }
        words += usize::from(symbol.stem.len() > 2);
    }
    let ends_a_sentence = pieces.len() > 1 && line.trim_end().ends_with(['.', ':']);
    if words > 2 || (words > 0 && ends_a_sentence) { None } else { Some(pieces) }
}

/// Older pages write `a_{11} … a_{HW}`, with no comma.
fn separate_indices(block: &mut [Piece]) {
    let mut met = Vec::new();
    let mut joined = Vec::new();
    for piece in block {
        let Some(Symbol { stem, indices }) = piece.symbol() else { continue };
        let [index] = &indices[..] else { continue };
        if !met.contains(&stem) {
            met.push(stem.clone());
            if index == "11" || index == "00" {
                joined.push(stem.clone());
            }
        }
        if joined.contains(&stem)
            && let Some((row, column)) = index.split_at_checked(1)
        {
            let symbol = Symbol { stem, indices: vec![row.into(), column.into()] };
            piece.field = Some(word(&symbol.to_string()));
        }
    }
}

/// `A_{i,N-1}` has the stem `A` and the indices `i` and `N-1`.
#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    pub stem: String,
    pub indices: Vec<String>,
}

impl Symbol {
    /// The symbol at the start of a text, and the rest of the text. `S_1S_2` is two symbols.
    pub fn read(text: &str) -> Option<(Self, &str)> {
        let letters = text.char_indices().take_while(|(_, it)| it.is_alphabetic());
        let (last_letter, _) = letters.last()?;
        let (name, rest) =
            text.split_at(last_letter + Names::Letters.length_at(&text[last_letter..]));
        Some((Self::of(name), rest))
    }

    pub fn of(name: &str) -> Self {
        let Some((stem, subscript)) = name.split_once('_') else {
            return Self { stem: name.into(), indices: Vec::new() };
        };
        let in_braces = subscript.strip_prefix('{').and_then(|it| it.strip_suffix('}'));
        let subscript: String = in_braces.unwrap_or(subscript).split_whitespace().collect();
        let mut depth = 0;
        let indices = subscript.split(|character| {
            depth += i32::from(character == '{') - i32::from(character == '}');
            character == ',' && depth == 0
        });
        Self { stem: stem.into(), indices: indices.map(String::from).collect() }
    }

    /// Its name in a layout: `x_1`.
    pub fn plain(&self) -> String {
        let mut name = self.stem.clone();
        for index in &self.indices {
            name.push('_');
            name.extend(index.chars().filter(|it| it.is_alphanumeric()));
        }
        name
    }
}

/// Its name in a field, while the block is folded: `x_{1}`.
impl fmt::Display for Symbol {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.indices.is_empty() {
            return write!(out, "{}", self.stem);
        }
        write!(out, "{}_{{{}}}", self.stem, self.indices.join(","))
    }
}

/// Those of its variables, and then those of its lengths.
pub fn symbols(field: &Field) -> Vec<Symbol> {
    let variables = field.all().into_iter().filter_map(Field::name);
    variables.chain(field.counts()).map(Symbol::of).collect()
}
