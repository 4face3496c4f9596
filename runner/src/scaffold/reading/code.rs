//! Writes the statements that read a layout: `input!` calls, loops and `match`.

use itertools::Itertools;
use messages::say;
use spec::format::ROW;
use spec::{Alternative, Expr, Field, Length};

use super::declaration::{Declaration, Types, without_breaks};
use super::scope::Scope;
use crate::view::layout::width;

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

/// What a `todo!` asks for.
#[derive(Clone, Copy)]
pub enum Task {
    Solve,
    Query,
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
        let fields = without_breaks(fields);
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
    pub fn todo(&mut self, before: &str, task: Task, after: &str) {
        let shown = |it: Unused| format!("{{{}{}}}", it.name, if it.is_list { ":?" } else { "" });
        let values = self.unused.drain(..).map(shown).join(" ");
        let message = match task {
            Task::Solve if values.is_empty() => say!(scaffold.solve),
            Task::Solve => say!(scaffold.solve_for, values),
            Task::Query if values.is_empty() => say!(scaffold.query),
            Task::Query => say!(scaffold.query_for, values),
        };
        let line = format!("{before}todo!(\"{message}\"){after}");
        if self.indent.len() + width(&line) <= MAX_WIDTH {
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
        if let Some((item, length)) = collected(field) {
            let name = self.scope.declare(item.name().unwrap_or_default(), None);
            self.line(&format!("let mut {name} = Vec::new();"));
            self.each_item(&item, length, |code| code.push_item(&name, &item, length));
            self.unused.push(Unused { name, is_list: true });
            return false;
        }
        let Field::List { item, length } = field else { return false };
        self.each_item(item, length, |code| match (&**item, length) {
            (Field::Choice(kinds), _) => code.choice(kinds),
            (Field::Tuple(fields), Length::Until(closing)) => {
                let rest = code.leave_at(closing, fields);
                code.body(&rest, Task::Solve);
            }
            (Field::Tuple(fields), _) => code.body(fields, Task::Solve),
            (list, _) => _ = code.repeat(list),
        });
        true
    }

    fn each_item(&mut self, item: &Field, length: &Length, write: impl FnOnce(&mut Self)) {
        for id in length.formula().iter().flat_map(|it| it.names()) {
            self.unused.retain(|unused| Some(unused.name.as_str()) != self.scope.name_of(id));
        }
        let count = length.formula().and_then(|it| self.scope.expression(it));
        let outer = self.scope.clone();
        let has_row = item.counts_by_row() && self.scope.name_of(ROW).is_none();
        let row = has_row.then(|| self.scope.declare(ROW, Some(ROW)));
        let is_at_end = self.spelling.is_at_end;
        let head = match (count, row, length) {
            (Some(count), Some(row), _) => format!("for {row} in 1..={count}"),
            (Some(count), None, _) => format!("for _ in 0..{count}"),
            (None, Some(row), Length::Until(_)) => format!("for {row} in 1.."),
            (None, None, Length::Until(_)) => "loop".into(),
            (None, Some(row), _) => format!("for {row} in (1..).take_while(|_| !{is_at_end})"),
            (None, None, _) => format!("while !{is_at_end}"),
        };
        self.block(&head, write);
        self.scope = outer;
    }

    fn push_item(&mut self, list: &str, item: &Field, length: &Length) {
        let earlier = std::mem::take(&mut self.unused);
        match length {
            Length::Until(closing) => _ = self.leave_at(closing, &[called("item", item)]),
            _ => _ = self.fields(&[called("item", item)]),
        }
        for Unused { name, .. } in std::mem::replace(&mut self.unused, earlier) {
            self.line(&format!("{list}.push({name});"));
        }
    }

    /// Reads the first fields, and leaves the loop if they are the closing words. Gives the others.
    /// They are read as text, since a closing `-1` or `END` need not be of their type.
    fn leave_at(&mut self, closing: &[String], fields: &[Field]) -> Vec<Field> {
        let mut fields = without_breaks(fields);
        let mut tests = Vec::new();
        let mut conversions = Vec::new();
        for (at, word) in closing.iter().enumerate() {
            let declaration = self.types.declaration(&fields[at], &fields[at + 1..], &self.scope);
            let Some(Declaration { name, kind }) = declaration else { continue };
            let name = self.scope.declare(&name, fields[at].as_count());
            let is_list = kind == self.types.chars;
            self.pending.push(format!("{name}: String,"));
            tests.push(format!("{name} == {word:?}"));
            conversions.push(if is_list {
                format!("let {name}: Vec<char> = {name}.chars().collect();")
            } else {
                format!("let {name}: {kind} = {name}.parse().unwrap();")
            });
            self.unused.push(Unused { name, is_list });
        }
        self.flush();
        self.block(&format!("if {}", tests.join(" && ")), |code| code.line("break;"));
        conversions.iter().for_each(|line| self.line(line));
        fields.split_off(closing.len())
    }

    fn body(&mut self, fields: &[Field], task: Task) {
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
                    code.todo(&format!("{pattern} => "), Task::Query, ",");
                } else {
                    code.block(&format!("{pattern} =>"), |code| code.body(fields, Task::Query));
                }
            }
            code.line("_ => unreachable!(),");
        });
    }

    fn block(&mut self, head: &str, write: impl FnOnce(&mut Self)) {
        self.line(&format!("{head} {{"));
        let scope = self.scope.clone();
        self.indent += INDENT;
        write(self);
        self.indent.truncate(self.indent.len() - INDENT.len());
        self.scope = scope;
        self.line("}");
    }
}

/// Whether the fields are `t; (…)[t]`, and this one is the list.
fn is_test_cases(fields: &[Field], field: &Field) -> bool {
    let [Field::Variable { name, .. }, _] = fields else { return false };
    let Field::List { length, .. } = field else { return false };
    name.eq_ignore_ascii_case("t") && length.formula() == Some(&Expr::named(name))
}

/// The item, with its name, and the length of a list that is gathered before it is used, such as
/// `a[..]`, `(a)[..]` and `a[n][i]`.
fn collected(field: &Field) -> Option<(Field, &Length)> {
    match field {
        Field::Variable { name, field, .. } => match &**field {
            Field::List { item, length } => Some((Field::variable(name, (**item).clone()), length)),
            _ => None,
        },
        Field::List { item, length } if length.formula().is_none() || item.counts_by_row() => {
            match item.children()[..] {
                [only @ Field::Variable { .. }] => Some((only.clone(), length)),
                _ => None,
            }
        }
        _ => None,
    }
}

fn called(name: &str, variable: &Field) -> Field {
    Field::variable(name, variable.children()[0].clone())
}
