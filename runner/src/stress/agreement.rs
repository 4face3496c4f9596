//! Learns what right answers seem to share, from where the approaches agree with the oracle.

use anyhow::Result;
use compare::shared::Feature;
use generate::{Recipe, SHAPES};

use super::search::{Effort, Reply, Source, Subject, TINY, Tester, seed_of};
use super::tester::{PROBE_LIMIT, Processes};

const PROBES: usize = 32;

/// The features, beyond the certain ones, that hold on all samples and on nearly all small inputs.
pub fn likely_features(tester: &Processes<'_>, source: &dyn Source) -> Result<Vec<Feature>> {
    if tester.oracle.is_none() || !tester.judge.compares_in_part() {
        return Ok(Vec::new());
    }
    let shared = &tester.judge.shared;
    // The least inputs leave no choice, so every feature would seem to be shared.
    let recipe = |run: usize| Recipe {
        shape: run % SHAPES.len(),
        size: TINY + run / 2,
        is_exact: false,
        seed: seed_of(0, run),
    };
    let probes = source.make(&Vec::from_iter((0..PROBES).map(recipe)), None)?;
    let samples = tester.samples;
    let mut inputs: Vec<&str> = samples.iter().map(|sample| &*sample.input).collect();
    inputs.extend(probes.iter().map(|input| &*input.text));

    let expected = oracles_answers(tester, &inputs)?;
    let published: Vec<_> =
        samples.iter().map(|sample| shared.tidied(sample.answer.as_deref()?)).collect();
    let is_shown = |feature: Feature| {
        let mut known = published.iter().chain(&expected).flatten();
        known.any(|answer| shared.answers.shows(feature, answer))
    };
    let fits_samples = |feature: Feature, answers: &[Option<String>]| {
        let pairs = pairs(&published, answers);
        pairs.into_iter().all(|pair| shared.answers.mismatch(feature, pair).is_none())
    };
    let mut likely = Feature::ALL.to_vec();
    likely.retain(|&it| !shared.certain.contains(&it) && is_shown(it));
    likely.retain(|&it| fits_samples(it, &expected));
    for approach in 0..tester.approaches.len() {
        let subject = Subject { approach, wraps: false };
        let printed = tester.answers(subject, &inputs[..expected.len()], 1)?;
        let actual = Vec::from_iter(printed.iter().map(|it| shared.tidied(it.as_deref()?)));
        let pairs = pairs(&expected, &actual);
        likely.retain(|&it| fits_samples(it, &actual) && shared.answers.seems_shared(it, &pairs));
    }
    Ok(likely)
}

fn pairs<'a>(ones: &'a [Option<String>], others: &'a [Option<String>]) -> Vec<[&'a str; 2]> {
    let both = ones.iter().zip(others);
    both.filter_map(|(one, other)| Some([one.as_deref()?, other.as_deref()?])).collect()
}

/// They end early once the oracle has been too slow twice.
fn oracles_answers(tester: &Processes<'_>, inputs: &[&str]) -> Result<Vec<Option<String>>> {
    let effort = Effort { limit: Some(PROBE_LIMIT), stop: None };
    let mut replies = Vec::new();
    while replies.len() < inputs.len()
        && replies.iter().filter(|reply| **reply == Reply::TooSlow).count() < 2
    {
        replies.extend(tester.ask_oracle(&inputs[replies.len()..], effort)?);
    }
    let answer = |reply| match reply {
        Reply::Answer(answer) => tester.judge.shared.tidied(&answer),
        _ => None,
    };
    Ok(replies.into_iter().map(answer).collect())
}
