//! Looks again at stored findings and answers. Each counts only while what it rests on holds.

use std::cell::LazyCell;

use anyhow::Result;
use exec::Launcher;
use page::constraints::Topic;

use super::constraints::{Author, Constraints};
use super::oracle_files::{oracles_version, reference_files};
use super::oracles::{Oracles, Testimony};
use super::origin::{Origin, texts};
use super::report::{SetAside, Unfit};
use super::samples;
use super::search::Restriction;
use super::store::{renew, without_command};
use super::validator::{Ruling, Validator};
use crate::judge::{Cause, Report, StaleCase, Staleness, Suite};
use crate::problem::cases::is_finding;
use crate::problem::{Case, Identity, Problem};

/// Judges the report, and then looks again at the cases that have an origin. An answer whose
/// oracle has changed is renewed, and a failure that has lost its ground is UNSURE.
pub fn judge_with_origins(report: &mut Report, jobs: usize) -> Result<()> {
    report.judge(jobs)?;
    let mut reviews = Vec::new();
    for suite in &mut report.suites {
        reviews.extend(review_suite(suite)?);
    }
    for Review { case, staleness, .. } in &reviews {
        if let Some(why) = staleness.as_ref().filter(|it| changes_the_case(it)) {
            report.stale_cases.push(StaleCase { input: case.input.clone(), why: why.clone() });
        }
    }
    if !report.stale_cases.is_empty() {
        report.judge(jobs)?;
    }
    for suite in &mut report.suites {
        reviews.iter().try_for_each(|review| review.mark_failures(suite))?;
    }
    Ok(())
}

/// What has become of a case that has an origin.
struct Review {
    case: Case,
    /// Whose answer it has now.
    oracle: Option<Identity>,
    staleness: Option<Staleness>,
}

/// Leaves the suite with the cases as they are now.
fn review_suite(suite: &mut Suite) -> Result<Vec<Review>> {
    let Some(problem) = suite.judge.problem.clone() else { return Ok(Vec::new()) };
    let mut suspects = Vec::new();
    let mut version = None;
    for (index, case) in suite.cases.iter().enumerate() {
        if !case.input.starts_with(&problem.data_folder) {
            continue;
        }
        let mut built = suite.submissions.iter().filter(|it| it.program.is_ok());
        let fails =
            built.any(|it| it.judgements[index].as_ref().is_some_and(|own| !it.is_expected(own)));
        let origin = Origin::read(case).map(|stored| {
            let origin = without_command(stored.clone());
            if origin != stored {
                // A workspace that cannot be written to can still be judged.
                let _ = origin.write(case);
            }
            origin
        });
        let has_changed = origin.as_ref().is_some_and(|origin| {
            can_be_asked(origin)
                && origin.oracle_version.as_ref()
                    != Some(version.get_or_insert_with(|| oracles_version(&problem)))
        });
        if has_changed || (fails && (origin.is_some() || is_finding(case))) {
            suspects.push((case.clone(), origin, fails));
        }
    }
    if suspects.is_empty() {
        return Ok(Vec::new());
    }

    let judge = &suite.judge;
    let samples = samples::of(&problem, judge)?;
    let constraints = Constraints::of(&problem, &samples).ok();
    let validator = LazyCell::new(|| Validator::of(&problem, &samples).0);
    let mut oracles = Oracles::new(&problem, judge, &samples);
    let mut has_chosen_oracle = false;
    let mut reviews = Vec::new();
    for (case, origin, fails) in suspects {
        // A file that cannot be read has been reported already.
        let Ok((input, answer)) = texts(judge, &case) else { continue };
        if origin.as_ref().is_some_and(|it| !it.is_of(&input, answer.as_deref())) {
            continue;
        }
        let oracle = origin.as_ref().and_then(|it| it.oracle.clone());
        let mut review = Review { case, oracle, staleness: None };
        if fails && !origin.as_ref().is_some_and(|it| it.answer_of.is_some() || it.is_legal) {
            let constraints = constraints.as_ref();
            review.staleness = constraints.and_then(|it| illegality(it, &input, origin.as_ref()));
            if let Some(validator) = &*validator {
                review.follow_validator(validator, &input)?;
            }
        }
        if review.staleness.is_none()
            && let Some((origin, answer)) = origin.filter(can_be_asked).zip(answer)
        {
            if !std::mem::replace(&mut has_chosen_oracle, true) {
                oracles.take_next()?;
            }
            review.follow_oracle(&mut oracles, origin, &input, &answer)?;
        }
        reviews.push(review);
    }
    for review in &reviews {
        let Some(index) = review.index_in(suite) else { continue };
        suite.cases[index] = review.case.clone();
        if let Some(Staleness::Breaks(_) | Staleness::Refused(..)) = review.staleness {
            suite.cases.remove(index);
        }
    }
    Ok(reviews)
}

impl Review {
    fn index_in(&self, suite: &Suite) -> Option<usize> {
        suite.cases.iter().position(|case| case.input == self.case.input)
    }

