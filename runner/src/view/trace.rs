//! A trace as pictures with a few sentences, or as JSON.

use std::collections::HashMap;

use anstyle::Style;
use itertools::Itertools;
use messages::{message, say, sentences};
use serde_json::{Value, json};

use super::calls::{self, prose};
use super::cause::of_fault;
use super::layout::{FAINT, GOOD, NOTABLE, STRONG};
use super::places::{self, Label, Labels, Window};
use crate::text::{shell_word, with_commas};
use crate::trace::{End, Figure, Kind, MANY_REPEATS, Pass, Place, Search, Trace};

const MAX_ROWS: usize = 32;
/// The lines for the pictures of a slow search, which leave room on one screen for the sentences.
const SCREEN_LINES: usize = 13;
/// The lines for other pictures. What needs more is cut to one screen too.
const MAX_LINES: usize = 48;
/// More starts of a search than these are drawn in one picture.
const MAX_PASSES: usize = 6;

type OwnedLabels<'a> = Box<dyn Fn(Place) -> Label + 'a>;

pub fn json(trace: &Trace) -> Value {
    let contents = places::contents(&trace.figure);
    let place = |&place: &Place| match &trace.figure {
        Figure::Grid { width, .. } => json!([place / width, place % width]),
        _ => json!(contents[place].parse::<i64>().ok().map(|node| node - trace.offset as i64)),
    };
    let visits = calls::json(trace, place);
    json!({"order": Vec::from_iter(trace.order.iter().map(place)), "steps": trace.search().visits, "visits": visits})
}

pub fn report(title: &str, trace: &Trace) -> Vec<String> {
    let contents = places::contents(&trace.figure);
    let mut lines = prose(Style::new(), &of_search(trace, trace.search()));
    if !trace.visits.is_placeless {
        if !contents.is_empty() {
            lines.extend(pictures(trace, &contents));
        }
        lines.push(String::new());
        lines.extend(prose(STRONG, &summary(trace, &contents)));
        for remark in remarks(trace, &contents) {
            lines.extend(prose(Style::new(), &remark));
        }
    }
    let notices = Vec::from_iter(notices(trace).iter().flat_map(|it| prose(NOTABLE, it)));
    lines.extend(calls::report(trace, 1 + lines.len() + notices.len()));
    lines.extend(notices);
    [prose(STRONG, title), lines.iter().map(|line| format!("  {line}")).collect()].concat()
}

fn of_search(trace: &Trace, search: &Search) -> String {
    let Search { name, .. } = search;
    let what = match search.kind {
        Kind::Recursion => say!(trace.calls_of, name),
        Kind::Queue => say!(trace.items_from, name),
        Kind::Levels => say!(trace.items_of_each, name),
        Kind::Printed => say!(trace.printed_lines),
    };
    match &*trace.lines[search.line].location {
        "" => what,
        location => say!(trace.search_at, what, location),
    }
}

/// At most four characters.
fn short(number: usize) -> String {
    match number {
        ..1_000 => number.to_string(),
        1_000..1_000_000 => format!("{}k", number / 1_000),
        _ => format!("{}M", number / 1_000_000),
    }
}

/// The first of the places with the most visits that went past the checks.
fn most_searched(trace: &Trace) -> Option<(Place, usize)> {
    let searched = |place: Place| trace.counts[place].visits - trace.counts[place].turned_back;
    trace.order.iter().rev().map(|&place| (place, searched(place))).max_by_key(|(_, times)| *times)
}

fn most_visited(trace: &Trace) -> Option<(Place, usize)> {
    let visits = trace.order.iter().rev().map(|&place| (place, trace.counts[place].visits));
    visits.max_by_key(|(_, visits)| *visits)
}

/// The starts of the search that get a picture each. It takes all of their steps.
fn separate(trace: &Trace) -> &[Pass] {
    let is_whole = trace.steps.len() == trace.search().visits;
    if trace.passes_overlap && is_whole && trace.passes.len() <= MAX_PASSES {
        &trace.passes
    } else {
        &[]
    }
}

