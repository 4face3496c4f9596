//! What is known of a problem's legal inputs: their format, and lines with their facts.

use std::slice::from_ref;

use messages::Language;

use crate::check;
use crate::data::Data;
use crate::fact::{Expr, Fact, Path, Property, Relation, all_facts};
use crate::format::Format;
use crate::print;
use crate::read::nearest::Similarity;
use crate::read::{Definitions, Line, Parser, Scope, Topic, Unread};
use crate::words::Notion;

/// Each offer reads many lines, and a user mends only a few at a time.
const MAX_OFFERS: usize = 8;

#[derive(Clone)]
pub struct Spec {
    pub format: Format,
    /// Inputs that the judge allows.
    pub examples: Vec<Data>,
    defined: Definitions,
    lines: Vec<Line>,
    /// The facts that [`Self::add`] has made lines of.
    printed: Vec<Fact>,
}

impl Spec {
    pub fn new(format: &Format, examples: &[Data], lines: &[String]) -> Self {
        let mut scope = Scope::new(format, examples);
        let lines = scope.read_all(lines);
        let defined = scope.defined;
        Self {
            format: format.clone(),
            examples: examples.to_vec(),
            defined,
            lines,
            printed: Vec::new(),
        }
    }

    fn scope(&self) -> Scope<'_> {
        Scope { format: &self.format, examples: &self.examples, defined: self.defined.clone() }
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The lines, as problem.toml has them.
    pub fn texts(&self) -> Vec<String> {
        self.lines.iter().map(|line| line.text.clone()).collect()
    }

    /// Its finished lines, with the printed ones in the user's language.
    pub fn translated(&self, lines: &[String]) -> Vec<String> {
        print::translated(Scope::new(&self.format, &self.examples), &self.printed, lines)
    }

    /// The facts of the lines.
    pub fn stated(&self) -> impl Iterator<Item = &Fact> {
        self.lines.iter().flat_map(|line| &line.facts)
    }

    /// The properties that the lines give to any part of the input.
    pub fn properties(&self) -> impl Iterator<Item = &Property> {
        self.stated().filter_map(|fact| match fact {
            Fact::Has(_, property) => Some(property),
            _ => None,
        })
    }

    /// The facts of the format and of the lines, and the widths that the examples show.
    pub fn facts(&self) -> Vec<Fact> {
        let mut facts = Vec::from_iter(self.format.implied.iter().chain(self.stated()).cloned());
        facts.extend(self.scope().matrices(&facts));
        facts
    }

    /// The parameters, and the names that lines define.
    pub fn names(&self) -> Vec<String> {
        self.scope().names()
    }

    /// The names that lines define, with their meanings.
    pub fn aliases(&self) -> &[(String, Expr)] {
        &self.defined.aliases
    }

    /// All that a name or a formula stands for.
    pub fn terms(&self, formula: &str) -> Option<Vec<Expr>> {
        self.scope().terms(formula)
    }

    /// Each item of the list at `path`.
    pub fn items(&self, path: &Path) -> Option<Path> {
        self.format.items(path)
    }

    /// Each number or character within `path`.
    pub fn cells(&self, path: &Path) -> Vec<Path> {
        self.scope().cells(path)
    }

    /// The formula that the layout has for a list's length.
    pub fn length_of(&self, list: &Path) -> Option<Expr> {
        self.scope().length_of(list).cloned()
    }

    /// Whether the rows of this group are separate tests.
    pub fn are_test_cases(&self, group: &Path) -> bool {
        self.scope().are_test_cases(group)
    }

    /// The facts that compare two expressions, either of which may be a decimal.
    pub fn comparison(&self, left: &Expr, relation: Relation, right: &Expr) -> Option<Vec<Fact>> {
        let scope = self.scope();
        let links = Parser::new(&scope, &[]).compare(from_ref(left), relation, from_ref(right))?;
        all_facts(links.into_iter().map(|link| scope.settle(Fact::Compare(link, Vec::new()))))
    }

    /// The sum over all items and all tests.
    pub fn total(&self, each: Expr) -> Option<Expr> {
        Parser::new(&self.scope(), &[]).apply("sum", vec![each])?.pop()
    }

    /// Each sense in which the examples have a list's values distinct.
    pub fn distinct_values(&self, list: &Path) -> Option<Vec<Fact>> {
        Parser::new(&self.scope(), &[]).distinct(&Topic::default(), list.clone())
    }

    /// The facts that give the input's edges a shape, such as [`Notion::Tree`]. `Loops` and
    /// `Repeated` are ruled out.
    pub fn graph(&self, shape: Notion) -> Option<Vec<Fact>> {
        Parser::new(&self.scope(), &[]).graph(&Topic::default(), shape)
    }

