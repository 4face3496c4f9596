//! Follows the steps of a search: where it starts anew, and which step led to each.

use std::collections::{HashMap, HashSet, VecDeque};

use itertools::Itertools;

use super::hook::{Equals, Hook};
use super::log::{Value, Values};
use super::tally::{Record, Tally};
use super::{Figure, Kind, Pass, Place};

/// A step of the log, which may have no place.
struct Link {
    place: Option<Place>,
    is_start: bool,
    /// The index of the caller, or of the item that was being handled when this one was pushed.
    from: Option<usize>,
    /// It made a call, or may have pushed an item.
    leads_on: bool,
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

fn links(record: &Record<'_>, tally: &Tally<'_>) -> Vec<Link> {
    let Record { log, sites, .. } = record;
    let mut links: Vec<Link> = Vec::new();
    let mut calls = Vec::new();
    let mut known = Pushers::new();
    // The last step, if all that waited after it is known.
    let mut handled = None;
    let mut waited = 0;
    for (index, step) in record.steps(tally.search) {
        let values = &log.states[step.state].values;
        let site = &sites[step.site];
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
                let item = unlabelled(values);
                items.push(item.clone());
                known = with_pushed(known, items, handled);
                from = take(&mut known, &item, equals);
                known.retain(|_, pushers| !pushers.is_empty());
                handled = Some(links.len());
            }
        }
        let leads_on = site.kind == Kind::Levels;
        links.push(Link { place: tally.place(step.site, values), is_start, from, leads_on });
    }
    links
}

/// Each time that the search was started, and whether two of them searched the same place.
/// The floods of an island count do not: they meet only at places that lead nowhere.
pub fn passes(record: &Record<'_>, tally: &Tally<'_>) -> (Vec<Pass>, bool) {
    let links = links(record, tally);
    let counts = &tally.counts;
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

/// Whether the code calls node 0 what the input calls node 1.
pub fn lowers_nodes(record: &Record<'_>, tally: &Tally<'_>) -> bool {
    let Record { input, uses, .. } = record;
    let Figure::Graph { nodes } = &tally.figure else { return false };
    let links = links(record, tally);
    let edge = |link: &Link| Some([nodes[links[link.from?].place?], nodes[link.place?]]);
    let edges = Vec::from_iter(links.iter().filter_map(edge));
    let are_in_input = |by: i64| {
        let raised = |&[a, b]: &[i64; 2]| [a.min(b), a.max(b)].map(|it| it.saturating_add(by));
        !edges.is_empty() && edges.iter().all(|edge| input.pairs.contains(&raised(edge)))
    };
    let is_visited = |node: i64| tally.order.iter().any(|&place| nodes[place] == node);
    !input.counts_from_zero
            && input.node_count.is_some_and(|last| !is_visited(last))
            && (is_visited(0) || are_in_input(1))
            // In a small graph, the edges may fit both ways.
            && (!are_in_input(0) || uses.lowers)
}
