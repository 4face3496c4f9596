//! Chooses the approaches to test, and builds them.

use anyhow::{Result, ensure};
use itertools::Itertools;
use messages::say;

use super::approach::{Approach, build_all};
use super::request::{Depth, Request};
use super::samples::Sample;
use crate::foreign;
use crate::judge::Judge;
use crate::problem::Problem;

pub struct Subjects<'a> {
    /// The approaches that are tested. There are none if a command is.
    pub names: Vec<&'a str>,
    /// The tested programs, and then the other approaches that compile.
    pub built: Vec<Approach>,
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
