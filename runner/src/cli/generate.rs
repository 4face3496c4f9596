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
use crate::stress::{Generator, Validator, legal_sample, samples_of};
use crate::view::layout::FAINT;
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
    #[arg(long, value_name = "N", help = message!(help.seed).text())]
    seed: Option<u64>,
    #[arg(long, help = message!(help.json).text())]
    json: bool,
    #[arg(long, help = message!(help.generate_copy).text())]
    copy: bool,
}

pub fn size(text: &str) -> Result<usize, &'static str> {
    if text == "max" {
        return Ok(usize::MAX);
    }
    text.parse().map_err(|_| message!(help.not_size).text())
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.chosen_problem(options.problem.as_deref())?;
    let judge = Judge::of(&problem)?;
    let generator = Generator::of(&problem, &judge, Profile::Checked)?;
    let seed = options.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let count = options.count as usize;
    let (validator, unfit) = Validator::of(&problem, &samples_of(&problem, &judge)?);
    validate::set_aside(&unfit);
    let inputs = match &validator {
        Some(program) => {
            let (inputs, validation) =
                legal_sample(&generator, program, count, options.size, seed)?;
            validator::caveats(&problem.name, &validation).iter().for_each(print::note);
            ensure!(!inputs.is_empty(), say!(commands.none_accepted));
            if inputs.len() < count {
                print::note(say!(commands.few_accepted, count = inputs.len()));
            }
            inputs
        }
        None => generator.sample(count, options.size, seed)?,
    };
    let open = generator.constraints().map_or(&[][..], |constraints| &constraints.open);
    if let Some(constraints) = generator.constraints().filter(|_| validator.is_none()) {
        constraints.limitations().iter().map(stress::limitation).for_each(print::note);
        open.iter().map(stress::of_restriction).for_each(print::note);
        for (name, bound) in constraints.inputs.missing_bounds() {
            let missing = validator::missing_bound(&name, bound);
            print::note(sentences([missing, say!(commands.values_guessed)]));
        }
    }
    if let Some(file) = generator.file.as_ref().filter(|_| generator.is_asked()) {
        print::note(stress::from_asked_generator(&file.path));
    }
    if options.seed.is_none() {
        tell(FAINT, message!(commands.seed), seed);
    }
    // LeetCode's test box takes cases in a row. Elsewhere, a blank line shows where one ends.
    let text = inputs.join(if problem.is_leetcode() { "" } else { "\n" });
    print::exactly(&if options.json { json::generated(&inputs, open) } else { text.clone() })?;
    if options.copy {
        let text = if problem.is_leetcode() { text.trim_end() } else { &text };
        clipboard::copy(text, message!(commands.inputs_copied))?;
    }
    Ok(Status::AsExpected)
}
