//! Sorts a list, and moves some of its start to its end.

use crate::generate::fill::Filler;
use spec::data::Data;

impl Filler<'_> {
    pub fn sort_and_rotate(&mut self, items: &mut [Data]) {
        items.sort_unstable();
        items.rotate_left(self.place_within(0, items.len() - 1));
    }
}
