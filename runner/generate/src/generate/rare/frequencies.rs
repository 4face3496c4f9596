//! Makes values occur as often as promised.

use std::iter::repeat_n;

use crate::generate::fill::Filler;
use spec::data::Data;
use spec::fact::Frequencies;

impl Filler<'_> {
    pub fn make_frequencies(&mut self, list: &mut Data, wanted: Frequencies, item: usize) {
        let mut values = list.numbers();
        let length = values.len();
        // So many values are repeated, each so many times. The rest of the list is as drawn.
        let (repeated, times) = match wanted {
            Frequencies::AllBut { times, singles } => {
                (length.saturating_sub(singles) / times, times)
            }
            Frequencies::Majority => (1, self.place_within(length / 2 + 1, length)),
            Frequencies::Half => (1, length.div_ceil(2)),
            Frequencies::OneRepeated => (1, self.place_within(length.min(2), length)),
        };
        values = self.random.shuffled(values);
        values.truncate(length - repeated * (times - 1));
        if wanted != Frequencies::Majority {
            self.make_distinct(values.iter_mut().collect(), item);
            values = self.random.shuffled(values);
        }
        let (repeated, others) = values.split_at(repeated);
        let copies = Vec::from_iter(repeated.iter().flat_map(|&value| repeat_n(value, times)));
        *list = Data::list(match self.random.number(0..=5) {
            0 => [&copies, others].concat(),
            1 => [others, &copies].concat(),
            2 => {
                let turns = (0..length).flat_map(|at| [copies.get(at), others.get(at)]);
                turns.flatten().copied().collect()
            }
            _ => self.random.shuffled([&copies, others].concat()),
        });
    }
}
