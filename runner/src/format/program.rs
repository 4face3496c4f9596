//! Follows `main` in the order in which it runs, and collects what it reads.
//!
//! Reading that cannot be followed is an error, since inputs of a wrong layout crash right programs.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use messages::{Message, message, say};
use proc_macro2::TokenTree;
use quote::ToTokens;
use spec::format::ROW;
use spec::{Expr as Formula, Field, Length, Op};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Stmt};

use super::bindings::{Bindings, lone_name};
use super::declarations::{declarations, field, value};
use super::readers::{MACROS, calls_macro, items, readers};
use super::variables::{UNNAMED, Variables};
use crate::rust_source::{self, tokens::words};

/// Each call of a reading function is followed anew, so their number could grow very fast.
const MAX_CALLS: usize = 200;
const CONDITIONAL: Message = message!(tools.conditional);
/// These run each of their arguments once, in order.
const PRINTING: [&str; 5] = ["print", "println", "write", "writeln", "format"];

pub fn fields_of(source: &str) -> Result<Vec<Field>> {
    let file = rust_source::parse(source)?;
    let items = items(&file.items);
    let readers = readers(&file, source);
    let mut reader = Reader { items, readers, ..Reader::default() };
    for item in &reader.items {
        if let syn::Item::Const(constant) = item {
            let value = reader.constants.value_of(&constant.expr);
            reader.constants.bind(&constant.ident.to_string(), value);
        }
    }
    let followed = reader.call("main", Vec::new());
    let uses_a_macro = MACROS.iter().any(|name| words(source).contains(*name));
    ensure!(uses_a_macro, say!(tools.no_input_macro));
    followed?;
    ensure!(!reader.fields.is_empty(), say!(tools.no_input_macro));
    let mut fields = std::mem::take(&mut reader.fields);
    fields.iter_mut().for_each(|field| reader.variables.rename(field));
    Ok(fields)
}

#[derive(Default)]
struct Reader<'a> {
    items: Vec<&'a syn::Item>,
    readers: HashSet<String>,
    constants: Bindings,
    bindings: Bindings,
    fields: Vec<Field>,
    variables: Variables,
    /// The functions that are running.
    stack: Vec<String>,
    calls: usize,
    /// An earlier `return`, `break` or `continue` may skip what comes now.
    may_have_returned: bool,
    may_have_jumped: bool,
}

