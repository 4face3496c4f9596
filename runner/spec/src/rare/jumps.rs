//! Jumps lead from the first item to the last. An item is the longest jump from its place.

use super::idiom::{Idiom, is_integers};
use crate::fact::Property;

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["last (index|item)|最后一个下标", "{Reach}", "jump|跳跃"],
    allows: Some("can|from the first|通过"),
    meaning: |line| line.each_has(is_integers, Property::EndIsReachable),
}];

pub(crate) fn holds(jumps: &[i64]) -> bool {
    // From the end backwards, this is the first place from which the end can be reached.
    let mut goal = jumps.len().saturating_sub(1);
    for (place, &jump) in jumps.iter().enumerate().rev().skip(1) {
        if jump >= (goal - place) as i64 {
            goal = place;
        }
    }
    goal == 0
}
