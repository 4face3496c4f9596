//! Tells how a slow solution's time grows, from sizes that it does finish.

use std::iter::successors;
use std::time::Duration;

use anyhow::Result;
use generate::{Recipe, Size};

use super::failure::{Failure, Law, Scaling};
use super::input::Test;
use super::ports::{Effort, Source, Tester, Trial};
use super::triage::triage;
use crate::problem::Verdict;

/// Below this many seconds, a run's time is mostly the start of its process.
const MEASURABLE: f64 = 0.004;
/// One run this long is enough to go by.
const ENOUGH: f64 = 0.12;
const LIMIT: Duration = Duration::from_millis(1000);
const ALL_RUNS: Duration = Duration::from_secs(3);

pub enum Timing {
    Grows(Scaling),
    /// An input runs out of time although all smaller ones took next to none.
    Hangs(Box<Failure>),
}

struct Point {
    sizes: Vec<Size>,
    seconds: f64,
}

pub fn measure(source: &dyn Source, tester: &dyn Tester, failure: &Failure) -> Result<Timing> {
    let deadline = tester.time_used() + ALL_RUNS;
    let slow = &failure.tests[0].input;
    let subject = failure.subject;
    let mut points = Vec::new();
    let mut start_up = f64::MAX;
    let sizes = successors(Some(2usize), |&size| {
        size.checked_add(if size < 48 { 1 + size / 8 } else { size })
    });
    for size in sizes.take_while(|&size| size < slow.recipe.size && tester.time_used() < deadline) {
        let recipe = Recipe { size, is_exact: true, ..slow.recipe };
        let Some(input) = source.make(&[recipe], None)?.pop() else { continue };
        let tests = vec![Test::unasked(input)];
        match tester.try_all(subject, &tests, Effort { limit: Some(LIMIT), stop: None })?.pop() {
            Some(Trial::Passed { time, .. }) => {
                start_up = start_up.min(time.as_secs_f64());
                let seconds = time.as_secs_f64() - start_up;
                if seconds > MEASURABLE {
                    points.push(Point { sizes: source.sizes(&tests[0].input), seconds });
                }
                if seconds > ENOUGH && points.len() > 1 {
                    break;
                }
            }
            Some(Trial::Failed { judgement, .. }) if judgement.verdict() == Verdict::Tle => {
                match triage(source, subject, tests, *judgement) {
                    Some(hang) if points.is_empty() => return Ok(Timing::Hangs(hang.into())),
                    _ => break,
                }
            }
            _ => {}
        }
    }
    let sizes = source.sizes(slow);
    let law = law(&points, &sizes, failure.judgement.usage.cpu.as_secs_f64());
    Ok(Timing::Grows(Scaling { sizes, law }))
}

/// `None` unless the points explain why the `slow` input took more than so many `seconds`.
fn law(points: &[Point], slow: &[Size], seconds: f64) -> Option<Law> {
    let [early, .., late] = &points[points.len().saturating_sub(3)..] else { return None };
    let ratio = |from: &[Size], to: &[Size], name: &str| {
        let amount =
            |sizes: &[Size]| Some(sizes.iter().find(|size| size.name == name)?.amount as f64);
        Some(amount(to)? / amount(from)?)
    };
    let name = &slow.first()?.name;
    let step = ratio(&early.sizes, &late.sizes, name)?;
    let rest = ratio(&late.sizes, slow, name)?;
    if step <= 1.0 {
        return None;
    }
    // The other sizes have to go on as they did: grow with the first, or stay as they are.
    for other in &slow[1..] {
        let own_step = ratio(&early.sizes, &late.sizes, &other.name)?;
        let expected = rest.powf(own_step.ln() / step.ln());
        if !(0.5..=2.0).contains(&(ratio(&late.sizes, slow, &other.name)? / expected)) {
            return None;
        }
    }
    let exponent = (late.seconds / early.seconds).ln() / step.ln();
    let known = [(1.3, 1.0), (1.65, 1.5), (2.55, 2.0), (3.5, 3.0), (4.6, 4.0)];
    let Some((_, power)) = known.into_iter().find(|(below, _)| exponent < *below) else {
        return Some(Law::Exponential { sizes: late.sizes.clone(), seconds: late.seconds });
    };
    let estimate = late.seconds * rest.powf(power);
    let law = Law::Power { size: name.clone(), power, seconds: estimate.max(seconds) };
    (estimate >= seconds / 2.0).then_some(law)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(amounts: &[u64]) -> Vec<Size> {
        amounts
            .iter()
            .zip(["n", "m"])
            .map(|(&amount, name)| Size { name: name.into(), amount })
            .collect()
    }

    fn law_of(points: &[(&[u64], f64)], slow: &[u64]) -> Option<Law> {
        let points: Vec<Point> = points
            .iter()
            .map(|&(amounts, seconds)| Point { sizes: sizes(amounts), seconds })
            .collect();
        law(&points, &sizes(slow), 2.0)
    }

    #[test]
    fn noisy_times_give_a_round_power_and_an_estimate() {
        let quadratic =
            law_of(&[(&[2500], 0.0095), (&[5000], 0.033), (&[10_000], 0.139)], &[100_000]);
        assert!(matches!(quadratic, Some(Law::Power { power: 2.0, seconds: 13.8..14.0, .. })));
        let steep = law_of(&[(&[20], 0.01), (&[23], 0.08), (&[26], 0.64)], &[40]);
        assert!(matches!(steep, Some(Law::Exponential { .. })));
        assert_eq!(law_of(&[(&[1000], 0.01), (&[2000], 0.02)], &[4000]), None);
    }

    #[test]
    fn nothing_is_estimated_beyond_the_point_where_one_size_stops_growing() {
        let points: [(&[u64], f64); 2] = [(&[100, 100], 0.02), (&[200, 200], 0.16)];
        assert_eq!(law_of(&points, &[100_000, 1000]), None);
        assert!(law_of(&points, &[1000, 1000]).is_some());
    }
}
