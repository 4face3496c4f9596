//! The text that is compiled: the solution on its own lines, fit for a file of any name.

use std::ops::Range;

use crate::foreign::c_syntax::tokens;

const SITE_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.io.*; import java.math.*; ";

pub struct Source<'a> {
    pub text: String,
    /// Those at the top level. The public one is first.
    pub classes: Vec<&'a str>,
}

impl<'a> Source<'a> {
    pub fn new(code: &'a str, has_site_imports: bool) -> Self {
        let mut tokens = tokens(code);
        tokens.retain(|token| token.depth == 0);
        let mut text = code.to_owned();
        let mut classes = Vec::new();
        let mut is_public = false;
        let mut blank = |range: Range<usize>| {
            let space = |byte| if byte == b'\n' { '\n' } else { ' ' };
            text.replace_range(range.clone(), &String::from_iter(code[range].bytes().map(space)));
        };
        for (at, token) in tokens.iter().enumerate() {
            let next = tokens.get(at + 1).map_or("", |next| next.text);
            match (token.text, next) {
                // LeetCode's `Pair` is that of JavaFX, which a JDK lacks.
                ("package", _) | ("import", "javafx") => {
                    if let Some(end) = tokens[at..].iter().position(|it| it.text == ";") {
                        tokens[at..=at + end].iter().for_each(|it| blank(it.range()));
                    }
                }
                ("public", _) => {
                    blank(token.range());
                    is_public = true;
                }
                ("class" | "enum" | "interface" | "record", name) => {
                    classes.insert(if is_public { 0 } else { classes.len() }, name);
                    is_public = false;
                }
                _ => {}
            }
        }
        if has_site_imports {
            text.insert_str(0, SITE_IMPORTS);
        }
        Self { text, classes }
    }
}

/// A compiler's message that quotes the first line as the user wrote it.
pub fn without_imports(message: &str) -> String {
    let above_caret = format!("\n{}", " ".repeat(SITE_IMPORTS.len()));
    message.replace(SITE_IMPORTS, "").replace(&above_caret, "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_package_and_public_go_and_the_lines_stay() {
        let code = "package 题.b;\nclass A { public class B {} }\npublic final class C {}";
        let source = Source::new(code, false);
        let lines = Vec::from_iter(source.text.lines().map(str::trim));
        assert_eq!(lines, ["", "class A { public class B {} }", "final class C {}"]);
        assert_eq!(source.classes, ["C", "A"]);
    }
}