/// For each place, the edge of its first visit, if that is known.
fn edges<'a>(
    visits: impl Iterator<Item = &'a (Place, Option<Place>)>,
    contents: &[String],
) -> HashMap<Place, String> {
    let edge = |&(place, from): &(Place, Option<Place>)| {
        Some((place, format!("{}→{}", contents[from?], contents[place])))
    };
    visits.unique_by(|it| it.0).filter_map(edge).collect()
}

/// The pictures whole if they are small, or else the largest part that fits on one screen.
fn fitted(trace: &Trace, focus: Place, all: &[(&str, Labels<'_>)]) -> Vec<String> {
    let draw = |max_rows, max_columns| {
        let part = Window { focus, max_rows, max_columns, cell_width: 1, first: trace.offset };
        places::draw_titled(&trace.figure, part, &trace.input, all)
    };
    let is_slow =
        trace.end != End::Finished || trace.search().visits > MANY_REPEATS * trace.order.len();
    let whole = draw(MAX_ROWS, usize::MAX);
    if whole.len() <= if is_slow { SCREEN_LINES } else { MAX_LINES }
        || matches!(trace.figure, Figure::Tree { .. })
    {
        return whole;
    }
    let sizes = itertools::iproduct!([10, 4], (4..=32).rev());
    let mut parts = sizes.map(|(rows, columns)| draw(rows, columns));
    parts.find(|lines| lines.len() <= SCREEN_LINES).unwrap_or_else(|| draw(4, 8))
}

fn pictures(trace: &Trace, contents: &[String]) -> Vec<String> {
    let mut ranks = vec![0; contents.len()];
    let mut is_wrong = vec![false; contents.len()];
    trace.order.iter().zip(1..).for_each(|(&place, rank)| ranks[place] = rank);
    trace.wrong.iter().for_each(|&place| is_wrong[place] = true);
    let label = |place: Place, text: String, style: Style| {
        let label =
            if ranks[place] == 0 { Label::new("·", FAINT) } else { Label::new(text, style) };
        Label { is_marked: is_wrong[place], ..label }
    };
    let input = |place: Place| Label::new(&contents[place], Style::new());
    let order = |place: Place, rank: Option<usize>| match (rank, trace.counts[place]) {
        (None, _) => label(place, "·".into(), FAINT),
        (Some(rank), count) if count.turned_back == count.visits => {
            label(place, format!("({rank})"), FAINT)
        }
        (Some(rank), _) => label(place, rank.to_string(), GOOD),
    };
    let visits = |place: Place| {
        let visits = trace.counts[place].visits;
        label(place, short(visits), if visits > 1 { NOTABLE } else { Style::new() })
    };
    let mut orders = Vec::new();
    for (pass, number) in separate(trace).iter().zip(1..) {
        let title = say!(trace.one_search, place = name(trace, contents, pass[0].0), number);
        let places = Vec::from_iter(pass.iter().map(|it| it.0));
        orders.push((title, places, edges(pass.iter(), contents)));
    }
    if orders.is_empty() {
        let edges = edges(trace.passes.iter().flatten(), contents);
        orders.push((say!(trace.order), trace.order.clone(), edges));
    }
    let is_graph = matches!(trace.figure, Figure::Graph { .. });
    let mut drawn: Vec<(String, OwnedLabels<'_>)> = Vec::new();
    for (title, places, edges) in orders {
        let ranks: HashMap<Place, usize> = places.into_iter().zip(1..).collect();
        drawn.push((title, Box::new(move |place| order(place, ranks.get(&place).copied()))));
        if is_graph && !edges.is_empty() {
            let edge =
                move |place| Label::new(edges.get(&place).map_or("", String::as_str), Style::new());
            drawn.push((say!(trace.reached_by), Box::new(edge)));
        }
    }
    let mut all: Vec<(&str, Labels<'_>)> =
        drawn.iter().map(|(title, labels)| (&**title, &**labels)).collect();
    if !is_graph && contents.iter().any(|it| !it.is_empty()) {
        all.insert(0, (message!(verdict.input).text(), &input));
    }
    let repeated = most_visited(trace).filter(|(_, visits)| *visits > 1);
    if repeated.is_some() {
        all.push((message!(trace.number_of_visits).text(), &visits));
    }
    let searched_again = most_searched(trace).filter(|(_, times)| *times > 1).map(|it| it.0);
    let focus = trace.wrong.first().copied().or(searched_again).or(trace.order.first().copied());
    fitted(trace, focus.unwrap_or(0), &all)
}

fn name(trace: &Trace, contents: &[String], place: Place) -> String {
    match trace.figure {
        Figure::Grid { width, .. } => places::cell(place, width, trace.offset),
        _ => say!(trace.node_named, name = contents[place]),
    }
}

fn summary(trace: &Trace, contents: &[String]) -> String {
    let count = trace.order.len();
    let places = match trace.figure {
        Figure::Grid { .. } => say!(trace.cells, count),
        _ => say!(trace.nodes, count),
    };
    let visits = match trace.search().visits {
        many @ 1_000_000.. => {
            say!(trace.million_visits, millions = format!("{:.1}", many as f64 / 1e6))
        }
        count => say!(trace.visits, count),
    };
    match most_visited(trace) {
        None => say!(trace.totals, places, visits),
        Some((_, 1)) => say!(trace.none_twice, places, visits),
        Some((place, times)) => {
            let place = name(trace, contents, place);
            say!(trace.most_visited, places, visits, place, times)
        }
    }
}

fn remarks(trace: &Trace, contents: &[String]) -> Vec<String> {
    let mut remarks = Vec::new();
    let is_grid = matches!(trace.figure, Figure::Grid { .. });
    let starts = with_commas(trace.passes.len());
    if !separate(trace).is_empty() {
        remarks.push(say!(trace.separate_starts, starts));
    } else if trace.passes_overlap {
        remarks.push(say!(trace.joined_starts, starts));
    }
    if trace.offset > 0 && matches!(trace.figure, Figure::Graph { .. }) {
        remarks.push(say!(trace.counts_from_one));
    }
    let turned_back: usize = trace.counts.iter().map(|count| count.turned_back).sum();
    if turned_back > 0 {
        let returned = say!(trace.turned_back, count = turned_back);
        let once = if is_grid { say!(trace.no_cell_twice) } else { say!(trace.no_node_twice) };
        let is_once = most_searched(trace).is_some_and(|(_, times)| times == 1);
        remarks.push(sentences([returned].into_iter().chain(is_once.then_some(once))));
    }
    if trace.counts.iter().any(|count| count.visits > 0 && count.visits == count.turned_back) {
        remarks.push(if is_grid {
            say!(trace.turned_back_cell)
        } else {
            say!(trace.turned_back_node)
        });
    }
    if let Some(&first) = trace.wrong.first() {
        let first = name(trace, contents, first);
        remarks.push(match trace.wrong.len() {
            1 => say!(trace.wrong_cell, first),
            count => say!(trace.wrong_cells, count, first),
        });
    }
    remarks
}

fn of_end(end: &End) -> Option<String> {
    match end {
        End::Finished => None,
        End::CutOff { steps } => Some(say!(trace.cut_off, count = *steps)),
        End::Fault(fault) => Some(say!(trace.ended_early, fault = of_fault(fault))),
    }
}

/// What a reader must know besides the visits: how the run ended, and which searches are not shown.
pub fn notices(trace: &Trace) -> Vec<String> {
    let others = trace.searches.iter().filter(|search| *search != trace.search());
    let other = |search: &Search| {
        let name = shell_word(&search.name);
        say!(trace.not_drawn, search = of_search(trace, search), count = search.visits, name)
    };
    of_end(&trace.end).into_iter().chain(others.map(other)).collect()
}

pub fn no_search(candidates: &[String], end: &End) -> String {
    let names = candidates.iter().map(|name| format!("`{name}`")).join(message!(trace.or).text());
    let why = match candidates {
        [] => say!(trace.no_candidate),
        _ => say!(trace.no_visit, names),
    };
    let advice = say!(trace.print_visits);
    [sentences([why, advice])].into_iter().chain(of_end(end)).join("\n")
}
