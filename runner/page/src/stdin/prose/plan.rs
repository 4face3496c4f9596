//! The layout of the lines that have been read so far.

use spec::format::{ROW, Seen};
use spec::{Expr, Field, Length};

use super::operands::{is_plain, placeholder, without_index};
use super::roles::Kind;
use super::row::{Item, Repeat, Row};
use crate::stdin::layout::{Draft, is_number, list_of, rows_of, word};

#[derive(Clone, Default)]
pub struct Plan {
    /// The lines before the test cases, and those of one case, each after a line break.
    fields: Vec<Field>,
    pub cases: Option<Cases>,
    pub variables: Vec<Variable>,
    widths: Vec<(String, Expr)>,
    /// How many variables come before those of the last row.
    before_last_row: usize,
    /// How far it strays from the plainest reading of the prose.
    pub cost: u32,
    pub doubts: Vec<String>,
}

/// The fields from `start` on are one test case.
#[derive(Clone)]
pub struct Cases {
    start: usize,
    length: Length,
}

/// What the prose says of a variable, beyond its place in the layout.
#[derive(Clone, Default)]
pub struct Variable {
    pub name: String,
    /// The page's name, if another variable had it first.
    pub page_name: Option<String>,
    pub kind: Kind,
    /// The index of the part that describes it.
    pub part: usize,
    pub place: Place,
    /// Its line has no other.
    pub is_alone: bool,
    /// The page has no name for it.
    pub is_made_up: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Place {
    /// It has one value, in the input or in each test case.
    Single,
    List,
    #[default]
    Query,
}

impl Plan {
    /// The numbers that a count may use.
    pub fn scalars(&self) -> impl Iterator<Item = &Variable> {
        let singles = self.variables.iter().filter(|it| it.place == Place::Single);
        singles.filter(|it| matches!(it.kind, Kind::Integer | Kind::Unsaid))
    }

    pub fn last_row(&self) -> &[Variable] {
        &self.variables[self.before_last_row..]
    }

    pub fn has_width(&self, name: &str) -> bool {
        self.widths.iter().any(|(string, _)| string == name)
    }

    /// The plan in which the rows to come are repeated, if the last row can be their count.
    pub fn with_cases(&self) -> Option<Self> {
        let count =
            self.last_row().iter().find(|it| it.is_alone || it.name.eq_ignore_ascii_case("t"))?;
        if self.cases.is_some() || count.place != Place::Single {
            return None;
        }
        Some(self.repeating(Length::Formula(Expr::named(&count.name))))
    }

    /// The plan in which the rows to come are test cases, as many as `length` says.
    pub fn repeating(&self, length: Length) -> Self {
        Self { cases: Some(Cases { start: self.fields.len(), length }), ..self.clone() }
    }

    pub fn count_of_cases(&self) -> Option<&Expr> {
        self.cases.as_ref()?.length.formula()
    }

    pub fn has_closing(&self) -> bool {
        let is_closed =
            |field: &Field| matches!(field, Field::List { length: Length::Until(_), .. });
        matches!(self.cases, Some(Cases { length: Length::Until(_), .. }))
            || self.fields.iter().flat_map(Field::all).any(is_closed)
    }

    /// `None` if the row counts by a name that no earlier number has.
    pub fn add(&mut self, row: &Row, part: usize) -> Option<()> {
        let mut known: Vec<String> = self.scalars().map(|it| it.name.clone()).collect();
        let repeat = resolved_repeat(&row.repeat, &known)?;
        if repeat.is_some() {
            known.push(ROW.into());
        }
        self.before_last_row = self.variables.len();
        let mut line = Vec::new();
        for item in &row.items {
            let is_single = repeat.is_none() && item.repeat.is_none();
            let place = if is_single { Place::Single } else { Place::List };
            let is_alone = row.items.len() == 1;
            let variable = Variable { place, is_alone, ..named(item, part, &self.variables) };
            let name = variable.name.clone();
            self.variables.push(variable);
            if let Some(width) = &item.width {
                let width = resolved(width, &known).filter(|it| !it.names().contains(&ROW))?;
                self.widths.push((name.clone(), width));
            }
            match resolved_repeat(&item.repeat, &known)? {
                Some(length) => line.push(list_of(&word(&name), length)),
                None => {
                    line.push(word(&name));
                    known.push(name);
                }
            }
        }
        if !row.queries.is_empty() {
            line.push(self.choice(row, part));
        }
        self.fields.push(Field::LineBreak);
        match repeat {
            Some(length) => self.fields.push(rows_of(line, length)),
            None => self.fields.extend(line),
        }
        Some(())
    }

