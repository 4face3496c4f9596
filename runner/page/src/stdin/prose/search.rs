//! Tries the readings of the parts, one after another, against the samples.

use super::count::Count;
use super::fit::{self, Sample};
use super::groups::groups;
use super::lexicon::Word;
use super::names::{is_plain, without_index};
use super::parts::{Lines, Part};
use super::readings::{Reader, Reading};
use super::row::{Cases, Item, Plan, Repeat};
use super::unnamed::placeholder;
use crate::phrases;

/// How many plans are extended at most. A plain page needs fewer than twenty.
const EFFORT: usize = 300;
/// A plan that strays further than this from the prose fits only by chance.
const HIGHEST_COST: u32 = 11;
const MOST_PLANS: usize = 3;
const CASES: &str = "test case|testcase|each test|of tests|the test|each case|of cases|each query|the query|data set|\
    sets of input|组数据|组测试|多组|每组|组数|组输入|组询问";

/// The plans that read every sample, the cheapest first.
pub fn plans(parts: &[Part], samples: &[Sample]) -> Vec<Plan> {
    let has_cases = parts.iter().any(|part| phrases::has(&part.text.to_lowercase(), CASES));
    let mut found = Vec::new();
    let mut open = vec![(Plan::default(), 0)];
    for _ in 0..EFFORT {
        let cheapest =
            (0..open.len()).min_by_key(|&at| (open[at].0.cost, parts.len() - open[at].1));
        let Some(cheapest) = cheapest else { break };
        let (plan, done) = open.remove(cheapest);
        if plan.cost > HIGHEST_COST || found.len() == MOST_PLANS {
            break;
        }
        let Some(part) = parts.get(done) else {
            let has_empty_case =
                plan.cases.as_ref().is_some_and(|cases| cases.start == plan.rows.len());
            if !plan.rows.is_empty() && !has_empty_case && fit::whole(&plan, samples).is_some() {
                found.push(plan);
            }
            continue;
        };
        for reading in (Reader { part, later: &parts[done + 1..], plan: &plan }).readings() {
            let Some(mut longer) = extended(&plan, reading, done) else { continue };
            if !samples.iter().all(|sample| fit::starts(&longer, sample)) {
                continue;
            }
            if let Some(mut with_cases) = with_cases(&longer) {
                // A sample with one case fits both, and then the prose decides.
                if has_cases && (plan.rows.is_empty() || part.has(Word::Case)) {
                    longer.cost += 1;
                } else {
                    with_cases.cost += 4;
                    if !part.has(Word::Case) {
                        with_cases.doubts.push(
                            "the page does not say that its lines repeat, so the samples decided"
                                .into(),
                        );
                    }
                }
                open.push((with_cases, done + 1));
            }
            open.push((longer, done + 1));
        }
        open.push((without(plan, part), done + 1));
    }
    found
}

/// The plan in which the rows to come are repeated, if the last row can be their count.
fn with_cases(plan: &Plan) -> Option<Plan> {
    let last = plan.rows.last()?;
    let count = last
        .items
        .iter()
        .find(|item| last.items.len() == 1 || item.name.eq_ignore_ascii_case("t"))?;
    if plan.cases.is_some() || last.repeat != Repeat::Once || count.repeat != Repeat::Once {
        return None;
    }
    let cases = Cases { start: plan.rows.len(), count: Count::named(&count.name) };
    Some(Plan { cases: Some(cases), ..plan.clone() })
}

/// Prose also mentions lines in passing, as in "the input has three lines".
fn without(mut plan: Plan, part: &Part) -> Plan {
    let introduces = groups(&part.tokens)
        .iter()
        .any(|group| !group.is_late && (group.count.is_some() || !group.names.is_empty()));
    if introduces && part.lines == Lines::Opening {
        plan.cost += 2;
    } else if introduces {
        plan.cost += 4;
        let start: String = part.text.lines().next().unwrap_or_default().chars().take(60).collect();
        if plan.rows.last().is_none_or(|row| row.variants.is_empty()) {
            plan.doubts.push(format!("the layout leaves out \"{}\"", start.trim()));
        }
    }
    plan
}

/// `None` if the reading counts by a name that no earlier number has.
fn extended(plan: &Plan, reading: Reading, part: usize) -> Option<Plan> {
    let mut plan = plan.clone();
    plan.cost += reading.cost;
    plan.doubts.extend(reading.doubt);
    for mut row in reading.rows {
        row.part = part;
        let mut known: Vec<String> = plan.scalars().map(|item| item.name.clone()).collect();
        let mut taken: Vec<String> = plan.items().map(|item| item.name.clone()).collect();
        if let Repeat::Times(count) = &mut row.repeat {
            *count = resolved(count, &known)?;
        }
        for item in &mut row.items {
            if let Repeat::Times(count) = &mut item.repeat {
                *count = resolved(count, &known)?;
            }
            if let Some(width) = &mut item.width {
                *width = resolved(width, &known)?;
            }
            make_unique(item, &taken);
            taken.push(item.name.clone());
            if item.repeat == Repeat::Once {
                known.push(item.name.clone());
            }
        }
        // The variants may share names with each other.
        for variant in &mut row.variants {
            let mut taken = taken.clone();
            for item in &mut variant.items {
                make_unique(item, &taken);
                taken.push(item.name.clone());
            }
        }
        plan.rows.push(row);
    }
    Some(plan)
}

fn make_unique(item: &mut Item, taken: &[String]) {
    let mut stem = without_index(&item.name).to_string();
    if !is_plain(&stem) {
        stem = placeholder(taken.len());
    }
    // Beside `n`, the page's `n_i` keeps its subscript.
    if !taken.contains(&stem) || !is_plain(&item.name) {
        item.name = stem.clone();
    }
    for number in 2.. {
        if !taken.contains(&item.name) {
            break;
        }
        item.name = format!("{stem}{number}");
    }
}

/// Pages write `N` for `n`, and `k_i` for the `k` of a row.
fn resolved(count: &Count, known: &[String]) -> Option<Count> {
    count.renamed(|name| {
        let bare = |name: &str| name.replace('_', "").to_lowercase();
        let exact = [name, without_index(name)]
            .into_iter()
            .find_map(|name| known.iter().find(|known| *known == name));
        exact.or_else(|| known.iter().find(|known| bare(known) == bare(name))).cloned()
    })
}
