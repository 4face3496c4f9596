//! Limits for what no constraint limits. They come from the examples, and are named as guesses.

use notation::Type;

use super::interval::Interval;
use super::slots::range_of_type;
use super::{Form, MAX_CELLS, Plan, Ranges};
use crate::fact::{Expr, Fact, Relation};
use crate::{Data, Format, check};

/// For a length that only other items limit, as in a triangle.
const LINKED_LENGTH: i128 = 1000;

impl Plan {
    pub(super) fn guess_limits(
        &mut self,
        format: &Format,
        examples: &[Data],
        ranges: &mut Ranges,
    ) -> Vec<String> {
        let mut guessed = Vec::new();
        // The lower limits come first, since `m * n <= 100` limits neither while the other may be 0.
        for (is_upper, index) in [false, true]
            .into_iter()
            .flat_map(|is_upper| (1..ranges.len()).map(move |index| (is_upper, index)))
            .collect::<Vec<_>>()
        {
            let (slot, range) = (&self.slots[index], ranges[index][0]);
            let (is_number, kind) =
                (slot.form == Form::Number, format.kind_at(&slot.path).unwrap_or(&Type::Nothing));
            let is_in_a_word =
                slot.lists.last().is_some_and(|&text| !self.slots[text].choices.is_empty());
            let whole = if is_number { range_of_type(kind) } else { Interval::new(0, i128::MAX) };
            let is_open = if is_upper {
                range.high >= whole.high.min(i64::MAX.into())
            } else {
                range.low == whole.low
            };
            let is_stated = self.is_stated(index, is_upper);
            let is_settled = slot.is_time
                || slot.form == Form::Row
                || !slot.choices.is_empty()
                || is_in_a_word
                || *kind == Type::Bool;
            if is_settled || !is_open || (is_stated && (is_number || !is_upper)) {
                continue;
            }
            let measure = if is_number {
                Expr::Value(slot.path.clone())
            } else {
                Expr::Length(slot.path.clone())
            };
            let mut seen: Vec<i128> =
                examples.iter().flat_map(|example| check::values(&measure, example)).collect();
            seen.sort_unstable();
            seen.dedup();
            // A list that no line allows to be empty is not, and that is no guess.
            if (is_number || is_upper) && !is_stated && !self.is_copied(index) {
                guessed.extend(
                    format
                        .describe(&slot.path)
                        .map(|name| if is_number { name } else { name + ".length" }),
                );
            }
            if slot.is_character {
                let letters = if seen.is_empty() {
                    Data::text("ab")
                } else {
                    Data::list(seen.iter().map(|&code| code as i64))
                };
                self.slots[index].choices = letters.items().to_vec();
                continue;
            }
            let mut narrowed = ranges.clone();
            narrowed[index][0] = range.and(match (is_upper, is_stated) {
                (true, true) => Interval::new(0, LINKED_LENGTH),
                (true, false) => {
                    Interval::new(range.low, (2 * seen.last().unwrap_or(&0)).max(range.low + 20))
                }
                (false, _) => Interval::new(*seen.first().unwrap_or(&1).min(&1), range.high),
            });
            if !narrowed[index][0].is_empty() && self.narrow(&mut narrowed, true) {
                *ranges = narrowed;
            }
        }
        for index in 0..ranges.len() {
            // No list is this long, so such a number is a limit on values and no count of anything.
            let is_length = self.links.iter().any(|(link, _)| {
                link.relation == Relation::Equal
                    && link.sides.iter().any(|side| self.place_of(side) == Some((index, 0)))
            });
            self.slots[index].is_count &=
                is_length || ranges[index][0].high <= 10 * MAX_CELLS as i128;
        }
        let mut named = std::collections::HashSet::new();
        guessed.retain(|name| named.insert(name.clone()));
        guessed
    }

    /// Whether some comparison limits the slot from above, or else from below.
    fn is_stated(&self, slot: usize, from_above: bool) -> bool {
        self.links.iter().any(|(link, _)| {
            let sides = match link.relation {
                Relation::Equal => &link.sides[..],
                Relation::Unequal => &[],
                Relation::Less | Relation::AtMost => {
                    std::slice::from_ref(&link.sides[usize::from(!from_above)])
                }
            };
            // `a[0] == 1` says nothing of the other items.
            let is_general =
                |leaf: &&Expr| self.is_plain(leaf) && self.place_of(leaf) == Some((slot, 0));
            sides.iter().flat_map(Expr::leaves).any(|leaf| is_general(&leaf))
        })
    }

    /// Whether the slot's values are taken from another list.
    fn is_copied(&self, slot: usize) -> bool {
        self.across.iter().any(|fact| match fact {
            Fact::Among(part, _, true) | Fact::Rearranges(part, _) => self
                .slot_at(part)
                .is_some_and(|part| self.slots[slot].path.starts_with(&self.slots[part].path)),
            _ => false,
        })
    }
}
