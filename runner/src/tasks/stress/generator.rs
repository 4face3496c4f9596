//! A problem's generator, seen from the runner. `harness::generator` describes the protocol.

use anyhow::{Context, Result, anyhow, bail, ensure};
use notation::protocol::NO_INPUT;

use crate::build::{Built, Profile, Target, build};
use crate::exec::{End, Launcher, Limits, Program};
use crate::files::short_path;
use crate::problem::Problem;

pub struct Generator {
    program: Program,
    pub largest: usize,
    pub shapes: Vec<String>,
}

type Made = Option<(Vec<u8>, u64)>;

/// All that it takes to make an input again.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub shape: usize,
    pub size: usize,
    pub seed: u64,
}

impl Generator {
    /// Builds the problem's solver and its generator in one call of cargo.
    pub fn build(problem: &Problem, profile: Profile) -> Result<(Self, Built)> {
        let (file, name) = (problem.generator_file(), &problem.name);
        ensure!(
            file.is_file(),
            "{name} has no generator. `judge new {name} --generator` starts one in {}; \
             there you say how to make an input of a given size",
            short_path(&file)
        );
        let mut programs =
            build(&[(problem, Target::Solver), (problem, Target::Generator)], profile, 1)?.programs;
        let (program, solver) = (programs.remove(1), programs.remove(0));
        let program =
            program.map_err(|message| anyhow!("the generator does not compile:\n{message}"))?;

        let mut generator = Self { program, largest: 0, shapes: Vec::new() };
        let (description, _) = generator.call(&mut Launcher::start()?, &[])?.unwrap_or_default();
        let description = String::from_utf8_lossy(&description);
        let mut lines = description.lines();
        generator.largest = lines.next().and_then(|line| line.parse().ok()).unwrap_or(0);
        generator.shapes = lines.filter(|line| !line.is_empty()).map(Into::into).collect();
        ensure!(
            generator.largest > 0 && !generator.shapes.is_empty(),
            "{} must run a `harness::generator::Generator` with a size and at least one shape",
            short_path(&file)
        );
        Ok((generator, solver))
    }

    /// The next smaller input after `steps`, with its index. `None` if there is no valid one.
    pub fn make(&self, launcher: &mut Launcher, recipe: Recipe, steps: &[u64]) -> Result<Made> {
        let Recipe { shape, size, seed } = recipe;
        self.call(launcher, &[&[shape as u64, size as u64, seed], steps].concat())
            .with_context(|| format!("shape {:?} at size {size}", self.shapes[shape]))
    }

    fn call(&self, launcher: &mut Launcher, numbers: &[u64]) -> Result<Made> {
        let program = self.program.with(numbers.iter().map(u64::to_string));
        let outcome = launcher.run(&program, None, Limits::TOOL)?;
        let index = outcome.stderr.lines().last().and_then(|line| line.parse().ok()).unwrap_or(0);
        match outcome.fault() {
            None => Ok(Some((launcher.stdout().to_vec()?, index))),
            Some(_) if outcome.end == End::Exited(NO_INPUT) => Ok(None),
            Some(fault) => bail!("the generator fails: {}", fault.reason),
        }
    }
}
