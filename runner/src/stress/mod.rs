//! Looks for an input on which an approach crashes, breaks a limit or an invariant, or differs from
//! the oracle, and makes that input small.
//!
//! This file gathers the tools, each of which has to fit the samples. `search` has the policy.

mod approach;
mod constraints;
mod consult;
mod counter;
mod effort;
mod finding;
mod generator;
mod invariants;
mod oracle;
mod oracles;
mod origin;
mod report;
mod samples;
mod search;
mod source;
mod stored;
mod subjects;
mod tester;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use exec::Launcher;
use exec::parallel::{Pool, default_jobs};
use exec::progress::Progress;

use crate::build::Profile;
use crate::judge::{Judge, Submission, Suite};
use crate::problem::{Identity, Problem};
use constraints::Constraints;
pub use consult::{Consultation, ask_oracle, try_oracle_file};
use counter::Counting;
pub use generator::Generator;
use generator::UnfitGenerator;
pub use oracle::{Dissent, Unfit};
use oracles::Oracles;
pub use report::{Coverage, Event, Finding, Limitation, Report, SetAside, Storage, Stressed};
use samples::Sample;
pub use search::{Doubt, Gap, Growth, Law, Restriction};
use search::{ENDLESS, Failure, Guide, Kind, Outcomes, Plan, Source, Subject, Tally};
use source::Generated;
pub use stored::{give_answer, judge_with_origins};
use subjects::Subjects;
use tester::{Processes, VoidAnswers};

/// With fewer inputs than this, a generator may repeat itself by chance.
const TELLING_RUNS: usize = 8;

#[derive(Default)]
pub struct Request<'a> {
    pub approach: Option<&'a str>,
    /// A program to test in place of the approaches.
    pub command: Option<&'a str>,
    pub generator: Option<&'a str>,
    pub oracle: Option<&'a str>,
    pub runs: Option<usize>,
    /// About how long to search, in place of a number of runs.
    pub time: Option<Duration>,
    /// The size of the largest input.
    pub size: Option<usize>,
    pub seed: u64,
    pub depth: Depth,
    /// Findings in doubt are stored as cases too.
    pub saves_doubts: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Depth {
    #[default]
    Full,
    /// The short check of `paste` and `watch`.
    Quick,
}

