//! The patterns that an input of some format could have, and that every example does have.

use messages::say;
use notation::Type;
use spec::fact::{Frequencies, Path, Property, within};
use spec::{Expr, Fact, Relation, Spec};

/// Only so many parts of a row are looked at one by one.
const MAX_COLUMNS: usize = 8;

/// The patterns of one family are the senses in which a page may use one word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Ascending,
    Descending,
    Repeats,
    RepeatedEdges,
    Loops,
    Cycles,
    LeadingZeros,
    /// No single word says it.
    Shape,
}

/// Makes the sentence about the part of the input that has this name.
pub type Wording = fn(&str) -> String;

pub struct Pattern {
    pub family: Family,
    pub fact: Fact,
    /// The parts of the input that it is about.
    pub path: Path,
    /// The same fact, with one such part as the whole input.
    pub of_part: Fact,
    /// What the examples have, if that alone may show a rule. The absence of something never does.
    pub rule: Option<Wording>,
}

struct Proposals<'a> {
    spec: &'a Spec,
    all: Vec<Pattern>,
}

pub fn shared_by_examples(spec: &Spec) -> Vec<Pattern> {
    let mut proposals = Proposals { spec, all: Vec::new() };
    // The calls of a design problem are not stored in the order in which they are made.
    if !spec.examples.is_empty() && spec.format.methods.is_empty() {
        proposals.within(&Vec::new());
    }
    proposals.all
}

