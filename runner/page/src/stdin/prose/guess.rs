//! Reads off the samples the lines that the prose leaves open.
//!
//! The plan that explains the most words by counts is taken. A sample may fit it by chance, so it
//! always has a doubt.

use std::cmp::Reverse;

use itertools::Itertools;
use notation::Type;
use spec::{Alternative, Expr, Length, Op};

use super::ends::closings;
use super::operands::{is_plain, placeholder};
use super::parts::{Lines, Part};
use super::plan::Plan;
use super::readings::triangle_widths;
use super::row::{Item, Repeat, Row, times};
use crate::stdin::layout::{GUESSED_LAYOUT, is_number, type_shown, word};

/// How many plans are extended at most.
const EFFORT: usize = 60;
/// A plan that needs more rows than this pays for only retells the samples.
const HIGHEST_COST: u32 = 16;
/// Of the readings of the first lines, from which a guess may go on.
const MOST_STARTS: usize = 2;
const MOST_STRINGS: usize = 3;
const MOST_COUNTS: usize = 6;
const MOST_SCALARS: usize = 8;
const MOST_KINDS: usize = 8;

/// The words of a line of a sample.
type Line<'a> = Vec<&'a str>;

/// `partial` are the plans in which the prose reads the first lines, the cheapest first.
pub fn plan(mut partial: Vec<Plan>, parts: &[Part], samples: &[String]) -> Option<Plan> {
    // The page's limits need the page's names.
    let named = |plan: &Plan| plan.variables.iter().filter(|it| is_plain(&it.name)).count();
    let closings = closings(parts, samples);
    let has_closed_cases = |plan: &Plan| plan.cases.is_some() && plan.has_closing();
    partial.sort_by_key(|plan| Reverse((has_closed_cases(plan), named(plan))));
    partial.truncate(MOST_STARTS);
    partial.push(Plan::default());
    partial.into_iter().find_map(|start| completed(start, parts, &closings, samples))
}

/// The cheapest plan that goes on from `start` and reads every sample.
fn completed(start: Plan, parts: &[Part], closings: &[Length], samples: &[String]) -> Option<Plan> {
    let highest_cost = start.cost + HIGHEST_COST;
    let mut open = vec![start];
    for _ in 0..EFFORT {
        let cheapest = open.iter().position_min_by_key(|plan| plan.cost)?;
        if open[cheapest].reads(samples) {
            break;
        }
        let plan = open.remove(cheapest);
        if let Some(mut with_cases) = plan.with_cases() {
            with_cases.cost += 2;
            open.push(with_cases);
        }
        for (row, cost) in rows(&plan, parts, closings, samples) {
            let mut longer = plan.clone();
            longer.cost += cost;
            // No part of the prose describes this row.
            let is_added = longer.add(&row, parts.len()).is_some();
            if is_added && longer.cost <= highest_cost && longer.starts(samples) {
                open.push(longer);
            }
        }
    }
    open.retain(|plan| plan.reads(samples));
    let mut plan = open.into_iter().min_by_key(|plan| plan.cost)?;
    plan.doubts.push(GUESSED_LAYOUT.to_string());
    Some(plan)
}

/// What may come next, each with its cost.
fn rows(plan: &Plan, parts: &[Part], closings: &[Length], samples: &[String]) -> Vec<(Row, u32)> {
    let draft = plan.first_case();
    let rests = samples.iter().filter_map(|sample| Some(lines(draft.trace(sample)?.rest)));
    let rests: Vec<Vec<Line>> = rests.filter(|lines| !lines.is_empty()).collect();
    // A list of one item looks like a lone number, so the longest line shows the most.
    let widest = rests.iter().max_by_key(|lines| (lines[0].len(), lines.len()));
    let Some(first) = widest.filter(|lines| !is_free_text(&lines[0])) else {
        return Vec::new();
    };
    let counts = counts(plan);
    let alike = first.iter().take_while(|line| line.len() == first[0].len()).count();
    let mut repeats: Vec<(Repeat, u32)> = vec![(None, 1)];
    repeats.extend(counts.iter().map(|(count, cost)| (times(count.clone()), *cost)));
    for part in parts {
        if let Lines::Counted(count) = &part.lines
            && count.constant().is_none()
            && Some(count) != plan.count_of_cases()
        {
            repeats.push((times(count.clone()), 0));
        }
    }
    repeats.extend(closings.iter().map(|closing| (Some(closing.clone()), 2)));
    repeats.extend((alike > 2).then(|| (times(Expr::at(alike)), 5)));
    if plan.cases.is_none() && first.len() > 1 {
        repeats.push((Some(Length::ToEnd), 6));
    }
    let mut contents = contents(plan, &first[..alike], &counts);
    for closing in closings {
        contents.push((vec![Item::list("", Some(closing.clone()))], 1));
    }
    let queries = queries(&rests.concat());
    let mut all = Vec::new();
    for (repeat, cost) in repeats {
        if let (Some(queries), Some(Length::Formula(_))) = (&queries, &repeat) {
            all.push((Row::of_queries(queries, &repeat), cost + 3));
        }
        all.extend(contents.iter().map(|(items, own)| (Row::of(items, &repeat), cost + own)));
    }
    all
}

