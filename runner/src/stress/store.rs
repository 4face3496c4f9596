//! Writes findings and the answers of oracles as cases, each with its origin.

use anyhow::Result;
use exec::{Launcher, scratch};

use super::oracle::Oracle;
use super::oracle_files::checksum;
use super::origin::{Origin, texts};
use super::search::Reply;
use crate::files::write_over;
use crate::judge::Judge;
use crate::problem::cases::{FINDING_PREFIX, is_finding};
use crate::problem::{Case, Identity, Problem, cases};

/// Also says whether the case is new.
pub fn store(
    problem: &Problem,
    input: &str,
    answer: Option<&str>,
    origin: &Origin,
) -> Result<(Case, bool)> {
    let bytes = answer.map(str::as_bytes);
    let (case, is_new) =
        cases::store(&problem.data_folder, FINDING_PREFIX, input.as_bytes(), bytes)?;
    // A finding that was set aside counts again once it is found again.
    let is_same = is_finding(&case) && case.answer.is_some() == answer.is_some();
    if is_new || is_same {
        origin.write(&case)?;
    }
    Ok((case, is_new))
}

/// Stores an oracle's answer with a case that has none.
pub fn give_answer(
    problem: &Problem,
    case: &Case,
    input: &str,
    (oracle, answer): (&Identity, &str),
) -> Result<std::path::PathBuf> {
    let own = || Origin { answer_of: Some(case.name.clone()), ..Origin::default() };
    let origin = Origin::read(case).filter(|it| it.is_of(input, None)).unwrap_or_else(own);
    origin.answered(problem, input, Some((oracle, answer))).write(case)?;
    cases::give_answer(case, answer.as_bytes())
}

/// A command is never stored, so its answers can be renewed only when it is given again.
pub fn renew_from_command(problem: &Problem, judge: &Judge, oracle: &Oracle) -> Result<()> {
    let Identity::Command(command) = &oracle.identity else { return Ok(()) };
    let version = Some(checksum([command.as_str()]));
    for mut case in cases::find(&problem.data_folder)? {
        if let Some(origin) = Origin::read(&case).map(without_command)
            && origin.oracle_version == version
            && let (input, Some(stored)) = texts(judge, &case)?
            && origin.is_of(&input, Some(&stored))
            && let Reply::Answer(answer) =
                oracle.ask_alone(judge, &mut Launcher::start()?, &input)?
            && !judge.agrees(&stored, &answer)
        {
            let origin = origin.answered(problem, &input, Some((&oracle.identity, &answer)));
            renew(&mut case, &origin, &answer)?;
        }
    }
    Ok(())
}

/// An earlier release stored the whole command, with the user's paths and variables.
pub fn without_command(mut origin: Origin) -> Origin {
    if let (Some(oracle @ Identity::Command(command)), None) =
        (&origin.oracle, &origin.oracle_version)
    {
        origin.oracle_version = Some(checksum([command.as_str()]));
        origin.oracle = Some(oracle.for_storing());
    }
    origin
}

/// In a workspace that cannot be written to, the new answer lasts only for this run.
pub fn renew(case: &mut Case, origin: &Origin, answer: &str) -> Result<()> {
    let is_stored = case.answer.as_ref().is_some_and(|file| {
        scratch::uninterrupted(|| write_over(file, answer).is_ok() && origin.write(case).is_ok())
    });
    if !is_stored {
        case.answer = Some(scratch::folder(&[("answer", answer)])?.join("answer"));
    }
    Ok(())
}
