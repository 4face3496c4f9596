//! Starts a problem's checker or interactor. Neither accepts anything until it is filled in.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use notation::{Signature, Type};

use super::{manifest, source};
use crate::files::short_path;
use crate::problem::{Problem, Role};

const CHECKER_HEADING: &str =
    "//! Decides whether an answer is right. This file is never pasted.\n\n";
const CHECKER_DOC: &str =
    "/// Returns why the answer is wrong. A generated input may have no `expected` one.
#[allow(unused_variables)]";

const STDIN_CHECKER: &str =
    "fn check(input: &str, output: &str, expected: Option<&str>) -> Result<(), String> {
    todo!(\"fill in the checker\")
}

fn main() {
    harness::checker::run(check)
}
";

const INTERACTOR: &str = r#"//! The judge's side of the dialogue. This file is never pasted.

use harness::interactor::Solution;

/// Returns why the solution is wrong. `input` is a case's `.in` file, which the solution never sees.
#[allow(unused_variables)]
fn interact(input: &str, solution: &mut Solution) -> Result<(), String> {
    // solution.say(n);
    // let guess: i64 = solution.read("a guess")?;
    todo!("fill in the interactor")
}

fn main() {
    harness::interactor::run(interact)
}
"#;

pub fn add(problem: &Problem, role: Role) -> Result<PathBuf> {
    let _lock = exec::lock(&problem.folder)?;
    let problem = &*problem.workspace.problem(&problem.name)?;
    let file = problem.file(role);
    ensure!(problem.example(role).is_none(), "{} already exists", short_path(&file));
    let config = &problem.config;
    let command = if role == Role::Checker { &config.checker } else { &config.interactor };
    ensure!(
        command.is_none(),
        "problem.toml names a command as `{role}`, which would win; remove that first"
    );
    let text = if role == Role::Interactor {
        ensure!(!problem.is_leetcode(), "only a problem that reads stdin can have an interactor");
        INTERACTOR.to_owned()
    } else if problem.is_leetcode() {
        typed_checker(problem.signature().context("cannot find the problem's signature")?)
    } else {
        format!("{CHECKER_HEADING}{CHECKER_DOC}\n{STDIN_CHECKER}")
    };
    let text = source::formatted(text, &problem.folder);
    source::add(file, Some(&text), manifest::with_example(problem, role).as_slice())
}

fn typed_checker(signature: &Signature) -> String {
    let inputs = signature.inputs();
    let names = inputs.iter().map(|input| &input.name).join(", ");
    let free = |name: &str| {
        let is_taken = inputs.iter().any(|input| input.name == name);
        format!("{name}{}", if is_taken { "_result" } else { "" })
    };
    let answer = free("answer");
    let expected = free("expected");
    let kind = rust_type(&signature.answer());
    let parameters =
        inputs.iter().map(|input| format!("{}: {}", input.name, rust_type(&input.kind)));
    let parameters = parameters
        .chain([format!("{answer}: {kind}"), format!("{expected}: Option<{kind}>")])
        .join(", ");

    let imports = [
        ("RefCell", "use std::cell::RefCell;\nuse std::rc::Rc;\n\n"),
        ("Json", "use harness::checker::Json;\n\n"),
    ];
    let imports =
        imports.iter().filter(|(name, _)| parameters.contains(name)).map(|(_, line)| line).join("");
    format!(
        "{CHECKER_HEADING}{imports}harness::checker!(check({names}));

{CHECKER_DOC}
fn check({parameters}) -> Result<(), String> {{
    todo!(\"fill in the checker\")
}}
"
    )
}

/// A node stands for its value, which may be `null`.
fn rust_type(kind: &Type) -> String {
    match kind {
        Type::List(item) => format!("Vec<{}>", rust_type(item)),
        Type::Node | Type::Nothing | Type::Unknown(_) => "Json".into(),
        _ => kind.to_string(),
    }
}
