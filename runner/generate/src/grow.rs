//! Makes a small input larger, in ways that may keep what makes it costly. The caller checks each result.

use crate::edit::Place;
use crate::generate::{MAX_CELLS, Plan};
use spec::data::{Data, Tree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    pattern: Pattern,
    /// Lists within lists grow too, as the rows of a grid may.
    is_deep: bool,
    /// Lone numbers grow too, as a target or a number of steps may.
    scales_numbers: bool,
}

/// What becomes of `abcd`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Pattern {
    /// `abcdabcd`
    Repeat,
    /// `aabbccdd`
    Stretch,
    /// `abcbcbcd`
    RepeatMiddle,
    /// `abcdefgh`. Copies of a graph are joined into a chain.
    Shift,
}

impl Growth {
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for pattern in [Pattern::Repeat, Pattern::Stretch, Pattern::RepeatMiddle, Pattern::Shift] {
            for is_deep in [false, true] {
                all.extend([false, true].map(|it| Self { pattern, is_deep, scales_numbers: it }));
            }
        }
        all
    }

    /// Lengths become `factor` times as large, as far as their ranges allow.
    pub(crate) fn apply(self, input: &Data, factor: usize, plan: &Plan) -> Data {
        let mut grown = input.clone();
        for (index, argument) in grown.items_mut().iter_mut().enumerate() {
            match argument {
                Data::Number(number) if self.scales_numbers => {
                    *number = plan.nearest_at(&[index], number.saturating_mul(factor as i64));
                }
                _ => self.grow(argument, &mut vec![index], factor, MAX_CELLS, plan),
            }
        }
        grown
    }

    /// `room` is how many numbers the result may have.
    fn grow(self, data: &mut Data, place: &mut Place, factor: usize, room: usize, plan: &Plan) {
        let length = data.items().len();
        if length == 0 {
            return;
        }
        let longest = (length * room / data.numbers().len().max(1)).min(length * factor);
        let wanted = plan.nearest_at(place, longest as i64) as usize;
        // A stdin problem's test case or row has a fixed length, and its lists are within.
        if self.is_deep || wanted == length {
            for (index, item) in data.items_mut().iter_mut().enumerate() {
                place.push(index);
                self.grow(item, place, factor, room / wanted.max(length), plan);
                place.pop();
            }
        }
        match data {
            Data::List(items) if wanted > length => *items = self.pattern.list(items, wanted),
            Data::Tree(tree) if wanted > length => self.pattern.tree(tree, wanted),
            _ => {}
        }
    }
}

impl Pattern {
    fn list(self, items: &[Data], wanted: usize) -> Vec<Data> {
        let length = items.len();
        let edge = length / 3;
        let shift = Shift::of(items, self);
        let item = |index: usize| match self {
            Self::Repeat | Self::Shift => shift.copy(&items[index % length], index / length),
            Self::Stretch => items[index * length / wanted].clone(),
            Self::RepeatMiddle if index < edge => items[index].clone(),
            Self::RepeatMiddle if index >= wanted - edge => items[index + length - wanted].clone(),
            Self::RepeatMiddle => items[edge + (index - edge) % (length - 2 * edge)].clone(),
        };
        (0..wanted).map(item).collect()
    }

    /// Hangs copies below it: each under the last node so far, or under every free place in turn.
    fn tree(self, tree: &mut Tree, wanted: usize) {
        let original = tree.clone();
        let length = tree.values.len();
        let shift = Shift::of(&tree.values, self);
        let mut free = 0;
        for copy in 1..wanted / length {
            let root = tree.values.len();
            match self {
                Self::Repeat => free = 2 * (root - 1),
                Self::Shift | Self::RepeatMiddle => free = 2 * (root - 1) + 1,
                Self::Stretch => {
                    while tree.children[free / 2][free % 2] > 0 {
                        free += 1;
                    }
                }
            }
            tree.children[free / 2][free % 2] = root;
            tree.values.extend(original.values.iter().map(|value| shift.copy(value, copy)));
            let moved = |links: &[usize; 2]| links.map(|it| if it > 0 { root + it } else { 0 });
            tree.children.extend(original.children.iter().map(moved));
        }
    }
}

/// What is added to the numbers of each further copy.
#[derive(Default)]
struct Shift {
    amount: i64,
    /// In so many first numbers of an item.
    columns: usize,
}

impl Shift {
    fn of(items: &[Data], pattern: Pattern) -> Self {
        if pattern != Pattern::Shift {
            return Self::default();
        }
        // Such rows are edges or intervals, and a third number is a weight.
        let are_pairs = items.iter().all(|item| matches!(item.items().len(), 2 | 3));
        let columns = if are_pairs { 2 } else { usize::MAX };
        let numbers = || items.iter().flat_map(|item| item.numbers().into_iter().take(columns));
        let span = numbers().max().unwrap_or(0).saturating_sub(numbers().min().unwrap_or(0));
        // The last node of one copy is the first of the next.
        Self { amount: span.saturating_add(i64::from(!are_pairs)), columns }
    }

    fn copy(&self, item: &Data, copy: usize) -> Data {
        let mut item = item.clone();
        if self.amount > 0 {
            for number in item.numbers_mut().into_iter().take(self.columns) {
                *number = number.saturating_add(self.amount.saturating_mul(copy as i64));
            }
        }
        item
    }
}