impl Reader<'_> {
    /// Like the other steps, it gives the value of what it follows, if that is known.
    fn call(&mut self, name: &str, arguments: Vec<Option<Formula>>) -> Result<Option<Formula>> {
        let mut functions = self.items.iter().filter_map(|&item| match item {
            syn::Item::Fn(function) if function.sig.ident == name => Some(function),
            _ => None,
        });
        let (Some(function), None) = (functions.next(), functions.next()) else {
            bail!(other_way(name));
        };
        self.calls += 1;
        let is_recursive = self.stack.iter().any(|running| running == name);
        ensure!(!is_recursive, say!(tools.recursive_reader, name));
        ensure!(self.calls <= MAX_CALLS, say!(tools.too_many_calls));
        let callers = std::mem::replace(&mut self.bindings, self.constants.clone());
        for (parameter, argument) in function.sig.inputs.iter().zip(arguments) {
            if let syn::FnArg::Typed(parameter) = parameter {
                self.bindings.bind_pattern(&parameter.pat, argument);
            }
        }
        let had_returned = self.may_have_returned;
        self.stack.push(name.into());
        let result = self.block(&function.block)?;
        self.stack.pop();
        self.bindings = callers;
        let has_other_results = std::mem::replace(&mut self.may_have_returned, had_returned);
        Ok(if has_other_results { None } else { result })
    }

    fn block(&mut self, block: &syn::Block) -> Result<Option<Formula>> {
        let outer = self.bindings.count();
        let mut result = None;
        for statement in &block.stmts {
            result = match statement {
                Stmt::Local(local) => self.local(local).map(|()| None)?,
                Stmt::Expr(expr, _) => self.expr(expr)?,
                Stmt::Macro(statement) => self.macro_call(&statement.mac)?,
                Stmt::Item(_) => continue,
            };
        }
        self.bindings.keep_first(outer);
        Ok(result)
    }

    fn local(&mut self, local: &syn::Local) -> Result<()> {
        let first_new = self.variables.count();
        let mut value = None;
        if let Some(init) = &local.init {
            value = self.expr(&init.expr)?;
            if let Some((_, otherwise)) = &init.diverge {
                self.without_reading(|reader| reader.expr(otherwise).map(drop))?;
            }
        }
        if let Some(Formula::Name(id)) = &value {
            self.variables.name_result(id, first_new, lone_name(&local.pat));
        }
        self.bindings.bind_pattern(&local.pat, value);
        Ok(())
    }

    fn expr(&mut self, expr: &Expr) -> Result<Option<Formula>> {
        match expr {
            Expr::Block(inner) => return self.block(&inner.block),
            Expr::Macro(call) => return self.macro_call(&call.mac),
            Expr::Call(call) if last_name(&call.func).is_some_and(|name| name == "spawn") => {
                self.spawn(&call.args)?
            }
            Expr::MethodCall(call) if call.method == "spawn" => self.spawn(&call.args)?,
            Expr::Call(call) if self.reading_function(&call.func).is_some() => {
                let name = self.reading_function(&call.func).unwrap_or_default();
                let arguments = call.args.iter().map(|it| self.expr(it)).collect::<Result<_>>()?;
                return self.call(&name, arguments);
            }
            Expr::ForLoop(rounds) => self.repeat(expr, &rounds.expr, &rounds.pat, |reader| {
                reader.block(&rounds.body).map(drop)
            })?,
            Expr::MethodCall(call) if call.method == "map" || call.method == "for_each" => {
                match call.args.first() {
                    Some(Expr::Closure(each)) if each.inputs.len() == 1 => {
                        self.repeat(expr, &call.receiver, &each.inputs[0], |reader| {
                            reader.expr(&each.body).map(drop)
                        })?
                    }
                    _ => self.parts(expr)?,
                }
            }
            Expr::While(_) | Expr::Loop(_) | Expr::Closure(_) => {
                let had_jumped = self.may_have_jumped;
                let had_returned = self.may_have_returned;
                self.without_reading(|reader| reader.parts(expr))?;
                self.may_have_jumped = had_jumped;
                if matches!(expr, Expr::Closure(_)) {
                    self.may_have_returned = had_returned;
                }
            }
            Expr::If(_)
            | Expr::Match(_)
            | Expr::Binary(syn::ExprBinary { op: BinOp::And(_) | BinOp::Or(_), .. }) => {
                self.without_reading(|reader| reader.parts(expr))?
            }
            _ => self.parts(expr)?,
        }
        match expr {
            // After `main` returns, nothing is read that could be out of step.
            Expr::Return(_) if self.stack.len() > 1 => self.may_have_returned = true,
            Expr::Break(_) | Expr::Continue(_) => self.may_have_jumped = true,
            Expr::Assign(_) | Expr::Binary(_) | Expr::Reference(_) => {
                self.bindings.forget_changed_by(expr)
            }
            _ => {}
        }
        Ok(self.bindings.value_of(expr))
    }

    fn parts(&mut self, expr: &Expr) -> Result<()> {
        let mut parts = Parts { reader: self, result: Ok(()) };
        visit::visit_expr(&mut parts, expr);
        parts.result
    }

    fn without_reading(&mut self, follow: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let before = self.fields.len();
        follow(self)?;
        ensure!(self.fields.len() == before, CONDITIONAL);
        Ok(())
    }

    fn reading_function(&self, function: &Expr) -> Option<String> {
        last_name(function).filter(|name| self.readers.contains(name))
    }

    /// Programs start a thread to get a larger stack.
    fn spawn(&mut self, arguments: &Punctuated<Expr, syn::Token![,]>) -> Result<()> {
        for argument in arguments {
            match (argument, self.reading_function(argument)) {
                (Expr::Closure(closure), _) => self.expr(&closure.body)?,
                (_, Some(name)) => self.call(&name, Vec::new())?,
                (_, None) => self.expr(argument)?,
            };
        }
        Ok(())
    }

    /// Follows the loop `whole`, whose body runs once for each of `rounds`.
    fn repeat(
        &mut self,
        whole: &Expr,
        mut rounds: &Expr,
        counter: &syn::Pat,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        while let Expr::Paren(inner) = rounds {
            rounds = &inner.expr;
        }
        let count = match rounds {
            Expr::Range(range) => self.length_of(range)?,
            _ => self.expr(rounds).map(|_| None)?,
        };
        // What one round changes is changed from the start of the next.
        self.bindings.forget_changed_by(whole);
        let before = self.fields.len();
        let outer = self.bindings.count();
        let had_jumped = self.may_have_jumped;
        // No variable has this id, and no loop round this one.
        let row = format!("#{outer}:{}", self.stack.len());
        let value = self.counter_value(rounds, &row);
        self.bindings.bind_pattern(counter, value);
        body(self)?;
        self.bindings.keep_first(outer);
        self.may_have_jumped = had_jumped;
        if self.fields.len() > before {
            ensure!(matches!(rounds, Expr::Range(_)), CONDITIONAL);
            let count =
                count.with_context(|| say!(tools.odd_range, range = rounds.to_token_stream()))?;
            let mut fields = self.fields.split_off(before);
            fields.iter_mut().for_each(|field| count_by_row(field, &row));
            let round = Field::Tuple(fields);
            ensure!(!round.counts().contains(&&*row), say!(tools.nested_length));
            self.fields.push(Field::list(round, Length::Formula(count)));
        }
        Ok(())
    }

    /// A loop's counter in the round that has the number `row`, from 1.
    fn counter_value(&self, rounds: &Expr, row: &str) -> Option<Formula> {
        let Expr::Range(range) = rounds else { return None };
        let start = self.bindings.value_of(range.start.as_ref()?)?;
        let before = Formula::binary(Op::Subtract, Formula::named(row), Formula::Number(1));
        Some(Formula::binary(Op::Add, start, before).simplified())
    }

    /// How many numbers a range has.
    fn length_of(&mut self, range: &syn::ExprRange) -> Result<Option<Formula>> {
        let (Some(start), Some(end)) = (&range.start, &range.end) else { return Ok(None) };
        let (Some(start), Some(mut end)) = (self.expr(start)?, self.expr(end)?) else {
            return Ok(None);
        };
        if matches!(range.limits, syn::RangeLimits::Closed(_)) {
            end = Formula::binary(Op::Add, end, Formula::Number(1));
        }
        Ok(Some(Formula::binary(Op::Subtract, end, start).simplified()))
    }

    fn macro_call(&mut self, call: &syn::Macro) -> Result<Option<Formula>> {
        let name = call.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
        // The harness's `stdin!` chooses the approach, and leaves the input to the program.
        if name == "stdin" {
            return Ok(None);
        }
        if name == "read_value" {
            let kind = Vec::from_iter(call.tokens.clone());
            return self.read(UNNAMED, &kind).map(Some);
        }
        if MACROS.contains(&&*name) {
            for (name, kind) in declarations(call.tokens.clone())? {
                let value = self.read(&name, &kind)?;
                self.bindings.bind(&name, Some(value));
            }
            return Ok(None);
        }
        let text = call.to_token_stream().to_string();
        if calls_macro(&text) || !words(&text).is_disjoint(&self.readers) {
            ensure!(PRINTING.contains(&&*name), other_way(&format!("{name}!")));
            for argument in
                call.parse_body_with(Punctuated::<_, syn::Token![,]>::parse_terminated)?
            {
                self.expr(&argument)?;
            }
        }
        Ok(None)
    }

    fn read(&mut self, name: &str, kind: &[TokenTree]) -> Result<Formula> {
        ensure!(!self.may_have_returned && !self.may_have_jumped, CONDITIONAL);
        let id = self.variables.add(name);
        let value = value(&id, kind);
        let field = field(kind, &self.bindings)?.into();
        self.fields.push(Field::Variable { name: name.into(), id, field });
        Ok(value)
    }
}

