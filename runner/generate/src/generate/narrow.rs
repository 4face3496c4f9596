//! Narrows the ranges of the slots by what the facts say of them.

use super::interval::{Interval, revise};
use super::{Plan, Ranges};
use spec::fact::{Expr, Op, Property};

/// Bounds that chase each other, as in `a < b < a`, would go on for ever.
const ROUNDS: usize = 8;

/// Places in [`Ranges`], each with a range that it must be within.
type Limits = Vec<((usize, usize), Interval)>;

impl Plan {
    /// Says whether an input is still possible.
    pub(super) fn narrow(&self, ranges: &mut Ranges, with_sums: bool) -> bool {
        let mut found = Limits::new();
        for _ in 0..ROUNDS {
            let mut is_settled = true;
            for bound in self.bounds.iter().map(Some).chain([None]) {
                let range_of = |leaf: &Expr| self.range_of(leaf, ranges);
                let mut note = |leaf: &Expr, it| found.extend(self.place_of(leaf).zip(Some(it)));
                match bound {
                    Some(bound) if !revise(bound, &range_of, &mut note) => return false,
                    Some(_) => {}
                    None => self.implications(ranges, with_sums, &mut found),
                }
                for ((slot, part), range) in found.drain(..) {
                    // A list whose items have no possible value can still be empty.
                    let is_impossible = part == 0 && ranges[slot][0].and(range).is_empty();
                    let (slot, range) = match self.slots[slot].lists.last() {
                        Some(&list) if is_impossible => (list, Interval::only(0)),
                        _ => (slot, range),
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
    fn implications(&self, ranges: &Ranges, with_sums: bool, found: &mut Limits) {
        let at_most = |list: usize, most: i128| ((list, 0), Interval::new(0, most));
        for (index, slot) in self.slots.iter().enumerate() {
            let [own, sum] = ranges[index];
            if slot.is_summed && with_sums {
                let lengths = slot.lists.iter().map(|&list| ranges[list][0]);
                let count = lengths.fold(Interval::only(1), |a, b| a.combine(Op::Multiply, b));
                found.push(((index, 1), count.combine(Op::Multiply, own)));
                if own.low > 0 {
                    found.extend(slot.lists.iter().map(|&list| at_most(list, sum.high / own.low)));
                }
                if let ([list], 1..) = (&slot.lists[..], own.high) {
                    let fewest = (sum.low + own.high - 1) / own.high;
                    found.push(((*list, 0), Interval::at_least(fewest)));
                }
            }
            for property in &slot.properties {
                let most = self.most_items(self.item(index), property, ranges);
                found.extend(most.map(|most| at_most(index, most)));
            }
        }
    }

    /// How many such items a list with this property can have.
    fn most_items(&self, item: usize, property: &Property, ranges: &Ranges) -> Option<i128> {
        let parts = &self.slots[item].children;
        let variety = |slot: usize| self.variety(&[slot], ranges);
        // In `u < v`, neither end alone can be every node.
        let span = parts.iter().take(2).map(|&end| ranges[end][0]).reduce(Interval::or);
        let widest = parts.iter().take(2).map(|&end| variety(end)).max();
        let nodes = widest.max(span.map(Interval::width)).unwrap_or(0).min(1 << 40);
        Some(match property {
            Property::Distinct(by) if self.is_stdin => {
                self.variety(&self.columns(item, by), ranges)
            }
            Property::Distinct(by) if by.len() == 2 => nodes * nodes,
            Property::Distinct(by) => {
                variety(*by.first().and_then(|&at| parts.get(at)).unwrap_or(&item))
            }
            Property::Sorted { column: None, strict: true, .. } | Property::SearchTree => {
                variety(item)
            }
            Property::NoRepeatedEdges => nodes * (nodes - 1) / 2,
            Property::Forest => nodes - 1,
            _ => return None,
        })
    }
}
