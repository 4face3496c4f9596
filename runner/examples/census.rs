//! How much of LeetCode `judge new` covers.
//!
//! `cargo run -p runner --example census -- SIGNATURES.jsonl [EVERY_NTH]`
//!
//! Each line of the file has `id`, `class` (for a design problem), `signatures` and `examples`.
//! Every problem is written out as its page would be, and given to the real `judge new`. Problems
//! with the same types share one crate, which must compile as it is. Its `todo!()`s are then filled
//! in, and it must read every stored input; every stored answer must equal the example's.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Problem {
    id: u32,
    class: Option<String>,
    signatures: Vec<String>,
    examples: Vec<Example>,
}

#[derive(Deserialize)]
struct Example {
    input: Vec<String>,
    output: String,
}

impl Problem {
    fn page(&self) -> String {
        let mut page = format!("{}. A Title\n\nSome prose, which says what to do.\n\n", self.id);
        let names = parameter_names(&self.signatures[0]);
        for (number, Example { input, output }) in (1..).zip(&self.examples) {
            let named = names.iter().zip(input).map(|(name, value)| format!("{name} = {value}"));
            let input = match self.class.is_none() && names.len() == input.len() {
                true => format!(": {}", named.collect::<Vec<_>>().join(", ")),
                false => format!("\n{}", input.join("\n")),
            };
            page += &format!(
                "Example {number}:\n\nInput{input}\nOutput: {output}\nExplanation: More prose.\n\n"
            );
        }
        let bodies: String = self
            .signatures
            .iter()
            .map(|line| format!("    {line} {{\n        \n    }}\n"))
            .collect();
        page + &match &self.class {
            Some(class) => format!(
                "struct {class} {{\n\n}}\n\nimpl {class} {{\n{bodies}}}\n\n/**\n * Usage.\n */"
            ),
            None => format!("impl Solution {{\n{bodies}}}"),
        }
    }

    /// Equal for problems that differ only in their names.
    fn shape(&self, main: &str) -> String {
        let signature = &self.signatures[0];
        let types = signature.split_once('(').map_or("", |(_, rest)| rest).to_owned();
        let types = parameter_names(signature)
            .iter()
            .fold(types, |types, name| types.replacen(&format!("{name}:"), "", 1));
        match self.class {
            Some(_) => self.id.to_string(),
            None => format!("{types} {}", main.matches(" node").count()),
        }
    }

    fn check_cases(&self, binary: &Path, data: &Path) -> Result<()> {
        for (number, example) in (1..).zip(&self.examples) {
            let file = |extension: &str| data.join(format!("sample-{number}.{extension}"));
            run(Command::new(binary).stdin(File::open(file("in"))?))?;
            let stored = values(&fs::read_to_string(file("in"))?)?;
            ensure!(stored == values(&example.input.join("\n"))?, "input {number} was misread");

            // `2, nums = [1,2,_]` means the list without its blanks.
            let wanted = match example.output.split_once(", nums = ") {
                Some((_, list)) => list.replace(",_", ""),
                None => example.output.clone(),
            };
            ensure!(
                values(&fs::read_to_string(file("out"))?)? == values(&wanted)?,
                "output {number} was misread"
            );
        }
        Ok(())
    }
}

fn parameter_names(signature: &str) -> Vec<&str> {
    signature.split(['(', ',']).filter_map(|part| Some(part.split_once(':')?.0.trim())).collect()
}

/// Without the nulls at the end of a list, which mean nothing in a tree.
fn values(text: &str) -> Result<Vec<Value>> {
    let mut text = text.to_owned();
    while text.contains(",null]") {
        text = text.replace(",null]", "]");
    }
    Ok(serde_json::Deserializer::from_str(&text).into_iter().collect::<Result<_, _>>()?)
}

fn run(command: &mut Command) -> Result<()> {
    let output = command.output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(())
}

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let lines = fs::read_to_string(arguments.next().context("give the file of signatures")?)?;
    let step = arguments.next().map_or(Ok(1), |step| step.parse())?;
    let problems: Vec<Problem> =
        lines.lines().step_by(step).map(serde_json::from_str).collect::<Result<_, _>>()?;

    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let scratch = tempfile::tempdir()?;
    let root = scratch.path();
    let install = ["install", "--locked", "--profile=runner", "--path=runner", "--root"];
    run(Command::new("cargo").args(install).arg(root).current_dir(&repository))?;
    run(Command::new("cp")
        .args(["-R", "Cargo.toml", "Cargo.lock", "runner"])
        .arg(root)
        .current_dir(&repository))?;
    fs::create_dir(root.join("problems"))?;

    let mut failures = BTreeMap::new();
    let mut groups: BTreeMap<String, Vec<&Problem>> = BTreeMap::new();
    let folder = |problem: &Problem| root.join(format!("problems/p{}", problem.id));
    for problem in &problems {
        fs::write(root.join("page"), problem.page())?;
        let mut new = Command::new(root.join("bin/judge"));
        if let Err(error) =
            run(new.arg("new").current_dir(root).stdin(File::open(root.join("page"))?))
        {
            failures.insert(problem.id, error);
            continue;
        }
        let group = groups
            .entry(problem.shape(&fs::read_to_string(folder(problem).join("src/main.rs"))?))
            .or_default();
        group.push(problem);
        if group.len() > 1 {
            fs::remove_dir_all(folder(problem))?;
        }
    }

    let cargo = |action: &str| {
        let mut cargo = Command::new("cargo");
        cargo.args([
            action,
            "--quiet",
            "--workspace",
            "--exclude=runner",
            "--config=profile.dev.debug=false",
        ]);
        run(cargo
            .current_dir(root)
            .env("CARGO_TARGET_DIR", "target")
            .env("RUSTFLAGS", "-Awarnings"))
    };
    cargo("check").context("a new crate does not compile")?;
    for source in groups.values().map(|group| folder(group[0]).join("src/solution.rs")) {
        let text =
            fs::read_to_string(&source)?.replace("Self {\n        todo!()", "Self { Self {}");
        fs::write(source, text.replace("todo!()", "Default::default()"))?;
    }
    cargo("build")?;
    for group in groups.values() {
        let binary = root.join(format!("target/debug/p{}", group[0].id));
        for problem in group {
            let checked =
                problem.check_cases(&binary, &root.join(format!("judge-data/p{}", problem.id)));
            failures.extend(checked.err().map(|error| (problem.id, error)));
        }
    }

    failures.iter().for_each(|(id, error)| println!("{id}: {error:#}"));
    let (total, covered) = (problems.len(), problems.len() - failures.len());
    let share = 100.0 * covered as f64 / total as f64;
    println!("{covered} of {total} problems ({share:.2}%), in {} crates", groups.len());
    ensure!(share >= 99.0, "that is less than 99%");
    Ok(())
}
