//! Makes a finding of a failure: it gets its place in the source, and is stored if it is certain.

use anyhow::Result;

use super::origin::Origin;
use super::report::{Finding, Storage};
use super::request::{Depth, Request};
use super::scratch_case::ScratchCase;
use super::search::{Doubt, Failure};
use super::source::Generated;
use super::store;
use super::tester::{Processes, joined};
use crate::problem::{Case, Identity, Problem};

/// The finding, not stored yet.
pub fn describe(
    tester: &Processes<'_>,
    source: &Generated<'_>,
    failure: Failure,
    request: &Request<'_>,
) -> Result<Finding> {
    let oracle = tester.oracle.map(|oracle| oracle.identity.clone());
    let answered_by = if tester.rests_on_answer(&failure)? { oracle } else { None };
    let Failure { subject, tests, mut judgement, mut doubts, scaling, .. } = failure;
    let (input, answer) = joined(&tests);
    let files = ScratchCase::new(&input, answer.as_deref())?;
    let approach = &tester.approaches[subject.approach];
    if let Some(Ok(paste)) = &approach.paste {
        judgement.change_places(|text| paste.with_own_lines(tester.problem, text));
    } else if let Some(overflow) = &mut judgement.overflow
        && request.command.is_none()
    {
        overflow.panic.place =
            tester.judge.locate_overflow(&approach.name, &files.case.input, &overflow.panic)?;
    }
    // Two approaches that differ show a fault, but not that the one to be pasted has it.
    if let Some(Identity::Peer(peer)) = &answered_by
        && request.depth == Depth::Quick
    {
        doubts.push(Doubt::Peer(peer.clone()));
    }
    judgement.answered_by = answered_by;

    // A peer's answer may be the wrong one, so it is shown and not stored.
    let oracle = tester.oracle.map(|it| &it.identity).filter(|it| !matches!(it, Identity::Peer(_)));
    let answer = answer.filter(|_| oracle.is_some());
    let open = source.constraints.iter().flat_map(|constraints| &constraints.open);
    let origin = Origin {
        from_generator: source.generator.is_the_users(),
        is_legal: source.rulings.is_legal(&input),
        open_restrictions: open.map(|restriction| restriction.text.clone()).collect(),
        ..Origin::default()
    };
    let origin = origin.answered(tester.problem, &input, oracle.zip(answer.as_deref()));
    let asked = source.generator.file.as_ref().filter(|_| source.generator.is_asked());
    let case = files.case.clone();
    let storage = Storage::NotStored;
    Ok(Finding {
        submission: subject.approach,
        judgement,
        input,
        doubts,
        scaling,
        validator: None,
        case,
        storage,
        asked_generator: asked.map(|file| file.path.clone()),
        answer,
        origin,
        _files: files,
    })
}

pub fn store(problem: &Problem, finding: &mut Finding) -> Result<()> {
    let (case, is_new) =
        store::store(problem, &finding.input, finding.answer.as_deref(), &finding.origin)?;
    finding.case = Case { answer: finding.case.answer.take(), ..case };
    finding.storage = if is_new { Storage::Saved } else { Storage::AlreadyStored };
    Ok(())
}
