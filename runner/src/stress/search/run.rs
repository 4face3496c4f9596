//! A whole search: its stages, and then the shrinking of what they have found.

use anyhow::Result;
use generate::{Inputs, Seen};

use super::candidate::{Candidate, Outcome};
use super::failure::{Failure, Kind};
use super::meter::Meter;
use super::oracle::Reach;
use super::ports::{Source, Tester};
use super::schedule::{Schedule, Stage};
use super::shrink::shrink;
use super::trials::{Event, Search};

pub struct Outcomes {
    pub by_approach: Vec<Outcome>,
    pub distinct: usize,
    /// The outer stop has ended a part of it, so its seed may not repeat it.
    pub was_cut_short: bool,
}

/// A guided search changes `inputs` by their structure.
pub fn run(
    source: &dyn Source,
    tester: &dyn Tester,
    inputs: Option<&Inputs>,
    schedule: &Schedule,
    on_event: &mut dyn FnMut(Event<'_>),
) -> Result<Outcomes> {
    let mut search = Search {
        source,
        tester,
        schedule,
        on_event,
        candidates: (0..schedule.approaches).map(|_| Candidate::default()).collect(),
        reach: Reach::new(source, tester, schedule.oracle_limit),
        meter: Meter::start(tester, schedule.budget),
        seen: Seen::default(),
        distinct: 0,
        spare_work: 0,
    };
    for stage in [Stage::Tiny, Stage::Small, Stage::Medium, Stage::Large] {
        search.run_stage(stage)?;
        if stage == Stage::Small {
            search.announce_crashes_in_doubt()?;
        }
        if let Some(inputs) = inputs {
            search.follow_overflows(inputs)?;
        }
    }
    if let Some(inputs) = inputs.filter(|_| schedule.is_guided) {
        search.run_guided_stage(inputs)?;
    }
    finish(search)
}

fn finish(search: Search<'_>) -> Result<Outcomes> {
    let Search { source, tester, schedule, on_event, distinct, .. } = search;
    let mut was_cut_short = search.meter.was_cut_short;
    let mut by_approach = Vec::new();
    for Candidate { mut outcome, .. } in search.candidates {
        let mut failures = std::mem::take(&mut outcome.failures);
        // What an overflow leads to on the judge says all that the bare overflow does.
        if failures.iter().any(|it| it.judgement.overflow.is_some() && it.kind() != Kind::Overflow)
        {
            failures.retain(|it| it.kind() != Kind::Overflow);
        }
        failures.sort_by_key(Failure::rank);
        for (place, failure) in failures.into_iter().enumerate() {
            on_event(Event::Shrinking);
            // The best failure is the one that the user will look at.
            let budget = schedule.shrinking.divided_by(if place == 0 { 1 } else { 3 });
            let mut meter = Meter::start(tester, budget);
            outcome.failures.push(shrink(source, tester, failure, &mut meter)?);
            was_cut_short |= meter.was_cut_short;
        }
        // Shrinking may have removed a doubt.
        outcome.failures.sort_by_key(Failure::rank);
        by_approach.push(outcome);
    }
    Ok(Outcomes { by_approach, distinct, was_cut_short })
}
