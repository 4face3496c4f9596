//! Solves the comparisons between single items, such as `left[i] < right[i]`, for the one that is next.

use std::cell::Cell;

use super::fill::Filler;
use super::interval::{Interval, range, revise};
use spec::data::Data;
use spec::fact::{Expr, INDICES};

type Indices = [Option<i128>; INDICES];

impl Filler<'_> {
    /// Narrows `room` for the current place, whose range is `own`. Says whether all links can hold.
    pub fn solve_links(&self, slot: usize, own: Interval, room: &mut Interval) -> bool {
        self.plan.slots[slot].links.iter().all(|(link, here)| {
            let ((comparison, conditions), is_outside) =
                (&self.plan.links[*link], Cell::new(false));
            let Some(indices) = self.indices_at(here) else { return true };
            let ranges = |leaf: &Expr| {
                let known = if leaf == here { Some(own) } else { self.known(leaf, &indices) };
                is_outside.set(is_outside.get() || known.is_none());
                known.unwrap_or(Interval::ANY)
            };
            let applies =
                conditions.iter().all(|condition| revise(condition, &ranges, &mut |_, _| {}));
            let mut needed = *room;
            let is_possible = revise(comparison, &ranges, &mut |leaf, range| {
                needed = if leaf == here { needed.and(range) } else { needed }
            });
            if applies && !is_outside.get() {
                *room = needed;
            }
            is_possible || !applies || is_outside.get()
        })
    }

    fn position(&self, step: &Expr, indices: &Indices) -> Interval {
        range(step, &|part| self.known(part, indices).unwrap_or(Interval::ANY))
    }

    /// The indices for which a leaf is the current place.
    fn indices_at(&self, leaf: &Expr) -> Option<Indices> {
        let mut indices = [None; INDICES];
        for (step, &position) in leaf.path()?.iter().zip(&self.place) {
            // A step is an index, an index with a number added, or known already.
            let first = if let Expr::Binary(_, sides) = step { &sides[0] } else { step };
            if let Expr::Index(index) = *first
                && indices[index].is_none()
            {
                indices[index] = Some(0);
                indices[index] = Some(position as i128 - self.position(step, &indices).low);
            }
            if self.position(step, &indices) != Interval::only(position as i128) {
                return None;
            }
        }
        Some(indices)
    }

    /// A leaf's value if it is there, or else its slot's range. `None` if it lies outside a list.
    fn known(&self, leaf: &Expr, indices: &Indices) -> Option<Interval> {
        let (Expr::Value(path) | Expr::Length(path)) = leaf else {
            return Some(if let Expr::Index(index) = leaf {
                indices[*index].map_or(Interval::ANY, Interval::only)
            } else {
                self.plan.range_of(leaf, &self.ranges)
            });
        };
        let mut data = &self.input;
        for step in path {
            let position = self.position(step, indices);
            data = if *data == Data::Pending || position.width() > 1 {
                &Data::Pending
            } else {
                data.items().get(usize::try_from(position.low).ok()?)?
            };
        }
        Some(match data {
            Data::Pending => self.plan.range_of(leaf, &self.ranges),
            _ => Interval::only(data.number().map_or(data.items().len() as i128, i128::from)),
        })
    }
}
