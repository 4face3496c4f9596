//! From lines of constraints to facts. A line is read only if its facts say all that it says, and
//! every example keeps them.

mod adjacency;
mod arrangement;
mod calls;
mod claim;
mod comparisons;
mod formula;
mod graph;
mod idioms;
mod line;
mod matrices;
mod meaning;
mod names;
pub(crate) mod nearest;
mod powers;
mod references;
mod scope;
mod sentence;
mod sets;
mod settle;
mod stdin;
mod subjects;
#[cfg(test)]
mod tests;
mod tokens;
mod topic;

use notation::examples::fold;

use crate::fact::{Expr, Fact, Path, all_facts};
use crate::words::Text;
pub(crate) use formula::Parser;
pub use line::{Line, Unread};
pub(crate) use powers::with_translated_readings;
pub use powers::{with_both_readings, without_second_readings};
pub(crate) use scope::{Definitions, Scope};
use tokens::{Token, Vocabulary};
pub(crate) use topic::Topic;

/// Longer than any real line. It also bounds how deep the grammar recurses.
const MAX_CHARACTERS: usize = 300;
const MAX_LINES: usize = 200;

impl Scope<'_> {
    /// Reads the lines together, since each may use the names that another defines.
    pub fn read_all(&mut self, lines: &[String]) -> Vec<Line> {
        let (lines, surplus) = lines.split_at(lines.len().min(MAX_LINES));
        // One definition may need another that comes later.
        for line in lines.iter().chain(lines) {
            self.learn(line);
        }
        let unread = surplus.iter().map(|line| Line::unread(line, Unread::NotUnderstood));
        lines.iter().map(|line| self.read(line)).chain(unread).collect()
    }

    /// Takes the names that a line defines, and what it shows of how a graph is given and of where
    /// subscripts start.
    pub fn learn(&mut self, line: &str) {
        let Some(text) = tokens_of(line) else { return };
        self.define(&text);
        if self.defined.adjacency_lists.is_none() {
            self.defined.adjacency_lists = self.lists_shown_by(&text);
        }
        if self.format.is_stdin() && text.has("0") {
            let shown = self.parsed(&text, |parser| Some(self.with_subscript_zero(parser.tokens)));
            for variable in shown.concat() {
                if !self.defined.counted_from_zero.contains(&variable) {
                    self.defined.counted_from_zero.push(variable);
                }
            }
        }
    }

    pub fn read(&self, line: &str) -> Line {
        let Some(text) = tokens_of(line) else {
            return Line::unread(line, Unread::NotUnderstood);
        };
        let mut meanings = match self.width_of_row(&text) {
            Some(width) => vec![vec![width]],
            None => self.meanings_of(&text),
        };
        meanings.extend(meanings.first().and_then(|facts| self.for_its_kind_only(&text, facts)));
        let read = |facts, is_idiom| Line { text: line.into(), facts, unread: None, is_idiom };
        let why = if without_second_readings(line).is_some() {
            Unread::MayBePower
        } else if let Some(facts) = meanings.iter().find(|facts| self.all_fit(facts)) {
            return read(facts.clone(), false);
        } else if let Some(facts) = self.idiom(&text) {
            return read(facts, true);
        } else if meanings.is_empty() {
            Unread::NotUnderstood
        } else {
            Unread::Contradicted
        };
        let mut facts = meanings.into_iter().next().unwrap_or_default();
        facts.retain(|fact| self.fits_examples(fact));
        Line { facts, ..Line::unread(line, why) }
    }

    /// All that a name or a formula stands for.
    pub fn terms(&self, formula: &str) -> Option<Vec<Expr>> {
        let whole = |mut parser: Parser<'_>| parser.sum().filter(|_| parser.tokens.is_empty());
        self.parsed(&tokens_of(formula)?, whole).into_iter().next()
    }

    fn readings(&self, line: &Text, is_name: &dyn Fn(&str) -> bool) -> Vec<Vec<Token>> {
        if self.format.is_stdin() {
            self.stdin_readings(line, is_name)
        } else {
            Vocabulary { line, is_name, has_article: true }.readings()
        }
    }

    /// What the rule makes of each reading of the line.
    fn parsed<T>(&self, line: &Text, rule: impl Fn(Parser<'_>) -> Option<T>) -> Vec<T> {
        let is_method = |name: &str| self.format.calls_of(name).is_some();
        // In "graph[a] contains a", the last word is no article.
        let is_index =
            |name: &str| name.len() == 1 && line.written().contains(&format!("[{name}]"));
        let is_name =
            |name: &str| is_method(name) || is_index(name) || !self.meanings(name).is_empty();
        let parse = |tokens: Vec<Token>| {
            let first_index = stdin::first_index_in(&tokens);
            let tokens = if self.format.is_stdin() { self.rephrase(tokens)? } else { tokens };
            rule(Parser { first_index, ..Parser::new(self, &tokens) })
        };
        self.readings(line, &is_name).into_iter().filter_map(parse).collect()
    }

    fn lists_shown_by(&self, line: &Text) -> Option<Path> {
        line.starts_with("{If}").then_some(())?;
        self.parsed(line, |parser| self.symmetric_lists(parser.tokens)).pop()
    }

    fn meanings_of(&self, line: &Text) -> Vec<Vec<Fact>> {
        self.parsed(line, |mut p| all_facts(p.line()?.into_iter().map(|fact| self.settle(fact))))
    }
}

fn tokens_of(line: &str) -> Option<Text> {
    let copied = without_second_readings(line);
    // A Chinese or Japanese keyboard may type names and numbers in full width.
    let narrow =
        |c: char| if c.is_alphanumeric() || c == '＿' || c == '．' { fold(c) } else { c };
    let line = String::from_iter(copied.as_deref().unwrap_or(line).chars().map(narrow));
    (line.chars().count() <= MAX_CHARACTERS).then(|| Text::new(&line))
}
