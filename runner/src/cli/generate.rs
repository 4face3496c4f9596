//! `judge generate`.

use anyhow::{Result, ensure};
use clap::Args;
use judge_core::console::Status;
use judge_core::console::print::{self, tell};
use messages::{message, say, sentences};

use super::usage::within;
use super::{clipboard, validate};
use crate::build::Profile;
use crate::judge::Judge;
use crate::problem::Workspace;
use crate::stress::{Generator, legal_sample};
use crate::view::layout::{FAINT, GOOD};
use crate::view::{json, stress, validator};

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.generate_problem).text())]
    problem: Option<String>,
    #[arg(help = message!(help.generate_count).text())]
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within::<u32>(1..=1_000_000))]
    count: u32,
    #[arg(help = message!(help.generate_size).text())]
    #[arg(long, value_name = "N|max", value_parser = size)]
    size: Option<usize>,
    #[arg(help = message!(help.seed).text())]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(help = message!(help.json).text())]
    #[arg(long)]
    json: bool,
    #[arg(help = message!(help.generate_copy).text())]
    #[arg(long)]
    copy: bool,
}

pub fn size(text: &str) -> Result<usize, &'static str> {
    if text == "max" {
        Ok(usize::MAX)
    } else {
        text.parse().map_err(|_| message!(help.not_size).text())
    }
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.chosen_problem(options.problem.as_deref())?;
    let generator = Generator::of(&problem, &Judge::of(&problem)?, Profile::Checked)?;
    let seed = options.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let count = options.count as usize;
    let rules = validate::rules_of(&problem, &Judge::of(&problem)?)?;
    let inputs = match &rules.validator {
        Some(program) => {
            let (inputs, validation) =
                legal_sample(&generator, program, count, options.size, seed)?;
            let caveats = validator::caveats(&problem.name, &validation);
            caveats.iter().for_each(|caveat| print::note(caveat));
            ensure!(!inputs.is_empty(), say!(commands.none_accepted));
            if inputs.len() < count {
                let note = say!(commands.few_accepted, count = inputs.len());
                print::note(&note);
            }
            inputs
        }
        None => generator.sample(count, options.size, seed)?,
    };
    let open = generator.constraints().map_or(&[][..], |constraints| &constraints.open);
    if let Some(constraints) = generator.constraints().filter(|_| rules.validator.is_none()) {
        let guesses = constraints.inputs.missing_bounds().into_iter().map(|(name, bound)| {
            let missing = validator::missing_bound(&name, bound);
            sentences([missing, say!(commands.values_guessed)])
        });
        let limitations = constraints.limitations();
        let notes = limitations
            .iter()
            .map(stress::limitation)
            .chain(open.iter().map(stress::of_restriction));
        notes.chain(guesses).for_each(|note| print::note(&note));
    }
    if let Some(file) = generator.file.as_ref().filter(|_| generator.is_asked()) {
        print::note(&stress::from_asked_generator(&file.path));
    }
    if options.seed.is_none() {
        tell(FAINT, message!(commands.seed).text(), &seed.to_string());
    }
    // LeetCode's test box takes cases in a row. Elsewhere, a blank line shows where one ends.
    let text = inputs.join(if problem.is_leetcode() { "" } else { "\n" });
    print::exactly(&if options.json { json::generated(&inputs, open) } else { text.clone() })?;
    if options.copy {
        clipboard::copy(if problem.is_leetcode() { text.trim_end() } else { &text })?;
        tell(GOOD, message!(commands.copied).text(), message!(commands.inputs_copied).text());
    }
    Ok(Status::AsExpected)
}
