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
use crate::problem::{Case, Identity};

/// The finding, not stored yet.
pub fn describe(
    tester: &Processes<'_>,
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
        _files: files,
    })
}

pub fn store(tester: &Processes<'_>, source: &Generated<'_>, finding: &mut Finding) -> Result<()> {
    // A peer's answer may be the wrong one, so it is shown and not stored.
    let oracle = tester.oracle.map(|it| &it.identity).filter(|it| !matches!(it, Identity::Peer(_)));
    let answer = finding.case.answer.as_ref().map(std::fs::read_to_string).transpose()?;
    let open = source.constraints.iter().flat_map(|constraints| &constraints.open);
    let origin = Origin {
        from_generator: source.generator.constraints().is_none(),
        open_restrictions: open.map(|restriction| restriction.text.clone()).collect(),
        ..Origin::default()
    };
    let (case, is_new) =
        store::store(tester.problem, &finding.input, oracle.zip(answer.as_deref()), origin)?;
    finding.case = Case { answer: finding.case.answer.take(), ..case };
    finding.storage = if is_new { Storage::Saved } else { Storage::AlreadyStored };
    Ok(())
}
