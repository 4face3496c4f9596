//! What all of a problem's examples have in common.
//!
//! A statement may rule out inputs in words that were not read. An input that has every trait
//! which the examples share is far more likely to be legal than one that does not.

use notation::Type;

use spec::check::all_differ;
use spec::data::Data;
use spec::format::{Format, arguments_of_calls, item_of};

/// Only so many parts of a tuple are compared in pairs.
const MAX_PAIRED: usize = 12;

#[derive(Clone, Copy)]
enum Step {
    Field(usize),
    EachItem,
}

#[derive(Clone, Copy)]
enum Test {
    One(fn(&Data) -> bool),
    /// Of two fields of a tuple.
    Pair([usize; 2], fn(&Data, &Data) -> bool),
    /// Of a design problem, whose lists of calls start at the field `methods`.
    FirstCall {
        methods: usize,
        method: usize,
    },
    /// An argument grows from each call of a method to the next.
    Increasing {
        argument: usize,
    },
}

/// The test holds for everything that the steps lead to.
struct Trait {
    steps: Vec<Step>,
    test: Test,
}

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
    is_undirected_graph,
];

impl Likeness {
    pub fn new(format: &Format, examples: &[Data]) -> Self {
        if examples.is_empty() {
            return Self { shared: None };
        }
        let mut traits = Vec::new();
        propose(&format.kind, &[], &mut traits);
        if let Type::Tuple(fields) = &format.kind {
            let methods = fields.len() - format.methods.len();
            for method in 0..format.methods.len() {
                traits.push(Trait { steps: Vec::new(), test: Test::FirstCall { methods, method } });
            }
        }
        traits.retain(|it| examples.iter().all(|example| holds(it.test, &it.steps, example)));
        Self { shared: Some(traits) }
    }

    pub fn is_kept_by(&self, input: &Data) -> bool {
        let Some(shared) = &self.shared else { return false };
        shared.iter().all(|it| holds(it.test, &it.steps, input))
    }
}

/// Adds every trait that a value of this type, or a part of it, could have.
fn propose(kind: &Type, steps: &[Step], traits: &mut Vec<Trait>) {
    let tests = tests_for(kind);
    traits.extend(tests.into_iter().map(|test| Trait { steps: steps.to_vec(), test }));
    if let Type::Tuple(fields) = kind {
        for (index, field) in fields.iter().enumerate() {
            propose(field, &[steps, &[Step::Field(index)]].concat(), traits);
        }
    } else if let Some(item) = item_of(kind) {
        propose(item, &[steps, &[Step::EachItem]].concat(), traits);
    }
}

fn tests_for(kind: &Type) -> Vec<Test> {
    if let Some(arguments) = arguments_of_calls(kind) {
        return (0..arguments).map(|argument| Test::Increasing { argument }).collect();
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
    tests.into_iter().map(Test::One).collect()
}

fn tests_for_pairs(fields: &[Type]) -> Vec<Test> {
    let is_list = |kind: &Type| item_of(kind).is_some() && arguments_of_calls(kind).is_none();
    let is_number = |kind: &Type| matches!(kind, Type::Integer(_));
    let mut tests = Vec::new();
    for (one, first) in fields.iter().enumerate().take(MAX_PAIRED) {
        for (other, second) in fields.iter().enumerate().take(MAX_PAIRED) {
            let mut add = |test| tests.push(Test::Pair([one, other], test));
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

fn holds(test: Test, steps: &[Step], data: &Data) -> bool {
    let items = data.items();
    match (steps, test) {
        ([Step::Field(index), rest @ ..], _) => {
            items.get(*index).is_none_or(|field| holds(test, rest, field))
        }
        ([Step::EachItem, rest @ ..], _) => items.iter().all(|item| holds(test, rest, item)),
        ([], Test::One(test)) => test(data),
        ([], Test::Pair([one, other], test)) => test(&items[one], &items[other]),
        ([], Test::FirstCall { methods, method }) => {
            let starts = items[methods..].iter().enumerate().filter_map(|(method, calls)| {
                Some((calls.items().iter().map(Data::time).min()?, method))
            });
            starts.min().is_none_or(|(_, first)| first == method)
        }
        ([], Test::Increasing { argument }) => {
            let mut calls = Vec::from_iter(items);
            calls.sort_by_key(|call| call.time());
            calls.is_sorted_by(|a, b| a.items().get(argument) < b.items().get(argument))
        }
    }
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

fn is_undirected_graph(lists: &Data) -> bool {
    spec::check::is_undirected(lists.items())
}
