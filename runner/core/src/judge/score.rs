//! A submission's points, as Luogu would count them.

use itertools::Itertools;

use super::{Cause, Judgement, Rejection, Row};

const FULL_MARKS: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Points {
    pub earned: f64,
    pub possible: f64,
}

#[derive(Debug, PartialEq)]
pub struct Score {
    pub total: Points,
    pub subtasks: Vec<(u32, Points)>,
}

/// One case: its subtask, the score that it is given, and the part of that which was earned.
type Outcome = (u32, Option<f64>, f64);

impl Judgement {
    /// A testlib checker gives a part of the points with `quitp`.
    fn share(&self) -> f64 {
        match &self.cause {
            None => 1.0,
            Some(Cause::Rejected(Rejection { points: Some(share @ 0.0..1.0), .. })) => *share,
            Some(_) => 0.0,
        }
    }
}

impl Row<'_> {
    /// `None` unless all cases of a zip, or of a `config.yml`, were judged.
    pub fn score(self) -> Option<Score> {
        let suite = self.suite;
        let terms = &self.suite.judge.terms;
        if (terms.is_empty() && suite.archive.is_none()) || suite.is_part || !self.is_complete() {
            return None;
        }
        if self.results().filter(|(case, _)| terms.contains_key(&case.name)).count() < terms.len() {
            return None;
        }
        // Samples and findings are stored beside the judge's data, and are worth nothing.
        let counted =
            self.results().filter(|(case, _)| !suite.is_stored || terms.contains_key(&case.name));
        let outcomes = counted.map(|(case, judgement)| {
            let terms = terms.get(&case.name).copied().unwrap_or_default();
            (terms.subtask.unwrap_or(0), terms.score, judgement.share())
        });
        Some(score(&outcomes.collect_vec())).filter(|score| score.total.possible > 0.0)
    }
}

fn score(outcomes: &[Outcome]) -> Score {
    let given: f64 = outcomes.iter().filter_map(|(_, score, _)| *score).sum();
    let others = outcomes.iter().filter(|(_, score, _)| score.is_none()).count();
    let even_part = (FULL_MARKS - given).max(0.0) / others.max(1) as f64;
    let cases = outcomes.iter().map(|&(subtask, score, share)| {
        let possible = score.unwrap_or(even_part);
        (subtask, Points { earned: possible * share, possible })
    });
    let groups =
        cases.into_group_map().into_iter().sorted_by_key(|(subtask, _)| *subtask).collect_vec();
    let counted_by = |join: fn(f64, f64) -> f64| {
        let subtasks =
            groups.iter().map(|(id, cases)| (*id, joined(cases.iter(), join))).collect_vec();
        Score { total: joined(subtasks.iter().map(|(_, points)| points), |a, b| a + b), subtasks }
    };
    // The file does not say how a subtask is counted. Where it is by its worst case, each case
    // carries the whole subtask's score, so that only this way of counting gives full marks.
    let by_sum = counted_by(|a, b| a + b);
    let by_worst = counted_by(f64::min);
    if by_worst.total.possible == FULL_MARKS { by_worst } else { by_sum }
}

fn joined<'a>(all: impl Iterator<Item = &'a Points>, join: fn(f64, f64) -> f64) -> Points {
    let both = |a: Points, b: Points| Points {
        earned: join(a.earned, b.earned),
        possible: join(a.possible, b.possible),
    };
    all.copied().reduce(both).unwrap_or(Points { earned: 0.0, possible: 0.0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_add_up_unless_each_case_carries_its_whole_subtask() {
        let cases: [(&[Outcome], f64); 4] = [
            (&[(0, None, 1.0), (0, None, 0.0), (0, None, 1.0), (0, None, 0.5)], 62.5),
            (&[(0, Some(40.0), 0.0), (0, None, 1.0), (0, None, 0.0)], 30.0),
            (&[(1, Some(40.0), 1.0), (2, Some(30.0), 1.0), (2, Some(30.0), 0.0)], 70.0),
            (&[(1, Some(40.0), 1.0), (2, Some(60.0), 1.0), (2, Some(60.0), 0.0)], 40.0),
        ];
        for (outcomes, earned) in cases {
            assert_eq!(score(outcomes).total, Points { earned, possible: 100.0 });
        }
    }
}
