//! Limits for what no constraint limits. They come from the examples, and are named as guesses.

use messages::say;
use notation::Type;

use super::interval::{Interval, range_of_type};
use super::{Form, MAX_CELLS, Plan, Ranges};
use spec::check;
use spec::data::Data;
use spec::fact::{Comparison, Expr, Fact, Relation};
use spec::format::Format;

/// For a length that only other items limit, as in a triangle.
const LINKED_LENGTH: i128 = 1000;

/// A column whose values are no larger may hold codes, such as the kinds of operations.
const MAX_CODE: i128 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Lower,
    Upper,
    Alphabet,
}

/// A limit that no line gives.
pub struct Guess {
    pub name: String,
    pub bound: Bound,
    measure: Expr,
    shown: Shown,
    /// A number with no upper limit may point into a list, or be limited by another number.
    ceilings: Vec<Fact>,
    /// What every input keeps, since right code is likely to rely on it.
    pub suggested: Vec<Fact>,
}

/// What the examples show to be allowed.
enum Shown {
    Nothing,
    AtLeast(i128),
    AtMost(i128),
    /// In ascending order.
    Alphabet(Vec<i128>),
}

impl Guess {
    /// The facts of an input that needs no guess. The plan sees to an alphabet.
    pub fn within_examples(&self) -> Vec<Fact> {
        let measure = self.measure.clone();
        let limit = match self.shown {
            Shown::AtLeast(least) => Fact::compare(Expr::Number(least), Relation::AtMost, measure),
            Shown::AtMost(most) => Fact::compare(measure, Relation::AtMost, Expr::Number(most)),
            Shown::Nothing | Shown::Alphabet(_) => return Vec::new(),
        };
        [&self.ceilings[..], &[limit]].concat()
    }

    /// Whether an input goes beyond the examples, so that it is legal only if the guess is right.
    pub fn is_needed_by(&self, input: &Data) -> bool {
        if !self.ceilings.iter().all(|ceiling| check::holds(ceiling, input)) {
            return true;
        }
        check::values(&self.measure, input).iter().any(|value| match &self.shown {
            Shown::Nothing => true,
            Shown::AtLeast(least) => value < least,
            Shown::AtMost(most) => value > most,
            Shown::Alphabet(letters) => letters.binary_search(value).is_err(),
        })
    }
}

/// Somewhat more than the `most` that the examples have.
fn guessed_top(most: i128, least: i128) -> i128 {
    (2 * most).max(least + 20)
}

