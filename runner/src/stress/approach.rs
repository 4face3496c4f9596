//! The approaches to test, and their programs with and without overflow checks.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use exec::{Launcher, Program, parallel};
use itertools::Itertools;
use messages::say;

use super::request::{Depth, Request};
use super::samples::Sample;
use crate::build::{Paste, Profile, Target, build_one, build_paste, build_pastes, parse_command};
use crate::bundle::bundle;
use crate::foreign;
use crate::foreign::forkable;
use crate::judge::{Judge, Protocol, Solver};
use crate::problem::Problem;

pub struct Approach {
    pub name: String,
    /// An overflow panics in it, unless it is a command.
    pub solver: Solver,
    /// Its text, if it was built from that and not with the crate.
    pub paste: Option<Result<Paste>>,
    wrapping: OnceLock<Solver>,
    /// The time that it takes to start, which an interpreter may need much of.
    pub start_up: Duration,
}

/// For a program that was built here, so that it is known to be native.
pub fn own_solver(judge: &Judge, program: Program) -> Solver {
    let mut solver = judge.solver(&program);
    if solver.protocol == Protocol::Stdio && judge.interactor.is_none() {
        solver.program = forkable(solver.program);
    }
    solver
}

/// Each approach, or the compiler's message for it.
pub fn build_all(
    problem: &Problem,
    judge: &Judge,
    names: &[&str],
) -> Result<Vec<Result<Approach, String>>> {
    let approach = |name: &str, checked: Program, paste: Option<Result<Paste>>| {
        let approach = Approach {
            name: name.into(),
            solver: own_solver(judge, checked),
            paste,
            start_up: Duration::ZERO,
            wrapping: OnceLock::new(),
        };
        problem.changed_signature(name).map_or(Ok(approach), Err)
    };
    if names.is_empty() {
        return Ok(Vec::new());
    }
    let message = match build_one(problem, Target::Solver, Profile::Checked)? {
        Ok(solver) => {
            let of_crate = |name: &&str| approach(name, problem.program(&solver, name), None);
            return Ok(names.iter().map(of_crate).collect());
        }
        Err(message) => message,
    };
    // One approach that does not compile breaks the crate. The others still compile as pastes.
    let pastes = names.iter().map(|name| bundle(problem, name)).collect_vec();
    let targets = pastes.iter().map(|paste| (problem, paste)).collect_vec();
    let programs = build_pastes(&targets, Profile::Checked, parallel::default_jobs())?.programs;
    let all =
        names.iter().zip(pastes).zip(programs).map(|((name, paste), program)| match program {
            Ok(program) if problem.missing_prelude(name).is_none() => {
                approach(name, program, Some(paste))
            }
            _ => Err(message.clone()),
        });
    Ok(all.collect())
}

impl Approach {
    /// Any program. It is started on a sample first, which shows that it can be, and how long that takes.
    pub fn of_command(command: &str, judge: &Judge, samples: &[Sample]) -> Result<Self> {
        let solver = judge.foreign_solver(&parse_command(command)?);
        let mut start_up = Duration::ZERO;
        if let Some(sample) = samples.iter().min_by_key(|sample| sample.input.len())
            && judge.interactor.is_none()
        {
            let batch = solver.answer(&mut Launcher::start()?, &[&sample.input], judge.limits)?;
            start_up = batch.outcome.usage.cpu;
        }
        let wrapping = OnceLock::from(solver.clone());
        Ok(Self { name: command.into(), solver, paste: None, wrapping, start_up })
    }

    /// The program that lets integers wrap, as on the judge. The first call builds it.
    pub fn wrapping(&self, problem: &Problem, judge: &Judge) -> Result<&Solver> {
        if let Some(solver) = self.wrapping.get() {
            return Ok(solver);
        }
        let built = match &self.paste {
            Some(paste) => build_paste(problem, paste, Profile::Wrapping)?,
            None => build_one(problem, Target::Solver, Profile::Wrapping)?
                .map(|solver| problem.program(&solver, &self.name)),
        };
        let program = built.map_err(|message| anyhow!(message))?;
        Ok(self.wrapping.get_or_init(|| own_solver(judge, program)))
    }
}

pub struct Subjects<'a> {
    /// The approaches that are tested. There are none if a command is.
    pub names: Vec<&'a str>,
    /// The tested programs, and then the other approaches that compile.
    built: Vec<Approach>,
}

impl<'a> Subjects<'a> {
    /// The inner error is an approach that does not compile, with the compiler's message.
    pub fn build(
        problem: &'a Problem,
        judge: &Judge,
        samples: &[Sample],
        request: &Request<'_>,
    ) -> Result<Result<Self, (String, String)>> {
        if let Some(command) = request.command {
            let built = vec![Approach::of_command(command, judge, samples)?];
            return Ok(Ok(Self { names: Vec::new(), built }));
        }
        let names = tested_names(problem, request)?;
        // All approaches are in one program, so the others come with the tested ones at no cost.
        let others = problem.correct_approaches().filter(|name| !names.contains(name));
        let built = build_all(problem, judge, &names.iter().copied().chain(others).collect_vec())?;
        for (name, built) in names.iter().zip(&built) {
            if let Err(message) = built {
                return Ok(Err((name.to_string(), message.clone())));
            }
        }
        Ok(Ok(Self { names, built: built.into_iter().flatten().collect() }))
    }

    pub fn tested(&self) -> &[Approach] {
        if self.names.is_empty() { &self.built } else { &self.built[..self.names.len()] }
    }

    /// The approaches that may serve as an oracle.
    pub fn approaches(&self) -> &[Approach] {
        if self.names.is_empty() { &[] } else { &self.built }
    }
}

fn tested_names<'a>(problem: &'a Problem, request: &Request<'_>) -> Result<Vec<&'a str>> {
    let has_other_oracle =
        request.oracle.is_some() || !foreign::Tool::Oracle.files(problem).is_empty();
    if request.approach.is_some() {
        let name = problem.approach(request.approach)?;
        let is_oracle = Some(name) == problem.oracle() && !has_other_oracle;
        ensure!(!is_oracle || request.depth == Depth::Quick, say!(stress.only_oracle, name));
        return Ok(vec![name]);
    }
    // A brute force is not meant to be quick enough, whichever oracle there is.
    let mut names = problem.correct_approaches().collect_vec();
    if names.len() > 1 {
        names.retain(|name| Some(*name) != problem.oracle());
    }
    Ok(names)
}
