//! Repairs the facts that are about two arguments, or about the calls of two methods.

use std::collections::HashSet;

use super::fill::Filler;
use spec::data::Data;
use spec::fact::{Expr, Fact, Property, within};

pub fn argument(path: &[Expr]) -> Option<usize> {
    usize::try_from(path.first()?.constant()?).ok()
}

impl Filler<'_> {
    pub fn repair_across(&mut self) {
        // Picks from one list differ for as long as they can, as `p` and `q` must.
        let mut picked_from = None;
        let mut unpicked = Vec::new();
        for fact in &self.plan.across {
            let (part, list) = match fact {
                Fact::Among { part, list, is_member: true } => (part.clone(), list),
                Fact::Rearranges(part, list) => (within(part, Expr::Index(0)), list),
                Fact::CalledAfter { earlier, later } => {
                    self.call_first(earlier, later);
                    continue;
                }
                _ => continue,
            };
            let (Some(target), Some(source)) = (argument(&part), argument(list)) else { continue };
            let items = self.input.items()[source].items().to_vec();
            if items.is_empty() {
                continue;
            }
            for cell in self.input.parts_mut(&part) {
                if picked_from != Some(source) || unpicked.is_empty() {
                    (picked_from, unpicked) = (Some(source), self.random.shuffled(items.clone()));
                }
                *cell = unpicked.pop().unwrap_or(Data::Pending);
            }
            self.sort_again(target);
        }
        // These come last, since a pick would undo them.
        for fact in &self.plan.across {
            match fact {
                Fact::Among { part, list, is_member: false } => self.keep_out(part, list),
                Fact::Compare(link, _) => self.order_chain(link),
                _ => self.plant_rare(fact),
            };
        }
    }

    /// Gives an argument its order back, if it must have one.
    pub fn sort_again(&mut self, argument: usize) {
        let slot = self.plan.slots[0].children[argument];
        for property in &self.plan.slots[slot].properties {
            if let Property::Sorted { column: None, descending, .. } = property {
                let items = self.input.items_mut()[argument].items_mut();
                items.sort_unstable_by(|a, b| if *descending { b.cmp(a) } else { a.cmp(b) });
            }
        }
    }

    /// Replaces each item of `part` that is in `list` by one of its own that is not.
    fn keep_out(&mut self, part: &[Expr], list: &[Expr]) -> Option<()> {
        let [_, Expr::Index(_)] = part else { return None };
        let target = argument(part)?;
        let source = argument(list)?;
        let barred: HashSet<Data> = self.input.items()[source].items().iter().cloned().collect();
        let items = self.input.items_mut()[target].items_mut();
        let free = Vec::from_iter(items.iter().filter(|it| !barred.contains(it)).cloned());
        free.first()?;
        for item in items.iter_mut().filter(|item| barred.contains(item)) {
            *item = self.random.pick(&free);
        }
        self.sort_again(target);
        Some(())
    }

    /// Moves the first call of one method to before all calls of another.
    fn call_first(&mut self, earlier: &[Expr], later: &[Expr]) -> Option<()> {
        let methods = self.input.items_mut();
        let start = methods[argument(later)?].items().iter().filter_map(Data::time).min()?;
        let calls = methods[argument(earlier)?].items_mut();
        let first = calls.iter_mut().min_by_key(|call| call.time())?;
        let time = first.time()?.min(start - 1);
        *first.items_mut().last_mut()? = Data::Number(time);
        Some(())
    }
}
