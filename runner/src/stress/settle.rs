//! Takes the user's word on whether the input of a finding is legal.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use messages::say;

use super::oracle_files::checksum;
use super::origin::Origin;
use super::rulings::{self, Rulings, is_same_input, text_of};
use super::samples::is_published;
use super::shown::Shown;
use super::store;
use crate::problem::cases::{self, is_finding};
use crate::problem::{Case, Problem};

#[derive(Clone, Copy, PartialEq)]
pub enum Settlement {
    Legal,
    Illegal,
}

pub struct Settled {
    pub name: String,
    /// Where the input is now.
    pub file: PathBuf,
    pub input: String,
}

/// With no `typed` case, it is about the last finding that was shown.
pub fn settle(problem: &Problem, typed: Option<&str>, ruling: Settlement) -> Result<Settled> {
    let stored = cases::find(&problem.data_folder)?;
    let illegal = Rulings::of(problem)?.illegal;
    let mut known = Vec::new();
    for case in &stored {
        known.push((case.clone(), text_of(&case.input)?));
    }
    known.extend(illegal.into_iter().map(|it| (it.case, it.input)));
    let (case, input) = match typed {
        Some(typed) => {
            let typed = typed.strip_suffix(&format!(".{}", case_files::ILLEGAL)).unwrap_or(typed);
            let name = &cases::chosen(known.iter().map(|(case, _)| case), typed)?.name;
            let named = known.iter().find(|(case, _)| case.name == *name);
            named.cloned().expect("it was chosen from these")
        }
        None => last_shown(problem, &known, ruling)?,
    };

    // Several cases may have one input, and it is legal in all of them or in none.
    known.retain(|(other, text)| other.input != case.input && is_same_input(text, &input));
    let mut alike = vec![case.clone()];
    alike.extend(known.into_iter().map(|(other, _)| other));
    for Case { name, .. } in &alike {
        let is_doubted = ruling == Settlement::Illegal || *name == case.name;
        ensure!(!(is_published(name) && is_doubted), say!(stress.sample_is_legal, name));
    }
    for case in &alike {
        let is_set_aside =
            rulings::illegal_file(&case.input).exists() && !counts(&stored, case, &input);
        match ruling {
            Settlement::Illegal if is_set_aside => {}
            Settlement::Illegal => rulings::set_aside(case)?,
            Settlement::Legal if is_set_aside => rulings::restore(case)?,
            Settlement::Legal => {}
        }
    }
    let file = match ruling {
        Settlement::Illegal => rulings::illegal_file(&case.input),
        Settlement::Legal => {
            let mut now = cases::find(&problem.data_folder)?;
            now.retain(|it| is_finding(it) && alike.iter().any(|case| case.input == it.input));
            now.iter().try_for_each(mark_legal)?;
            case.input
        }
    };
    Ok(Settled { name: case.name, file, input })
}

/// Whether the case is among those that are judged. Another may have taken its name.
fn counts(stored: &[Case], case: &Case, input: &str) -> bool {
    stored.iter().any(|it| it.input == case.input)
        && text_of(&case.input).is_ok_and(|text| is_same_input(&text, input))
}

/// The case and its input. It is stored now if it is not among those that are `known`.
fn last_shown(
    problem: &Problem,
    known: &[(Case, String)],
    ruling: Settlement,
) -> Result<(Case, String)> {
    let name = &problem.name;
    let shown = Shown::read(problem)?.with_context(|| say!(stress.none_shown, name))?;
    ensure!(shown.is_of(problem)?, say!(stress.samples_changed, name));
    let mut same = known.iter().filter(|(_, text)| is_same_input(text, &shown.input));
    if let Some(stored) = &shown.case {
        return same.next().cloned().with_context(|| say!(stress.finding_changed, stored, name));
    }
    // A case with no answer would not show the failure.
    let is_enough = |case: &Case| {
        let has_no_answer = case.answer.is_none() && case.input.exists();
        ruling == Settlement::Illegal || shown.answer.is_none() || !has_no_answer
    };
    if let Some(found) = same.find(|(case, _)| is_enough(case)) {
        return Ok(found.clone());
    }
    let (case, _) = store::store(problem, &shown.input, shown.answer.as_deref(), &shown.origin)?;
    Ok((case, shown.input))
}

/// A finding from an earlier release has no origin, and gets one.
fn mark_legal(case: &Case) -> Result<()> {
    let mut origin = Origin::read(case).unwrap_or_default();
    if origin.checksum.is_empty() {
        let input = text_of(&case.input)?;
        let answer = case.answer.as_deref().map(text_of).transpose()?;
        origin.checksum = checksum([input.as_str()].into_iter().chain(answer.as_deref()));
    }
    origin.is_legal = true;
    origin.write(case)
}
