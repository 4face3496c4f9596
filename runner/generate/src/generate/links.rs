//! Solves the comparisons between single items, such as `left[i] < right[i]`, for the one that is next.

use super::fill::Filler;
use super::interval::{Interval, range, revise};
use spec::data::Data;
use spec::fact::{Expr, INDICES};

type Indices = [Option<i128>; INDICES];

impl Filler<'_> {
    /// Whether the links can hold with this value at the current place.
    pub fn keeps_links(&self, slot: usize, value: i128) -> bool {
        self.solve_links(slot, Interval::only(value), &mut { Interval::ANY })
    }

    /// Narrows `room` for the current place, whose range is `own`. Says whether all links can hold.
    pub fn solve_links(&self, slot: usize, own: Interval, room: &mut Interval) -> bool {
        for (link, here) in &self.plan.slots[slot].links {
            let (comparison, conditions) = &self.plan.links[*link];
            let Some(indices) = self.indices_at(here) else { continue };
            let known =
                |leaf: &Expr| if leaf == here { Some(own) } else { self.known(leaf, &indices) };
            // A link says nothing where one of its items lies outside its list, as `a[i + 1]` may.
            let mut sides = conditions.iter().chain([comparison]).flat_map(|it| &it.sides);
            if sides.any(|side| has_leaf(side, &|leaf| known(leaf).is_none())) {
                continue;
            }
            let ranges = |leaf: &Expr| known(leaf).unwrap_or(Interval::ANY);
            if !conditions.iter().all(|condition| revise(condition, &ranges, &mut |_, _| {})) {
                continue;
            }
            let mut narrow = |leaf: &Expr, range: Interval| {
                if leaf == here {
                    *room = room.and(range);
                }
            };
            if !revise(comparison, &ranges, &mut narrow) {
                return false;
            }
        }
        true
    }

    fn position(&self, step: &Expr, indices: &Indices) -> Interval {
        // Nearly every step is one of the first two, and a large input has millions of them.
        match *step {
            Expr::Number(number) => Interval::only(number),
            Expr::Index(index) => indices[index].map_or(Interval::ANY, Interval::only),
            _ => range(step, &|part| self.known(part, indices).unwrap_or(Interval::ANY)),
        }
    }

    /// The indices for which a leaf is the current place.
    fn indices_at(&self, leaf: &Expr) -> Option<Indices> {
        let mut indices = [None; INDICES];
        for (step, &position) in leaf.path()?.iter().zip(&self.place) {
            if let Some((index, shift)) = self.open_index(step, &indices) {
                indices[index] = Some(position as i128 - shift);
            }
            if self.position(step, &indices) != Interval::only(position as i128) {
                return None;
            }
        }
        Some(indices)
    }

    /// For a step such as `i` or `i + 1` whose index has no value yet: the index, and what is added.
    fn open_index(&self, step: &Expr, indices: &Indices) -> Option<(usize, i128)> {
        let first = if let Expr::Binary(_, sides) = step { &sides[0] } else { step };
        let Expr::Index(index) = *first else { return None };
        if indices[index].is_some() {
            return None;
        }
        let mut at_zero = *indices;
        at_zero[index] = Some(0);
        Some((index, self.position(step, &at_zero).low))
    }

    /// A leaf's value if it is there, or else its slot's range. `None` if it lies outside a list.
    fn known(&self, leaf: &Expr, indices: &Indices) -> Option<Interval> {
        let path = match leaf {
            Expr::Value(path) | Expr::Length(path) => path,
            Expr::Index(_) => return Some(self.position(leaf, indices)),
            _ => return Some(self.plan.range_of(leaf, &self.ranges)),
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
            _ => Interval::only(data.amount()),
        })
    }
}

/// It builds no list of the leaves, since it runs for each item of an input.
fn has_leaf(expr: &Expr, test: &impl Fn(&Expr) -> bool) -> bool {
    match expr {
        Expr::Number(_) => false,
        Expr::Binary(_, sides) => sides.iter().any(|side| has_leaf(side, test)),
        leaf => test(leaf),
    }
}
