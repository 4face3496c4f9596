//! A value of any type, as a view of its compact JSON. It takes no memory beyond that text, which
//! is what lets the judge compare and draw answers with millions of items.

use std::fmt;

use crate::{Parser, Write, say};

/// Lists are not nested deeper than this, so code that walks a value may recurse.
const MAX_DEPTH: usize = 128;

/// Two values are the same exactly if their texts are, apart from the spelling of floats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value<'a>(&'a str);

impl<'a> Value<'a> {
    pub const NULL: Self = Self("null");
    /// What stands beside an item of a longer list. It differs from every value.
    pub const MISSING: Self = Self("");

    /// The value at the start of compact JSON.
    pub fn first_in(json: &'a str) -> Self {
        let bytes = json.as_bytes();
        let mut end = 0;
        let mut depth = 0;
        while let Some(&byte) = bytes.get(end) {
            match byte {
                b'"' => end += string_length(&bytes[end..]) - 1,
                b'[' | b'{' => depth += 1,
                b',' | b']' | b'}' | b'\n' if depth == 0 => break,
                b']' | b'}' => depth -= 1,
                _ => {}
            }
            end += 1;
        }
        Self(&json[..end])
    }

    /// The values of compact JSON that has one on each line.
    pub fn lines(json: &'a str) -> impl Iterator<Item = Self> + Clone {
        json.lines().map(Self)
    }

    pub fn text(self) -> &'a str {
        self.0
    }

    pub fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_number(self) -> bool {
        self.0.starts_with(|c: char| c == '-' || c.is_ascii_digit())
    }

    pub fn as_string(self) -> Option<String> {
        if !self.0.starts_with('"') {
            return None;
        }
        Parser::new(self.0).string().ok()
    }

    /// The key and the value of an object's member.
    pub fn as_member(self) -> Option<(Self, Self)> {
        if !self.0.starts_with('"') {
            return None;
        }
        let end = string_length(self.0.as_bytes());
        Some((Self(&self.0[..end]), Self(self.0[end..].strip_prefix(':')?)))
    }

    /// The items of a list, or the members of an object. Other values have none.
    pub fn items(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = if self.is_list() || self.is_object() { &self.0[1..] } else { "" };
        std::iter::from_fn(move || {
            let item = Some(Self::first_in(rest)).filter(|item| !item.0.is_empty())?;
            rest = &rest[item.0.len() + 1..];
            Some(item)
        })
    }

    /// The number of items.
    pub fn length(self) -> usize {
        self.items().count()
    }

    /// The items of two lists side by side, to the end of the longer.
    pub fn pairs(self, other: Self) -> impl Iterator<Item = [Self; 2]> {
        let mut own = self.items();
        let mut others = other.items();
        std::iter::repeat_with(move || [own.next(), others.next()])
            .take_while(|[one, other]| one.is_some() || other.is_some())
            .map(|pair| pair.map(|item| item.unwrap_or(Self::MISSING)))
    }

    /// Appends valid `json` in the compact form: without spaces, and with strings spelled one way.
    pub fn compact(mut json: &str, out: &mut String) -> Result<(), String> {
        let mut depth = 0;
        while let Some(next) = json.bytes().next() {
            let length = match next {
                b'"' => string_length(json.as_bytes()),
                _ => json.bytes().take_while(|&byte| is_copied(byte)).count().max(1),
            };
            let is_plain = |text: &str| text.bytes().all(|byte| byte < 0x7F && byte != b'\\');
            match next {
                b' ' | b'\t' | b'\r' | b'\n' => {}
                b'"' if !is_plain(&json[..length]) => {
                    Parser::new(json).string().map_err(|error| error.cause)?.write(out);
                }
                _ => out.push_str(&json[..length]),
            }
            depth += usize::from(matches!(next, b'[' | b'{'));
            depth -= usize::from(matches!(next, b']' | b'}'));
            if depth > MAX_DEPTH {
                return Err(say!(input.too_deep, max_depth = MAX_DEPTH));
            }
            json = &json[length..];
        }
        Ok(())
    }
}

/// Outside strings, these bytes need no change and no count, so a run of them moves at once.
fn is_copied(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b',' | b'-' | b'.')
}

/// The length of the string at the start of `json`, with both its quotes.
fn string_length(json: &[u8]) -> usize {
    let mut end = 1;
    while let Some(&byte) = json.get(end).filter(|&&byte| byte != b'"') {
        end += 1 + usize::from(byte == b'\\');
    }
    json.len().min(end + 1)
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_end_at_commas_outside_strings_and_lists() {
        let mut json = String::new();
        Value::compact(r#"[ "a,\"]", [1, [2]], {"k": []}, "\u0041" ]"#, &mut json).unwrap();
        let items: Vec<&str> = Value::first_in(&json).items().map(Value::text).collect();
        assert_eq!(items, [r#""a,\"]""#, "[1,[2]]", r#"{"k":[]}"#, r#""A""#]);
        assert!(Value::compact(&"[".repeat(200), &mut json).is_err());
    }

    #[test]
    fn compacting_removes_only_the_spaces_between_values() {
        let mut json = String::new();
        Value::compact("[1,-2.5e+3,null, true,\"a b\",[4,5],\r\n{\"k\" :6}]", &mut json).unwrap();
        assert_eq!(json, r#"[1,-2.5e+3,null,true,"a b",[4,5],{"k":6}]"#);
    }
}
