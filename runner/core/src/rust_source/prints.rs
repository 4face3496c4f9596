//! Finds the prints that a solution does not need for its answer.

use super::tokens::{is_sign, is_word, walk};

/// The numbers of the lines that print on stderr, and `with_stdout` also those that print there.
pub fn lines_that_print(source: &str, with_stdout: bool) -> Vec<usize> {
    let on_stdout: &[&str] = if with_stdout { &["print", "println"] } else { &[] };
    let macros = [&["dbg", "eprint", "eprintln"], on_stdout].concat();
    let mut lines = Vec::new();
    walk(source, &mut |tokens, _| {
        if let [name, sign, ..] = tokens
            && is_sign(sign, '!')
            && macros.iter().any(|it| is_word(name, it))
        {
            lines.push(name.span().start().line);
        }
    });
    lines.dedup();
    lines
}

#[cfg(test)]
mod tests {
    use super::lines_that_print;

    #[test]
    fn stdout_counts_only_where_it_is_not_the_answer() {
        let source = "fn f() {\n// dbg!(1);\ndbg!(2);\nprintln!(\"dbg!\");\n}";
        assert_eq!(lines_that_print(source, false), [3]);
        assert_eq!(lines_that_print(source, true), [3, 4]);
    }
}
