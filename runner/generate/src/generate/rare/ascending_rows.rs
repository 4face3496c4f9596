//! Makes each row of a table start above the end of the row before it.

use crate::generate::fill::Filler;
use spec::data::Data;

impl Filler<'_> {
    pub fn make_rows_ascend(&mut self, table: &mut Data, slot: usize) {
        table.set_numbers(self.ascending(table.numbers(), slot));
    }
}
