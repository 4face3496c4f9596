//! Writes the statements that read a layout: `input!` calls, loops and `match`.

use itertools::Itertools;
use spec::{Alternative, Expr, Field, Length};

use super::declaration::{Declaration, Types};
use super::scope::Scope;

/// rustfmt's.
const MAX_WIDTH: usize = 100;
const INDENT: &str = "    ";

/// How the code names what it takes from proconio.
pub struct Spelling {
    pub input: &'static str,
    /// The first line of each `input!`, if it does not read stdin.
    pub from: Option<&'static str>,
    pub is_at_end: &'static str,
}

pub struct Code<'a> {
    types: &'a Types,
    spelling: &'a Spelling,
    indent: String,
    text: String,
    scope: Scope,
    /// The lines of an `input!` that is not written yet.
    pending: Vec<String>,
    /// The variables that nothing uses yet. A `todo!` shows them, so the compiler does not warn.
    unused: Vec<Unused>,
}

struct Unused {
    name: String,
    is_list: bool,
}

impl<'a> Code<'a> {
    pub fn new(types: &'a Types, spelling: &'a Spelling, indent: &str) -> Self {
        let (text, scope, pending, unused) = Default::default();
        Self { types, spelling, indent: indent.into(), text, scope, pending, unused }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn line(&mut self, line: &str) {
        self.text.extend([&self.indent, line, "\n"]);
    }

    /// Gives whether they end with a loop, which then has the place for the solution.
    pub fn fields(&mut self, fields: &[Field]) -> bool {
        let fields: Vec<_> = fields.iter().filter(|it| **it != Field::LineBreak).cloned().collect();
        let mut ends_with_loop = false;
        for (at, field) in fields.iter().enumerate() {
            ends_with_loop = match self.types.declaration(field, &fields[at + 1..], &self.scope) {
                Some(declaration) if !is_test_cases(&fields, field) => {
                    self.declare(declaration, field.as_count());
                    false
                }
                _ => self.repeat(field),
            };
        }
        self.flush();
        ends_with_loop
    }

    /// `todo!`, with the values that are not used yet.
    pub fn todo(&mut self, before: &str, task: &str, after: &str) {
        let shown = |it: Unused| format!("{{{}{}}}", it.name, if it.is_list { ":?" } else { "" });
        let values = self.unused.drain(..).map(shown).join(" ");
        let message = if values.is_empty() { task.into() } else { format!("{task} for {values}") };
        let line = format!("{before}todo!(\"{message}\"){after}");
        if self.indent.len() + line.len() <= MAX_WIDTH {
            return self.line(&line);
        }
        self.line(&format!("{before}todo!("));
        self.line(&format!("{INDENT}\"{message}\""));
        self.line(&format!("){after}"));
    }

    fn declare(&mut self, Declaration { name, kind }: Declaration, id: Option<&str>) {
        let name = self.scope.declare(&name, id);
        self.pending.push(format!("{name}: {kind},"));
        let is_list = kind.starts_with(['[', '(']) || kind == self.types.chars;
        self.unused.push(Unused { name, is_list });
    }

    fn flush(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        let lines = self.spelling.from.map(String::from).into_iter();
        let lines = lines.chain(std::mem::take(&mut self.pending));
        self.line(&format!("{} {{", self.spelling.input));
        lines.for_each(|line| self.line(&format!("{INDENT}{line}")));
        self.line("}");
    }

    /// Reads a list item by item. Gives whether the solution goes into the loop.
    fn repeat(&mut self, field: &Field) -> bool {
        self.flush();
        if let Some(item) = word_to_the_end(field)
            && let Some(Declaration { name, kind }) =
                self.types.declaration(&item, &[], &self.scope)
        {
            let list = self.scope.declare(&name, None);
            self.line(&format!("let mut {list} = Vec::new();"));
            self.block(&format!("while !{}", self.spelling.is_at_end), |code| {
                let item = code.scope.declare("item", None);
                code.pending.push(format!("{item}: {kind},"));
                code.flush();
                code.line(&format!("{list}.push({item});"));
            });
            self.unused.push(Unused { name: list, is_list: true });
            return false;
        }
        let Field::List { item, length } = field else { return false };
        let head = match length.formula().and_then(|it| self.scope.expression(it)) {
            Some(count) => format!("for _ in 0..{count}"),
            None => format!("while !{}", self.spelling.is_at_end),
        };
        for id in length.formula().iter().flat_map(|it| it.names()) {
            self.unused.retain(|unused| Some(unused.name.as_str()) != self.scope.name_of(id));
        }
        self.block(&head, |code| match &**item {
            Field::Choice(kinds) => code.choice(kinds),
            Field::Tuple(fields) => code.body(fields, "solve it"),
            list => _ = code.repeat(list),
        });
        true
    }

    fn body(&mut self, fields: &[Field], task: &str) {
        if !self.fields(fields) {
            self.todo("", task, "");
        }
    }

    fn choice(&mut self, kinds: &[Alternative]) {
        let is_number = |tag: &str| tag.parse::<u32>().is_ok_and(|it| it.to_string() == tag);
        let are_numbers = kinds.iter().all(|kind| is_number(&kind.tag));
        let name = self.scope.declare("kind", None);
        self.pending.push(format!("{name}: {},", if are_numbers { "usize" } else { "String" }));
        self.flush();
        let value = if are_numbers { name } else { format!("{name}.as_str()") };
        self.block(&format!("match {value}"), |code| {
            for Alternative { tag, fields } in kinds {
                let pattern = if are_numbers { tag.clone() } else { format!("{tag:?}") };
                if fields.is_empty() {
                    code.todo(&format!("{pattern} => "), "do this query", ",");
                } else {
                    code.block(&format!("{pattern} =>"), |code| code.body(fields, "do this query"));
                }
            }
            code.line("_ => unreachable!(),");
        });
    }

    fn block(&mut self, head: &str, write: impl FnOnce(&mut Self)) {
        self.line(&format!("{head} {{"));
        let indent = self.indent.clone();
        let scope = self.scope.clone();
        self.indent += INDENT;
        write(self);
        (self.indent, self.scope) = (indent, scope);
        self.line("}");
    }
}

/// Whether the fields are `t; (…)[t]`, and this one is the list.
fn is_test_cases(fields: &[Field], field: &Field) -> bool {
    let [Field::Variable { name, .. }, _] = fields else { return false };
    let Field::List { length, .. } = field else { return false };
    name.eq_ignore_ascii_case("t") && length.formula() == Some(&Expr::named(name))
}

/// The item of `a[..]` or `(a)[..]`, with its name.
fn word_to_the_end(field: &Field) -> Option<Field> {
    match field {
        Field::Variable { name, field, .. } => match &**field {
            Field::List { item, length: Length::ToEnd } => {
                Some(Field::variable(name, (**item).clone()))
            }
            _ => None,
        },
        Field::List { item, length: Length::ToEnd } => match &**item {
            Field::Tuple(fields) if fields.len() == 1 => Some(fields[0].clone()),
            _ => None,
        },
        _ => None,
    }
}
