//! LeetCode's types, as data. A new one is a variant here, with its `Read` and `Write`.

use std::fmt;

use crate::tree::read_level_order;
use crate::{Parsed, Parser, Read, Write};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Nothing,
    Integer(&'static str),
    Float,
    Bool,
    Char,
    Text,
    List(Box<Type>),
    /// Values of several types in a row, as a stdin problem or a design problem's call has them.
    Tuple(Vec<Type>),
    Tree,
    LinkedList,
    /// A node of the first argument's tree, written as its value.
    Node,
    /// One that the harness cannot read, by its name.
    Unknown(String),
}

impl Type {
    /// The type of this Rust spelling, which has no spaces, paths or aliases.
    pub fn from_rust(rust: &str) -> Self {
        if let Some(item) = rust.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) {
            return match Self::from_rust(item) {
                Self::Unknown(_) | Self::Nothing => Self::Unknown(rust.into()),
                item => item.list(),
            };
        }
        let integers = "i8 i16 i32 i64 isize u8 u16 u32 u64 usize".split(' ').map(Self::Integer);
        let others =
            [Self::Float, Self::Bool, Self::Char, Self::Text, Self::Tree, Self::LinkedList];
        let mut known = integers.chain(others).chain([Self::Nothing]);
        known.find(|kind| kind.to_string() == rust).unwrap_or_else(|| Self::Unknown(rust.into()))
    }

    pub fn list(self) -> Self {
        Self::List(Box::new(self))
    }

    pub fn item(&self) -> Option<&Self> {
        if let Self::List(item) = self { Some(item) } else { None }
    }

    /// Reads a value in any spelling that a solution's argument may have, and gives compact JSON.
    pub fn read(&self, parser: &mut Parser<'_>) -> Parsed<String> {
        let mut json = String::new();
        self.append(parser, &mut json).map(|()| json)
    }

    fn append(&self, parser: &mut Parser<'_>, json: &mut String) -> Parsed<()> {
        match self {
            Self::Integer("i32") => i32::read(parser)?.write(json),
            Self::Integer(name) if name.starts_with('u') => u64::read(parser)?.write(json),
            Self::Integer(_) => i64::read(parser)?.write(json),
            Self::Float => {
                *json += &f64::read(&mut { *parser }).and_then(|_| parser.any_value())?
            }
            Self::Node if !{ *parser }.eat_null() => i32::read(parser)?.write(json),
            Self::Bool => bool::read(parser)?.write(json),
            Self::Char => char::read(parser)?.write(json),
            Self::Text => parser.string()?.write(json),
            Self::Tree => {
                json.push('[');
                let mut end = json.len();
                read_level_order(parser, |place| {
                    place.write(json);
                    end = if place.is_some() { json.len() } else { end };
                    json.push(',');
                })?;
                json.replace_range(end.., "]");
            }
            Self::LinkedList if parser.eat_null() => json.push_str("[]"),
            Self::LinkedList => Self::Integer("i32").list().append(parser, json)?,
            Self::List(item) if **item == Self::Char => char::read_list(parser)?.write(json),
            Self::List(row) if row.item() == Some(&Self::Char) => {
                char::read_table(parser)?.write(json)
            }
            Self::List(item) => {
                json.push('[');
                parser.list(|parser| item.append(parser, json).map(|()| json.push(',')))?;
                json.replace_range(json.trim_end_matches(',').len().., "]");
            }
            Self::Nothing | Self::Node | Self::Tuple(_) | Self::Unknown(_) => {
                *json += &parser.any_value()?
            }
        }
        Ok(())
    }
}

/// The Rust spelling.
impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Nothing => "()",
            Self::Integer(name) => name,
            Self::Unknown(name) => name,
            Self::Float => "f64",
            Self::Bool => "bool",
            Self::Char => "char",
            Self::Text => "String",
            Self::List(item) => return write!(out, "Vec<{item}>"),
            Self::Tuple(fields) => {
                let fields = Vec::from_iter(fields.iter().map(Self::to_string));
                return write!(out, "({})", fields.join(", "));
            }
            Self::Tree | Self::Node => "Option<Rc<RefCell<TreeNode>>>",
            Self::LinkedList => "Option<Box<ListNode>>",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_reads_any_spelling_as_compact_json() {
        for (rust, text, json) in [
            ("Vec<Vec<i64>>", "[(1, +2), []]", "[[1,2],[]]"),
            ("Vec<char>", "['a', 'b']", r#"["a","b"]"#),
            ("Option<Rc<RefCell<TreeNode>>>", "[1, None, 2, null]", "[1,null,2]"),
        ] {
            assert_eq!(Type::from_rust(rust).to_string(), rust);
            assert_eq!(Type::from_rust(rust).read(&mut Parser::new(text)).unwrap(), json);
        }
        assert_eq!(Type::from_rust("Vec<Node>"), Type::Unknown("Vec<Node>".into()));
    }
}
