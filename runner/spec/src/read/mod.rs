//! From lines of constraints to facts. A line is read only if every word of it is understood, and
//! every example keeps it.

mod adjacency;
mod arrangement;
mod calls;
mod claim;
mod formula;
mod graph;
mod idioms;
mod inferred;
mod lexicon;
mod line;
mod meaning;
mod names;
mod scope;
mod sentence;
mod sets;
mod stdin;
mod tokens;

use notation::Type;

use crate::check;
use crate::data::Data;
use crate::fact::{Comparison, Expr, Fact, Op, Path, Property, Relation};
use crate::format::{Format, item_of};
use formula::Parser;
pub use line::{Line, Unread};
pub(crate) use scope::Scope;
pub use tokens::plain;
use tokens::{Article, Token};

/// Longer than any real line. It also bounds how deep the grammar recurses.
const MAX_CHARACTERS: usize = 300;
const MAX_LINES: usize = 200;

pub const NOT_UNDERSTOOD: &str = Unread::NotUnderstood.reason();
pub const CONTRADICTED: &str = Unread::Contradicted.reason();
pub const MAY_BE_POWER: &str = Unread::MayBePower.reason();

/// How a line says that it has `copied` where the page may have `power`.
pub fn with_both_readings(copied: &str, power: &str) -> String {
    format!("{copied} (or {power}?)")
}

/// The line as it was copied, if it has a number with two readings.
pub fn without_second_readings(line: &str) -> Option<String> {
    let mut parts = line.split(" (or ");
    let mut copied = parts.next()?.to_owned();
    for part in parts {
        match part.split_once("?)") {
            Some((power, rest)) if power.contains('^') => copied += rest,
            _ => copied.extend([" (or ", part]),
        }
    }
    (copied != line).then_some(copied)
}

pub struct Reading {
    /// The parameters, and the names that lines define.
    pub names: Vec<String>,
    /// The names that lines define, with their meanings.
    pub aliases: Vec<(String, Expr)>,
    pub facts: Vec<Fact>,
    /// Each line that was read, with the places of its facts.
    pub stated: Vec<(String, std::ops::Range<usize>)>,
    /// Those of them that only an idiom reads.
    pub idioms: Vec<String>,
    pub unread: Vec<(String, &'static str)>,
}

pub fn read(format: &Format, lines: &[String], examples: &[Data]) -> Reading {
    let mut scope = Scope::new(format, examples);
    let lines = scope.read_all(lines);
    let mut reading = Reading {
        names: scope.names(),
        aliases: scope.aliases.clone(),
        facts: format.implied.clone(),
        stated: Vec::new(),
        idioms: Vec::new(),
        unread: Vec::new(),
    };
    for Line { text, facts, unread, is_idiom } in lines {
        let start = reading.facts.len();
        reading.facts.extend(facts);
        reading.idioms.extend(is_idiom.then(|| text.clone()));
        match unread {
            Some(why) => reading.unread.push((text, why.reason())),
            None => reading.stated.push((text, start..reading.facts.len())),
        }
    }
    reading.facts.extend(scope.matrices(&reading.facts));
    reading
}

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

    /// Takes the names that a line defines, and what it shows of how a graph is given.
    pub fn learn(&mut self, line: &str) {
        let Some(text) = self.text_of(line) else { return };
        self.define(&text);
        if self.adjacency_lists.is_none() {
            self.adjacency_lists = self.lists_shown_by(&text);
        }
    }

