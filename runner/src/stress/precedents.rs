//! An input that the user calls illegal, though it keeps all that is known, shows an unknown rule.
//! An approach that fails on it may fail for the same reason on others.

use anyhow::Result;
use generate::Recipe;

use super::origin::Origin;
use super::rulings::Illegal;
use super::search::{Effort, Form, Input, Reply, Source, Subject, Test, Tester};
use super::source::{Generated, Precedent};
use super::tester::Processes;

/// Each may cost a whole time limit.
const MAX_PRECEDENTS: usize = 8;

pub fn of(tester: &Processes<'_>, source: &Generated<'_>) -> Result<Vec<Precedent>> {
    let all = source.rulings.illegal.iter();
    let open = all.filter_map(|illegal| Some((illegal, unexplained(source, illegal)?)));
    let mut precedents = Vec::new();
    for (illegal, input) in open.take(MAX_PRECEDENTS) {
        let reply = tester.ask_oracle(&[&input.text], Effort::default())?.pop();
        let tests = [Test { input, reply: reply.unwrap_or(Reply::NotAsked) }];
        for approach in 0..tester.approaches.len() {
            let subject = Subject { approach, wraps: false };
            if let Some(judgement) = tester.try_as_a_case(subject, &tests)? {
                let case = illegal.case.name.clone();
                precedents.push(Precedent { approach, verdict: judgement.verdict(), case });
            }
        }
    }
    Ok(precedents)
}

/// The input, unless this source would not make it, or would have a doubt about it.
fn unexplained(source: &Generated<'_>, illegal: &Illegal) -> Option<Input> {
    let text = illegal.input.clone();
    if source.signature.is_some_and(|it| !it.read_cases(&text).is_ok_and(|calls| calls.len() == 1))
        || source.constraints.is_some_and(|it| it.broken_by(&text).is_some())
    {
        return None;
    }
    if source.generator.is_the_users() {
        Origin::read(&illegal.case).filter(|origin| origin.from_generator)?;
    }
    let form = match source.generator.constraints() {
        Some(constraints) => Form::Data(constraints.inputs.read(&text).pop()?),
        None => Form::Made,
    };
    let recipe = Recipe { shape: 0, size: 0, is_exact: false, seed: 0 };
    let input = Input { text, recipe, form };
    let accepted = source.are_legal(&[Test::unasked(input.clone())]);
    accepted.unwrap_or_else(|| source.restrictions(&input).is_empty()).then_some(input)
}
