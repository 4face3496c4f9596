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
mod fill;
mod graph;
mod guess;
mod interval;
mod links;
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
use interval::{Interval, revise};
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

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Number,
    List,
    Tree,
    /// A tuple, or a list whose few items have rules of their own.
    Row,
}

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

/// For each slot, the range of its values or lengths, and then the range of their sum.
type Ranges = Vec<[Interval; 2]>;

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

    /// Narrows the ranges by the bounds. Says whether an input is still possible.
    fn narrow(&self, ranges: &mut Ranges, with_sums: bool) -> bool {
        // Bounds that chase each other, as in `a < b < a`, would go on for ever.
        const ROUNDS: usize = 8;
        let mut found = Vec::new();
        for _ in 0..ROUNDS {
            let mut is_settled = true;
            for bound in self.bounds.iter().map(Some).chain([None]) {
                match bound {
                    Some(bound)
                        if !revise(
                            bound,
                            &|leaf| self.range_of(leaf, ranges),
                            &mut |leaf, range| found.extend(self.place_of(leaf).zip(Some(range))),
                        ) =>
                    {
                        return false;
                    }
                    Some(_) => {}
                    None => self.implications(ranges, with_sums, &mut found),
                }
                for ((slot, part), range) in found.drain(..) {
                    let old = ranges[slot][part];
                    // A list whose items have no possible value can still be empty.
                    let (slot, part, range) = match self.slots[slot].lists.last() {
                        Some(&list) if old.and(range).is_empty() && part == 0 => {
                            (list, 0, Interval::only(0))
                        }
                        _ => (slot, part, range),
                    };
                    let new = ranges[slot][part].and(range);
                    is_settled &= std::mem::replace(&mut ranges[slot][part], new) == new;
                    if new.is_empty() {
                        return false;
                    }
                }
            }
            if is_settled {
                break;
            }
        }
        true
    }

    /// What sums, distinctness and graphs mean for lengths.
    fn implications(
        &self,
        ranges: &Ranges,
        with_sums: bool,
        found: &mut Vec<((usize, usize), Interval)>,
    ) {
        let at_most = |high: i128| Interval::new(0, high);
        for (index, slot) in self.slots.iter().enumerate() {
            let [own, sum] = ranges[index];
            if slot.is_summed && with_sums {
                let count = slot.lists.iter().fold(Interval::only(1), |count, &list| {
                    count.combine(Op::Multiply, ranges[list][0])
                });
                found.push(((index, 1), count.combine(Op::Multiply, own)));
                if own.low > 0 {
                    found.extend(
                        slot.lists.iter().map(|&list| ((list, 0), at_most(sum.high / own.low))),
                    );
                }
                if let ([list], 1..) = (&slot.lists[..], own.high) {
                    found.push((
                        (*list, 0),
                        Interval::new((sum.low + own.high - 1) / own.high, i128::MAX),
                    ));
                }
            }
            for property in &slot.properties {
                let item = &self.slots[slot.children[0]];
                let variety = |slot: usize| match self.slots[slot].choices.len() {
                    _ if self.slots[slot].form != Form::Number => Interval::ANY.high,
                    0 => ranges[slot][0].width(),
                    choices => choices as i128,
                };
                // In `u < v`, neither end alone can be every node.
                let ends = item.children.iter().take(2).map(|&end| ranges[end][0]);
                let span = ends.reduce(|a, b| Interval::new(a.low.min(b.low), a.high.max(b.high)));
                let widest = item.children.iter().take(2).map(|&end| variety(end)).max();
                let nodes = widest.max(span.map(Interval::width)).unwrap_or(0).min(1 << 40);
                let most = match property {
                    Property::Distinct(columns) if self.is_stdin => {
                        self.variety(&self.columns(slot.children[0], columns), ranges)
                    }
                    Property::Distinct(columns) if columns.len() == 2 => nodes * nodes,
                    Property::Distinct(columns) => variety(
                        columns
                            .first()
                            .and_then(|&column| item.children.get(column))
                            .map_or(slot.children[0], |slot| *slot),
                    ),
                    Property::Sorted { column: None, strict: true, .. } | Property::SearchTree => {
                        variety(slot.children[0])
                    }
                    Property::NoRepeatedEdges => nodes * (nodes - 1) / 2,
                    Property::Forest => nodes - 1,
                    _ => continue,
                };
                found.push(((index, 0), at_most(most)));
            }
        }
    }

    /// Whether each number and length is within its slot's range, which may be a guess that no fact has.
    pub fn contains(&self, input: &Data) -> bool {
        fn within(plan: &Plan, slot: usize, data: &Data) -> bool {
            let Slot { form, children, choices, is_time, .. } = &plan.slots[slot];
            let amount = data.number().map_or(data.items().len() as i128, i128::from);
            let mut items = children.iter().cycle().zip(data.items());
            let is_choice = choices.is_empty() || choices.binary_search(data).is_ok();
            // An edit may have swapped a number and a list that share a row.
            let keeps_form = data.number().is_some() == (*form == Form::Number);
            // New inputs call every method, but a method need not be called.
            let is_uncalled = *form == Form::List && data.items().is_empty() && keeps_form && {
                let columns = &plan.slots[children[0]].children;
                columns.last().is_some_and(|&column| plan.slots[column].is_time)
            };
            *is_time
                || is_uncalled
                || matches!(data, Data::Pending)
                || (plan.ranges[slot][0].nearest(amount) == amount
                    && is_choice
                    && keeps_form
                    && (*form == Form::Number
                        || items.all(|(&child, item)| within(plan, child, item))))
        }
        within(self, 0, input)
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
        let size = |slot: &Slot| match slot.form {
            Form::List | Form::Tree => Some(Expr::Length(slot.path.clone())),
            Form::Number if slot.is_count => Some(Expr::Value(slot.path.clone())),
            Form::Number | Form::Row => None,
        };
        self.slots.iter().filter_map(size).collect()
    }

    pub fn unlimited(self) -> Self {
        Self { max_cells: 64 * self.max_cells, ..self }
    }
}
