//! A problem's generator, seen from the runner. `harness::generator` describes the protocol.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};
use harness::internal::NO_INPUT;

use crate::cargo::Build;
use crate::process::{End, Invocation, Launcher, Limits};
use crate::terminal::short_path;
use crate::verdict::abnormal_end;
use crate::workspace::{Problem, Workspace};

pub struct Generator {
    program: PathBuf,
    pub largest: usize,
    pub shapes: Vec<String>,
}

/// All that it takes to make an input again.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub shape: usize,
    pub size: usize,
    pub seed: u64,
}

impl Generator {
    /// Builds the problem's solver and its generator in one call of cargo.
    pub fn build(
        workspace: &Workspace,
        problem: &Problem,
        profile: &str,
        launcher: &mut Launcher,
    ) -> Result<(Self, crate::cargo::Built)> {
        let (file, name) = (problem.generator_file(), &problem.name);
        ensure!(
            file.is_file(),
            "{name} has no generator. `judge new {name} --generator` starts one in {}; \
             there you say how to make an input of a given size",
            short_path(&file)
        );
        let example = format!("{name}_generator");
        let build = Build::problems(
            workspace,
            &[problem],
            &["--profile", profile, "--bins", "--example", &example],
        )?;
        let solver = build.solver(problem);
        let program = build.program(problem, |source| source.ends_with(format!("{example}.rs")));
        let program =
            program.map_err(|message| anyhow!("the generator does not compile:\n{message}"))?;

        let mut generator = Self { program, largest: 0, shapes: Vec::new() };
        let (description, _) = generator.call(launcher, &[])?.unwrap_or_default();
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

    /// `None` if the shape has no valid input of that size.
    pub fn make(&self, launcher: &mut Launcher, recipe: Recipe) -> Result<Option<Vec<u8>>> {
        Ok(self.follow(launcher, recipe, &[])?.map(|(input, _)| input))
    }

    /// The next smaller input after `steps`, with its index.
    pub fn shrink(
        &self,
        launcher: &mut Launcher,
        recipe: Recipe,
        steps: &[u64],
    ) -> Result<Option<(Vec<u8>, u64)>> {
        let Some((input, stderr)) = self.follow(launcher, recipe, steps)? else { return Ok(None) };
        let index = stderr.lines().last().and_then(|line| line.parse().ok());
        Ok(Some((input, index.context("the generator did not say which input it gave")?)))
    }

    fn follow(
        &self,
        launcher: &mut Launcher,
        recipe: Recipe,
        steps: &[u64],
    ) -> Result<Option<(Vec<u8>, String)>> {
        let Recipe { shape, size, seed } = recipe;
        self.call(launcher, &[&[shape as u64, size as u64, seed], steps].concat())
            .with_context(|| format!("shape {:?} at size {size}", self.shapes[shape]))
    }

    fn call(&self, launcher: &mut Launcher, numbers: &[u64]) -> Result<Option<(Vec<u8>, String)>> {
        let mut command: Vec<OsString> = vec![self.program.clone().into()];
        command.extend(numbers.iter().map(|number| number.to_string().into()));
        let limits = Limits::TOOL;
        let (outcome, stdout) =
            launcher.run(&Invocation { command: &command, stdin: None, folder: None, limits })?;
        match abnormal_end(&outcome, limits) {
            None => Ok(Some((stdout.to_vec()?, outcome.stderr))),
            Some(_) if outcome.end == End::Exited(NO_INPUT) => Ok(None),
            Some((_, reason)) => bail!("the generator fails: {reason}"),
        }
    }
}
