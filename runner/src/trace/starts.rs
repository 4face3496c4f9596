//! Follows the steps of a search: where it starts anew, and which step led to each.

use std::collections::{HashMap, HashSet, VecDeque};

use itertools::Itertools;

use super::hook::{Equals, Hook};
use super::log::{Log, Value, Values};
use super::sites::Site;
use super::{Count, Kind, Pass, Place};

/// A step of the log, which may have no place.
pub struct Link {
    pub place: Option<Place>,
    pub is_start: bool,
    /// The index of the caller, or of the item that was being handled when this one was pushed.
    pub from: Option<usize>,
    /// It made a call, or may have pushed an item.
    pub leads_on: bool,
}

/// For each item that waits, the steps that pushed it and its equals, the oldest first.
type Pushers = HashMap<Vec<Value>, VecDeque<Option<usize>>>;

fn unlabelled(values: &Values<'_>) -> Vec<Value> {
    values.iter().map(|(_, value)| *value).collect()
}

/// What is in the queue now and was not before, `handled` has pushed.
fn with_pushed(mut known: Pushers, items: Vec<Vec<Value>>, handled: Option<usize>) -> Pushers {
    let counts = items.into_iter().counts();
    // If an item left in another way than by being taken, nothing is known.
    let is_kept = known.iter().all(|(item, its)| counts.get(item).unwrap_or(&0) >= &its.len());
    if !is_kept {
        known.clear();
    }
    for (item, count) in counts {
        known.entry(item).or_default().resize(count, handled.filter(|_| is_kept));
    }
    known
}

fn take(known: &mut Pushers, item: &[Value], equals: Equals) -> Option<usize> {
    let pushers = known.get_mut(item)?;
    if equals == Equals::Unknown && !pushers.iter().all_equal() {
        pushers.iter_mut().for_each(|pusher| *pusher = None);
    }
    if equals == Equals::NewestFirst { pushers.pop_back()? } else { pushers.pop_front()? }
}

pub fn links(
    log: &Log<'_>,
    sites: &[Site],
    search: usize,
    place: impl Fn(usize, &Values<'_>) -> Option<Place>,
) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::new();
    let mut calls = Vec::new();
    let mut known = Pushers::new();
    // The last step, if all that waited after it is known.
    let mut handled = None;
    let mut waited = 0;
    for (index, step) in log.steps.iter().enumerate() {
        let state = &log.states[step.state];
        let site = &sites[state.site];
        if site.search != search {
            continue;
        }
        let mut is_start = log.starts.contains(&index) || links.is_empty();
        let mut from = None;
        if let Hook::Call { .. } = site.hook {
            is_start = step.depth == 0;
            calls.truncate(step.depth);
            from = calls.last().copied();
            calls.push(links.len());
            from.iter().for_each(|&caller: &usize| links[caller].leads_on = true);
        } else {
            let mut items = Vec::from_iter(step.waiting().map(|item| unlabelled(&item)));
            if !is_start && let Some(before) = links.last_mut() {
                before.leads_on |= items.len() >= waited;
            }
            waited = items.len();
            let equals = site.work.as_ref().and_then(|work| work.equals);
            let equals = equals.filter(|_| step.has_whole_queue());
            if is_start || equals.is_none() {
                known.clear();
                handled = None;
            }
            if let Some(equals) = equals {
                let item = unlabelled(&state.values);
                items.push(item.clone());
                known = with_pushed(known, items, handled);
                from = take(&mut known, &item, equals);
                known.retain(|_, pushers| !pushers.is_empty());
                handled = Some(links.len());
            }
        }
        let leads_on = site.kind == Kind::Levels;
        links.push(Link { place: place(state.site, &state.values), is_start, from, leads_on });
    }
    links
}

/// Each time that the search was started, and whether two of them searched the same place.
/// The floods of an island count do not: they meet only at places that lead nowhere.
pub fn passes(links: &[Link], counts: &[Count]) -> (Vec<Pass>, bool) {
    let mut passes = Vec::new();
    let mut searched = HashSet::new();
    let mut overlap = false;
    for own in links.chunk_by(|_, next| !next.is_start) {
        let firsts = own.iter().filter_map(|it| Some((it.place?, it.from))).unique_by(|it| it.0);
        let visits = firsts.map(|(place, from)| (place, from.and_then(|it| links[it].place)));
        let pass = Pass::from_iter(visits);
        if !pass.is_empty() {
            passes.push(pass);
        }
        for place in own.iter().filter(|it| it.leads_on).filter_map(|it| it.place).unique() {
            let is_again = !searched.insert(place);
            overlap |= is_again && counts[place].visits > counts[place].turned_back + 1;
        }
    }
    (passes, overlap)
}
