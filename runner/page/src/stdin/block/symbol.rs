//! A name with its subscripts.

use std::fmt;

use spec::Field;
use spec::formula::Names;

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
