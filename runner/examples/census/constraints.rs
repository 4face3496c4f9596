//! How many pages give inputs, how many have every constraint read, and whether the inputs keep them.

use std::process::Command;

use anyhow::{Context, Result};
use itertools::Itertools;
use page::constraints::{Topic, topic};
use serde::Deserialize;

use crate::audit::Audit;

const INPUTS_PERCENT: f64 = 90.0;
const SMALL: &[&str] = &["--count=24"];
const MEDIUM: &[&str] = &["--count=3", "--size=50"];
const LARGEST: &[&str] = &["--count=1", "--size=max"];

/// The least percentages of one language's pages.
#[derive(Clone, Copy)]
pub struct Targets {
    pub all_read: f64,
    pub free_of_doubt: f64,
}

#[derive(Deserialize)]
struct Generated {
    inputs: Vec<String>,
    unread_constraints: Vec<String>,
}

/// What became of one page's constraints. The default is a page that gives no inputs.
#[derive(Default)]
pub struct Outcome {
    inputs: usize,
    is_all_read: bool,
    /// Nothing is unread or promised, other than that numbers fit.
    is_free_of_doubt: bool,
    read_lines: usize,
    audited_lines: usize,
    /// Each broken line with an input that breaks it.
    breaches: Vec<String>,
}

/// Generates inputs and audits them. `judge` gives the command that generates for this page.
pub fn examine(
    judge: impl Fn() -> Command,
    signature: &str,
    config: &toml::Table,
    examples: &[String],
    with_largest: bool,
) -> Result<Outcome> {
    let generate = |size: &[&str]| -> Result<Option<Generated>> {
        let output = crate::run(judge().args(["--json", "--seed=1"]).args(size)).ok();
        Ok(output.map(|output| serde_json::from_str(&output)).transpose()?)
    };
    let Some(Generated { inputs: mut texts, unread_constraints }) = generate(SMALL)? else {
        return Ok(Outcome::default());
    };
    for size in [MEDIUM].into_iter().chain(with_largest.then_some(LARGEST)) {
        texts.extend(generate(size)?.into_iter().flat_map(|generated| generated.inputs));
    }

    let lines = config.get("constraints").and_then(toml::Value::as_array).into_iter().flatten();
    let lines = lines.filter_map(toml::Value::as_str).collect_vec();
    let audit = Audit::new(signature, &lines);
    let examples = examples.iter().filter_map(|text| audit.input(text)).collect_vec();
    let inputs = texts.iter().map(|text| audit.input(text).context("an input is not readable"));
    let inputs: Vec<_> = inputs.try_collect()?;

    let is_all_read = !lines.is_empty() && unread_constraints.is_empty();
    let promises = config.get("promises").and_then(toml::Value::as_array).into_iter().flatten();
    let mut doubts =
        promises.filter_map(toml::Value::as_str).chain(unread_constraints.iter().map(|it| &**it));
    let is_free_of_doubt = !lines.is_empty()
        && doubts.all(|doubt| matches!(topic(doubt), Topic::AnswerFits | Topic::ValuesFit));
    let mut outcome =
        Outcome { inputs: inputs.len(), is_all_read, is_free_of_doubt, ..Outcome::default() };
    for line in lines.iter().filter(|line| !unread_constraints.iter().contains(&line.to_string())) {
        outcome.read_lines += 1;
        let Some(rule) = audit.rule(line) else { continue };
        if examples.iter().any(|example| audit.keeps(&rule, example) == Some(false)) {
            continue;
        }
        let verdicts = inputs.iter().map(|input| audit.keeps(&rule, input)).collect_vec();
        outcome.audited_lines += usize::from(verdicts.iter().any(Option::is_some));
        let broken = texts.iter().zip(verdicts).filter(|(_, verdict)| *verdict == Some(false));
        if let Some((text, _)) = broken.min_by_key(|(text, _)| text.len()) {
            outcome
                .breaches
                .push(format!("`{line}` is broken by {:.200}", text.replace('\n', " ")));
        }
    }
    Ok(outcome)
}

/// Prints one language's figures, and says whether they meet the targets.
pub fn report(pages: &[(&str, &Outcome)], least: Targets) -> bool {
    let total = |count: fn(&Outcome) -> usize| pages.iter().map(|page| count(page.1)).sum();
    let share = |what: &str, part: usize, whole: usize| {
        let percent = 100.0 * part as f64 / whole as f64;
        println!("  {what}: {part} of {whole} ({percent:.1}%)");
        percent
    };
    let giving = share("pages that give inputs", total(|page| page.inputs.min(1)), pages.len());
    let all_read = total(|page| page.is_all_read.into());
    let all_read = share("pages whose every constraint is read", all_read, pages.len());
    let free = total(|page| page.is_free_of_doubt.into());
    let free =
        share("pages with nothing unread or promised, but that numbers fit", free, pages.len());
    let audited = total(|page| page.audited_lines);
    share("read lines that are audited", audited, total(|page| page.read_lines));
    let broken: usize = total(|page| page.breaches.len());
    println!("  lines broken by any of {} inputs: {broken}", total(|page| page.inputs));
    for (id, page) in pages {
        page.breaches.iter().for_each(|breach| println!("    {id}: {breach}"));
    }
    giving >= INPUTS_PERCENT
        && all_read >= least.all_read
        && free >= least.free_of_doubt
        && broken == 0
}
