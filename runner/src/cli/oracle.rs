//! `judge new --oracle` and `judge run --approach oracle`.

use std::io::IsTerminal;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use judge_core::console::Status;
use judge_core::console::print::{self, tell};

use super::pasted_text;
use crate::files::short_path;
use crate::judge::Judge;
use crate::problem::{Case, Problem};
use crate::scaffold;
use crate::stress::{Consultation, ask_oracle, can_compare, give_answer, try_oracle_file};
use crate::text::{count, escape_lines};
use crate::view::layout::{BAD, FAINT, NOTABLE};
use crate::view::oracle::{how_to_add, name, set_aside};

/// The name by which `run` means the problem's oracle, whichever it is.
pub const APPROACH: &str = "oracle";

pub fn add(
    problem: &Arc<Problem>,
    file: Option<&Path>,
    source: &pasted_text::Source,
) -> Result<Status> {
    let text = source.read_code(file, Some("a solution in Python, C++ or Java"))?;
    let (stored, language) = scaffold::oracle::add(problem, &text, file)?;
    print::prose(&format!("created {}, in {}", short_path(&stored), language.name()));
    let judge = Judge::of(problem)?;
    match try_oracle_file(problem, &stored)? {
        Ok(0) => print::prose("There is no case with an answer to try it on."),
        Ok(_) if !can_compare(&judge) => print::prose(
            "`stress` will not use it: the problem is interactive, or is a class with several \
             right answers and no checker.",
        ),
        Ok(cases) if judge.compares_in_part() => print::prose(&format!(
            "It does not fail on {}. Several answers are right, so `stress`, `paste` and `watch` \
             compare with it only in what they share, such as whether there is one, or its length.",
            count(cases, "case")
        )),
        Ok(cases) => print::prose(&format!(
            "It passes {}. `stress`, `paste` and `watch` now compare answers with it.",
            count(cases, "case")
        )),
        Err(unfit) => {
            tell(BAD, "not used until it is mended:", &set_aside(&unfit));
            return Ok(Status::Unusable);
        }
    }
    Ok(Status::AsExpected)
}

/// Prints the oracle's answer. It also becomes that of the `unanswered` case, if one is given.
pub fn answer(problem: &Arc<Problem>, input: &str, unanswered: Option<&Case>) -> Result<Status> {
    let Consultation { set_aside: tools, answer, disputed_by } = ask_oracle(problem, input)?;
    tools.iter().for_each(|tool| tell(NOTABLE, "set aside:", &set_aside(tool)));
    let Some((oracle, answer)) = answer else {
        bail!(
            "{} has no oracle that passes the samples; {}",
            problem.name,
            how_to_add(&problem.name)
        );
    };
    let answer = match answer {
        Ok(answer) => answer,
        Err(error) => {
            tell(BAD, "no answer:", &format!("{}: {error:#}", name(&oracle)));
            return Ok(Status::Failed);
        }
    };
    print::exactly(&if std::io::stdout().is_terminal() {
        escape_lines(&answer) + "\n"
    } else {
        answer.clone()
    })?;
    tell(FAINT, "from", &name(&oracle));
    if let Some(other) = disputed_by {
        let saving = if unanswered.is_some() { ", so this one is not saved" } else { "" };
        tell(BAD, "in doubt:", &format!("{} gives another answer{saving}", name(&other)));
        return Ok(Status::Failed);
    }
    if let Some(case) = unanswered {
        let file = give_answer(problem, case, input, (&oracle, &answer))
            .context("cannot save the answer")?;
        tell(FAINT, "saved as", &short_path(&file));
    }
    Ok(Status::AsExpected)
}