    pub fn read(&self, line: &str) -> Line {
        let Some(text) = self.text_of(line) else {
            return Line::unread(line, Unread::NotUnderstood);
        };
        let mut meanings = match self.width_of_row(&text) {
            Some(width) => vec![vec![width]],
            None => self.meanings_of(&text),
        };
        meanings.extend(meanings.first().and_then(|facts| self.for_its_kind_only(line, facts)));
        let read = |facts, is_idiom| Line { text: line.into(), facts, unread: None, is_idiom };
        let fits = |facts: &&Vec<Fact>| facts.iter().all(|fact| self.fits_examples(fact));
        let why = if without_second_readings(line).is_some() {
            Unread::MayBePower
        } else if let Some(facts) = meanings.iter().find(fits) {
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
        self.readings(&self.text_of(formula)?).iter().find_map(|tokens| {
            let mut parser = Parser::new(self, tokens);
            parser.sum().filter(|_| parser.tokens.is_empty())
        })
    }

    fn text_of(&self, line: &str) -> Option<String> {
        if line.chars().count() > MAX_CHARACTERS {
            return None;
        }
        let copied = without_second_readings(line);
        let line = copied.as_deref().unwrap_or(line);
        Some(if self.format.is_stdin() { self.respell(line) } else { plain(line) })
    }

    fn readings(&self, text: &str) -> Vec<Vec<Token>> {
        let is_method = |name: &str| {
            self.format.methods.iter().any(|(method, _)| notation::same_name(method, name))
        };
        // In "graph[a] contains a", the last word is no article.
        let is_index = |name: &str| name.len() == 1 && text.contains(&format!("[{name}]"));
        let is_name =
            |name: &str| is_method(name) || is_index(name) || !self.meanings(name).is_empty();
        if !self.format.is_stdin() {
            return tokens::readings(text, &is_name, Article::Possible);
        }
        let texts = self.with_quotes(text).into_iter().chain([text.to_owned()]);
        let all = texts.flat_map(|text| tokens::readings(&text, &is_name, Article::Never));
        all.filter_map(|tokens| self.rephrase(tokens)).collect()
    }

    fn lists_shown_by(&self, text: &str) -> Option<Path> {
        let (lexicon::Word::If, _) = lexicon::phrase_at(text)? else { return None };
        self.readings(text).iter().find_map(|tokens| self.symmetric_lists(tokens))
    }

    fn meanings_of(&self, text: &str) -> Vec<Vec<Fact>> {
        let parse = |tokens: &Vec<Token>| {
            Parser { first_index: stdin::first_index_in(text), ..Parser::new(self, tokens) }
                .line()?
                .into_iter()
                .map(|fact| self.settle(fact))
                .collect::<Option<Vec<_>>>()
                .map(|facts| facts.concat())
        };
        self.readings(text).iter().filter_map(parse).collect()
    }

    /// Gives a comparison the form in which it can be checked in one pass, or `None` if it has none.
    fn settle(&self, fact: Fact) -> Option<Vec<Fact>> {
        let Fact::Compare(link, conditions) = fact else { return Some(vec![fact]) };
        let Comparison { sides: [left, right], relation } =
            if self.format.is_stdin() { self.exact(link)? } else { link };
        // `|x| ≤ 9` limits `x` on both sides.
        if let (Expr::Binary(Op::Max, parts), Relation::Less | Relation::AtMost) = (&left, relation)
            && parts[1] == Expr::binary(Op::Subtract, Expr::at(0), parts[0].clone())
        {
            let low = Expr::binary(Op::Subtract, Expr::at(0), right.clone());
            let both = [[low, parts[0].clone()], [parts[0].clone(), right]].map(|sides| {
                self.settle(Fact::Compare(Comparison { sides, relation }, conditions.clone()))
            });
            return Some(both.into_iter().collect::<Option<Vec<_>>>()?.concat());
        }
        let [own, other] = [&left, &right].map(Expr::indices);
        let are_independent = own.iter().any(|index| !other.contains(index))
            && other.iter().any(|index| !own.contains(index));
        let right = match (&left, &right, relation) {
            (Expr::Value(path), Expr::Value(its), Relation::Unequal)
                if are_independent && left.of_first_items() == right.of_first_items() =>
            {
                let at = path.iter().rposition(|step| matches!(step, Expr::Index(_)))?;
                // `a_{i,j} ≠ a_{k,l}` is about more than one list.
                if self.format.is_stdin() && path[..at] != its[..at] {
                    return None;
                }
                let columns =
                    path[at + 1..].iter().filter_map(|step| Some(step.constant()? as usize));
                return Some(vec![Fact::Has(
                    path[..at].to_vec(),
                    Property::Distinct(columns.collect()),
                )]);
            }
            (Expr::Value(one), Expr::Value(other), Relation::Unequal)
                if self.items(one).is_some() =>
            {
                if are_independent {
                    return None;
                }
                return Some(vec![Fact::Differs(one.clone(), other.clone())]);
            }
            (Expr::Value(part), Expr::Value(item), Relation::Unequal) if are_independent => {
                let [list @ Expr::Number(_), Expr::Index(_)] = &item[..] else { return None };
                let (part, list) = (part.clone(), vec![list.clone()]);
                return Some(vec![Fact::Among { part, list, is_member: false }]);
            }
            (_, _, Relation::Equal) if are_independent => {
                let all = [left, right.clone()]
                    .map(|side| self.settle(Fact::compare(side, relation, right.of_first_items())));
                return Some(all.into_iter().collect::<Option<Vec<_>>>()?.concat());
            }
            // `id != id + 1` says nothing, so it has lost a subscript.
            (_, _, Relation::Unequal) if left.leaves() == right.leaves() => return None,
            _ if are_independent => return None,
            _ => right,
        };
        let sides = [left, right];
        let steps: Vec<&Expr> =
            sides.iter().flat_map(Expr::leaves).filter_map(Expr::path).flatten().collect();
        let mut indices = sides
            .iter()
            .chain(conditions.iter().flat_map(|link| &link.sides))
            .flat_map(Expr::indices);
        let has_ranges = indices.all(|index| steps.contains(&&Expr::Index(index)));
        // Within arithmetic, two lists with indices of their own would have to be tried pair by pair.
        let deepest = sides
            .iter()
            .flat_map(Expr::leaves)
            .map(Expr::indices)
            .max_by_key(Vec::len)
            .unwrap_or_default();
        let is_one_pass =
            sides.iter().flat_map(Expr::indices).all(|index| deepest.contains(&index));
        (has_ranges && is_one_pass)
            .then(|| vec![Fact::Compare(Comparison { sides, relation }, conditions)])
    }

    /// Statements seldom say that all rows are equally long, but examples show it.
    pub fn matrices(&self, stated: &[Fact]) -> Vec<Fact> {
        let rows = self
            .parameters(|kind| kind.item().and_then(item_of).is_some())
            .into_iter()
            .filter(|table| Some(table) != self.adjacency_lists.as_ref())
            .filter_map(|table| self.items(&table));
        let is_shown = |row: &Path| {
            let count: usize = self
                .examples
                .iter()
                .map(|example| check::values(&Expr::Length(row.clone()), example).len())
                .sum();
            // A few words may well be equally long by chance.
            count > self.examples.len() + if *self.kind(row) == Type::Text { 4 } else { 0 }
        };
        let width = |row: Path| {
            let (length, is_table) = (Expr::Length(row.clone()), *self.kind(&row) != Type::Text);
            let is_stated = stated.iter().any(|fact| matches!(fact, Fact::Compare(link, _) if link.leaves().iter().any(|leaf| leaf.of_first_items() == length.of_first_items())));
            // Narrow rows whose width no line mentions are pairs or triples.
            let fixed: &[usize] = if is_table && !is_stated { &[2, 3, 4] } else { &[] };
            let widths = fixed.iter().copied().map(Expr::at).chain([length.of_first_items()]);
            widths
                .map(|width| Fact::compare(width, Relation::Equal, length.clone()))
                .find(|fact| self.fits_examples(fact))
        };
        rows.filter(|row| row.len() == 2 && is_shown(row)).filter_map(width).collect()
    }
}