/// The short check, or `None` for a problem that has no way to make inputs.
pub fn check_quickly(
    problem: &Arc<Problem>,
    approach: Option<&str>,
    on_event: &mut dyn FnMut(Event<'_>),
) -> Option<Result<Stressed>> {
    let request = Request { approach, seed: 1, depth: Depth::Quick, ..Request::default() };
    Generator::is_available(problem).then(|| run(problem, &request, on_event))
}

pub fn run(
    problem: &Arc<Problem>,
    request: &Request<'_>,
    on_event: &mut dyn FnMut(Event<'_>),
) -> Result<Stressed> {
    let judge = consult::judge_with_tools(problem)?;
    judge.tool_notices().for_each(|notice| on_event(Event::UsesTool(&notice)));
    let samples = samples::of(problem, &judge)?;
    let constraints = Constraints::of(problem, &samples).map(Arc::new);
    let known = constraints.as_deref().ok();
    let own = match request.generator {
        Some(command) => Ok(Some(Generator::of_command(command, known)?)),
        None => Generator::own(problem, Profile::Checked),
    };
    if let (Ok(None), Err(error)) = (&own, &constraints) {
        bail!("{}: {error:#}", generator::no_inputs(problem));
    }
    let subjects = match Subjects::build(problem, &judge, &samples, request)? {
        Ok(subjects) => subjects,
        Err((approach, message)) => return Ok(Stressed::DoesNotCompile(approach, message)),
    };
    let mut oracles = Oracles::new(problem, &judge, &samples).for_search(
        subjects.approaches(),
        &subjects.names,
        request.oracle,
    );
    let named_oracle = request.oracle.map(|command| Identity::Command(command.into()));
    // Where right answers may differ, only a checker can use another's.
    if judge.interactor.is_none() && (!judge.several_answers || judge.checker.is_some()) {
        oracles.take_next()?;
    } else if let Some(identity) = &named_oracle {
        oracles.set_aside.push(SetAside::Oracle(identity.clone(), Unfit::CannotBeCompared));
    }
    if let Some(oracle) = &oracles.in_use {
        stored::renew_from_command(problem, &judge, oracle)?;
    }
    let mut tools = Tools {
        problem,
        request,
        judge: &judge,
        samples: &samples,
        constraints: known,
        subjects: &subjects,
        pool: Pool::start(default_jobs())?,
        oracles: Mutex::new(oracles),
        set_aside: Vec::new(),
    };
    let by_own = own.and_then(|own| own.map(|own| tools.search(&own, on_event)).transpose());
    let has_unfit_generator = by_own.is_err();
    let mut report = match (by_own, &constraints) {
        (Ok(Some(report)), _) => report,
        (Ok(None), Ok(constraints)) => {
            tools.search(&Generator::of_constraints(constraints.clone()), on_event)?
        }
        (Err(error), Ok(constraints)) if error.is::<UnfitGenerator>() => {
            tools.set_aside(SetAside::Generator(error), on_event);
            tools.search(&Generator::of_constraints(constraints.clone()), on_event)?
        }
        (Err(error), _) => return Err(error),
        (Ok(None), Err(_)) => bail!(generator::no_inputs(problem)),
    };
    report.lacks_named_tool = request.generator.is_some() && has_unfit_generator;
    if let Some(identity) = named_oracle {
        if report.oracle.as_ref() != Some(&identity) {
            report.lacks_named_tool = true;
        } else if report.checked.count == 0 && report.findings.is_empty() {
            tools.set_aside(SetAside::Oracle(identity, Unfit::Silent), on_event);
            report.lacks_named_tool = true;
        }
    }
    Ok(Stressed::Ran(Box::new(Report { set_aside: tools.set_aside, ..report })))
}

/// All that a search needs, but for its inputs.
struct Tools<'a> {
    problem: &'a Problem,
    request: &'a Request<'a>,
    judge: &'a Judge,
    samples: &'a [Sample],
    constraints: Option<&'a Constraints>,
    subjects: &'a Subjects<'a>,
    pool: Pool,
    oracles: Mutex<Oracles<'a>>,
    set_aside: Vec<SetAside>,
}

impl<'a> Tools<'a> {
    fn oracles(&self) -> MutexGuard<'_, Oracles<'a>> {
        self.oracles.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn set_aside(&mut self, tool: SetAside, on_event: &mut dyn FnMut(Event<'_>)) {
        on_event(Event::SetsAside(&tool));
        self.set_aside.push(tool);
    }

    fn note_unfit_oracles(&mut self, on_event: &mut dyn FnMut(Event<'_>)) {
        let unfit = std::mem::take(&mut self.oracles().set_aside);
        unfit.into_iter().for_each(|tool| self.set_aside(tool, on_event));
    }

    /// It starts again whenever the oracle turns out to have given a wrong answer.
    fn search(
        &mut self,
        generator: &Generator,
        on_event: &mut dyn FnMut(Event<'_>),
    ) -> Result<Report> {
        self.note_unfit_oracles(on_event);
        loop {
            let result = self.search_once(generator, on_event);
            self.note_unfit_oracles(on_event);
            if !result.as_ref().is_err_and(|error| error.is::<VoidAnswers>()) {
                return result;
            }
        }
    }

    fn search_once(
        &self,
        generator: &Generator,
        on_event: &mut dyn FnMut(Event<'_>),
    ) -> Result<Report> {
        let Self { problem, judge, samples, constraints, ref pool, .. } = *self;
        let approaches = self.subjects.tested();
        let oracle = self.oracles().in_use.clone();
        on_event(match &oracle {
            Some(oracle) if oracle.keeps_state => Event::AsksAlone(&oracle.identity),
            _ => Event::Starts {
                approaches: approaches.iter().map(|approach| &*approach.name).collect(),
                oracle: oracle.as_ref().map(|oracle| &oracle.identity),
            },
        });
        let examine = |input: &str, answer: &str, output: Option<&str>| {
            self.oracles().examine(&mut Launcher::start()?, input, answer, output)
        };
        let tester = Processes {
            problem,
            judge,
            approaches,
            oracle: oracle.as_ref(),
            examine: &examine,
            samples,
            pool,
            start: Instant::now(),
        };
        let signature = judge.signature();
        let source = Generated { generator, constraints, signature, samples, pool };
        search_and_report(&tester, &source, self.request, on_event)
    }
}

fn search_and_report(
    tester: &Processes<'_>,
    source: &Generated<'_>,
    request: &Request<'_>,
    on_event: &mut dyn FnMut(Event<'_>),
) -> Result<Report> {
    let (plan, guided) = effort::plan(tester, source.generator, request);
    let Outcomes { by_approach, distinct } = search_aloud(tester, source, &plan, guided, on_event)?;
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
        bail!(UnfitGenerator("the generator gives the same input for every seed and size".into()));
    }
    ensure!(
        has_failure || tried.count > 0,
        "nothing was tested: no valid input was found. The constraints may contradict each other"
    );

    let submit = |it: &approach::Approach| {
        let own = Submission::new(tester.problem, &it.name, Ok(it.solver.program.clone()));
        match request.command {
            Some(command) => Submission { typed_command: command.into(), ..own },
            None => own,
        }
    };
    let submissions = tester.approaches.iter().map(submit).collect();
    let mut report = Report {
        suite: Suite {
            submissions,
            ..Suite::new(&tester.problem.name, tester.judge.clone(), Vec::new())
        },
        seed: request.seed,
        oracle: tester.oracle.map(|oracle| oracle.identity.clone()),
        set_aside: Vec::new(),
        lacks_named_tool: false,
        findings: Vec::new(),
        likely_illegal: Vec::new(),
        ignored: by_approach.iter().map(|outcome| outcome.ignored).sum(),
        distinct: distinct.min(tried.count),
        tried,
        checked,
        open_restrictions: constraints.map(|it| it.open.clone()).unwrap_or_default(),
        invariants: invariants::Checked::default(),
        limits: constraints.map(Constraints::limitations).unwrap_or_default(),
    };
    // An oracle or a checker says more than any invariant.
    let needs_invariants = tester.oracle.is_none()
        && !tester.judge.checks_alone()
        && constraints.is_some_and(|it| !it.invariants.is_empty());
    for (approach, outcome) in by_approach.into_iter().enumerate() {
        let mut failures = outcome.failures;
        if needs_invariants && !failures.iter().any(Failure::is_certain) {
            // An input that overflows may be one that the judge forbids, and then gets no answer.
            let overflows = failures.iter().any(|failure| failure.kind() == Kind::Overflow);
            let solution =
                Subject { approach, wraps: overflows && report.open_restrictions.is_empty() };
            failures.extend(invariants::search(
                tester,
                source,
                &plan,
                solution,
                &mut report.invariants,
            )?);
        }
        for failure in failures {
            let mut finding = finding::describe(tester, failure, request)?;
            if finding.doubts.is_empty() || request.saves_doubts {
                finding::store(tester, source, &mut finding)?;
            }
            report.findings.push(finding);
        }
        if let Some(failure) = outcome.likely_illegal {
            report.likely_illegal.push(finding::describe(tester, failure, request)?);
        }
    }
    report.findings.sort_by_key(|finding| !finding.doubts.is_empty());
    Ok(report)
}

/// Runs the search, and passes on what it has to say meanwhile.
fn search_aloud(
    tester: &Processes<'_>,
    source: &Generated<'_>,
    plan: &Plan,
    guided: Option<Duration>,
    on_event: &mut dyn FnMut(Event<'_>),
) -> Result<Outcomes> {
    let counter = Counting::new(tester);
    let guide = guided.zip(source.generator.constraints());
    let guide = guide.map(|(time, it)| Guide { inputs: &it.inputs, counter: &counter, time });
    let progress =
        Progress::start("trying inputs", if plan.runs == ENDLESS { 0 } else { plan.runs });
    search::run(source, tester, guide.as_ref(), plan, &mut |event| match event {
        search::Event::Made(count) => progress.set_done(count),
        search::Event::Guiding => progress.change_to("changing the inputs that cost most"),
        search::Event::Shrinking => progress.change_to("making the input smaller"),
        search::Event::Found(failure) => on_event(Event::Finds {
            approach: &tester.approaches[failure.subject.approach].name,
            verdict: failure.judgement.verdict(),
            is_overflow: failure.kind() == Kind::Overflow,
            is_certain: failure.is_certain(),
            sizes: source.sizes(&failure.calls[failure.calls.len() - 1].input),
        }),
    })
}
