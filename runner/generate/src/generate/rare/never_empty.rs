//! Orders a design problem's calls so that none finds its structure empty.

use std::collections::VecDeque;

use crate::generate::across::argument;
use crate::generate::fill::Filler;
use spec::data::Data;
use spec::fact::Path;

impl Filler<'_> {
    /// A call that comes too early waits for the next item. Those that wait to the end are left out.
    pub fn delay_calls(&mut self, adds: &Path, takes: &[Path], looks: &[Path]) -> Option<()> {
        let methods = |paths: &[Path]| Vec::from_iter(paths.iter().filter_map(|it| argument(it)));
        let adds = argument(adds)?;
        let takes = methods(takes);
        let looks = methods(looks);
        let mut calls = Vec::new();
        for (method, list) in self.input.items_mut().iter_mut().enumerate() {
            let are_calls = self.plan.are_calls(self.plan.slots[0].children[method]);
            if let (Data::List(list), true) = (list, are_calls) {
                calls.extend(list.drain(..).map(|call| (method, call)));
            }
        }
        calls.sort_by_key(|(_, call)| call.time());

        let mut ordered = Vec::new();
        let mut waiting = VecDeque::new();
        let mut stored = 0;
        for (method, call) in calls {
            if takes.contains(&method) || looks.contains(&method) {
                waiting.push_back((method, call));
            } else {
                stored += usize::from(method == adds);
                ordered.push((method, call));
            }
            while stored > 0
                && let Some((method, call)) = waiting.pop_front()
            {
                stored -= usize::from(takes.contains(&method));
                ordered.push((method, call));
            }
        }
        for (time, (method, mut call)) in (0..).zip(ordered) {
            *call.items_mut().last_mut()? = Data::Number(time);
            let Data::List(list) = &mut self.input.items_mut()[method] else { return None };
            list.push(call);
        }
        Some(())
    }
}
