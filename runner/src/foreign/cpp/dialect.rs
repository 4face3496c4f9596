//! Rewrites what LeetCode's Clang takes and GCC may not. Every line stays where it is.

use itertools::Itertools;

use crate::foreign::c_syntax::{Token, tokens};
use crate::rust_source::Edits;

/// The texts to try, in order.
pub fn variants(code: &str) -> Vec<String> {
    let without_this = without_explicit_this(code);
    let without_tables = without_variable_tables(&without_this);
    [without_this, without_tables, code.to_owned()].into_iter().unique().collect()
}

/// GCC before 14 and Clang before 18 lack `[&](this auto&& self, …)`.
fn without_explicit_this(code: &str) -> String {
    let tokens = tokens(code);
    let mut edits = Edits::new(code);
    for (at, (close, open, this, kind)) in tokens.iter().tuple_windows().enumerate() {
        if [close.text, open.text, this.text] == ["]", "(", "this"]
            && ["auto", "const"].contains(&kind.text)
            && let Some(captures) = tokens[..at].iter().rfind(|it| it.text == "[")
        {
            edits.insert(captures.start, "judge_driver::Recursion() + ");
            edits.replace(this.range(), "");
        }
    }
    edits.apply()
}

/// In GCC a lambda cannot capture a local `int f[m][n]`.
fn without_variable_tables(code: &str) -> String {
    let tokens = tokens(code);
    let mut edits = Edits::new(code);
    let mut names = Vec::new();
    for statement in tokens.split(|token| [";", "{", "}"].contains(&token.text)) {
        let Some((kind, name, lengths)) = table(statement) else { continue };
        edits.insert(statement[0].start, format!("judge_driver::Table<{}, ", lengths.len()));
        edits.insert(kind.range().end, ">");
        for (index, (open, close)) in lengths.iter().enumerate() {
            edits.replace(open.range(), if index == 0 { "(" } else { "" });
            edits.replace(close.range(), if index + 1 == lengths.len() { ")" } else { "," });
        }
        names.push(name.text);
    }
    for (size_of, first, second) in tokens.iter().tuple_windows() {
        let is_bare = names.contains(&first.text);
        if size_of.text != "sizeof"
            || !(is_bare || first.text == "(" && names.contains(&second.text))
        {
            continue;
        }
        edits.replace(size_of.range(), "judge_driver::size_of");
        if is_bare {
            edits.replace(first.range(), format!("({})", first.text));
        }
    }
    edits.apply()
}

type Brackets<'a> = Vec<(&'a Token<'a>, &'a Token<'a>)>;

/// If the statement only declares such a table: its type's last word, its name and its brackets.
fn table<'a>(statement: &'a [Token<'a>]) -> Option<(&'a Token<'a>, &'a Token<'a>, Brackets<'a>)> {
    let (words, mut rest) = statement.split_at(statement.iter().position(|it| it.text == "[")?);
    let [.., kind, name] = words else { return None };
    let is_plain = |word: &Token<'_>| {
        word.text.starts_with(char::is_alphabetic)
            && !["return", "static", "delete", "else"].contains(&word.text)
    };
    let mut brackets = Vec::new();
    while rest.first().is_some_and(|open| open.text == "[") {
        let close = rest.iter().position(|it| it.text == "]")?;
        brackets.push((&rest[0], &rest[close]));
        rest = &rest[close + 1..];
    }
    let is_local_table = name.depth > 1 && brackets.len() > 1 && rest.is_empty();
    (is_local_table && words.iter().all(is_plain)).then_some((kind, name, brackets))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_local_tables_are_rewritten() {
        let code =
            "{ int a[2][2]; { long long f[m][n + 1]; g(sizeof f, sizeof(a)); return f[0][0]; } }";
        let rewritten = "{ int a[2][2]; { judge_driver::Table<2, long long> f(m,n + 1); \
                         g(judge_driver::size_of (f), sizeof(a)); return f[0][0]; } }";
        assert_eq!(variants(code), [code, rewritten]);
    }
}
