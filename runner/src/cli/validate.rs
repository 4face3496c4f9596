//! `judge validate` and `judge new --validator`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::Args;
use exec::Launcher;
use exec::parallel::{self, default_jobs};
use judge_core::console::Status;
use judge_core::console::print::{self, tell};
use messages::{message, say};

use super::pasted_text;
use crate::files::short_path;
use crate::judge::Judge;
use crate::problem::{Case, Problem, Workspace, cases};
use crate::scaffold::own_tool;
use crate::stress::{Legality, Rules, UnfitValidator};
use crate::text::{escape_lines, titled};
use crate::view::layout::{BAD, NOTABLE};
use crate::view::{json, validator};

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.validate_problem).text())]
    problem: Option<String>,
    #[arg(help = message!(help.validate_cases).text())]
    #[arg(long, value_name = "DIR", conflicts_with = "clipboard")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    text: pasted_text::Source,
    #[arg(long, help = message!(help.json).text())]
    json: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.chosen_problem(options.problem.as_deref())?;
    let judge = Judge::of(&problem)?;
    let input = if options.cases.is_some() { String::new() } else { options.text.read(None)? };
    let rules = Rules::of(&problem, &judge)?;
    set_aside(&rules.unfit);
    let are_stored = input.is_empty() && !options.text.clipboard;
    let results = if are_stored {
        check_cases(&rules, &judge, options.cases.as_ref().unwrap_or(&problem.data_folder))?
    } else {
        ensure!(!input.trim().is_empty(), say!(commands.input_empty));
        vec![(say!(commands.input), rules.check(&mut Launcher::start()?, &input)?)]
    };
    let illegal = results.iter().filter(|(_, legality)| legality.is_illegal()).count();
    if options.json {
        print::exactly(&json::validated(&rules, &results))?;
    } else {
        let mut lines = Vec::new();
        for (name, legality) in &results {
            let objection = validator::objection(legality, rules.validator_file());
            lines.extend(objection.map(|why| titled(name, why)));
        }
        for rule in rules.unchecked().iter().map(validator::unchecked) {
            lines.push(say!(commands.not_checked, rule));
        }
        lines.push(validator::total(results.len(), are_stored, illegal, lines.is_empty()));
        print::lines(lines.iter().map(|line| escape_lines(line)).collect());
    }
    Ok(if illegal == 0 { Status::AsExpected } else { Status::Failed })
}

/// Names the validators that are not used.
pub fn set_aside(unfit: &[UnfitValidator]) {
    unfit.iter().for_each(|it| tell(NOTABLE, message!(stress.set_aside), validator::unfit(it)));
}

fn check_cases(rules: &Rules, judge: &Judge, folder: &Path) -> Result<Vec<(String, Legality)>> {
    let cases = cases::find(folder)?;
    ensure!(!cases.is_empty(), say!(commands.no_case_in, folder = short_path(folder)));
    let label = message!(commands.validating).text();
    parallel::map(label, &cases, default_jobs(), |launcher, case: &Case| {
        let legality = match pasted_text::decode(judge.open(&case.input)?.span().to_vec()?) {
            Ok(input) => rules.check(launcher, &input)?,
            Err(error) => Legality::OtherLayout(error.to_string()),
        };
        Ok((case.name.clone(), legality))
    })
}

/// With no code in `file` or on stdin, it starts one in Rust.
pub fn add(
    problem: &Arc<Problem>,
    file: Option<&Path>,
    source: &pasted_text::Source,
) -> Result<Status> {
    let text = source.read_code(file, None)?;
    if text.trim().is_empty() && file.is_none() && !source.clipboard {
        let file = short_path(&own_tool::start_validator(problem)?);
        print::prose(say!(commands.started_validator, file));
        return Ok(Status::AsExpected);
    }
    let stored = own_tool::adopt_validator(problem, &text, file)?;
    print::prose(say!(commands.created, file = short_path(&stored)));
    if let Some(unfit) = Rules::of(problem, &Judge::of(problem)?)?.unfit.first() {
        tell(BAD, message!(commands.until_mended), validator::unfit(unfit));
        return Ok(Status::Unusable);
    }
    print::prose(message!(commands.validator_adopted));
    Ok(Status::AsExpected)
}
