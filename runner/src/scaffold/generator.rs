//! Starts a problem's generator: a first guess from its types, which runs as it is.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use messages::{message, say};
use notation::{Function, Parameter, Signature, Type, camel_case};

use super::{manifest, source};
use crate::files::short_path;
use crate::problem::{Problem, Role};
use crate::rust_source::tokens::{indent, words};

const PRINT_LIST: &str = r#"run_with(|numbers| {
            let words: Vec<String> = numbers.iter().map(i64::to_string).collect();
            format!("{}\n{}", numbers.len(), words.join(" "))
        })"#;

pub fn add(problem: &Problem) -> Result<PathBuf> {
    let file = problem.file(Role::Generator);
    ensure!(!file.exists(), say!(scaffold.exists, file = short_path(&file)));
    let (shape, run) = if problem.is_leetcode() {
        (shape(problem.signature().context(message!(scaffold.no_signature))?), "run()")
    } else {
        ("let length = random.number(1..=size);\nrandom.list(length, 1..=9i64)".into(), PRINT_LIST)
    };
    let used = words(&shape);
    let imports = ["Calls", "Generator", "Grid", "Tree"].into_iter();
    let imports: Vec<&str> =
        imports.filter(|name| *name == "Generator" || used.contains(*name)).collect();
    let imports =
        if let [only] = imports[..] { only.into() } else { format!("{{{}}}", imports.join(", ")) };
    let shape = indent(&indent(&indent(&shape)));
    let text = format!(
        "//! {heading}

use harness::generator::{imports};

fn main() {{
    // {largest}
    Generator::up_to(100)
        .shape(\"random\", |random, size| {{
{shape}
        }})
        // {promises}
        .valid(|_input| true)
        .{run};
}}
",
        heading = say!(scaffold.generator_heading),
        largest = say!(scaffold.generator_largest),
        promises = say!(scaffold.generator_promises),
    );
    let text = source::formatted(text, &problem.folder);
    source::add(file, Some(&text), manifest::with_harness(problem).as_slice())
}

fn shape(signature: &Signature) -> String {
    let Signature::Design { class, constructor, methods } = signature else {
        let inputs = signature.inputs();
        // A parameter must not hide the closure's own two.
        let name = |input: &Parameter| match input.name.as_str() {
            "random" | "size" => format!("{}_argument", input.name),
            name => name.to_owned(),
        };
        let lines =
            inputs.iter().map(|input| format!("let {} = {};\n", name(input), value(&input.kind)));
        return lines.collect::<String>() + &tuple(inputs.iter().map(name));
    };
    let arguments = |function: &Function| tuple(function.parameters.iter().map(|p| value(&p.kind)));
    let arm = |(index, method): (usize, &Function)| {
        let pattern = if index + 1 == methods.len() { "_".into() } else { index.to_string() };
        let name = camel_case(&method.name);
        let arguments = arguments(method);
        format!("        {pattern} => calls.call({name:?}, {arguments}),\n")
    };
    format!(
        "let mut calls = Calls::new({class:?}, {});\nfor _ in 0..3 * size {{\n    \
         match random.number(0..={}) {{\n{}    }}\n}}\ncalls",
        arguments(constructor),
        methods.len().saturating_sub(1),
        methods.iter().enumerate().map(arm).collect::<String>()
    )
}

fn tuple(fields: impl Iterator<Item = String>) -> String {
    match &Vec::from_iter(fields)[..] {
        [only] => format!("({only},)"),
        fields => format!("({})", fields.join(", ")),
    }
}

/// An expression for a random value of this type.
fn value(kind: &Type) -> String {
    match kind {
        Type::Integer(name) => format!("random.number(1..=size as {name})"),
        Type::Node => "random.number(0..=size as i32 - 1)".into(),
        Type::Float => "f64::from(random.number(1..=1000)) / 100.0".into(),
        Type::Bool => "random.chance(0.5)".into(),
        Type::Char => "random.pick(&['a', 'b', 'c'])".into(),
        Type::Text => "random.string(size, \"abc\")".into(),
        Type::Tree => {
            "{ let values = random.shuffled(0..size as i32); Tree::random(random, &values) }".into()
        }
        Type::LinkedList => "random.list(size, 1..=9)".into(),
        Type::List(item) => match &**item {
            Type::Integer(name) => format!("random.list(size, 1..=9{name})"),
            Type::List(cell) => format!("Grid::new(size, size, |_, _| {})", value(cell)),
            item => format!("(0..size).map(|_| {}).collect::<Vec<_>>()", value(item)),
        },
        Type::Nothing | Type::Tuple(_) | Type::Unknown(_) => "todo!()".into(),
    }
}
