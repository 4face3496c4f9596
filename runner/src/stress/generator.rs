//! Where a problem's inputs come from: a command, its own generator, an asked one, or its constraints.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use exec::{End, Launcher, Limits, Program};
use generate::{MAX_CELLS, Recipe, SHAPES};
use messages::say;
use notation::encoding::as_printed;
use notation::protocol::{MAX_BYTES, NO_INPUT};
use notation::shorten;

use super::constraints::Constraints;
use super::report::Setback::UnfitGenerator;
use super::samples;
use super::search::seed_of;
use crate::build::{Profile, Target, build_one, parse_command};
use crate::files::short_path;
use crate::foreign::{self, Tool, ToolFile, Trust, Unusable};
use crate::judge::Judge;
use crate::problem::{Problem, Role, ToolFault};

/// The size that a command or a file is asked for at most, unless constraints give one.
const COMMAND_LARGEST: usize = 1000;

pub enum Maker {
    /// It gets a seed and a size.
    Command(Program),
    /// `harness::generator` describes its protocol.
    Harness(Program),
    Constraints(Arc<Constraints>),
}

pub struct Generator {
    pub maker: Maker,
    /// The size of the judge's largest input, as far as that can be made.
    pub largest: usize,
    pub shapes: Vec<String>,
    /// Its source, if that is in Python, C++ or Java.
    pub file: Option<ToolFile>,
}

impl Generator {
    pub fn is_available(problem: &Problem) -> bool {
        let is_described = problem.config.constraints.is_some() || problem.config.layout.is_some();
        !Self::files(problem).is_empty() || (is_described && !problem.is_interactive())
    }

    /// The problem's generators. The first is the one that counts.
    pub fn files(problem: &Problem) -> Vec<ToolFile> {
        let in_rust = ToolFile { path: problem.file(Role::Generator), trust: Trust::Own };
        let mut files = Vec::from_iter(Some(in_rust).filter(|file| file.path.is_file()));
        files.extend(Tool::Generator.files(problem));
        files
    }

    /// The problem's own generator if it has one, or else an asked one, or else its constraints.
    pub fn of(problem: &Problem, judge: &Judge, profile: Profile) -> Result<Self> {
        let constraints = Constraints::of(problem, &samples::of(problem, judge)?);
        let known = constraints.as_ref().ok();
        if let Some(own) = Self::own(problem, profile, known)? {
            return Ok(own);
        }
        match Self::asked(problem, known) {
            Ok(Some(asked)) => return Ok(asked),
            Err(error) if known.is_none() => return Err(error),
            _ => {}
        }
        Ok(Self::of_constraints(constraints.with_context(|| no_inputs(problem))?.into()))
    }

    pub fn of_command(command: &str, constraints: Option<&Constraints>) -> Result<Self> {
        Ok(Self::of_program(parse_command(command)?, &say!(tools.from_command), constraints))
    }

    /// `constraints` say only how large its inputs may get. The error is an [`UnfitGenerator`].
    pub fn of_file(
        problem: &Problem,
        file: &ToolFile,
        constraints: Option<&Constraints>,
    ) -> Result<Self> {
        let name = short_path(&file.path);
        let folder = short_path(&problem.folder);
        let unfit = |error: anyhow::Error| match error.downcast_ref() {
            Some(Unusable::CannotConfine(why)) => {
                say!(tools.generator_unconfined, folder, name, why)
            }
            _ => Unusable::explain(&say!(tools.the_generator, name), &error),
        };
        let program =
            foreign::tool_program(problem, file).map_err(unfit).map_err(UnfitGenerator)?;
        Ok(Self { file: Some(file.clone()), ..Self::of_program(program, &name, constraints) })
    }

    fn of_program(program: Program, shape: &str, constraints: Option<&Constraints>) -> Self {
        Self {
            maker: Maker::Command(program),
            largest: constraints.map_or(COMMAND_LARGEST, |it| it.largest().min(MAX_CELLS)),
            shapes: vec![shape.into()],
            file: None,
        }
    }

    pub fn of_constraints(constraints: Arc<Constraints>) -> Self {
        let largest = constraints.largest();
        let shapes = SHAPES.map(String::from).into();
        Self { maker: Maker::Constraints(constraints), largest, shapes, file: None }
    }

    pub fn own(
        problem: &Problem,
        profile: Profile,
        constraints: Option<&Constraints>,
    ) -> Result<Option<Self>> {
        match Self::files(problem).first().filter(|file| file.trust == Trust::Own) {
            None => Ok(None),
            Some(file) if file.path == problem.file(Role::Generator) => {
                Self::in_rust(problem, profile).map(Some)
            }
            Some(file) => Self::of_file(problem, file, constraints).map(Some),
        }
    }

    pub fn asked(problem: &Problem, constraints: Option<&Constraints>) -> Result<Option<Self>> {
        let file = Self::files(problem).into_iter().find(|file| file.trust == Trust::Stranger);
        file.map(|file| Self::of_file(problem, &file, constraints)).transpose()
    }

