//! Structures for a row of numbers or characters.

use notation::random::Random;

use super::scale::Scale;
use crate::generate::rare::mirror;

#[derive(Clone, Copy, PartialEq)]
pub enum Sequence {
    /// The values stay as they were drawn.
    Drawn,
    /// `aaa…ab`: a search gets almost to the end in very many ways.
    LastChanged,
    /// A short pattern, repeated, with a change at the start, in the middle or at the end.
    Pattern,
    Consecutive,
    /// Consecutive values that fall to the lowest one place before the end, so that as jumps they
    /// all land there.
    Countdown,
    Shuffled,
    /// As a permutation, it has one cycle.
    Cycle,
    Mountain,
    /// A palindrome but for one place, which a long one has at its centre.
    NearPalindrome,
    /// Small even numbers with an odd half of their sum, so that no part has half of it.
    Even,
    /// Such as 1 and 11, which are confused when they are written with nothing in between.
    JoinedDigits,
    /// A quicksort that takes the median of the first, middle and last items gets the second least
    /// each time. A text, or a list of two values, is the Thue–Morse sequence.
    AgainstMedianOrHash,
    /// The same for a quicksort that takes the lower of two middles. A text and a short list stay as
    /// they were drawn.
    AgainstLowerMedian,
}

/// So many items of the Thue–Morse sequence and their opposites have the same polynomial hash
/// modulo 2^64, for every odd base.
pub const HASH_BLOCK: usize = 1024;
/// Up to this length there are many inputs, and no algorithm is slow.
const SHORT: usize = 64;

impl Sequence {
    /// Rewrites the values. `turn` counts the sequences of the input that came before this one.
    pub fn write(self, values: &mut [i64], scale: &Scale, turn: usize, random: &mut Random) {
        let length = values.len();
        if length == 0 {
            return;
        }
        let rising = |at: usize| scale.at(scale.rising(at, length));
        match self {
            Self::Drawn => {}
            Self::AgainstLowerMedian if scale.is_text || length <= SHORT => {}
            Self::AgainstLowerMedian => {
                fill(values, |at| rising(length - 1 - against_median(length - 1 - at, length)))
            }
            Self::AgainstMedianOrHash if scale.is_text || scale.count == 2 => {
                // Every second sequence has the opposite blocks, and the same rest.
                let opposite = if turn % 2 == 1 { length - length % HASH_BLOCK } else { 0 };
                let bit = |at: usize| (at.count_ones() % 2 == 1) != (at < opposite);
                fill(values, |at| scale.at(bit(at).into()));
            }
            Self::AgainstMedianOrHash => fill(values, |at| rising(against_median(at, length))),
            Self::LastChanged => last_changed(values, scale, turn),
            Self::Pattern => pattern(values, scale, random),
            Self::Consecutive if scale.is_text => {
                fill(values, |at| scale.at(at as i128 % scale.count))
            }
            Self::Consecutive => fill(values, rising),
            Self::Countdown => fill(values, |at| rising(length.saturating_sub(at + 2))),
            Self::Shuffled => values.copy_from_slice(&random.shuffled((0..length).map(rising))),
            Self::Cycle if random.chance(0.5) => fill(values, |at| rising((at + 1) % length)),
            Self::Cycle => {
                let order = random.shuffled(0..length);
                for at in 0..length {
                    values[order[at]] = rising(order[(at + 1) % length]);
                }
            }
            Self::Mountain => fill(values, |at| rising((2 * at).min(2 * (length - at) - 1))),
            Self::NearPalindrome => near_palindrome(values, scale, random),
            Self::Even if scale.is_text => {
                fill(values, |at| scale.at(at as i128 % 2));
                values[length - 1] = scale.at(scale.beside((length as i128 - 1) % 2, turn));
            }
            Self::Even => even(values, scale),
            Self::JoinedDigits if scale.is_text => {
                fill(values, |_| scale.at(random.chance(0.5).into()))
            }
            Self::JoinedDigits => {
                let sets: [&[i64]; 4] =
                    [&[1, 11], &[1, 11], &[1, 2, 12, 21], &[0, 1, 10, 11, 12, 101, 121]];
                let numbers = random.pick(&sets);
                fill(values, |_| scale.at(scale.near(random.pick(numbers))));
            }
        }
    }
}

fn fill(values: &mut [i64], mut value: impl FnMut(usize) -> i64) {
    for (at, place) in values.iter_mut().enumerate() {
        *place = value(at);
    }
}

/// The rank at a place of Musser's sequence, which needs a multiple of four places.
fn against_median(at: usize, length: usize) -> usize {
    let half = length / 4 * 2;
    match at {
        _ if (half..2 * half).contains(&at) => 2 * (at - half) + 1,
        _ if at < half && at % 2 == 1 => half + at - 1,
        _ => at,
    }
}

/// Each sequence of an input ends in its own way, so that they match everywhere but there.
fn last_changed(values: &mut [i64], scale: &Scale, turn: usize) {
    let usual = scale.near(1);
    let last = values.len() - 1;
    values.fill(scale.at(usual));
    if let (1.., Some(sign)) = (turn, scale.sign()) {
        values.iter_mut().skip(1).step_by(2).for_each(|value| *value = sign);
    }
    values[last] = scale.at(scale.beside(usual, turn));
}

fn pattern(values: &mut [i64], scale: &Scale, random: &mut Random) {
    let period = random.number(1..=3usize);
    let length = values.len();
    for at in period..length {
        values[at] = values[at - period];
    }
    change(&mut values[random.pick(&[0, length / 2, length - 1])], scale);
}

fn near_palindrome(values: &mut [i64], scale: &Scale, random: &mut Random) {
    let length = values.len();
    mirror(values);
    // In short ones each place gets its turn, and so does none.
    let place = if length > SHORT { length / 2 - 1 } else { random.number(0..=length * 3 / 2) };
    if let Some(value) = values.get_mut(place) {
        change(value, scale);
    }
}

fn even(values: &mut [i64], scale: &Scale) {
    let least = (scale.at(scale.near(2)) + 1) / 2;
    let kinds = ((scale.at(scale.count - 1) / 2).saturating_sub(least) + 1).clamp(1, 50) as usize;
    let mut halves = Vec::from_iter((0..values.len()).map(|at| least + (at % kinds) as i64));
    if halves.iter().filter(|half| *half % 2 != 0).count() % 2 == 0 {
        let last = halves.len() - 1;
        halves[last] += if (last + 1) % kinds == 0 { -1 } else { 1 };
    }
    fill(values, |at| scale.at(scale.near(halves[at].saturating_mul(2))));
}

/// Gives it a neighbouring value.
pub fn change(value: &mut i64, scale: &Scale) {
    *value = scale.at(scale.beside(scale.rank_of(*value).unwrap_or(0), 0));
}
