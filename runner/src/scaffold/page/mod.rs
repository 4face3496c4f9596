//! What a user copies off a problem's page: code, examples and prose, in any order.

mod code;
mod examples;
mod interface;
mod statement;

use anyhow::{Result, ensure};

use super::{Draft, names, templates};
use crate::leetcode::{Signature, Type};
use crate::source;
use crate::workspace::config::{Config, Site};
pub use examples::{Example, examples, read_each};

const DEFAULT_APPROACH: &str = "solution";

pub fn leetcode_draft(text: &str, approach: Option<&str>) -> Result<Draft> {
    let approach = approach.unwrap_or(DEFAULT_APPROACH);
    names::check_approach(approach)?;
    let (code, prose) = code::separate(text)?;
    let examples = examples(&prose);
    let guess = interface::signature(&code, &source::parse(&code)?, &examples)?;

    let read = |signature: Signature| {
        read_each(&examples, |example| example.for_leetcode(&signature))
            .map(|samples| (signature, samples))
    };
    let others = other_readings(&guess);
    let (signature, samples) = read(guess)
        .or_else(|error| others.into_iter().find_map(|other| read(other).ok()).ok_or(error))?;

    let (number, title) = statement::title(&prose).unzip();
    let (compare, notes) = statement::comparison(&prose, &signature, &samples);
    let config = Config {
        title,
        url: statement::url(text),
        judge: Some(Site::LeetCode),
        compare,
        ..Config::default()
    };
    let sources = vec![
        (
            approach.to_owned(),
            templates::leetcode_approach(&config, &code::completed(&code, &signature)?),
        ),
        ("main".to_owned(), templates::leetcode_main(&signature, approach)),
    ];
    Ok(Draft { name: number.map(|number| format!("p{number}")), config, sources, samples, notes })
}

pub fn program_draft(text: &str, site: Site) -> Result<Draft> {
    let samples: Vec<_> = examples(text).iter().map(Example::for_program).collect();
    ensure!(
        text.trim().is_empty() || !samples.is_empty(),
        "the text has no example, such as `Input` and `Output` each above their lines; give no text to start without"
    );
    Ok(Draft::program(Config { judge: Some(site), ..Config::default() }, samples))
}

/// The code in `text`, as another approach to a problem of this signature.
pub fn code_for(signature: &Signature, text: &str) -> Result<String> {
    let code = code::completed(&code::separate(text)?.0, signature)?;
    let own = Signature::of_call(&signature.call(), &source::parse(&code)?);
    let fits = own.is_some_and(|own| templates::starter(&own) == templates::starter(signature));
    ensure!(
        fits,
        "the code does not have the problem's signature:\n{}",
        templates::starter(signature)
    );
    Ok(code)
}

/// Rust's types cannot tell a tree from a node of one, so the examples choose among these.
fn other_readings(guess: &Signature) -> Vec<Signature> {
    let Signature::Function(function) = guess else { return Vec::new() };
    let mut readings = Vec::new();
    if function.parameters.first().is_some_and(|first| first.kind == Type::Tree) {
        let choices = [Type::Tree, Type::Node];
        for (given, answered) in
            choices.iter().flat_map(|given| choices.iter().map(move |a| (given, a)))
        {
            let mut function = function.clone();
            let later =
                function.parameters[1..].iter_mut().map(|parameter| (&mut parameter.kind, given));
            for (kind, choice) in later.chain([(&mut function.returns, answered)]) {
                if choices.contains(kind) {
                    *kind = choice.clone();
                }
            }
            readings.push(Signature::Function(function));
        }
    }
    readings
}
