//! The values that a slot may have, counted from 0, so that a structure fits any range or alphabet.

use crate::generate::Slot;
use crate::generate::interval::Interval;
use spec::data::Data;

pub struct Scale {
    /// With none, the values are all multiples of `step` from `low` on.
    choices: Vec<i64>,
    low: i128,
    step: i128,
    /// How many values there are. It is at least 1.
    pub count: i128,
    pub is_text: bool,
}

impl Scale {
    pub fn new(slot: &Slot, range: Interval) -> Self {
        let mut choices = Vec::from_iter(slot.choices.iter().filter_map(Data::number));
        choices.retain(|&choice| range.nearest(choice.into()) == choice.into());
        if slot.is_character {
            choices.sort_by_key(|&code| plainness(code));
        }
        let steps = range.in_steps(slot.step);
        let count = if choices.is_empty() { steps.width().max(1) } else { choices.len() as i128 };
        let Slot { step, is_character: is_text, .. } = *slot;
        Self { choices, low: steps.low * step, step, count, is_text }
    }

    /// The value of this rank, or of the nearest one that there is.
    pub fn at(&self, rank: i128) -> i64 {
        let rank = rank.clamp(0, self.count - 1);
        let choice = self.choices.get(rank as usize).copied();
        choice.unwrap_or_else(|| (self.low + rank * self.step) as i64)
    }

    pub fn rank_of(&self, value: i64) -> Option<i128> {
        if self.choices.is_empty() {
            let rank = self.near(value);
            return (self.at(rank) == value).then_some(rank);
        }
        self.choices.iter().position(|choice| *choice == value).map(|rank| rank as i128)
    }

    /// The rank of a value near this number. For a text, that of its first letter.
    pub fn near(&self, number: i64) -> i128 {
        let rank = if self.is_text {
            0
        } else if self.choices.is_empty() {
            (i128::from(number) - self.low) / self.step
        } else {
            self.choices.partition_point(|choice| *choice < number) as i128
        };
        rank.min(self.count - 1).max(0)
    }

    /// Another rank, if there is one. Different `turn`s give different ones for as long as they can.
    pub fn beside(&self, rank: i128, turn: usize) -> i128 {
        let away = 1 + turn as i128 % (self.count - 1).max(1);
        if rank + away < self.count { rank + away } else { (self.count - 1 - away).max(0) }
    }

    /// The rank of place `at` in a rise over `length` places. It goes up by one if there is room.
    pub fn rising(&self, at: usize, length: usize) -> i128 {
        let at = at as i128;
        let length = length as i128;
        if length > self.count {
            return at * self.count / length;
        }
        self.near(0).min(self.count - length) + at
    }

    /// A sign in an alphabet that also has letters, such as a wildcard.
    pub fn sign(&self) -> Option<i64> {
        let is_sign = |code: &i64| u8::try_from(*code).is_ok_and(|it| it.is_ascii_punctuation());
        if !self.is_text || is_sign(self.choices.first()?) {
            return None;
        }
        self.choices.iter().copied().find(is_sign)
    }
}

/// Small letters come first, and 1 before 0, since a zero is often a special case.
fn plainness(code: i64) -> u8 {
    match u8::try_from(code) {
        Ok(b'a'..=b'z') => 0,
        Ok(b'A'..=b'Z') => 1,
        Ok(b'1'..=b'9') => 2,
        Ok(b'0') => 3,
        _ => 4,
    }
}
