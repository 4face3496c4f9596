//! Makes one list from what is left of another.

use crate::generate::across::argument;
use crate::generate::fill::Filler;
use spec::data::Data;
use spec::fact::Expr;

impl Filler<'_> {
    pub fn plant_subsequence(&mut self, part: &[Expr], whole: &[Expr]) -> Option<()> {
        let part = argument(part)?;
        let whole = argument(whole)?;
        let length = self.input.items()[part].items().len();
        let source = self.input.items()[whole].items();
        let mut places = self.random.shuffled(0..source.len());
        places.truncate(length);
        places.sort_unstable();
        let items = places.into_iter().map(|place| source[place].clone()).collect();
        self.input.items_mut()[part] = Data::List(items);
        Some(())
    }
}
