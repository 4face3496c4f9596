//! What holds of the order of a list, and of how often its values occur.

use std::collections::HashMap;

use crate::data::Data;
use crate::fact::Frequencies;

/// How often each different item occurs, the rarest first.
pub fn frequencies(items: &[Data]) -> Vec<usize> {
    let mut sorted = Vec::from_iter(items);
    sorted.sort_unstable();
    let mut counts = Vec::from_iter(sorted.chunk_by(|a, b| a == b).map(<[_]>::len));
    counts.sort_unstable();
    counts
}

pub fn has_frequencies(items: &[Data], wanted: Frequencies) -> bool {
    let counts = frequencies(items);
    let (&most, others) = counts.split_last().unwrap_or((&0, &[]));
    let are_single = |counts: &[usize]| counts.iter().all(|&count| count == 1);
    match wanted {
        Frequencies::AllBut { times, singles } => counts
            .split_at_checked(singles)
            .is_some_and(|(few, rest)| are_single(few) && rest.iter().all(|&it| it == times)),
        Frequencies::Majority => 2 * most > items.len(),
        Frequencies::Half => 2 * most == items.len() && are_single(others),
        Frequencies::OneRepeated => most > 1 && are_single(others),
    }
}

pub fn is_mountain(items: &[Data]) -> bool {
    let peak = items.windows(2).take_while(|pair| pair[0] < pair[1]).count();
    peak > 0 && peak + 1 < items.len() && items[peak..].is_sorted_by(|a, b| a > b)
}

pub fn is_end_reachable(jumps: &[i64]) -> bool {
    // From the end backwards, this is the first place from which the end can be reached.
    let mut goal = jumps.len().saturating_sub(1);
    for (place, &jump) in jumps.iter().enumerate().rev().skip(1) {
        if jump >= (goal - place) as i64 {
            goal = place;
        }
    }
    goal == 0
}

pub fn pairs_with_sum(items: &[Data], target: i64) -> usize {
    let (mut earlier, mut pairs) = (HashMap::new(), 0);
    for number in items.iter().filter_map(Data::number).map(i128::from) {
        pairs += earlier.get(&(i128::from(target) - number)).unwrap_or(&0);
        *earlier.entry(number).or_insert(0) += 1;
    }
    pairs
}

pub fn is_preorder(values: &[i64]) -> bool {
    // Once the walk has turned right at a node, all that follows is above that node.
    let (mut open, mut floor) = (Vec::new(), None);
    values.iter().all(|&value| {
        while let Some(passed) = open.pop_if(|last| *last < value) {
            floor = floor.max(Some(passed));
        }
        let is_new = open.last() != Some(&value);
        open.push(value);
        is_new && floor < Some(value)
    })
}

/// The places of the nodes in inorder are the keys of a search tree.
pub fn are_traversals(inorder: &[Data], other: &[Data], other_is_preorder: bool) -> bool {
    let places: HashMap<&Data, i64> = inorder.iter().zip(0..).collect();
    let mut keys = Vec::from_iter(other.iter().filter_map(|item| places.get(item).copied()));
    if !other_is_preorder {
        keys = keys.iter().rev().map(|key| -key).collect();
    }
    keys.len() == inorder.len() && other.len() == inorder.len() && is_preorder(&keys)
}
