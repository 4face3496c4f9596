//! Chooses the sizes of a stdin input together, so that each is as large as the others allow.
//!
//! The sizes rise side by side until a limit such as `h * w <= 200000` stops them. Then each goes on
//! alone, so that a grid's limit does not hold back the number of queries.

use super::interval::range;
use super::proportions::Tests;
use super::{Form, Plan, Ranges};
use spec::fact::{Expr, Op, Relation};

/// A character takes far less text than a number, so a grid may have 2000 × 2000 of them.
const CHARACTERS_PER_CELL: i128 = 4;

/// How many test cases there are when only the last is large.
const SEVERAL: i128 = 3;
/// The largest size of the others.
pub const SMALL_TEST: i128 = 5;

impl Plan {
    /// The ranges with the low end of each of a row's `sizes` raised to its aim, at most `size`.
    pub(super) fn aim(&self, ranges: &Ranges, sizes: &[usize], size: i128, tests: Tests) -> Ranges {
        // What each test case or ragged row has of its own.
        let is_inner = |slot: &usize| {
            let own = &self.slots[*slot];
            let is_free = own.is_count || (own.form == Form::List && !self.is_tied(*slot));
            is_free && own.lists.iter().any(|list| sizes.contains(list))
        };
        let inner = Vec::from_iter((0..self.slots.len()).filter(is_inner));
        let mut aimed = ranges.clone();
        if tests == Tests::LastLarge && inner.iter().any(|&slot| self.slots[slot].is_count) {
            self.raise(&mut aimed, sizes, size.min(SEVERAL), tests);
            return aimed;
        }
        let groups = match tests {
            Tests::Large | Tests::LastLarge => [inner, sizes.to_vec()],
            Tests::Many => [sizes.to_vec(), Vec::new()],
            Tests::Medium => [[sizes, &inner].concat(), Vec::new()],
        };
        for group in groups.iter().filter(|group| !group.is_empty()) {
            if self.raise(&mut aimed, group, size, tests) {
                continue;
            }
            for &slot in group {
                self.raise(&mut aimed, &[slot], size, tests);
            }
        }
        aimed
    }

    /// How many values of an item's slot one input may have. With no item, the most of any kind.
    pub(super) fn capacity(&self, item: Option<usize>) -> i128 {
        let is_small = self.is_stdin && item.is_none_or(|item| self.slots[item].is_character);
        self.max_cells * if is_small { CHARACTERS_PER_CELL } else { 1 }
    }

    /// Whether an equation gives a list its length.
    pub(super) fn is_tied(&self, list: usize) -> bool {
        let equations = self.links.iter().filter(|(link, _)| link.relation == Relation::Equal);
        equations
            .flat_map(|(link, _)| &link.sides)
            .any(|side| self.place_of(side) == Some((list, 0)))
    }

    /// A test case's `n` is its size even with no list, if the sum of all has the limit of each.
    pub(super) fn mark_sizes_of_cases(&mut self, ranges: &Ranges) {
        let has_only_cases = self.is_stdin && self.slots[0].children.len() == 2;
        for (slot, [own, sum]) in self.slots.iter_mut().zip(ranges) {
            let is_of_a_case = has_only_cases && slot.form == Form::Number && slot.path.len() == 3;
            let is_size = slot.is_summed && own.high == sum.high && own.high <= self.max_cells;
            slot.is_count |= is_of_a_case && is_size;
        }
    }

    /// Raises the slots to the highest level that fits. Says whether that is `size`.
    fn raise(&self, ranges: &mut Ranges, slots: &[usize], size: i128, tests: Tests) -> bool {
        let at_level = |level: i128| {
            let mut raised = ranges.clone();
            for &slot in slots {
                raised[slot][0].low = raised[slot][0].nearest(level);
            }
            (self.narrow(&mut raised, false) && self.has_room(&raised, tests)).then_some(raised)
        };
        let mut fitting = 0;
        let mut too_high = size + 1;
        let mut best = None;
        let mut level = size;
        while too_high - fitting > 1 {
            match at_level(level) {
                Some(raised) => (fitting, best) = (level, Some(raised)),
                None => too_high = level,
            }
            level = fitting.midpoint(too_high);
        }
        if let Some(best) = best {
            *ranges = best;
        }
        fitting == size
    }

    /// Whether the smallest input within the ranges can be made, and keeps the limits on sums.
    fn has_room(&self, ranges: &Ranges, tests: Tests) -> bool {
        let is_one_large =
            |&list: &usize| tests == Tests::LastLarge && self.has_counts(self.item(list));
        let copies = |slot: usize| {
            let lists = self.slots[slot].lists.iter().filter(|list| !is_one_large(list));
            lists.map(|&list| ranges[list][0].low).fold(1, i128::saturating_mul)
        };
        if (0..self.slots.len()).any(|slot| copies(slot) > self.capacity(Some(slot))) {
            return false;
        }
        for (link, conditions) in &self.links {
            let [Expr::Total(Op::Add, term), limit] = &link.sides else { continue };
            if link.relation == Relation::Unequal || !conditions.is_empty() {
                continue;
            }
            let of = |expr: &Expr| range(expr, &|leaf| self.range_of(leaf, ranges));
            let terms = self.slots_in(term).into_iter().map(copies).max().unwrap_or(0);
            let mut most = of(limit).high - i128::from(link.relation == Relation::Less);
            // A plain sum is shared out as it is filled. A product must leave room for the small ones.
            let has_small_ones = self.slots.iter().any(|slot| slot.lists.iter().any(is_one_large));
            if has_small_ones && term.path().is_none() {
                most -= (SEVERAL - 1) * SMALL_TEST * SMALL_TEST;
            }
            if terms.saturating_mul(of(term).low) > most {
                return false;
            }
        }
        true
    }
}
