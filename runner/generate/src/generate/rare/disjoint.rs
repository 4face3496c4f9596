//! Makes intervals that do not overlap.

use crate::generate::fill::Filler;
use spec::data::Data;

impl Filler<'_> {
    pub fn make_disjoint(&mut self, rows: &mut [Data], slot: usize) {
        let ends = rows.iter().flat_map(|row| row.numbers().into_iter().take(2));
        let ends = self.ascending(ends.collect(), slot);
        let mut intervals = Vec::from_iter(ends.chunks_exact(2));
        if self.random.chance(0.7) {
            intervals = self.random.shuffled(intervals);
        }
        for (row, interval) in rows.iter_mut().zip(intervals) {
            row.set_numbers(interval.iter().copied());
        }
    }
}
