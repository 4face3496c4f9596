//! What holds of the order of a design problem's calls.

use crate::data::Data;
use crate::fact::Path;

pub fn is_never_empty(input: &Data, adds: &Path, takes: &[Path], looks: &[Path]) -> bool {
    let changes = [(adds, 1)].into_iter().chain(takes.iter().map(|method| (method, -1)));
    let mut calls = Vec::new();
    for (method, change) in changes.chain(looks.iter().map(|method| (method, 0))) {
        let Some(index) = method[0].constant() else { return false };
        let list = input.items().get(index as usize).map_or(&[][..], Data::items);
        calls.extend(list.iter().map(|call| (call.time(), index, change)));
    }
    // Calls with one time are written in the order of their methods.
    calls.sort_unstable();
    let mut stored = 0i64;
    calls.into_iter().all(|(_, _, change)| {
        let is_legal = stored > 0 || change > 0;
        stored += change;
        is_legal
    })
}
