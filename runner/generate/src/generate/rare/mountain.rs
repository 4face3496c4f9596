//! Makes a list rise to a peak and fall again.

use crate::generate::fill::Filler;
use spec::data::Data;

impl Filler<'_> {
    pub fn make_mountain(&mut self, list: &mut Data, slot: usize) {
        let numbers = list.numbers();
        if numbers.len() < 3 {
            return;
        }
        // A slope cannot be longer than the range of the values.
        let last = numbers.len() - 1;
        let slope =
            (self.ranges[slot][0].width() - 1).clamp(last.div_ceil(2) as i128, last as i128 - 1);
        let peak = self.place_within(last - slope as usize, slope as usize);
        let mut up = self.ascending(numbers[..=peak].to_vec(), slot);
        let mut down = self.ascending(numbers[peak..].to_vec(), slot);
        let top = up.pop().max(down.pop());
        *list = Data::list(up.into_iter().chain(top).chain(down.into_iter().rev()));
    }
}
