//! Writes a block's parts in the `layout` notation.

use itertools::Itertools;

use super::part::{Gap, Item, Part, Query};
use super::symbol::Count;
use super::types;

pub struct Writer<'a> {
    /// What the page says before its samples.
    pub text: &'a str,
    /// Constraints that the notation cannot hold: the widths of grids.
    pub widths: Vec<String>,
}

impl Writer<'_> {
    pub fn parts(&mut self, parts: &[Part]) -> String {
        let mut written = String::new();
        for (at, part) in parts.iter().enumerate() {
            if at > 0 {
                written += if part.gap == Gap::Line { "; " } else { " " };
            }
            written += &self.item(&part.item, "");
        }
        written
    }

    /// `row` is the index that a constraint needs to speak of this item.
    fn item(&mut self, item: &Item, row: &str) -> String {
        match item {
            Item::Dots => String::new(),
            Item::Word { symbol, seen } => {
                format!("{symbol}{}", types::suffix(&symbol.name, seen, self.text))
            }
            Item::Choice(queries) => queries.iter().map(|query| self.query(query)).join(" | "),
            Item::Repeat { body, count } => {
                let count = count.as_ref().map_or("..".into(), Count::to_string);
                self.repeat(body, &count, row)
            }
        }
    }

    fn repeat(&mut self, body: &[Part], count: &str, row: &str) -> String {
        let [only] = body else { return format!("({})[{count}]", self.parts(body)) };
        match (&only.item, only.gap) {
            (Item::Word { symbol, .. }, Gap::Nothing) => {
                self.widths.push(format!("{symbol}{row}.length == {count}"));
                format!("{symbol}:str")
            }
            (Item::Word { .. }, Gap::Space) => format!("{}[{count}]", self.item(&only.item, "")),
            (item, _) => {
                let inner = self.item(item, "[i]");
                // Lists of one name, one a line, are a matrix.
                match inner.split_once('[') {
                    Some((name, lengths)) if !name.contains(['(', ' ']) => {
                        format!("{name}[{count}][{lengths}")
                    }
                    _ => format!("({inner})[{count}]"),
                }
            }
        }
    }

    fn query(&mut self, Query { tag, parts }: &Query) -> String {
        let tag = if tag.parse::<u8>().is_ok() { tag.clone() } else { format!("\"{tag}\"") };
        format!("{tag} {}", self.parts(parts)).trim_end().into()
    }
}
