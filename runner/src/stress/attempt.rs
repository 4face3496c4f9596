//! One search with one generator and one oracle, and its report.

use anyhow::{Result, bail, ensure};
use exec::progress::Progress;
use messages::{message, say};

use super::approach::Approach;
use super::constraints::Constraints;
use super::invariants;
use super::origin::Origin;
use super::report::{CheckedInvariants, Coverage, Event, Finding, Report, Setback, Storage};
use super::request::{Depth, Request, schedule};
use super::scratch_case::ScratchCase;
use super::search::{
    self, Doubt, ENDLESS, Failure, Kind, Outcomes, Schedule, Source, Subject, Tally,
};
use super::sieve::Sieve;
use super::source::Generated;
use super::store::store;
use super::tester::{Processes, joined};
use crate::judge::{Submission, Suite};
use crate::problem::{Case, Identity};

/// With fewer inputs than this, a generator may repeat itself by chance.
const TELLING_RUNS: usize = 8;

pub fn search_and_report(
    tester: &Processes<'_>,
    source: &Generated<'_>,
    request: &Request<'_>,
    on_event: &mut dyn FnMut(Event<'_>),
) -> Result<Report> {
    let solver = &tester.approaches[0].solver;
    let schedule = schedule(tester.approaches.len(), solver, source.generator, request);
    let Outcomes { by_approach, distinct, was_cut_short } =
        search_aloud(tester, source, &schedule, on_event)?;
    let least_tried = by_approach.iter().min_by_key(|outcome| outcome.tried.count);
    let coverage = |tally: &Tally| Coverage {
        count: tally.count,
        sizes: tally.largest.iter().flat_map(|input| source.sizes(input)).collect(),
    };
    let (tried, checked) =
        least_tried.map(|it| (coverage(&it.tried), coverage(&it.checked))).unwrap_or_default();
    let has_failure = by_approach.iter().any(|outcome| !outcome.failures.is_empty());
    let constraints = source.generator.constraints();
    if constraints.is_none() && !has_failure && tried.count >= TELLING_RUNS && distinct == 1 {
        bail!(Setback::UnfitGenerator(say!(tools.same_input)));
    }
    let validation = source.sieve.as_ref().map(Sieve::summary);
    let has_refusals = validation.as_ref().is_some_and(|it| it.refused > 0);
    ensure!(has_failure || tried.count > 0 || has_refusals, Setback::NothingTested);

    let submit = |it: &Approach| {
        let own = Submission::new(tester.problem, &it.name, Ok(it.solver.program.clone()));
        match request.command {
            Some(command) => Submission { typed_command: command.into(), ..own },
            None => own,
        }
    };
    let mut suite = Suite::new(&tester.problem.name, tester.judge.clone(), Vec::new());
    suite.submissions = tester.approaches.iter().map(submit).collect();
    let mut report = Report {
        suite,
        seed: request.seed,
        oracle: tester.oracle.map(|oracle| oracle.identity.clone()),
        set_aside: Vec::new(),
        lacks_named_tool: false,
        findings: Vec::new(),
        likely_illegal: Vec::new(),
        ignored: by_approach.iter().map(|outcome| outcome.ignored).sum(),
        distinct: distinct.min(tried.count),
        has_illegal_inputs: !source.rulings.illegal.is_empty(),
        was_cut_short,
        tried,
        checked,
        open_restrictions: constraints.map(|it| it.open.clone()).unwrap_or_default(),
        validation,
        invariants: CheckedInvariants::default(),
        limits: constraints.map(Constraints::limitations).unwrap_or_default(),
    };
    // A whole answer or a checker says more than any invariant.
    let needs_invariants = (tester.oracle.is_none() || tester.judge.compares_in_part())
        && !tester.judge.checks_alone()
        && constraints.is_some_and(|it| !it.invariants.is_empty());
    for (approach, outcome) in by_approach.into_iter().enumerate() {
        let mut failures = outcome.failures;
        if needs_invariants && !failures.iter().any(Failure::is_certain) {
            // An input that overflows may be one that the judge forbids, and then gets no answer.
            let overflows = failures.iter().any(|failure| failure.kind() == Kind::Overflow);
            let solution =
                Subject { approach, wraps: overflows && report.open_restrictions.is_empty() };
            failures.extend(invariants::search(tester, source, &schedule, solution, &mut report)?);
        }
        for failure in failures {
            let is_validated = source.are_legal(&failure.tests) == Some(true);
            let mut finding = describe(tester, source, failure, request)?;
            finding.validator =
                report.validation.as_ref().filter(|_| is_validated).map(|it| it.file.clone());
            // The search passes over single inputs, but not over rows of them.
            if source.is_set_aside(&finding.input) {
                report.ignored += 1;
                continue;
            }
            if finding.doubts.is_empty() || request.saves_doubts {
                let Finding { input, answer, origin, .. } = &finding;
                let (case, is_new) = store(tester.problem, input, answer.as_deref(), origin)?;
                finding.case = Case { answer: finding.case.answer.take(), ..case };
                finding.storage = if is_new { Storage::Saved } else { Storage::AlreadyStored };
            }
            report.findings.push(finding);
        }
        if let Some(failure) = outcome.likely_illegal {
            report.likely_illegal.push(describe(tester, source, failure, request)?);
        }
    }
    report.findings.sort_by_key(|finding| !finding.doubts.is_empty());
    Ok(report)
}

/// Runs the search, and passes on what it has to say meanwhile.
fn search_aloud(
    tester: &Processes<'_>,
    source: &Generated<'_>,
    schedule: &Schedule,
    on_event: &mut dyn FnMut(Event<'_>),
) -> Result<Outcomes> {
    let inputs = source.generator.constraints().map(|constraints| &constraints.inputs);
    let total = if schedule.runs == ENDLESS { 0 } else { schedule.runs };
    let progress = Progress::start(message!(stress.trying).text(), total);
    search::run(source, tester, inputs, schedule, &mut |event| match event {
        search::Event::Made(count) => progress.set_done(count),
        search::Event::Guiding => progress.change_to(message!(stress.guiding).text()),
        search::Event::Shrinking => progress.change_to(message!(stress.shrinking).text()),
        search::Event::Found(failure) => on_event(Event::Finds {
            approach: &tester.approaches[failure.subject.approach].name,
            verdict: failure.judgement.verdict(),
            is_overflow: failure.kind() == Kind::Overflow,
            is_certain: failure.is_certain(),
            sizes: source.sizes(&failure.tests[failure.tests.len() - 1].input),
        }),
    })
}

/// Makes a finding of a failure, with its place in the source. It is not stored yet.
fn describe(
    tester: &Processes<'_>,
    source: &Generated<'_>,
    failure: Failure,
    request: &Request<'_>,
) -> Result<Finding> {
    let oracle = tester.oracle.map(|oracle| oracle.identity.clone());
    let answered_by = if tester.rests_on_answer(&failure)? { oracle } else { None };
    let Failure { subject, tests, mut judgement, mut doubts, scaling, .. } = failure;
    let (input, answer) = joined(&tests);
    let files = ScratchCase::new(&input, answer.as_deref())?;
    let approach = &tester.approaches[subject.approach];
    if let Some(Ok(paste)) = &approach.paste {
        judgement.change_places(|text| paste.with_own_lines(tester.problem, text));
    } else if let Some(overflow) = &mut judgement.overflow
        && request.command.is_none()
    {
        overflow.panic.place =
            tester.judge.locate_overflow(&approach.name, &files.case.input, &overflow.panic)?;
    }
    // Two approaches that differ show a fault, but not that the one to be pasted has it.
    if let Some(Identity::Peer(peer)) = &answered_by
        && request.depth == Depth::Quick
    {
        doubts.push(Doubt::Peer(peer.clone()));
    }
    judgement.answered_by = answered_by;

    // A peer's answer may be the wrong one, so it is shown and not stored.
    let oracle = tester.oracle.map(|it| &it.identity).filter(|it| !matches!(it, Identity::Peer(_)));
    let answer = answer.filter(|_| oracle.is_some());
    let open = source.constraints.iter().flat_map(|constraints| &constraints.open);
    let origin = Origin {
        from_generator: source.generator.is_the_users(),
        is_legal: source.rulings.is_legal(&input),
        open_restrictions: open.map(|restriction| restriction.text.clone()).collect(),
        ..Origin::default()
    };
    let origin = origin.answered(tester.problem, &input, oracle.zip(answer.as_deref()));
    let asked = source.generator.file.as_ref().filter(|_| source.generator.is_asked());
    Ok(Finding {
        submission: subject.approach,
        judgement,
        input,
        doubts,
        scaling,
        validator: None,
        case: files.case.clone(),
        storage: Storage::NotStored,
        asked_generator: asked.map(|file| file.path.clone()),
        answer,
        origin,
        _files: files,
    })
}