impl Plan {
    pub(super) fn guess_limits(
        &mut self,
        format: &Format,
        examples: &[Data],
        ranges: &mut Ranges,
    ) -> Vec<Guess> {
        let mut guessed = Vec::new();
        // The lower limits come first, since `m * n <= 100` limits neither while the other may be 0.
        for (is_upper, index) in [false, true]
            .into_iter()
            .flat_map(|is_upper| (1..ranges.len()).map(move |index| (is_upper, index)))
            .collect::<Vec<_>>()
        {
            let slot = &self.slots[index];
            let range = ranges[index][0];
            let is_number = slot.form == Form::Number;
            let kind = format.kind_at(&slot.path).unwrap_or(&Type::Nothing);
            let is_in_a_word =
                slot.lists.last().is_some_and(|&text| !self.slots[text].choices.is_empty());
            let whole = if is_number { range_of_type(kind) } else { Interval::new(0, i128::MAX) };
            let is_open = if is_upper {
                range.high >= whole.high.min(i64::MAX.into())
            } else {
                range.low == whole.low
            };
            let is_stated = self.is_stated(index, is_upper, &mut Vec::new());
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
            if !is_stated
                && !self.is_copied(index)
                && let Some(name) = self.name_of(format, &measure)
            {
                let shown = match (seen.first(), seen.last()) {
                    _ if slot.is_character => Shown::Alphabet(seen.clone()),
                    (_, Some(&most)) if is_upper => Shown::AtMost(most),
                    (Some(&least), _) => Shown::AtLeast(least),
                    _ => Shown::Nothing,
                };
                let mut ceilings = Vec::new();
                if is_number && is_upper && !slot.is_character {
                    ceilings = self.ceilings(index, &measure, examples);
                }
                let bound = match (slot.is_character, is_upper) {
                    (true, _) => Bound::Alphabet,
                    (false, true) => Bound::Upper,
                    (false, false) => Bound::Lower,
                };
                let mut suggested = Vec::new();
                if let (Shown::AtMost(most), true) = (&shown, is_number) {
                    suggested = self.suggested(index, &ceilings, *most, range.low);
                }
                guessed.push(Guess { name, bound, measure, shown, ceilings, suggested });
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
                    Interval::new(range.low, guessed_top(*seen.last().unwrap_or(&0), range.low))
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
        guessed
    }

    /// A group of lines has no name, so it goes by that of its count.
    fn name_of(&self, format: &Format, measure: &Expr) -> Option<String> {
        let name = format.describe(measure.path()?);
        if !matches!(measure, Expr::Length(_)) {
            return name;
        }
        if name.is_some() || !format.has_layout() {
            return Some(name? + ".length");
        }
        let mut links = self.links.iter().map(|(link, _)| link);
        match links.find(|it| {
            it.relation == Relation::Equal && self.place_of(&it.sides[0]) == self.place_of(measure)
        }) {
            Some(equation) => format.describe(equation.sides[1].leaves().first()?.path()?),
            None => Some(say!(constraints.number_of_rows)),
        }
    }

    fn ceilings(&self, guessed: usize, value: &Expr, examples: &[Data]) -> Vec<Fact> {
        let mut ceilings = Vec::new();
        for (index, slot) in self.slots.iter().enumerate().skip(1) {
            // Lengths and lone numbers count, and so do the counts of a test case.
            let measure = match slot.form {
                Form::List | Form::Tree => Expr::Length(slot.path.clone()),
                Form::Number if index != guessed && (slot.lists.is_empty() || slot.is_count) => {
                    Expr::Value(slot.path.clone())
                }
                Form::Number | Form::Row => continue,
            };
            let strictest = [Relation::Less, Relation::AtMost]
                .into_iter()
                .map(|relation| Fact::compare(value.clone(), relation, measure.clone()))
                .find(|ceiling| examples.iter().all(|example| check::holds(ceiling, example)));
            ceilings.extend(strictest);
        }
        ceilings
    }

    /// An item with no upper limit stays below the numbers that it is below in the examples, as a
    /// node is below n. A column of codes gets no code above theirs.
    fn suggested(&self, guessed: usize, ceilings: &[Fact], most: i128, least: i128) -> Vec<Fact> {
        let slot = &self.slots[guessed];
        let Some(&list) = slot.lists.last().filter(|_| !slot.is_count) else { return Vec::new() };
        let is_outer_number = |ceiling: &&Fact| {
            let Fact::Compare(Comparison { sides: [_, top], .. }, _) = ceiling else {
                return false;
            };
            let is_copy_of_a_count = self.is_stdin && matches!(top, Expr::Length(_));
            let lists = self.place_of(top).map(|(top, _)| &self.slots[top].lists);
            !is_copy_of_a_count
                && lists.is_some_and(|it| it.len() < slot.lists.len() && slot.lists.starts_with(it))
        };
        let mut facts = Vec::from_iter(ceilings.iter().filter(is_outer_number).cloned());
        let row = &self.slots[self.slots[list].children[0]];
        let has_codes = row.form == Form::Row
            && row.children.first() == Some(&guessed)
            && self.slots[list].properties.is_empty()
            && most <= MAX_CODE;
        if has_codes || !facts.is_empty() {
            let top = if has_codes { most } else { guessed_top(most, least) };
            let value = Expr::Value(slot.path.clone());
            facts.push(Fact::compare(value, Relation::AtMost, Expr::Number(top)));
        }
        facts
    }

    /// Whether some comparison limits the slot from above, or else from below. An equation such as
    /// `a.length == n` only passes on the limits of its other side. `asked` are the slots that
    /// wait for this answer.
    fn is_stated(&self, slot: usize, from_above: bool, asked: &mut Vec<usize>) -> bool {
        // `a[0] == 1` says nothing of the other items.
        let is_general =
            |leaf: &Expr| self.is_plain(leaf) && self.place_of(leaf) == Some((slot, 0));
        asked.push(slot);
        for (link, _) in &self.links {
            for side in [0, 1] {
                if !link.sides[side].leaves().into_iter().any(is_general) {
                    continue;
                }
                let other = &link.sides[1 - side];
                let limits = match (link.relation, self.place_of(other)) {
                    (Relation::Unequal, _) => false,
                    (Relation::Less | Relation::AtMost, _) => from_above == (side == 0),
                    (Relation::Equal, Some((other_slot, 0)))
                        if other_slot != slot && self.is_plain(other) =>
                    {
                        !self.slots[other_slot].choices.is_empty()
                            || (!asked.contains(&other_slot)
                                && self.is_stated(other_slot, from_above, asked))
                    }
                    // `a[2*n]` is limited only if `n` is.
                    (Relation::Equal, None)
                        if self.is_stdin && matches!(link.sides[side], Expr::Length(_)) =>
                    {
                        let mut counts =
                            other.leaves().into_iter().filter_map(|it| self.place_of(it));
                        counts.all(|(count, _)| {
                            !self.slots[count].choices.is_empty()
                                || (!asked.contains(&count)
                                    && self.is_stated(count, from_above, &mut asked.clone()))
                        })
                    }
                    (Relation::Equal, _) => true,
                };
                if limits {
                    return true;
                }
            }
        }
        false
    }

    /// Whether the slot's values are taken from another list.
    fn is_copied(&self, slot: usize) -> bool {
        self.across.iter().any(|fact| match fact {
            Fact::Among { part, is_member: true, .. } | Fact::Rearranges(part, _) => self
                .slot_at(part)
                .is_some_and(|part| self.slots[slot].path.starts_with(&self.slots[part].path)),
            _ => false,
        })
    }
}