    fn in_rust(problem: &Problem, profile: Profile) -> Result<Self> {
        let file = problem.file(Role::Generator);
        let program = build_one(problem, Target::Example(Role::Generator), profile)?
            .map_err(|message| UnfitGenerator(say!(tools.generator_does_not_compile, message)))?;
        let program = foreign::forkable(program);
        let (description, _) = call(&mut Launcher::start()?, &program, &[])?.unwrap_or_default();
        let mut lines = description.lines();
        let largest = lines.next().and_then(|line| line.parse().ok()).unwrap_or(0);
        let shapes: Vec<String> = lines.filter(|line| !line.is_empty()).map(Into::into).collect();
        if largest == 0 || shapes.is_empty() {
            bail!(UnfitGenerator(say!(tools.no_shapes, path = short_path(&file))));
        }
        Ok(Self { maker: Maker::Harness(program), largest, shapes, file: None })
    }

    /// It is trusted with what the statement promises.
    pub fn is_the_users(&self) -> bool {
        self.constraints().is_none() && !self.is_asked()
    }

    /// An assistant wrote it, so it is not trusted with what the statement promises.
    pub fn is_asked(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.trust == Trust::Stranger)
    }

    /// `None` for a generator that is a program.
    pub fn constraints(&self) -> Option<&Constraints> {
        if let Maker::Constraints(constraints) = &self.maker { Some(constraints) } else { None }
    }

    /// The same, allowed to reach a `size` that may be beyond the judge's limit.
    pub fn stretched_to(self, size: usize) -> Result<Self> {
        let Maker::Constraints(shared) = self.maker else { return Ok(self) };
        let mut constraints = Arc::into_inner(shared).expect("no search has started");
        if size > constraints.inputs.largest() {
            constraints.inputs =
                constraints.inputs.stretched_to(size).map_err(|cause| anyhow!(cause))?;
        }
        Ok(Self { maker: Maker::Constraints(constraints.into()), ..self })
    }

    /// `None` if the shape has no valid input of that size.
    pub fn make(&self, launcher: &mut Launcher, recipe: Recipe) -> Result<Option<String>> {
        let Recipe { shape, size, seed, .. } = recipe;
        let made = match &self.maker {
            Maker::Constraints(constraints) => {
                let inputs = &constraints.inputs;
                return Ok(inputs.make(recipe).map(|data| inputs.write(&data)));
            }
            // Many languages take a seed of 31 bits at most.
            Maker::Command(program) => {
                call(launcher, program, &[(seed ^ seed >> 24) % (1 << 31), size as u64])
            }
            Maker::Harness(program) => call(launcher, program, &[shape as u64, size as u64, seed]),
        };
        let made =
            made.with_context(|| say!(tools.shape_at_size, shape = self.shapes[shape], size))?;
        Ok(made.map(|(input, _)| input))
    }

    /// For `judge generate`. Without a size, the inputs are small enough to read.
    pub fn sample(&self, count: usize, size: Option<usize>, seed: u64) -> Result<Vec<String>> {
        let mut launcher = Launcher::start()?;
        let mut found = Vec::new();
        let mut seen = HashSet::new();
        let mut bytes = 0;
        let smallest = usize::from(self.constraints().is_none());
        // Some shapes share a size out among many test cases, and the first two never do.
        let is_sized = size.is_some() && self.constraints().is_some();
        let first = seed as usize % if is_sized { 2 } else { self.shapes.len() };
        for attempt in 0..3 * count + self.shapes.len() / 2 {
            let small = if count == 1 { 8 } else { (smallest + attempt % 13).min(self.largest) };
            let recipe = Recipe {
                shape: (attempt + first) % self.shapes.len(),
                size: size.map_or(small, |size| size.min(self.largest)),
                is_exact: size.is_some(),
                seed: seed_of(seed, attempt),
            };
            let Some(input) = self.make(&mut launcher, recipe)? else { continue };
            bytes += input.len();
            ensure!(bytes <= MAX_BYTES, say!(tools.too_many_inputs, limit = MAX_BYTES >> 20));
            // A problem may have fewer inputs than are asked for.
            if attempt >= 2 * count || input.len() > 4096 || seen.insert(input.clone()) {
                found.push(input);
            }
            if found.len() == count {
                break;
            }
        }
        ensure!(!found.is_empty(), say!(tools.no_input_found));
        Ok(found)
    }
}

pub fn no_inputs(Problem { name, .. }: &Problem) -> String {
    say!(tools.no_inputs, name)
}

/// Gives the input, and the index that a generator reports while it shrinks.
pub fn call(
    launcher: &mut Launcher,
    program: &Program,
    numbers: &[u64],
) -> Result<Option<(String, u64)>> {
    let program = program.with(numbers.iter().map(u64::to_string));
    let outcome = match launcher.fork(&program, "", Limits::TOOL) {
        // A fork that has failed is not shown.
        Ok(it) if program.server.is_some() && is_crash(&it.end) => {
            launcher.run(&program, None, Limits::TOOL)
        }
        outcome => outcome,
    };
    let outcome = outcome.with_context(|| say!(tools.generator_cannot_run))?;
    let index = outcome.stderr.lines().last().and_then(|line| line.parse().ok()).unwrap_or(0);
    match outcome.fault() {
        None => Ok(Some((as_printed(launcher.stdout().to_text()?), index))),
        Some(_) if outcome.end == End::Exited(NO_INPUT) => Ok(None),
        Some(fault) => {
            let fault = ToolFault::from(fault);
            let said = shorten(outcome.stderr.trim(), 2000);
            bail!(UnfitGenerator(say!(tools.generator_fails, fault, said)))
        }
    }
}

fn is_crash(end: &End) -> bool {
    matches!(end, End::Signalled(_) | End::Exited(_)) && !matches!(end, End::Exited(0 | NO_INPUT))
}