    /// The kinds of query may share names with each other.
    fn choice(&mut self, row: &Row, part: usize) -> Field {
        let earlier = self.variables.clone();
        let mut kinds = row.queries.clone();
        for kind in &mut kinds {
            let mut taken = earlier.clone();
            for field in &mut kind.fields {
                let item = Item::word(field.name().unwrap_or_default().into(), Kind::Unsaid);
                let variable = named(&item, part, &taken);
                *field = word(&variable.name);
                taken.push(variable);
            }
            self.variables.extend(taken.split_off(earlier.len()));
        }
        Field::Choice(kinds)
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        let renamed = |name: &str| String::from(if name == old { new } else { name });
        self.fields.iter_mut().for_each(|field| field.rename(&renamed));
        self.variables.iter_mut().for_each(|it| it.name = renamed(&it.name));
        if let Some(Cases { length: Length::Formula(Expr::Name(count)), .. }) = &mut self.cases {
            *count = renamed(count);
        }
        for (name, width) in &mut self.widths {
            *name = renamed(name);
            *width = width.map(&|part| (*part == Expr::named(old)).then(|| Expr::named(new)));
        }
    }

    /// `None` while it has no line, or its test cases have none.
    pub fn draft(&self) -> Option<Draft> {
        let mut fields = self.fields.clone();
        if let Some(Cases { start, length }) = &self.cases {
            let case = fields.split_off(*start).get(1..)?.to_vec();
            let cases = Field::list(Field::Tuple(case), length.clone());
            fields.extend([Field::LineBreak, cases]);
        }
        Some(Draft { whole: Field::Tuple(fields.get(1..)?.to_vec()), widths: self.widths.clone() })
    }

    /// As if the input had only one test case.
    pub fn first_case(&self) -> Draft {
        Draft { whole: Field::Tuple(self.fields.clone()), widths: self.widths.clone() }
    }

    /// Whether it may still grow into a plan that reads every sample.
    pub fn starts(&self, samples: &[String]) -> bool {
        let first_case = self.first_case();
        let mut traces = samples.iter().map(|sample| first_case.trace(sample));
        traces.all(|trace| trace.is_some_and(|it| it.ends_line && self.allows(&it.words)))
    }

    pub fn reads(&self, samples: &[String]) -> bool {
        self.draft()
            .is_some_and(|draft| draft.words(samples).is_some_and(|words| self.allows(&words)))
    }

    /// The lines must end where the plan's do. That is stricter than the judge's reading by words,
    /// and so tells more readings apart.
    fn allows(&self, words: &[Seen]) -> bool {
        words.iter().all(|word| {
            let variable = self.variables.iter().find(|it| it.name == word.name());
            word.starts_line == word.is_due_to_start_line
                && variable.is_none_or(|it| is_of_kind(word.text, it.kind))
        })
    }
}

/// "Number" is said of decimals too, so the samples settle that afterwards.
fn is_of_kind(word: &str, kind: Kind) -> bool {
    match kind {
        Kind::Integer | Kind::Real => is_number(word),
        Kind::Char => word.len() == 1,
        Kind::Text | Kind::Unsaid => word.is_ascii(),
    }
}

/// The item as a variable of a query, with a name that none of the `earlier` ones has.
fn named(item: &Item, part: usize, earlier: &[Variable]) -> Variable {
    let is_taken = |name: &str| earlier.iter().any(|it| it.name == name);
    let mut stem = without_index(&item.name).to_string();
    if !is_plain(&stem) {
        stem = placeholder(earlier.len());
    }
    // Beside `n`, the page's `n_i` keeps its subscript.
    let mut name =
        if is_taken(&stem) && is_plain(&item.name) { item.name.clone() } else { stem.clone() };
    let mut page_name = None;
    for number in 2.. {
        if !is_taken(&name) {
            break;
        }
        name = format!("{stem}{number}");
        page_name = Some(stem.clone());
    }
    Variable { name, page_name, kind: item.kind, part, ..Variable::default() }
}

fn resolved_repeat(repeat: &Repeat, known: &[String]) -> Option<Repeat> {
    match repeat {
        Some(Length::Formula(count)) => Some(Some(Length::Formula(resolved(count, known)?))),
        other => Some(other.clone()),
    }
}

/// Pages write `N` for `n`, and `k_i` for the `k` of a row.
fn resolved(count: &Expr, known: &[String]) -> Option<Expr> {
    count.with_names(&|name| {
        let bare = |name: &str| name.replace('_', "").to_lowercase();
        let exact = |name: &str| known.iter().find(|known| *known == name);
        let alike = || known.iter().find(|known| bare(known) == bare(name));
        let found = exact(name).or_else(|| exact(without_index(name))).or_else(alike)?;
        Some(Expr::named(found))
    })
}
