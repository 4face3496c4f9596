//! What a user copies off a problem's page: code, examples and prose, in any order.

mod code;
mod examples;
mod interface;
mod statement;

use anyhow::{Context, Result, ensure};
use notation::{Signature, Type};

use crate::problem::{Config, Problem, Site, signature, sites};
use crate::rust_source;
use crate::tasks::scaffold::{Draft, names, templates};
pub use examples::{Example, examples, read_each};

const DEFAULT_APPROACH: &str = "solution";

pub fn leetcode_draft(text: &str, approach: Option<&str>) -> Result<Draft> {
    let approach = approach.unwrap_or(DEFAULT_APPROACH);
    names::check_approach(approach)?;
    let (code, prose) = code::separate(text)?;
    let examples = examples(&prose);
    let guess = interface::signature(&code, &rust_source::parse(&code)?, &examples)?;

    let read = |signature: Signature| {
        read_each(&examples, |example| example.for_leetcode(&signature))
            .map(|samples| (signature, samples))
    };
    let others = other_readings(&guess);
    let (signature, samples) = read(guess)
        .or_else(|error| others.into_iter().find_map(|other| read(other).ok()).ok_or(error))?;

    let (number, title) = statement::title(&prose).unzip();
    let (compare, notes) = statement::comparison(&prose, &signature, &samples);
    let (url, judge) = (statement::url(text), Some(sites::LEETCODE));
    let mut config = Config { title, url, judge, compare, ..Config::default() };
    config.signature = Some(templates::declarations(&signature));
    let solution = templates::leetcode_approach(&config, &code::completed(&code, &signature)?);
    let main = templates::leetcode_main(&signature, approach);
    let sources = vec![(approach.into(), solution), ("main".into(), main)];
    Ok(Draft { name: number.map(|number| format!("p{number}")), config, sources, samples, notes })
}

pub fn program_draft(text: &str, site: &'static Site) -> Result<Draft> {
    let samples: Vec<_> = examples(text).iter().map(Example::for_program).collect();
    ensure!(
        text.trim().is_empty() || !samples.is_empty(),
        "the text has no example, such as `Input` and `Output` each above their lines; give no text to start without"
    );
    Ok(Draft::program(Config { judge: Some(site), ..Config::default() }, samples))
}

/// The code in `text`, as another approach to `problem`.
pub fn code_for(problem: &Problem, text: &str) -> Result<String> {
    ensure!(problem.is_leetcode(), "only a LeetCode approach can be given as text");
    let signature =
        problem.signature().context("cannot find the problem's signature in its first approach")?;
    let code = code::completed(&code::separate(text)?.0, signature)?;
    let own = signature::of_call(&signature.call(), &rust_source::parse(&code)?);
    let starter = templates::starter(signature);
    let fits = own.is_some_and(|own| templates::starter(&own) == starter);
    ensure!(fits, "the code does not have the problem's signature:\n{starter}");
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

#[cfg(test)]
mod tests {
    use super::*;

    use crate::problem::Mode;

    #[test]
    fn the_statement_chooses_the_comparison() {
        let code = "impl Solution {\n    pub fn f(n: i32) -> Vec<Vec<i32>> {}\n}\n";
        for (prose, output, mode) in [
            ("Return all subsets in **any order**.", "[[1,2],[3]]", Some(Mode::UnorderedDeep)),
            ("返回所有组合，可以按 任意顺序 返回。", "[[1,2],[2,1]]", Some(Mode::Unordered)),
            ("Return the rows.", "[[1]]", None),
        ] {
            let draft =
                leetcode_draft(&format!("{prose}\nInput: 2\nOutput: {output}\n{code}"), None)
                    .unwrap();
            assert_eq!(draft.config.compare, mode);
            assert_eq!(draft.samples, [("2\n".into(), format!("{output}\n"))]);
        }
    }
}
