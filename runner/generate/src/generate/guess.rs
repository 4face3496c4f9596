//! Limits for what no constraint limits. They come from the examples, and are named as guesses.

use messages::say;
use notation::Type;

use super::interval::{Interval, range_of_type};
use super::{Form, MAX_CELLS, Plan, Ranges};
use spec::check;
use spec::data::Data;
use spec::fact::{Expr, Fact, Relation};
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
    shown: Option<Shown>,
    /// A number with no upper limit may point into a list, or be limited by another number.
    ceilings: Vec<Fact>,
    /// What every input keeps, since right code is likely to rely on it.
    pub suggested: Vec<Fact>,
}

/// What the examples show to be allowed.
enum Shown {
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
            Some(Shown::AtLeast(least)) => Fact::at_most(Expr::Number(least), measure),
            Some(Shown::AtMost(most)) => Fact::at_most(measure, Expr::Number(most)),
            None | Some(Shown::Alphabet(_)) => return Vec::new(),
        };
        [&self.ceilings[..], &[limit]].concat()
    }

    /// Whether an input goes beyond the examples, so that it is legal only if the guess is right.
    pub fn is_needed_by(&self, input: &Data) -> bool {
        if !check::all_hold(&self.ceilings, input) {
            return true;
        }
        check::values(&self.measure, input).iter().any(|value| match &self.shown {
            None => true,
            Some(Shown::AtLeast(least)) => value < least,
            Some(Shown::AtMost(most)) => value > most,
            Some(Shown::Alphabet(letters)) => letters.binary_search(value).is_err(),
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
        for is_upper in [false, true] {
            for slot in 1..ranges.len() {
                guessed.extend(self.guess_limit(slot, is_upper, format, examples, ranges));
            }
        }
        for (slot, [range, _]) in ranges.iter().enumerate() {
            // No list is this long, so such a number is a limit on values and no count of anything.
            self.slots[slot].is_count &= self.is_tied(slot) || range.high <= 10 * MAX_CELLS as i128;
        }
        guessed
    }

    /// Closes one end of a slot's range, if that is open. Some limits follow from others, and are
    /// no guess.
    fn guess_limit(
        &mut self,
        index: usize,
        is_upper: bool,
        format: &Format,
        examples: &[Data],
        ranges: &mut Ranges,
    ) -> Option<Guess> {
        let slot = &self.slots[index];
        let range = ranges[index][0];
        let is_number = self.is_number(index);
        let kind = format.kind_of(&slot.path);
        let whole = if is_number { range_of_type(kind) } else { Interval::ANY_LENGTH };
        let top = whole.high.min(i64::MAX.into());
        let is_open = if is_upper { range.high >= top } else { range.low == whole.low };
        let is_stated = self.is_stated(index, is_upper, &mut Vec::new());
        let has_choices = |slot: usize| !self.slots[slot].choices.is_empty();
        let is_settled = slot.is_time
            || slot.form == Form::Row
            || has_choices(index)
            || slot.lists.last().is_some_and(|&word| has_choices(word))
            || *kind == Type::Bool;
        if is_settled || !is_open || (is_stated && (is_number || !is_upper)) {
            return None;
        }
        let measure = slot.measure();
        let mut seen = Vec::from_iter(examples.iter().flat_map(|it| check::values(&measure, it)));
        seen.sort_unstable();
        seen.dedup();
        let (bound, shown) = match is_upper {
            _ if slot.is_character => (Bound::Alphabet, Some(Shown::Alphabet(seen.clone()))),
            true => (Bound::Upper, seen.last().copied().map(Shown::AtMost)),
            false => (Bound::Lower, seen.first().copied().map(Shown::AtLeast)),
        };
        let mut ceilings = Vec::new();
        let mut suggested = Vec::new();
        if is_number && bound == Bound::Upper {
            ceilings = self.ceilings(index, &measure, examples);
            if let Some(&most) = seen.last() {
                suggested = self.suggested(index, &ceilings, most, range.low);
            }
        }
        let name = self.name_of(format, &measure).filter(|_| !is_stated && !self.is_copied(index));
        let guess = name.map(|name| Guess { name, bound, measure, shown, ceilings, suggested });
        if slot.is_character {
            let letters = if seen.is_empty() { &['a' as i128, 'b' as i128] } else { &seen[..] };
            self.slots[index].choices = letters.iter().map(|&it| Data::Number(it as i64)).collect();
            return guess;
        }
        let mut narrowed = ranges.clone();
        narrowed[index][0] = range.and(match (is_upper, is_stated) {
            (true, true) => Interval::new(0, LINKED_LENGTH),
            (true, false) => Interval::at_most(guessed_top(*seen.last().unwrap_or(&0), range.low)),
            (false, _) => Interval::at_least(*seen.first().unwrap_or(&1).min(&1)),
        });
        if !narrowed[index][0].is_empty() && self.narrow(&mut narrowed, true) {
            *ranges = narrowed;
        }
        guess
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
            let is_limit = match slot.form {
                Form::List | Form::Tree => true,
                Form::Number => index != guessed && (slot.lists.is_empty() || slot.is_count),
                Form::Row => false,
            };
            let ceiling = |relation| Fact::compare(value.clone(), relation, slot.measure());
            let is_kept = |it: &Fact| is_limit && examples.iter().all(|one| check::holds(it, one));
            let mut both = [Relation::Less, Relation::AtMost].into_iter().map(ceiling);
            ceilings.extend(both.find(is_kept));
        }
        ceilings
    }

    /// An item with no upper limit stays below the numbers that it is below in the examples, as a
    /// node is below n. A column of codes gets no code above theirs.
    fn suggested(&self, guessed: usize, ceilings: &[Fact], most: i128, least: i128) -> Vec<Fact> {
        let slot = &self.slots[guessed];
        let Some(&list) = slot.lists.last().filter(|_| !slot.is_count) else { return Vec::new() };
        let is_outer_number = |ceiling: &&Fact| {
            let Fact::Compare(link, _) = ceiling else { return false };
            let top = &link.sides[1];
            let is_copy_of_a_count = self.is_stdin && matches!(top, Expr::Length(_));
            let lists = self.place_of(top).map(|(top, _)| &self.slots[top].lists);
            !is_copy_of_a_count
                && lists.is_some_and(|it| it.len() < slot.lists.len() && slot.lists.starts_with(it))
        };
        let mut facts = Vec::from_iter(ceilings.iter().filter(is_outer_number).cloned());
        let row = &self.slots[self.item(list)];
        let has_codes = row.form == Form::Row
            && row.children.first() == Some(&guessed)
            && self.slots[list].properties.is_empty()
            && most <= MAX_CODE;
        if has_codes || !facts.is_empty() {
            let top = if has_codes { most } else { guessed_top(most, least) };
            facts.push(Fact::at_most(slot.measure(), Expr::Number(top)));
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
        let passes_on = |other: usize, asked: &mut Vec<usize>| {
            !self.slots[other].choices.is_empty()
                || (!asked.contains(&other) && self.is_stated(other, from_above, asked))
        };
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
                    (_, Some((it, 0))) if it != slot && self.is_plain(other) => {
                        passes_on(it, asked)
                    }
                    // `a[2*n]` is limited only if `n` is.
                    (_, None) if self.is_stdin && matches!(link.sides[side], Expr::Length(_)) => {
                        self.slots_in(other).iter().all(|&it| passes_on(it, &mut asked.clone()))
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
