//! Tries the readings of the parts, one after another, against the samples.

use messages::say;
use spec::Length;

use super::ends::{END_MARK, END_OF_FILE, closings};
use super::groups::groups;
use super::parts::{Lines, Part};
use super::plan::{Place, Plan};
use super::queries;
use super::readings::Reader;
use super::roles::Role;
use super::row::{Reading, Row};

/// How many plans are extended at most. A plain page needs fewer than twenty.
const EFFORT: usize = 300;
/// A plan that strays further than this from the prose fits only by chance.
const HIGHEST_COST: u32 = 11;
const MOST_PLANS: usize = 3;
const CASES: &str = "test case|testcase|(each|of|the) test|(each|of) case|(each|the) query|data set|\
    sets of input|组(数|测试|输入|询问)|多组|每组";
const SEVERAL_CASES: &str = "(多|若干)组|(several|multiple) (test|case|data)";

/// Each kind has the cheapest first.
#[derive(Default)]
pub struct Plans {
    /// They read every sample.
    pub whole: Vec<Plan>,
    /// They read only the first lines.
    pub partial: Vec<Plan>,
}

pub fn plans(parts: &[Part], samples: &[String]) -> Plans {
    let has_cases = parts.iter().any(|part| part.text.has(CASES));
    let queries = Vec::from_iter((0..parts.len()).map(|at| queries::kinds(&parts[at..])));
    let closings = closings(parts, samples);
    let mut found = Plans::default();
    let mut open = vec![(Plan::default(), 0)];
    open.extend(uncounted_cases(parts, &closings, has_cases).into_iter().map(|plan| (plan, 0)));
    for _ in 0..EFFORT {
        let cheapest =
            (0..open.len()).min_by_key(|&at| (open[at].0.cost, parts.len() - open[at].1));
        let Some(cheapest) = cheapest else { break };
        let (plan, done) = open.remove(cheapest);
        if plan.cost > HIGHEST_COST || found.whole.len() == MOST_PLANS {
            break;
        }
        let Some(part) = parts.get(done) else {
            if plan.reads(samples) {
                found.whole.push(plan);
            }
            continue;
        };
        let reader = Reader { part, later: &parts[done + 1..], plan: &plan, closings: &closings };
        for reading in reader.readings(&queries[done]) {
            let longer = extended(&plan, reading, done).filter(|longer| longer.starts(samples));
            let Some(mut longer) = longer else { continue };
            if longer.doubts.is_empty() {
                found.partial.push(longer.clone());
            }
            if let Some(mut with_cases) = longer.with_cases() {
                // A sample with one case fits both, and then the prose decides.
                if has_cases && (plan.variables.is_empty() || part.has(Role::Case)) {
                    longer.cost += 1;
                } else {
                    with_cases.cost += 4;
                    if !part.has(Role::Case) {
                        with_cases.doubts.push(say!(page.guessed_repeat));
                    }
                }
                open.push((with_cases, done + 1));
            }
            open.push((longer, done + 1));
        }
        open.push((without(plan, part), done + 1));
    }
    found.partial.sort_by_key(|plan| plan.cost);
    found
}

/// The plans in which the whole input is test cases, with no count before them.
fn uncounted_cases(parts: &[Part], closings: &[Length], has_cases: bool) -> Vec<Plan> {
    let has = |cues| parts.iter().any(|part| part.text.has(cues));
    let to_end = (has_cases && has(END_OF_FILE) || has(SEVERAL_CASES) && !has(END_MARK))
        .then_some(Length::ToEnd);
    let plan = |length: Length| {
        let is_to_end = length == Length::ToEnd;
        let mut plan = Plan::default().repeating(length);
        plan.cost = if is_to_end { 5 } else { 3 };
        if is_to_end && !has(END_OF_FILE) {
            plan.doubts.push(say!(page.unsaid_end));
        }
        plan
    };
    closings.iter().cloned().chain(to_end).map(plan).collect()
}

/// Prose also mentions lines in passing, as in "the input has three lines".
fn without(mut plan: Plan, part: &Part) -> Plan {
    let introduces = groups(&part.terms).iter().any(|it| !it.is_late && !it.is_vague());
    // The closing line is in the layout already, or will be once the cases are read.
    if plan.has_closing() && part.text.has(END_MARK) {
        plan.cost += u32::from(introduces);
    } else if introduces && part.lines == Lines::Opening {
        plan.cost += 2;
    } else if introduces {
        plan.cost += 4;
        let start: String =
            part.written.lines().next().unwrap_or_default().chars().take(60).collect();
        if plan.last_row().iter().all(|it| it.place != Place::Query) {
            plan.doubts.push(say!(page.left_out, start = start.trim()));
        }
    }
    plan
}

/// `None` if the reading counts by a name that no earlier number has.
fn extended(plan: &Plan, reading: Reading<Vec<Row>>, part: usize) -> Option<Plan> {
    let mut plan = plan.clone();
    plan.cost += reading.cost;
    plan.doubts.extend(reading.doubt);
    for row in &reading.meaning {
        plan.add(row, part)?;
    }
    Some(plan)
}
