//! Decides whether the text for the judge is handed out. That very text is compiled and judged
//! first, and the approach gets a short stress test.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use case_files::Source;
use exec::parallel;

use crate::build::{self, Builds, Profile, build_pastes};
use crate::bundle::bundle;
use crate::judge::{Judge, Report, Submission, Suite};
use crate::problem::test_data::TestData;
use crate::problem::{Problem, Verdict, cases};
use crate::stress::{self, Shown, Stressed};

/// What happens during the check, in this order.
pub enum Event<'a> {
    Judged(&'a Report),
    Stress(stress::Event<'a>),
    Stressed(&'a Result<Stressed>),
}

/// What speaks against the text.
pub enum Objection {
    WrongOnPurpose {
        approach: String,
        verdict: Verdict,
    },
    DoesNotCompile,
    FailsCases {
        failed: usize,
        cases: usize,
    },
    FailsGeneratedInput,
    /// It could not be judged.
    Unusable(anyhow::Error),
}

pub enum Decision {
    Withheld(Objection),
    /// There are objections only if the text was forced.
    Given {
        text: Result<String>,
        objections: Vec<Objection>,
    },
}

pub fn decide(
    problem: &Arc<Problem>,
    approach: &str,
    is_forced: bool,
    on_event: &mut dyn FnMut(Event<'_>),
) -> Result<Decision> {
    let paste = bundle(problem, approach);
    let declared = problem.config.expect.get(approach);
    let mut objections = Vec::from_iter(
        declared.map(|&verdict| Objection::WrongOnPurpose { approach: approach.into(), verdict }),
    );
    if is_forced || objections.is_empty() {
        match check(problem, approach, &paste, on_event) {
            Ok(objection) => objections.extend(objection),
            Err(error) if is_forced => objections.push(Objection::Unusable(error)),
            Err(error) => return Err(error),
        }
    }
    if !is_forced && let Some(objection) = objections.pop() {
        return Ok(Decision::Withheld(objection));
    }
    Ok(Decision::Given { text: paste.map(|paste| paste.text), objections })
}

fn check(
    problem: &Arc<Problem>,
    approach: &str,
    paste: &Result<build::Paste>,
    on_event: &mut dyn FnMut(Event<'_>),
) -> Result<Option<Objection>> {
    let report = judge(problem, approach, paste)?;
    on_event(Event::Judged(&report));
    if let Some((_, cause)) = report.errors.first() {
        return Err(anyhow!("{cause}"));
    }
    for row in report.rows() {
        if row.submission.program.is_err() {
            return Ok(Some(Objection::DoesNotCompile));
        }
        let failures = Vec::from_iter(row.results().filter(|(_, it)| it.verdict().is_failure()));
        if let Some((case, _)) = failures.iter().rfind(|(case, _)| cases::is_finding(case)) {
            Shown::of_case(case)?.remember(problem);
        }
        if let failed @ 1.. = failures.len() {
            return Ok(Some(Objection::FailsCases { failed, cases: row.suite.cases.len() }));
        }
    }
    // A text that no case has tried is not checked at all.
    problem.stored_cases()?;
    let stressed =
        stress::check_quickly(problem, Some(approach), &mut |it| on_event(Event::Stress(it)));
    let Some(stressed) = stressed else { return Ok(None) };
    on_event(Event::Stressed(&stressed));
    let fails = matches!(&stressed, Ok(Stressed::Ran(report)) if report.has_certain_finding());
    Ok(fails.then_some(Objection::FailsGeneratedInput))
}

/// Compiles `paste`, and judges it on the stored cases, if there are any.
fn judge(problem: &Arc<Problem>, approach: &str, paste: &Result<build::Paste>) -> Result<Report> {
    let cases = cases::find(&problem.data_folder)?;
    let mut builds = build_pastes(&[(problem, paste)], Profile::Timed, 1)?;
    let program = builds.programs.remove(0);
    let program = problem.changed_signature(approach).map_or(program, Err);
    let program = problem.missing_prelude(approach).map_or(program, Err);
    let submissions = vec![Submission::new(problem, approach, program)];
    let suite = Suite { submissions, ..Suite::new(&problem.name, Judge::of(problem)?, cases) };
    let mut report = Report { suites: vec![suite], notes: builds.notes, ..Report::default() };
    if !report.suites[0].cases.is_empty() {
        let data = TestData::read(&problem.data_folder, Source::Stored)?;
        report.errors.extend(data.faults.into_iter().map(|fault| (problem.name.clone(), fault)));
        report.warnings.extend(data.warning);
    }
    stress::judge_with_origins(&mut report, parallel::default_jobs())?;
    if let Ok(paste) = paste {
        let submissions = report.suites.iter_mut().flat_map(|suite| &mut suite.submissions);
        for judgement in submissions.flat_map(|it| &mut it.judgements).flatten() {
            judgement.change_places(|text| paste.with_own_lines(problem, text));
        }
    }
    Ok(report)
}

/// What `judge test --pasted` judges: the paste of each approach, compiled as its judge would.
pub fn build_approaches(chosen: &[(&Problem, &str)], jobs: usize) -> Result<Builds> {
    let texts = Vec::from_iter(chosen.iter().map(|(problem, name)| bundle(problem, name)));
    let pastes = Vec::from_iter(chosen.iter().map(|(problem, _)| *problem).zip(&texts));
    let mut builds = build_pastes(&pastes, Profile::Timed, jobs)?;
    for ((problem, name), built) in chosen.iter().zip(&mut builds.programs) {
        if let Some(advice) = problem.missing_prelude(name) {
            *built = Err(advice);
        }
    }
    Ok(builds)
}
