//! Gathers the tools, each of which has to fit the samples, and searches with them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail};
use exec::Launcher;
use messages::{explained, titled};

use super::attempt::{NothingTested, search_and_report};
use super::constraints::Constraints;
use super::counter::Counter;
use super::generator::{self, Generator, UnfitGenerator};
use super::oracles::Oracles;
use super::report::{Event, Report, SetAside, Stressed, Unfit};
use super::request::{Depth, Request};
use super::rulings::Rulings;
use super::samples::{self, Sample};
use super::shown::Shown;
use super::sieve::Sieve;
use super::source::Generated;
use super::subjects::Subjects;
use super::tester::{Processes, VoidAnswers};
use super::validator::Validator;
use super::workers::Workers;
use super::{agreement, consult, precedents, store};
use crate::build::Profile;
use crate::foreign::Trust;
use crate::judge::Judge;
use crate::problem::{Identity, Problem};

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
        None => Generator::own(problem, Profile::Checked, known),
    };
    let (asked, users): (Vec<_>, Vec<_>) =
        Generator::files(problem).into_iter().partition(|file| file.trust == Trust::Stranger);
    if let ([used, others @ ..], None) = (&users[..], request.generator) {
        for unused in others {
            on_event(Event::PassesOver { used: &used.path, unused: &unused.path });
        }
    }
    let has_other_inputs = constraints.is_ok() || !asked.is_empty();
    if let (Ok(None), Err(error), false) = (&own, &constraints, has_other_inputs) {
        bail!(titled(generator::no_inputs(problem), explained(error)));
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
    if consult::can_compare(&judge) {
        oracles.take_next()?;
    } else if let Some(identity) = &named_oracle {
        oracles.set_aside.push(SetAside::Oracle(identity.clone(), Unfit::CannotBeCompared));
    }
    if let Some(oracle) = &oracles.in_use {
        store::renew_from_command(problem, &judge, oracle)?;
    }
    let (validator, unfit_validators) = Validator::of(problem, &samples);
    let mut tools = Tools {
        problem,
        request: *request,
        rulings: Rulings::of(problem)?,
        judge: &judge,
        samples: &samples,
        constraints: known,
        validator: validator.as_ref(),
        subjects: &subjects,
        workers: Workers::start(request.time.is_some())?,
        counter: Counter::new(problem, &judge, subjects.tested(), request.command.is_none()),
        oracles: Mutex::new(oracles),
        set_aside: Vec::new(),
    };
    for unfit in unfit_validators {
        tools.set_aside(SetAside::Validator(unfit), on_event);
    }
    let by_own = own.and_then(|own| own.map(|own| tools.search(&own, on_event)).transpose());
    let has_unfit_generator = by_own.is_err();
    let mut report = match by_own {
        Ok(Some(report)) => report,
        Ok(None) => tools.search_without_own(constraints.as_ref().ok(), on_event)?,
        Err(error) if error.is::<UnfitGenerator>() && has_other_inputs => {
            tools.set_aside(SetAside::Generator(error), on_event);
            tools.search_without_own(constraints.as_ref().ok(), on_event)?
        }
        Err(error) => return Err(error),
    };
    if let Some(finding) = report.last_shown() {
        Shown::of_finding(finding).remember(problem);
    }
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
    request: Request<'a>,
    rulings: Rulings,
    judge: &'a Judge,
    samples: &'a [Sample],
    constraints: Option<&'a Constraints>,
    validator: Option<&'a Validator>,
    subjects: &'a Subjects<'a>,
    workers: Workers,
    counter: Counter<'a>,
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

    /// An asked generator is slow and makes few inputs, so the constraints get their turn after it.
    fn search_without_own(
        &mut self,
        constraints: Option<&Arc<Constraints>>,
        on_event: &mut dyn FnMut(Event<'_>),
    ) -> Result<Report> {
        let asked = Generator::asked(self.problem, self.constraints);
        let Some(constraints) = constraints else {
            return self.search(&asked?.context(generator::no_inputs(self.problem))?, on_event);
        };
        let whole = self.request;
        let (first, second) = whole.halves();
        self.request = first;
        let by_asked = asked.and_then(|it| it.map(|it| self.search(&it, on_event)).transpose());
        let earlier = match by_asked {
            Ok(Some(report)) if report.has_certain_finding() => return Ok(report),
            Ok(report) => report,
            Err(error) if error.is::<UnfitGenerator>() => {
                self.set_aside(SetAside::Generator(error), on_event);
                None
            }
            Err(error) => return Err(error),
        };
        let generator = Generator::of_constraints(constraints.clone());
        let Some(earlier) = earlier else {
            self.request = whole;
            return self.search(&generator, on_event);
        };
        self.request = second;
        // The heading has been shown.
        let later = self.search(&generator, &mut |event| match event {
            Event::Starts { .. } => {}
            event => on_event(event),
        });
        match later {
            Ok(mut report) => {
                report.add(earlier);
                Ok(report)
            }
            Err(error) if error.is::<NothingTested>() => Ok(earlier),
            Err(error) => Err(error),
        }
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
        let Self { problem, judge, samples, constraints, ref workers, .. } = *self;
        let approaches = self.subjects.tested();
        let oracle = self.oracles().in_use.clone();
        on_event(match &oracle {
            Some(oracle) if oracle.keeps_state => Event::AsksAlone(&oracle.identity),
            _ => Event::Starts {
                approaches: approaches.iter().map(|approach| &*approach.name).collect(),
                oracle: oracle.as_ref().map(|oracle| &oracle.identity),
            },
        });
        let examine = |input: &str, answer: Option<&str>, output: Option<&str>| {
            self.oracles().examine(&mut Launcher::start()?, input, answer, output)
        };
        let tester = Processes {
            problem,
            judge,
            approaches,
            oracle: oracle.as_ref(),
            examine: &examine,
            samples,
            workers,
            counter: &self.counter,
        };
        let signature = judge.signature();
        let sieve = self.validator.map(|validator| Sieve::new(validator, workers));
        let mut source = Generated {
            generator,
            constraints,
            signature,
            samples,
            workers,
            sieve,
            rulings: &self.rulings,
            precedents: Vec::new(),
        };
        let mut judge = judge.clone();
        judge.shared.likely = agreement::likely_features(&tester, &source)?;
        let tester = Processes { judge: &judge, ..tester };
        source.precedents = precedents::of(&tester, &source)?;
        search_and_report(&tester, &source, &self.request, on_event)
    }
}
