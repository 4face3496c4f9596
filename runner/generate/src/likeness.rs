//! What all of a problem's examples have in common.
//!
//! A statement may rule out inputs in words that were not read. An input that has every trait
//! which the examples share is far more likely to be legal than one that does not.

use notation::Type;

use spec::check::all_differ;
use spec::data::Data;
use spec::fact::{Expr, Path, within};
use spec::format::{Format, arguments_of_calls, item_of};

/// Only so many parts of a tuple are compared in pairs.
const MAX_PAIRED: usize = 12;

type Test = Box<dyn Fn(&Data) -> bool + Send + Sync>;

/// The test holds for everything that the path leads to.
type Trait = (Path, Test);

pub struct Likeness {
    /// `None` if there are no examples to be like.
    shared: Option<Vec<Trait>>,
}

const OF_NUMBERS: &[fn(&Data) -> bool] = &[
    |number| number.number() >= Some(0),
    |number| number.number() <= Some(0),
    |number| number.number() != Some(0),
];

const OF_LISTS: &[fn(&Data) -> bool] = &[
    |list| list.items().is_sorted(),
    |list| list.items().is_sorted_by(|a, b| a >= b),
    |list| all_differ(list.items().iter()),
];

const OF_TABLES: &[fn(&Data) -> bool] = &[
    |table| table.items().windows(2).all(|rows| are_equally_long(&rows[0], &rows[1])),
    |table| table.items().iter().all(|row| are_equally_long(row, table)),
    |table| table.numbers().is_sorted(),
    // The ends of an edge differ, whatever follows them.
    |table| !table.items().iter().any(|row| matches!(row.items(), [from, to, ..] if from == to)),
    has_sorted_columns,
    is_symmetric,
    |lists| spec::check::is_undirected(lists.items()),
];

impl Likeness {
    pub fn new(format: &Format, examples: &[Data]) -> Self {
        if examples.is_empty() {
            return Self { shared: None };
        }
        let mut traits = Vec::new();
        propose(&format.kind, Path::new(), &mut traits);
        let count = format.methods.len();
        for method in 0..count {
            let comes_first =
                move |input: &Data| first_called(input, count).is_none_or(|it| it == method);
            traits.push((Path::new(), Box::new(comes_first)));
        }
        traits.retain(|it| examples.iter().all(|example| holds(it, example)));
        Self { shared: Some(traits) }
    }

    pub fn is_kept_by(&self, input: &Data) -> bool {
        self.shared.as_ref().is_some_and(|shared| shared.iter().all(|it| holds(it, input)))
    }
}

fn holds((path, test): &Trait, input: &Data) -> bool {
    input.parts(path).into_iter().all(test)
}

/// Adds every trait that a value of this type, or a part of it, could have.
fn propose(kind: &Type, path: Path, traits: &mut Vec<Trait>) {
    traits.extend(tests_for(kind).into_iter().map(|test| (path.clone(), test)));
    if let Type::Tuple(fields) = kind {
        for (index, field) in fields.iter().enumerate() {
            propose(field, within(&path, Expr::at(index)), traits);
        }
    } else if let Some(item) = item_of(kind) {
        propose(item, within(&path, Expr::Index(0)), traits);
    }
}

fn tests_for(kind: &Type) -> Vec<Test> {
    if let Some(arguments) = arguments_of_calls(kind) {
        let test = |argument| -> Test { Box::new(move |calls| grows(calls, argument)) };
        return (0..arguments).map(test).collect();
    }
    let mut tests: Vec<fn(&Data) -> bool> = Vec::new();
    match (kind, item_of(kind)) {
        (Type::Tuple(fields), _) => return tests_for_pairs(fields),
        (Type::Integer(_) | Type::Float, _) => tests.extend(OF_NUMBERS),
        (Type::Tree, _) => {
            tests.push(|tree| !tree.items().is_empty());
            tests.push(|tree| all_differ(tree.items().iter()));
            tests.push(|tree| matches!(tree, Data::Tree(tree) if tree.is_search_tree()));
        }
        (_, Some(item)) => {
            tests.push(|list| !list.items().is_empty());
            tests.extend(OF_LISTS);
            if matches!(item, Type::Integer(_)) {
                tests.push(is_permutation);
            }
            if item_of(item).is_some() || matches!(item, Type::Tuple(_)) {
                tests.extend(OF_TABLES);
            }
        }
        _ => {}
    }
    tests.into_iter().map(|test| Box::new(test) as Test).collect()
}

fn tests_for_pairs(fields: &[Type]) -> Vec<Test> {
    let is_list = |kind: &Type| item_of(kind).is_some() && arguments_of_calls(kind).is_none();
    let is_number = |kind: &Type| matches!(kind, Type::Integer(_));
    let mut tests: Vec<Test> = Vec::new();
    for (one, first) in fields.iter().enumerate().take(MAX_PAIRED) {
        for (other, second) in fields.iter().enumerate().take(MAX_PAIRED) {
            let mut add = |test: fn(&Data, &Data) -> bool| {
                tests.push(Box::new(move |row| test(&row.items()[one], &row.items()[other])));
            };
            if one < other && is_list(first) && is_list(second) {
                add(are_equally_long);
            } else if one + 1 == other && is_number(first) && is_number(second) {
                add(|low, high| low <= high);
                add(|from, to| from != to);
            } else if is_number(first) && is_list(second) {
                add(|count, list| count.number() <= Some(list.items().len() as i64));
                add(|count, list| count.number() == Some(list.items().len() as i64));
                add(|number, list| list.items().contains(number));
            }
        }
    }
    tests
}

/// Of a design problem with so many methods.
fn first_called(input: &Data, methods: usize) -> Option<usize> {
    let lists = &input.items()[input.items().len() - methods..];
    let start = |calls: &Data| calls.items().iter().map(Data::time).min();
    (0..methods).filter_map(|at| Some((start(&lists[at])?, at))).min().map(|(_, method)| method)
}

/// Whether an argument grows from each call of a method to the next.
fn grows(calls: &Data, argument: usize) -> bool {
    let mut calls = Vec::from_iter(calls.items());
    calls.sort_by_key(|call| call.time());
    calls.is_sorted_by(|a, b| a.items().get(argument) < b.items().get(argument))
}

fn are_equally_long(one: &Data, other: &Data) -> bool {
    one.items().len() == other.items().len()
}

/// Whether it has each number from 0 or from 1 on, once.
fn is_permutation(list: &Data) -> bool {
    let mut numbers = list.numbers();
    numbers.sort_unstable();
    matches!(numbers.first(), None | Some(0 | 1)) && numbers.is_sorted_by(|a, b| *a == b - 1)
}

fn has_sorted_columns(table: &Data) -> bool {
    let is_above = |a: &&Data, b: &&Data| a.items().iter().zip(b.items()).all(|(a, b)| a <= b);
    table.items().iter().is_sorted_by(is_above)
}

fn is_symmetric(table: &Data) -> bool {
    let rows = table.items();
    rows.iter().enumerate().all(|(i, row)| {
        let mirrored = |j: usize| rows.get(j)?.items().get(i);
        row.items().iter().enumerate().all(|(j, cell)| mirrored(j) == Some(cell))
    })
}
