//! Starts a problem's checker or interactor. Neither accepts anything until it is filled in.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use messages::{message, say};
use notation::{Signature, Type};

use super::{manifest, source};
use crate::files::short_path;
use crate::problem::{Problem, Role};

pub fn add(problem: &Problem, role: Role) -> Result<PathBuf> {
    let _lock = exec::lock(&problem.folder)?;
    let problem = &*problem.workspace.problem(&problem.name)?;
    let file = problem.file(role);
    ensure!(problem.example(role).is_none(), say!(scaffold.exists, file = short_path(&file)));
    let config = &problem.config;
    let command = if role == Role::Checker { &config.checker } else { &config.interactor };
    ensure!(command.is_none(), say!(scaffold.command_wins, role = role.key()));
    ensure!(role == Role::Checker || !problem.is_leetcode(), say!(scaffold.interactor_needs_stdin));
    let signature =
        problem.is_leetcode().then(|| problem.signature().context(message!(scaffold.no_signature)));
    let signature = signature.transpose()?;
    let write = || match signature {
        Some(signature) => typed_checker(signature),
        None if role == Role::Checker => stdin_checker(),
        None => interactor(),
    };
    let text = source::template(&file, || source::formatted(write(), &problem.folder));
    source::add(file, Some(&text), manifest::with_example(problem, role).as_slice())
}

fn interactor() -> String {
    format!(
        r#"//! {heading}

use harness::interactor::Solution;

/// {purpose}
#[allow(unused_variables)]
fn interact(input: &str, solution: &mut Solution) -> Result<(), String> {{
    // solution.say(n);
    // let guess: i64 = solution.read("{guess}")?;
    todo!("{task}")
}}

fn main() {{
    harness::interactor::run(interact)
}}
"#,
        heading = say!(scaffold.interactor_heading),
        purpose = say!(scaffold.interactor_purpose),
        guess = say!(scaffold.interactor_guess),
        task = say!(scaffold.interactor_task),
    )
}

fn checker(opening: &str, parameters: &str) -> String {
    format!(
        r#"//! {heading}

{opening}/// {purpose}
#[allow(unused_variables)]
fn check({parameters}) -> Result<(), String> {{
    todo!("{task}")
}}
"#,
        heading = say!(scaffold.checker_heading),
        purpose = say!(scaffold.checker_purpose),
        task = say!(scaffold.checker_task),
    )
}

fn stdin_checker() -> String {
    let check = checker("", "input: &str, output: &str, expected: Option<&str>");
    check + "\nfn main() {\n    harness::checker::run(check)\n}\n"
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
    checker(&format!("{imports}harness::checker!(check({names}));\n\n"), &parameters)
}

/// A node stands for its value, which may be `null`.
fn rust_type(kind: &Type) -> String {
    match kind {
        Type::List(item) => format!("Vec<{}>", rust_type(item)),
        Type::Node | Type::Nothing | Type::Unknown(_) => "Json".into(),
        _ => kind.to_string(),
    }
}
