//! Makes inputs that aim at the facts.
//!
//! The input's type unfolds into *slots*: one for each number or length that has a rule of its own,
//! such as "the second column of `edges`". Each slot has a range, which the comparisons narrow.
//! `scope` fixes the lengths and the lone numbers one by one, narrowing again after each, and `fill`
//! draws the lists' items. `repair` gives finished lists what ranges cannot say, such as an order.

mod across;
mod aim;
mod chains;
mod distinct;
mod draw;
mod fill;
mod graph;
mod guess;
mod interval;
mod links;
mod narrow;
mod numbers;
mod planting;
mod proportions;
mod rare;
mod repair;
mod scope;
mod slots;
mod structures;
mod style;

pub use guess::{Bound, Guess};
use interval::Interval;
use spec::data::Data;
use spec::fact::{Comparison, Expr, Fact, Op, Path, Property};
pub use style::{NEAR_EXAMPLE, SHAPES};

/// No list has more numbers and characters than this. A judge's largest inputs have about as many.
pub const MAX_CELLS: usize = 1_000_000;

/// All that it takes to make an input again.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// An index in the generator's shapes.
    pub shape: usize,
    /// The length of the longest list, or for a problem without lists, the largest number.
    pub size: usize,
    /// Lengths are as near to the size as they may be. Otherwise they are anything up to it.
    pub is_exact: bool,
    pub seed: u64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Form {
    #[default]
    Number,
    List,
    Tree,
    /// A tuple, or a list whose few items have rules of their own.
    Row,
}

#[derive(Default)]
struct Slot {
    form: Form,
    path: Path,
    /// A row's columns, or a list's item.
    children: Vec<usize>,
    /// The lists that it is within.
    lists: Vec<usize>,
    /// It has one value for the whole input, as the width of a matrix does.
    is_single: bool,
    /// It says how long a list is, or how many nodes a graph has.
    is_count: bool,
    /// It only orders the calls of a design problem.
    is_time: bool,
    is_character: bool,
    /// It says of which kind a query is.
    is_query_kind: bool,
    /// Its values are multiples of this, as those of a decimal with few digits are.
    step: i128,
    /// The only values that it may have.
    choices: Vec<Data>,
    properties: Vec<Property>,
    /// The comparisons that have to be solved for each of its values, and the leaf that it is in each.
    links: Vec<(usize, Expr)>,
    is_summed: bool,
}

impl Slot {
    /// Its value, or else its length.
    fn measure(&self) -> Expr {
        let path = self.path.clone();
        if self.form == Form::Number { Expr::Value(path) } else { Expr::Length(path) }
    }

    fn is_graph(&self) -> bool {
        self.properties.iter().any(Property::is_of_a_graph)
    }
}

/// For each slot, the range of its values or lengths, and then the range of their sum.
type Ranges = Vec<[Interval; 2]>;

#[derive(Default)]
pub struct Plan {
    slots: Vec<Slot>,
    /// The comparisons that hold for all values of their slots alike.
    bounds: Vec<Comparison>,
    /// Those between single items, each with its conditions.
    links: Vec<(Comparison, Vec<Comparison>)>,
    /// Facts about two lists.
    across: Vec<Fact>,
    ranges: Ranges,
    pub constants: Vec<i64>,
    /// The words that the statement singles out. None is empty.
    pub words: Vec<Vec<i64>>,
    pub largest: usize,
    pub has_lists: bool,
    max_cells: i128,
    /// Counts are written before their lists, and the input may hold several test cases.
    is_stdin: bool,
}

impl Plan {
    fn slot_at(&self, path: &[Expr]) -> Option<usize> {
        path.iter().try_fold(0, |slot, step| match &self.slots[slot] {
            Slot { form: Form::Row, children, .. } => {
                children.get(usize::try_from(step.constant()?).ok()?).copied()
            }
            Slot { children, .. } => children.first().copied(),
        })
    }

    /// Where in [`Ranges`] a leaf's range is.
    fn place_of(&self, leaf: &Expr) -> Option<(usize, usize)> {
        Some((self.slot_at(leaf.path()?)?, usize::from(matches!(leaf, Expr::Total(Op::Add, _)))))
    }

    fn range_of(&self, leaf: &Expr, ranges: &Ranges) -> Interval {
        self.place_of(leaf).map_or(Interval::ANY, |(slot, part)| ranges[slot][part])
    }

    fn slots_in(&self, formula: &Expr) -> Vec<usize> {
        formula.leaves().into_iter().filter_map(|leaf| self.slot_at(leaf.path()?)).collect()
    }

    fn item(&self, list: usize) -> usize {
        self.slots[list].children[0]
    }

    fn is_number(&self, slot: usize) -> bool {
        self.slots[slot].form == Form::Number
    }

    /// Whether a row has sizes of its own, as a test case does.
    fn has_counts(&self, row: usize) -> bool {
        self.slots[row].children.iter().any(|&column| self.slots[column].is_count)
    }

    fn are_calls(&self, list: usize) -> bool {
        let last = |slot: usize| self.slots[slot].children.last().copied();
        let row = self.slots[list].children.first();
        row.and_then(|&row| last(row)).is_some_and(|column| self.slots[column].is_time)
    }

    /// Whether each number and length is within its slot's range, which may be a guess that no fact has.
    pub fn contains(&self, input: &Data) -> bool {
        self.is_within(0, input)
    }

    fn is_within(&self, slot: usize, data: &Data) -> bool {
        let Slot { form, children, choices, is_time, .. } = &self.slots[slot];
        // New inputs call every method, but a method need not be called.
        let is_empty = *form == Form::List && data.number().is_none() && data.items().is_empty();
        if *is_time || matches!(data, Data::Pending) || (is_empty && self.are_calls(slot)) {
            return true;
        }
        let amount = data.amount();
        let mut items = children.iter().cycle().zip(data.items());
        // An edit may have swapped a number and a list that share a row.
        data.number().is_some() == (*form == Form::Number)
            && self.ranges[slot][0].nearest(amount) == amount
            && (choices.is_empty() || choices.binary_search(data).is_ok())
            && items.all(|(&child, item)| self.is_within(child, item))
    }

    /// The value or length in the range of this part of an input that is nearest to `wanted`.
    pub fn nearest_at(&self, place: &[usize], wanted: i64) -> i64 {
        let path: Path = place.iter().copied().map(Expr::at).collect();
        self.slot_at(&path)
            .map_or(wanted, |slot| self.ranges[slot][0].nearest(wanted.into()) as i64)
    }

    /// The item of the innermost list that holds this place. A row of fixed columns is no list.
    pub fn item_around<'a>(&self, place: &'a [usize]) -> Option<&'a [usize]> {
        let path: Path = place.iter().copied().map(Expr::at).collect();
        let list = *self.slots[self.slot_at(&path)?].lists.last()?;
        place.get(..=self.slots[list].path.len())
    }

    /// Whether a leaf is a length, or a number that says how many items or nodes there are.
    pub fn measures_size(&self, leaf: &Expr) -> bool {
        self.place_of(leaf).is_some_and(|(slot, _)| self.is_size(slot))
    }

    /// The lengths of the lists, and the numbers that count items or nodes.
    pub fn sizes(&self) -> Vec<Expr> {
        let sizes = self.slots.iter().filter(|slot| match slot.form {
            Form::List | Form::Tree => true,
            Form::Number => slot.is_count,
            Form::Row => false,
        });
        sizes.map(Slot::measure).collect()
    }

    pub fn unlimited(self) -> Self {
        Self { max_cells: 64 * self.max_cells, ..self }
    }
}