/// Random words would be no input of a problem that reads sentences or code.
fn is_free_text(line: &Line) -> bool {
    line.iter().filter(|word| !is_number(word)).count() > MOST_STRINGS
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let all = text.lines().map(|line| line.split_whitespace().collect_vec());
    all.filter(|line| !line.is_empty()).collect()
}

/// The formulas of earlier numbers that are often counts.
fn counts(plan: &Plan) -> Vec<(Expr, u32)> {
    let names = plan.scalars().map(|it| Expr::named(&it.name));
    let names = names.filter(|name| Some(name) != plan.count_of_cases()).collect_vec();
    let mut all = Vec::new();
    for name in names.into_iter().tail(MOST_COUNTS) {
        // Of two equal numbers, the one that counts nothing yet is the likelier.
        let is_used = plan.first_case().whole.counts().iter().any(|it| name.names() == [*it]);
        all.push((Expr::binary(Op::Subtract, name.clone(), Expr::at(1)), 3));
        all.push((Expr::binary(Op::Add, name.clone(), Expr::at(1)), 4));
        all.push((Expr::binary(Op::Multiply, Expr::at(2), name.clone()), 4));
        all.push((name, 1 + u32::from(is_used)));
    }
    all
}

/// The items that these lines, which have equally many words, may hold.
fn contents(plan: &Plan, lines: &[Line], counts: &[(Expr, u32)]) -> Vec<(Vec<Item>, u32)> {
    let width = lines[0].len();
    let names = || counts.iter().map(|(count, _)| count).filter(|it| matches!(it, Expr::Name(_)));
    let scalars = |number: usize| vec![Item::default(); number];
    let list = |repeat: Repeat| vec![Item::list("", repeat)];
    let string = |width| vec![Item::string("", width)];
    let mut all = Vec::new();
    if let [text] = lines[0][..] {
        let length = text.chars().count();
        let is_text = length > 1 && type_shown(&lines.concat()) == Type::Text;
        if is_text || length > 3 {
            all.extend(names().map(|name| (string(name.clone()), 0)));
        }
        if is_text && lines.len() > 2 && lines.iter().all(|line| line[0].len() == length) {
            all.push((string(Expr::at(length)), 1));
        }
    } else {
        all.extend(counts.iter().map(|(count, cost)| (list(times(count.clone())), cost + 1)));
    }
    if width <= MOST_SCALARS {
        all.push((scalars(width), 1 + width as u32 / 3));
    } else {
        all.push((list(times(Expr::at(width))), 6));
    }
    if lines.len() == 1 {
        all.extend(triangle_widths(names()).into_iter().map(|width| (list(times(width)), 3)));
    }
    // A list may follow its count on one line.
    let is_count = |before: &usize| lines.iter().map(|line| line[before - 1]).all_equal();
    for before in (1..width.min(4)).filter(is_count) {
        let count = Expr::named(&placeholder(plan.variables.len() + before - 1));
        all.push(([scalars(before), list(times(count))].concat(), 2 * before as u32));
    }
    if plan.cases.is_none() && width > 1 {
        all.push((list(Some(Length::ToEnd)), 8));
    }
    all
}

/// The kinds of query, if the first word of a line tells how many follow.
fn queries(lines: &[Line]) -> Option<Vec<Alternative>> {
    let kinds = lines.iter().map(|line| (line[0], line.len())).sorted().dedup().collect_vec();
    let is_tag = |tag: &str| tag.len() == 1 || tag.chars().all(|it| it.is_ascii_alphabetic());
    let is_told = kinds.iter().map(|(tag, _)| tag).all_unique()
        && !kinds.iter().map(|(_, width)| width).all_equal()
        && kinds.len() <= MOST_KINDS.min(lines.len() - 1)
        && !lines.iter().any(is_free_text)
        && kinds.iter().all(|(tag, width)| is_tag(tag) && *width <= MOST_SCALARS);
    let query = |&(tag, width): &(&str, usize)| Alternative {
        tag: tag.into(),
        fields: vec![word(""); width - 1],
    };
    is_told.then(|| kinds.iter().map(query).collect())
}
