//! The code that reads a stdin problem's input, written from its `layout`.

mod code;
mod declaration;
mod integers;
mod scope;
#[cfg(test)]
mod tests;

use notation::Type;
use spec::{Field, Format};

use super::templates::LOCAL;
use crate::problem::Config;
use code::{Code, Spelling, Task};
use declaration::Types;
use integers::Integers;

/// The line of a user's template that the code replaces.
const MARK: &str = "// judge: input";
/// What a program starts with if the layout is unknown.
const ONE_NUMBER: &str = "n";

const SOURCE: &str = "from &mut source,";
const SOURCE_IS_EMPTY: &str = "proconio::source::Source::is_empty(&mut source)";

pub struct Reading<'a> {
    config: &'a Config,
    /// The inputs of the samples.
    samples: &'a [String],
    is_interactive: bool,
}

impl<'a> Reading<'a> {
    pub fn new(config: &'a Config, samples: &'a [String], is_interactive: bool) -> Self {
        Self { config, samples, is_interactive }
    }

    /// The whole of `main.rs`.
    pub fn main(&self) -> String {
        self.program(&format!(
            "fn main() {{\n    {LOCAL}\n    harness::stdin!(approaches: [main]);\n\n"
        ))
    }

    pub fn approach(&self) -> String {
        self.program("pub fn main() {\n")
    }

    /// The user's template, with the code in place of its mark. It needs no imports.
    pub fn in_template(&self, template: &str) -> String {
        let mut lines = template.split_inclusive('\n').map(String::from).collect::<Vec<_>>();
        let marked = lines.iter_mut().find(|line| line.trim() == MARK);
        if let Some(line) = marked
            && let Some((fields, types)) =
                self.layout().and_then(|it| self.typed(it, "proconio::marker::Chars"))
        {
            let spelling = self.spelling("proconio::input!");
            let mut code =
                Code::new(&types, &spelling, &line[..line.len() - line.trim_start().len()]);
            self.open_file(&mut code);
            code.fields(&fields);
            let text = code.into_text();
            *line = if line.ends_with("\r\n") { text.replace('\n', "\r\n") } else { text };
        }
        lines.concat()
    }

    /// A dialogue has no layout, since what comes next depends on the program.
    fn layout(&self) -> Option<&str> {
        if self.is_interactive { None } else { self.config.layout.as_deref() }
    }

    fn typed(&self, layout: &str, chars: &'static str) -> Option<(Vec<Field>, Types)> {
        let format = Format::of_layout(layout).ok()?;
        let fields = format.fields().to_vec();
        let constraints = self.config.constraints.as_deref().unwrap_or_default();
        let integers = Integers::new(format, constraints, self.samples);
        Some((fields, Types { integers, are_all_counts: false, chars }))
    }

    fn program(&self, opening: &str) -> String {
        let (fields, types) =
            self.layout().and_then(|it| self.typed(it, "Chars")).unwrap_or_else(|| {
                let (fields, mut types) = self.typed(ONE_NUMBER, "Chars").expect("it is a layout");
                types.are_all_counts = true;
                (fields, types)
            });
        let input = if self.is_interactive { "input_interactive!" } else { "input!" };
        let spelling = self.spelling(input);
        let mut code = Code::new(&types, &spelling, "    ");
        self.open_file(&mut code);
        let ends_with_loop = code.fields(&fields);
        if let Some(name) = &self.config.output_file {
            code.todo("let answer: String = ", Task::Solve, ";");
            code.line(&format!("std::fs::write({name:?}, answer).unwrap();"));
        } else if !ends_with_loop {
            code.todo("", Task::Solve, "");
        }
        let mut imports = format!("use proconio::{};\n", input.trim_end_matches('!'));
        if fields.iter().flat_map(Field::all).any(|field| *field == Field::Word(Type::Text)) {
            imports += "use proconio::marker::Chars;\n";
        }
        format!("{imports}\n{opening}{}}}\n", code.into_text())
    }

    fn spelling(&self, input: &'static str) -> Spelling {
        match self.config.input_file {
            Some(_) => Spelling { input, from: Some(SOURCE), is_at_end: SOURCE_IS_EMPTY },
            None => Spelling { input, from: None, is_at_end: "proconio::is_stdin_empty()" },
        }
    }

    fn open_file(&self, code: &mut Code) {
        if let Some(name) = &self.config.input_file {
            code.line(&format!("let text = std::fs::read_to_string({name:?}).unwrap();"));
            code.line("let mut source = proconio::source::once::OnceSource::from(text.as_str());");
        }
    }
}
