//! `judge trace --play`: which visit is shown, and what the search had done by then.

mod frame;
mod keys;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::iter::successors;

use unicode_width::UnicodeWidthStr;

use super::places;
use crate::trace::{Place, Step, Trace};
use keys::{Key, Keys};

pub struct Player<'a> {
    trace: &'a Trace,
    title: &'a str,
    /// What the input has at each place.
    contents: Vec<String>,
    /// Of the widest cell, so that the picture keeps its shape from step to step.
    content_width: usize,
    /// For each step, the step that is before it on its path.
    callers: Vec<Option<usize>>,
    /// For each visited place, the steps that visit it, in order.
    visits: HashMap<Place, Vec<usize>>,
    keys: Keys,
    at: usize,
}

impl<'a> Player<'a> {
    /// `None` if the trace has no step to show.
    pub fn new(trace: &'a Trace, title: &'a str) -> Option<Self> {
        if trace.steps.is_empty() && !trace.visits.is_placeless {
            return None;
        }
        let mut path = Vec::new();
        let mut callers = Vec::new();
        let mut visits: HashMap<Place, Vec<usize>> = HashMap::new();
        for (index, step) in trace.steps.iter().enumerate() {
            path.truncate(step.depth);
            callers.push(path.last().copied());
            path.push(index);
            visits.entry(step.place).or_default().push(index);
        }
        let contents = places::contents(&trace.figure);
        let content_width = contents.iter().map(|content| content.width()).fold(1, usize::max);
        let keys = Keys::default();
        Some(Self { trace, title, contents, content_width, callers, visits, keys, at: 0 })
    }

    /// Acts on what was typed. Says whether to go on.
    pub fn press(&mut self, typed: &[u8]) -> bool {
        let last = match self.trace.visits.is_placeless {
            true => self.trace.visits.first.len().saturating_sub(1),
            false => self.trace.steps.len() - 1,
        };
        for key in self.keys.read(typed) {
            self.at = match key {
                Key::Move(steps) => self.at.saturating_add_signed(steps).min(last),
                Key::Tenths(tenths) => last * tenths / 10,
                Key::Quit => return false,
            };
        }
        true
    }

    fn step(&self) -> &'a Step {
        &self.trace.steps[self.at]
    }

    /// From the outermost call to the present one.
    fn path(&self) -> Vec<Place> {
        let steps = successors(Some(self.at), |&step| self.callers[step]);
        let mut path = Vec::from_iter(steps.map(|step| self.trace.steps[step].place));
        path.reverse();
        path
    }

    /// The present visit counts too.
    fn visits_so_far(&self, place: Place) -> usize {
        self.visits.get(&place).map_or(0, |steps| steps.partition_point(|&step| step <= self.at))
    }
}
