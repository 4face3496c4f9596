//! Gathers the tools, each of which has to fit the samples, and searches with them.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Error, Result, bail};
use messages::{explained, titled};

use super::approach::Subjects;
use super::attempt::search_and_report;
use super::constraints::Constraints;
use super::counter::Counter;
use super::generator::{self, Generator};
use super::oracles::Oracles;
use super::report::{Event, Report, SetAside, Setback, Stressed, Unfit};
use super::request::{Depth, Request};
use super::rulings::Rulings;
use super::samples::{self, Sample};
use super::shown::Shown;
use super::sieve::Sieve;
use super::source::Generated;
use super::tester::Processes;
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
    let judge = consult::with_tools(Judge::of(problem)?)?;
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
    let mut oracles = Oracles::new(problem, &judge, &samples).for_search(&subjects, request.oracle);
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
        rulings: Rulings::of(problem)?,
        judge: &judge,
        samples: &samples,
        constraints: known,
        validator: validator.as_ref(),
        subjects: &subjects,
        workers: Workers::start(request.time.is_some())?,
        counter: Counter::new(problem, &judge, &subjects),
        oracles,
        has_other_inputs,
        has_told_start: false,
        set_aside: Vec::new(),
        on_event,
    };
    unfit_validators.into_iter().for_each(|unfit| tools.set_aside(SetAside::Validator(unfit)));
    let mut report = match tools.search_if_fit(own, request)? {
        Some(report) => report,
        None => {
            let report = tools.search_without_own(constraints.as_ref().ok(), request)?;
            Report { lacks_named_tool: request.generator.is_some(), ..report }
        }
    };
    if let Some(finding) = report.last_shown() {
        Shown::of_finding(finding).remember(problem);
    }
    if let Some(identity) = named_oracle {
        if report.oracle.as_ref() != Some(&identity) {
            report.lacks_named_tool = true;
        } else if report.checked.count == 0 && report.findings.is_empty() {
            tools.set_aside(SetAside::Oracle(identity, Unfit::Silent));
            report.lacks_named_tool = true;
        }
    }
    Ok(Stressed::Ran(Box::new(Report { set_aside: tools.set_aside, ..report })))
}

/// All that a search needs, but for its inputs.
struct Tools<'a> {
    problem: &'a Problem,
    rulings: Rulings,
    judge: &'a Judge,
    samples: &'a [Sample],
    constraints: Option<&'a Constraints>,
    validator: Option<&'a Validator>,
    subjects: &'a Subjects<'a>,
    workers: Workers,
    counter: Counter<'a>,
    oracles: Oracles<'a>,
    /// Something can take the place of an unfit generator.
    has_other_inputs: bool,
    has_told_start: bool,
    set_aside: Vec<SetAside>,
    on_event: &'a mut dyn FnMut(Event<'_>),
}

impl Tools<'_> {
    fn set_aside(&mut self, tool: SetAside) {
        (self.on_event)(Event::SetsAside(&tool));
        self.set_aside.push(tool);
    }

    fn note_unfit_oracles(&mut self) {
        let unfit = std::mem::take(&mut self.oracles.set_aside);
        unfit.into_iter().for_each(|tool| self.set_aside(tool));
    }

    /// `None` if there is no such generator, or if it has been set aside.
    fn search_if_fit(
        &mut self,
        generator: Result<Option<Generator>>,
        request: &Request<'_>,
    ) -> Result<Option<Report>> {
        let is_unfit = |it: &Error| matches!(it.downcast_ref(), Some(Setback::UnfitGenerator(_)));
        match generator.and_then(|it| it.map(|it| self.search(&it, request)).transpose()) {
            Err(error) if is_unfit(&error) && self.has_other_inputs => {
                self.set_aside(SetAside::Generator(error));
                Ok(None)
            }
            result => result,
        }
    }

    /// An asked generator is slow and makes few inputs, so the constraints get their turn after it.
    fn search_without_own(
        &mut self,
        constraints: Option<&Arc<Constraints>>,
        request: &Request<'_>,
    ) -> Result<Report> {
        let asked = Generator::asked(self.problem, self.constraints);
        let Some(constraints) = constraints else {
            return self.search(&asked?.context(generator::no_inputs(self.problem))?, request);
        };
        let generator = Generator::of_constraints(constraints.clone());
        let (first, second) = request.halves();
        let earlier = match self.search_if_fit(asked, &first)? {
            Some(report) if report.has_certain_finding() => return Ok(report),
            Some(report) => report,
            None => return self.search(&generator, request),
        };
        self.has_told_start = true;
        match self.search(&generator, &second) {
            Ok(mut report) => {
                report.add(earlier);
                Ok(report)
            }
            Err(error) if matches!(error.downcast_ref(), Some(Setback::NothingTested)) => {
                Ok(earlier)
            }
            Err(error) => Err(error),
        }
    }

    /// It starts again whenever the oracle turns out to have given a wrong answer.
    fn search(&mut self, generator: &Generator, request: &Request<'_>) -> Result<Report> {
        self.note_unfit_oracles();
        loop {
            let result = self.search_once(generator, request);
            self.note_unfit_oracles();
            let setback = result.as_ref().err().and_then(Error::downcast_ref);
            if !matches!(setback, Some(Setback::VoidAnswers)) {
                return result;
            }
        }
    }

    fn search_once(&mut self, generator: &Generator, request: &Request<'_>) -> Result<Report> {
        let Self { problem, judge, samples, constraints, ref workers, .. } = *self;
        let approaches = self.subjects.tested();
        let oracle = self.oracles.in_use.clone();
        match &oracle {
            Some(it) if it.keeps_state => (self.on_event)(Event::AsksAlone(&it.identity)),
            _ if self.has_told_start => {}
            _ => (self.on_event)(Event::Starts {
                approaches: approaches.iter().map(|approach| &*approach.name).collect(),
                oracle: oracle.as_ref().map(|oracle| &oracle.identity),
            }),
        }
        let oracles = Mutex::new(&mut self.oracles);
        let examine = |input: &str, answer: Option<&str>, output: Option<&str>| {
            let mut oracles = oracles.lock().unwrap_or_else(PoisonError::into_inner);
            oracles.examine(input, answer, output)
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
        let mut source = Generated {
            generator,
            constraints,
            signature: judge.signature(),
            samples,
            workers,
            sieve: self.validator.map(|validator| Sieve::new(validator, workers)),
            rulings: &self.rulings,
            precedents: Vec::new(),
        };
        let mut judge = judge.clone();
        judge.shared.likely = agreement::likely_features(&tester, &source)?;
        let tester = Processes { judge: &judge, ..tester };
        source.precedents = precedents::of(&tester, &source)?;
        search_and_report(&tester, &source, request, self.on_event)
    }
}
