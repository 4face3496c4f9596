//! The words and signs of C++ or Java code, without its comments and literals.

use std::ops::Range;

pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
    /// How many braces are open around it.
    pub depth: usize,
}

impl Token<'_> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

pub fn tokens(code: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    while let Some(first) = code[start..].chars().next() {
        let rest = &code[start..];
        if let Some(length) = skipped(rest) {
            start += length;
            continue;
        }
        // A number may have separators, as `1'000` has.
        let goes_on = |c| is_letter(c) || (c == '\'' && first.is_ascii_digit());
        let length = if is_letter(first) {
            rest.find(|c| !goes_on(c)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        depth = depth.saturating_sub(usize::from(first == '}'));
        if !first.is_whitespace() {
            tokens.push(Token { text: &rest[..length], start, depth });
        }
        depth += usize::from(first == '{');
        start += length;
    }
    tokens
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The length of the comment or literal at the start.
fn skipped(code: &str) -> Option<usize> {
    for (open, close) in [("//", "\n"), ("/*", "*/"), ("R\"(", ")\""), ("\"\"\"\n", "\"\"\"")] {
        if let Some(inside) = code.strip_prefix(open) {
            return Some(inside.find(close).map_or(code.len(), |at| open.len() + at + close.len()));
        }
    }
    let quote = code.chars().next().filter(|c| ['"', '\''].contains(c))?;
    let mut inside = code.char_indices().skip(1);
    while let Some((at, c)) = inside.next() {
        if c == quote || c == '\n' {
            return Some(at + 1);
        } else if c == '\\' {
            inside.next();
        }
    }
    Some(code.len())
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn comments_and_literals_are_no_tokens() {
        let code =
            "/* struct A { */ class 树 { // }\n f(\"\\\"}\", '}', 1'000, R\"(\")\"); } x /* ";
        let found = tokens(code).iter().map(|it| format!("{}{}", it.text, it.depth)).join(" ");
        assert_eq!(found, "class0 树0 {0 f1 (1 ,1 ,1 1'0001 ,1 )1 ;1 }0 x0");
    }
}