    /// An expression as a line would have it.
    pub fn print(&self, expr: &Expr) -> Option<String> {
        print::expression(&self.scope(), expr)
    }

    /// Whether every example keeps the fact.
    pub fn keeps(&self, fact: &Fact) -> bool {
        self.examples.iter().all(|example| check::holds(fact, example))
    }

    /// What would come of a line. It is not added.
    pub fn read(&self, line: &str) -> Line {
        let mut scope = self.scope();
        scope.learn(line);
        scope.read(line)
    }

    /// Each line that is not understood, with the nearest line that would be.
    pub fn nearest_forms(&self, similarity: Similarity) -> Vec<(String, String)> {
        let scope = self.scope();
        let lines = self.lines.iter().filter(|line| line.unread == Some(Unread::NotUnderstood));
        let with_form =
            |line: &Line| Some((line.text.clone(), scope.nearest_form(&line.text, similarity)?));
        lines.take(MAX_OFFERS).filter_map(with_form).collect()
    }

    pub fn meaning(&self, line: &str) -> Result<Vec<Fact>, Unread> {
        let line = self.read(line);
        line.unread.map_or(Ok(line.facts), Err)
    }

    /// The same for a line with names of its own, which hide those of the format.
    pub fn meaning_with(&self, line: &str, names: &[(String, Expr)]) -> Result<Vec<Fact>, Unread> {
        let mut format = self.format.clone();
        format.names.retain(|(known, _)| names.iter().all(|(name, _)| name != known));
        let mut scope = Scope { format: &format, ..self.scope() };
        scope.defined.aliases = names.to_vec();
        let line = scope.read(line);
        line.unread.map_or(Ok(line.facts), Err)
    }

    /// Adds the line if it is read, and says something new or defines a name.
    pub fn add_line(&mut self, text: &str) -> Result<(), Unread> {
        let mut scope = self.scope();
        scope.learn(text);
        let line = scope.read(text);
        if let Some(why) = line.unread {
            return Err(why);
        }
        if scope.defined.aliases.len() > self.defined.aliases.len() || !self.knows(&line.facts) {
            self.keep_line(text);
        }
        Ok(())
    }

    /// Adds the line even if it is unread, so that the user can reword it.
    pub fn keep_line(&mut self, text: &str) {
        if self.lines.iter().any(|line| line.text == text) {
            return;
        }
        let mut scope = self.scope();
        scope.learn(text);
        let line = scope.read(text);
        let is_definition = scope.defined != self.defined;
        self.lines.push(line);
        // A new name may change what any line means.
        if is_definition {
            let printed = std::mem::take(&mut self.printed);
            *self = Self { printed, ..Self::new(&self.format, &self.examples, &self.texts()) };
        }
    }

    /// The names that the line defined stay known.
    pub fn remove(&mut self, index: usize) -> Line {
        self.lines.remove(index)
    }

    /// Prints the facts that are new as lines, or none of them if one cannot be added. A line holds
    /// what its text says, since only the text is stored. It is English, until [`Self::translated`].
    pub fn add(&mut self, facts: &[Fact]) -> Result<(), Unread> {
        if !facts.iter().all(|fact| self.keeps(fact)) {
            return Err(Unread::Contradicted);
        }
        let earlier = self.lines.clone();
        // One line about a property, such as "is a tree", may say the other facts as well.
        let mut facts = Vec::from_iter(facts);
        facts.sort_by_key(|fact| print::rank(fact));
        let result =
            facts.into_iter().try_for_each(|fact| Language::English.during(|| self.add_fact(fact)));
        if result.is_err() {
            self.lines = earlier;
        }
        result
    }

    fn add_fact(&mut self, fact: &Fact) -> Result<(), Unread> {
        if self.knows(from_ref(fact)) {
            return Ok(());
        }
        let scope = self.scope();
        let line = scope.read(&print::line(&scope, fact).ok_or(Unread::NotUnderstood)?);
        if let Some(why) = line.unread {
            return Err(why);
        }
        if self.knows(&line.facts) {
            return Ok(());
        }
        let chain = self.lines.iter().enumerate().find_map(|(index, other)| {
            let text = print::chain(&scope, other, &line)?;
            Some((index, scope.read(&text))).filter(|(_, chain)| chain.unread.is_none())
        });
        self.printed.push(fact.clone());
        match chain {
            Some((index, chain)) => self.lines[index] = chain,
            None => self.lines.push(line),
        }
        Ok(())
    }

    fn knows(&self, facts: &[Fact]) -> bool {
        let is_known = |fact| self.format.implied.iter().chain(self.stated()).any(|it| it == fact);
        facts.iter().all(is_known)
    }
}
