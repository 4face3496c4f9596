//! Pairs the items of two lists whose order does not count.

use notation::Value;

use crate::Tolerance;
use crate::in_order::{Difference, Items, brief, is_same};
use crate::order::ordering;

const NAMED: usize = 5;
/// Every pair of this many items may be tried.
const MATCHED: usize = 2000;

/// Names what only one of two sorted lists has.
pub fn unmatched(
    expected: Value<'_>,
    actual: Value<'_>,
    tolerance: Tolerance,
) -> Option<Difference> {
    let mut lists = [expected, actual].map(|list| list.items().peekable());
    let mut left = [Vec::new(), Vec::new()];
    let mut counts = [0, 0];
    loop {
        let side = match lists.each_mut().map(|list| list.peek().copied()) {
            [None, None] => break,
            [Some(wanted), Some(found)] if is_same(wanted, found, tolerance) => {
                for list in &mut lists {
                    list.next();
                }
                continue;
            }
            [Some(wanted), Some(found)] => usize::from(ordering(wanted, found).is_ge()),
            [wanted, _] => usize::from(wanted.is_none()),
        };
        counts[side] += 1;
        let item = lists[side].next();
        if counts[side] <= MATCHED {
            left[side].extend(item);
        }
    }
    // Rows that are equal within the tolerance may be far apart once sorted.
    let has_floats = expected.text().contains('.') || actual.text().contains('.');
    if has_floats && counts[0] == counts[1] && (1..=MATCHED).contains(&counts[0]) {
        let all = (expected.length() <= MATCHED)
            .then(|| [expected, actual].map(|list| list.items().collect()));
        if can_be_paired(all.as_ref().unwrap_or(&left), tolerance) {
            return None;
        }
    }
    if counts == [0, 0] {
        return None;
    }
    let [missing, extra] = [0, 1].map(|side| Items {
        first: left[side].iter().take(NAMED).map(|item| brief(*item)).collect(),
        count: counts[side],
    });
    Some(Difference::Unmatched { missing, extra })
}

/// Kuhn's algorithm for a perfect matching.
fn can_be_paired([expected, actual]: &[Vec<Value<'_>>; 2], tolerance: Tolerance) -> bool {
    fn seat(
        item: usize,
        fits: &[Vec<usize>],
        owners: &mut [Option<usize>],
        tried: &mut [bool],
    ) -> bool {
        let free = fits[item].iter().find(|&&place| owners[place].is_none());
        let freed = |&&place: &&usize| {
            !std::mem::replace(&mut tried[place], true)
                && owners[place].is_some_and(|owner| seat(owner, fits, owners, tried))
        };
        let place = free.or_else(|| fits[item].iter().find(freed));
        place.map(|&place| owners[place] = Some(item)).is_some()
    }
    let mut fits = Vec::new();
    let mut owners = vec![None; actual.len()];
    expected.iter().enumerate().all(|(item, wanted)| {
        fits.push(
            (0..actual.len()).filter(|&place| is_same(*wanted, actual[place], tolerance)).collect(),
        );
        seat(item, &fits, &mut owners, &mut vec![false; actual.len()])
    })
}
