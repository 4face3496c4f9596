//! Makes the end of a list reachable by jumps.

use crate::generate::fill::Filler;

impl Filler<'_> {
    /// Lengthens each jump at which all ways would end.
    pub fn bridge_gaps(&mut self, mut jumps: Vec<&mut i64>, slot: usize) {
        jumps.pop();
        let mut farthest = 0;
        let is_tight = self.random.chance(0.5);
        for (place, jump) in (0i64..).zip(jumps) {
            if farthest <= place && *jump < 1 {
                *jump = if is_tight { 1 } else { self.any_value(slot).max(1) };
            }
            farthest = farthest.max(place.saturating_add(*jump));
        }
    }
}
