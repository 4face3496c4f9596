//! Finds the calls of a recursion that repeat an earlier one.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Visits;

/// What is known of a visit from the visits round it.
#[derive(Clone, Default)]
pub struct Call {
    /// The number of recorded calls below it. They follow it directly.
    pub below: usize,
    /// The record ends before this call does.
    pub is_open: bool,
    /// The number of calls so far with the same values, with this one. It is 0 if that is unknown.
    pub times: usize,
    /// The first call with the same values that made the same calls, and got the same results.
    pub copy_of: Option<usize>,
}

/// One for each of the first visits.
pub fn calls(visits: &Visits) -> Vec<Call> {
    let all = &visits.first;
    let mut calls = vec![Call::default(); all.len()];
    // Equal for equal trees of calls. A call with unknown values is like no other.
    let mut shapes = vec![0; all.len()];
    for (index, visit) in all.iter().enumerate().rev() {
        let mut hasher = DefaultHasher::new();
        (visit.key.ok_or(index), visit.result_key).hash(&mut hasher);
        let mut next = index + 1;
        while all.get(next).is_some_and(|it| it.depth > visit.depth) {
            shapes[next].hash(&mut hasher);
            next += calls[next].below + 1;
        }
        calls[index].below = next - index - 1;
        calls[index].is_open = next == all.len() && visits.has_more;
        calls[index].is_open.hash(&mut hasher);
        shapes[index] = hasher.finish();
    }
    let mut counts = HashMap::new();
    let mut firsts = HashMap::<u64, usize>::new();
    for (index, (visit, call)) in all.iter().zip(&mut calls).enumerate() {
        let Some(key) = visit.key else { continue };
        call.times = *counts.entry(key).and_modify(|times| *times += 1).or_insert(1);
        let first = *firsts.entry(shapes[index]).or_insert(index);
        call.copy_of = (first != index).then_some(first);
    }
    calls
}