/// In the outermost list of a field, `row` is the number of the round that reads it.
fn count_by_row(field: &mut Field, row: &str) {
    match field {
        Field::Variable { field, .. } => count_by_row(field, row),
        Field::List { length: Length::Formula(formula), .. } => {
            *formula = formula.map(&|it| (*it == Formula::named(row)).then(|| Formula::named(ROW)));
        }
        _ => {}
    }
}

fn last_name(function: &Expr) -> Option<String> {
    let Expr::Path(path) = function else { return None };
    Some(path.path.segments.last()?.ident.to_string())
}

fn other_way(name: &str) -> String {
    say!(tools.other_reader, name)
}

/// Hands the direct parts of an expression to the reader, and stops at the first error.
struct Parts<'a, 'b> {
    reader: &'a mut Reader<'b>,
    result: Result<()>,
}

impl Visit<'_> for Parts<'_, '_> {
    fn visit_expr(&mut self, expr: &Expr) {
        if self.result.is_ok() {
            self.result = self.reader.expr(expr).map(drop);
        }
    }

    fn visit_block(&mut self, block: &syn::Block) {
        if self.result.is_ok() {
            self.result = self.reader.block(block).map(drop);
        }
    }

    fn visit_pat(&mut self, _: &syn::Pat) {}

    fn visit_ident(&mut self, name: &syn::Ident) {
        let name = name.to_string();
        let is_variable = self.reader.bindings.has(&name);
        if self.result.is_ok() && self.reader.readers.contains(&name) && !is_variable {
            self.result = Err(anyhow::anyhow!(other_way(&name)));
        }
    }
}