    /// A validator answers for the promises, but not for a constraint that is known to be broken.
    fn follow_validator(&mut self, validator: &Validator, input: &str) -> Result<()> {
        if matches!(self.staleness, Some(Staleness::Breaks(_))) {
            return Ok(());
        }
        match validator.rule(&mut Launcher::start()?, input)? {
            Ruling::Legal => self.staleness = None,
            Ruling::Refused(said) => {
                self.staleness = Some(Staleness::Refused(validator.file.path.clone(), said));
            }
            Ruling::Broke(_) => {}
        }
        Ok(())
    }

    fn follow_oracle(
        &mut self,
        oracles: &mut Oracles<'_>,
        origin: Origin,
        input: &str,
        stored: &str,
    ) -> Result<()> {
        let Oracles { problem, judge, .. } = *oracles;
        let Some(source) = origin.oracle.clone() else { return Ok(()) };
        // While an oracle is being edited, one that is trusted less must not take its place.
        let is_broken = |tool: &SetAside| match tool {
            SetAside::Oracle(_, Unfit::Outvoted(_)) => false,
            SetAside::Oracle(identity, _) => identity.for_storing() == source,
            _ => false,
        };
        if oracles.set_aside.iter().any(is_broken) {
            return Ok(());
        }
        let testimony = oracles.ask(input)?;
        let present = oracles.in_use.as_ref().map(|oracle| oracle.identity.clone());
        match (testimony, present) {
            (Testimony::Answer(answer), Some(oracle)) => {
                let is_same = judge.accepts(&mut Launcher::start()?, input, &answer, stored)?;
                let answer = if is_same { stored } else { &answer };
                let renewed = origin.clone().answered(problem, input, Some((&oracle, answer)));
                if !is_same {
                    renew(&mut self.case, &renewed, answer)?;
                    self.staleness = Some(Staleness::Renewed(oracle.clone()));
                } else if renewed != origin {
                    let _ = renewed.write(&self.case);
                }
                self.oracle = Some(oracle);
            }
            (Testimony::Disputed(other), Some(oracle)) => {
                self.staleness = Some(Staleness::Disputed([oracle, other]));
            }
            (Testimony::Fails, Some(oracle)) if oracle.for_storing() == source => {
                self.staleness = Some(Staleness::OracleFails(oracle));
            }
            _ if !exists(problem, &source) => self.staleness = Some(Staleness::OracleGone(source)),
            _ => {}
        }
        Ok(())
    }

    /// Says whose answer each failure on this case was held against, or why that no longer counts.
    fn mark_failures(&self, suite: &mut Suite) -> Result<()> {
        let Some(index) = self.index_in(suite) else { return Ok(()) };
        for submission in &mut suite.submissions {
            let (Ok(program), Some(judgement)) =
                (&submission.program, &mut submission.judgements[index])
            else {
                continue;
            };
            judgement.answered_by = self.oracle.clone();
            let has_lost_ground = match &self.staleness {
                None => false,
                Some(why) if changes_the_case(why) => false,
                Some(Staleness::MayBreak(_)) => judgement.verdict().is_failure(),
                Some(_) if !judgement.is_wrong_answer() => false,
                // A checker in Rust may find it wrong with no answer to compare with.
                Some(_) if suite.judge.checks_alone() => {
                    let unanswered = Case { answer: None, ..self.case.clone() };
                    let alone = suite.judge.run(&mut Launcher::start()?, program, &unanswered)?;
                    !alone.verdict().is_failure()
                }
                Some(_) => true,
            };
            if has_lost_ground {
                judgement.cause = self.staleness.clone().map(Cause::Stale);
            }
        }
        Ok(())
    }
}

/// It is dropped or gets a new answer, and the report is judged again.
fn changes_the_case(why: &Staleness) -> bool {
    matches!(why, Staleness::Breaks(_) | Staleness::Refused(..) | Staleness::Renewed(_))
}

fn can_be_asked(origin: &Origin) -> bool {
    !matches!(origin.oracle, None | Some(Identity::Command(_)))
}

fn exists(problem: &Problem, stored: &Identity) -> bool {
    match stored {
        Identity::File(name) => problem.folder.join(name).is_file(),
        Identity::Asked(name) => problem.asked_folder().join(name).is_file(),
        Identity::Reference(_) => {
            let files = reference_files(problem).unwrap_or_default();
            files.into_iter().any(|file| Identity::Reference(file).for_storing() == *stored)
        }
        Identity::Approach(name) | Identity::Peer(name) => problem.oracle() == Some(name),
        Identity::Command(_) => true,
    }
}

/// A finding with no origin is from an earlier release, and can only be held to the constraints.
fn illegality(
    constraints: &Constraints,
    input: &str,
    origin: Option<&Origin>,
) -> Option<Staleness> {
    if let Some(line) = constraints.broken_by(input) {
        return Some(Staleness::Breaks(line));
    }
    let origin = origin.filter(|origin| !origin.from_generator)?;
    let is_new = |it: &Restriction| {
        it.is_stated()
            && !matches!(it.topic, Topic::AnswerFits | Topic::ValuesFit)
            && !origin.open_restrictions.contains(&it.text)
    };
    let calls = constraints.inputs.read(input);
    let mut open = if calls.is_empty() { constraints.open.clone() } else { Vec::new() };
    open.extend(calls.iter().flat_map(|it| constraints.restrictions_on(it, Author::Constraints)));
    open.into_iter().find(is_new).map(|restriction| Staleness::MayBreak(restriction.text))
}