impl Proposals<'_> {
    fn add(
        &mut self,
        family: Family,
        path: &Path,
        rule: Option<Wording>,
        fact_at: impl Fn(&[Expr]) -> Fact,
    ) {
        let fact = fact_at(path);
        if self.spec.keeps(&fact) {
            let of_part = fact_at(&[]);
            self.all.push(Pattern { family, fact, path: path.clone(), of_part, rule });
        }
    }

    fn has(&mut self, family: Family, path: &Path, rule: Option<Wording>, it: Property) {
        self.add(family, path, rule, |at| Fact::Has(at.to_vec(), it.clone()));
    }

    fn within(&mut self, path: &Path) {
        let format = &self.spec.format;
        if let Type::Tuple(fields) = format.kind_of(path) {
            self.of_row(path, fields.len());
            (0..fields.len()).for_each(|field| self.within(&within(path, Expr::at(field))));
        } else if let Some(item) = format.items(path) {
            if !self.spec.are_test_cases(path) {
                self.of_list(path, &item);
            }
            self.within(&item);
        }
    }

    fn of_list(&mut self, path: &Path, item: &Path) {
        use Family::{Ascending, LeadingZeros, Repeats, Shape};
        let format = &self.spec.format;
        self.has(Repeats, path, None, Property::Distinct(Vec::new()));
        if *format.kind_of(path) == Type::Tree {
            let rule: Wording = |name| say!(constraints.search_tree, name);
            return self.has(Ascending, path, Some(rule), Property::SearchTree);
        }
        let has_numbers = matches!(format.kind_of(item), Type::Integer(_));
        let if_numbers = |rule: Wording| has_numbers.then_some(rule);
        let rules = [
            if_numbers(|name| say!(constraints.ascending, name)),
            if_numbers(|name| say!(constraints.descending, name)),
        ];
        self.of_order(path, None, rules);
        if has_numbers {
            self.has(LeadingZeros, path, None, Property::NoLeading(0));
            let pairs = Property::Frequencies(Frequencies::AllBut { times: 2, singles: 1 });
            self.has(Shape, path, Some(|name| say!(constraints.pairs_but_one, name)), pairs);
        } else if *format.kind_of(item) == Type::Char {
            self.has(LeadingZeros, path, None, Property::NoLeading('0' as i64));
            let rule: Wording = |name| say!(constraints.brackets_match, name);
            self.has(Shape, path, Some(rule), Property::Balanced);
        } else {
            self.of_table(path, item);
        }
    }

    fn of_order(&mut self, path: &Path, column: Option<usize>, rules: [Option<Wording>; 2]) {
        for (descending, rule) in [false, true].into_iter().zip(rules) {
            let sorted = |strict| Property::Sorted { column, descending, strict };
            let family = if descending { Family::Descending } else { Family::Ascending };
            self.has(family, path, rule, sorted(false));
            self.has(family, path, None, sorted(true));
        }
    }

    fn of_table(&mut self, path: &Path, row: &Path) {
        use Family::{Ascending, Cycles, Descending, Loops, RepeatedEdges, Repeats, Shape};
        let rows = self.spec.examples.iter().flat_map(|example| example.parts(row));
        let width = rows.map(|row| row.items().len()).min().unwrap_or(0).min(MAX_COLUMNS);
        self.has(Repeats, path, None, Property::DistinctNumbers);
        for column in 0..width {
            self.of_order(path, Some(column), [None, None]);
            self.has(Repeats, path, None, Property::Distinct(vec![column]));
            if column > 0 {
                self.has(Repeats, path, None, Property::Distinct(vec![column - 1, column]));
            }
        }
        let is_number = |column| {
            let cell = within(row, Expr::at(column));
            matches!(self.spec.format.kind_of(&cell), Type::Integer(_))
        };
        if !is_number(0) || !is_number(1) {
            return;
        }
        let Some(i @ Expr::Index(index)) = row.last() else { return };
        let cell = |at: &[Expr], row: &Expr, column: &Expr| {
            Expr::Value([at, &[row.clone(), column.clone()]].concat())
        };
        if width >= 2 {
            self.has(Repeats, path, None, Property::NoRepeatedEdges);
            self.has(RepeatedEdges, path, None, Property::NoRepeatedEdges);
            self.has(RepeatedEdges, path, None, Property::Distinct(vec![0, 1]));
            self.has(Cycles, path, None, Property::Forest);
            self.has(Cycles, path, None, Property::Acyclic);
            self.add(Loops, path, None, |at| {
                let [from, to] = [0, 1].map(|end| cell(at, i, &Expr::at(end)));
                Fact::compare(from, Relation::Unequal, to)
            });
        }
        if self.spec.format.items(row).is_none() {
            return;
        }
        let j = &Expr::Index(index + 1);
        let next = &i.clone().plus(1);
        // Rows of two or three numbers are edges or intervals, which people list in order.
        let sorted =
            (width > 3).then_some::<Wording>(|name| say!(constraints.columns_ascend, name));
        for (relation, rule) in [(Relation::AtMost, sorted), (Relation::Less, None)] {
            let rises = |at: &[Expr]| Fact::compare(cell(at, i, j), relation, cell(at, next, j));
            let falls = |at: &[Expr]| Fact::compare(cell(at, next, j), relation, cell(at, i, j));
            self.add(Ascending, path, rule, rises);
            self.add(Descending, path, None, falls);
        }
        let square = Fact::equal(Expr::Length(path.clone()), Expr::Length(row.clone()));
        let rule: Wording = |name| say!(constraints.symmetric, name);
        let is_symmetric = |at: &[Expr]| Fact::equal(cell(at, i, j), cell(at, j, i));
        self.add(Shape, path, self.spec.keeps(&square).then_some(rule), is_symmetric);
    }

    /// Of two arguments, or of two columns.
    fn of_row(&mut self, path: &Path, width: usize) {
        let format = &self.spec.format;
        for second in 1..width.min(MAX_COLUMNS) {
            for first in 0..second {
                let fields = |at: &[Expr]| [first, second].map(|it| within(at, Expr::at(it)));
                let [one, other] = fields(path);
                if format.kind_of(&one) != format.kind_of(&other) {
                    continue;
                }
                let compared = |measure: fn(Path) -> Expr, relation| {
                    move |at: &[Expr]| {
                        let [one, other] = fields(at).map(measure);
                        Fact::compare(one, relation, other)
                    }
                };
                if format.items(&one).is_some() {
                    let lengths = compared(Expr::Length, Relation::Equal);
                    let rule: Wording = |name| say!(constraints.one_length, name);
                    self.add(Family::Shape, path, Some(rule), lengths);
                    self.add(Family::Repeats, path, None, |at| {
                        let [one, other] = fields(at);
                        Fact::Differs(one, other)
                    });
                    self.of_common_items(path, &one, &other);
                    continue;
                }
                self.add(Family::Repeats, path, None, compared(Expr::Value, Relation::Unequal));
                if first + 1 == second && !path.is_empty() {
                    let rule: Wording = |name| say!(constraints.first_column_smaller, name);
                    let is_ordered = compared(Expr::Value, Relation::AtMost);
                    self.add(Family::Ascending, path, Some(rule), is_ordered);
                }
            }
        }
    }

    fn of_common_items(&mut self, path: &Path, one: &Path, other: &Path) {
        let Some(part) = self.spec.format.items(one).filter(|_| path.is_empty()) else { return };
        let fact = Fact::Among { part, list: other.clone(), is_member: false };
        self.add(Family::Repeats, path, None, |_| fact.clone());
    }
}
