//! `judge new --oracle` and `judge run --approach oracle`.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use judge_core::console::Status;
use judge_core::console::print::{self, tell};
use messages::{message, say};

use super::pasted_text;
use crate::files::short_path;
use crate::judge::Judge;
use crate::problem::{Case, Problem};
use crate::scaffold::own_tool;
use crate::stress::{Consultation, ask_oracle, can_compare, give_answer, try_oracle_file};
use crate::text::explained;
use crate::view::layout::{BAD, FAINT, NOTABLE};
use crate::view::oracle::{how_to_add, name, set_aside};

/// The name by which `run` means the problem's oracle, whichever it is.
pub const APPROACH: &str = "oracle";

pub fn add(
    problem: &Arc<Problem>,
    file: Option<&Path>,
    source: &pasted_text::Source,
) -> Result<Status> {
    let text = source.read_code(file, Some(message!(commands.wanted_oracle)))?;
    let (stored, language) = own_tool::adopt_oracle(problem, &text, file)?;
    let file = short_path(&stored);
    print::prose(say!(commands.created_oracle, file, language = language.name()));
    let judge = Judge::of(problem)?;
    print::prose(match try_oracle_file(problem, &stored)? {
        Ok(0) => say!(commands.oracle_untried),
        Ok(_) if !can_compare(&judge) => say!(commands.oracle_unused),
        Ok(count) if judge.compares_in_part() => say!(commands.oracle_in_part, count),
        Ok(count) => say!(commands.oracle_passes, count),
        Err(unfit) => {
            tell(BAD, message!(commands.until_mended), set_aside(&unfit));
            return Ok(Status::Unusable);
        }
    });
    Ok(Status::AsExpected)
}

/// Prints the oracle's answer. It also becomes that of the `unanswered` case, if one is given.
pub fn answer(problem: &Arc<Problem>, input: &str, unanswered: Option<&Case>) -> Result<Status> {
    let Consultation { set_aside: tools, answer, disputed_by } = ask_oracle(problem, input)?;
    tools.iter().for_each(|tool| tell(NOTABLE, message!(stress.set_aside), set_aside(tool)));
    let Some((oracle, answer)) = answer else {
        bail!(say!(commands.no_oracle, problem = problem.name, advice = how_to_add(&problem.name)));
    };
    let answer = match answer {
        Ok(answer) => answer,
        Err(error) => {
            tell(BAD, message!(commands.no_answer), explained(&error.context(name(&oracle))));
            return Ok(Status::Failed);
        }
    };
    print::data(&answer)?;
    tell(FAINT, message!(commands.from), name(&oracle));
    if let Some(other) = disputed_by {
        let other = name(&other);
        let doubt = match unanswered {
            Some(_) => say!(commands.disputed_unsaved, other),
            None => say!(commands.disputed, other),
        };
        tell(BAD, message!(commands.in_doubt), &doubt);
        return Ok(Status::Failed);
    }
    if let Some(case) = unanswered {
        let file = give_answer(problem, case, input, (&oracle, &answer))
            .context(message!(commands.cannot_save_answer))?;
        tell(FAINT, message!(commands.saved_as), short_path(&file));
    }
    Ok(Status::AsExpected)
}
