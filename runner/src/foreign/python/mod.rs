//! Runs a solution in Python.
//!
//! `prepare.py` compiles the solution and our scripts into a cached folder, and runs none of the
//! solution. From there `whole.py` runs a stdin program, and `driver.py` calls a LeetCode class.

mod interpreter;

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use exec::Program;
use itertools::Itertools;
use messages::say;
use notation::{Function, Signature, Type, camel_case};
use serde_json::{Value, json};

use super::wording::worded;
use super::{Job, Lag, Trust, Unusable, shape};
use interpreter::{Interpreter, NEWER_PYTHON};

const SCRIPTS: [(&str, &str); 6] = [
    ("prepare.py", include_str!("prepare.py")),
    ("whole.py", include_str!("whole.py")),
    ("forking.py", include_str!("forking.py")),
    ("driver.py", include_str!("driver.py")),
    ("values.py", include_str!("values.py")),
    ("recursion.py", include_str!("recursion.py")),
];
/// `prepare.py` writes the name of a module that it cannot find into this file.
const MISSING: &str = "missing";
/// Into this one it writes a name that only a later Python has, and that version, in JSON.
const TOO_NEW: &str = "too-new";

pub fn program(job: &Job<'_>) -> Result<Program> {
    let signature = job.signature.map(describe).transpose()?;
    let interpreter = Interpreter::find()?;
    let mut readable = interpreter.own_files();
    let mut modules = interpreter.module_folders.clone();
    match job.trust {
        // It comes last, so a file beside the solution cannot hide a library.
        Trust::Own => modules.extend(job.file.parent().map(Path::to_owned)),
        Trust::Stranger => modules.retain(|it| readable.iter().any(|own| it.starts_with(own))),
    }
    let python = interpreter.program(&modules);

    let task =
        json!({ "file": job.file.to_string_lossy(), "code": job.code, "signature": signature });
    let task = task.to_string();
    let scripts = worded(SCRIPTS);
    let folder = job.cached((&scripts, interpreter, &task), |folder| {
        let sources = folder.join("sources");
        fs::create_dir(&sources)?;
        for (name, text) in scripts.iter().chain([&("task.json", task.clone())]) {
            fs::write(sources.join(name), text)?;
        }
        job.compile(python.with([sources.join("prepare.py")]), folder, &readable)?;
        if let Ok(module) = fs::read_to_string(folder.join(MISSING)) {
            bail!(lacks(&module));
        }
        if let Ok(json) = fs::read(folder.join(TOO_NEW)) {
            let (name, version): (String, String) = serde_json::from_slice(&json)?;
            let installed = interpreter.minor_version;
            bail!(Unusable::lacks(
                say!(tools.python_version, version, name, installed),
                NEWER_PYTHON
            ));
        }
        Ok(fs::remove_dir_all(sources)?)
    });
    let lag = job.problem.site().python.and_then(|version| interpreter.lag(version));
    let folder = folder.map_err(|error| Lag::explain(lag, error))?;
    let script = folder.join(if signature.is_some() { "driver.pyc" } else { "whole.pyc" });
    readable.push(folder);
    Ok(job.confined(python.with([script]), &readable))
}

fn lacks(module: &str) -> Unusable {
    let package = match module {
        "atcoder" => "ac-library-python",
        "sklearn" => "scikit-learn",
        "__pypy__" => return Unusable::lacks("PyPy", say!(tools.get_pypy)),
        _ => module,
    };
    let python = if cfg!(windows) { "python" } else { "python3" };
    Unusable::lacks(say!(tools.python_package, package), say!(tools.get_package, python, package))
}

/// The signature as `driver.py` reads it.
fn describe(signature: &Signature) -> Result<Value, Unusable> {
    let form = match signature {
        Signature::Function(_) => "function",
        Signature::Design { .. } => "design",
        Signature::RoundTrip { .. } => "round trip",
    };
    let functions: Vec<_> =
        shape::functions(signature).iter().map(describe_function).try_collect()?;
    Ok(json!({
        "form": form,
        "class": signature.class(),
        "functions": functions,
        "returns_length": signature.returns_length(),
    }))
}

fn describe_function(function: &Function) -> Result<Value, Unusable> {
    let parameters = function.parameters.iter().map(|parameter| describe_type(&parameter.kind));
    Ok(json!({
        "name": camel_case(&function.name),
        "parameters": parameters.collect::<Result<Vec<_>, _>>()?,
        "returns": describe_type(&function.returns)?,
        "answer_in": function.answer_in,
    }))
}

/// Such as `list list i32`.
fn describe_type(kind: &Type) -> Result<String, Unusable> {
    let word = match kind {
        Type::List(item) => return Ok(format!("list {}", describe_type(item)?)),
        Type::Nothing => "nothing",
        Type::Integer("isize") => "i64",
        Type::Integer("usize") => "u64",
        Type::Integer(name) => name,
        Type::Float => "float",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::Text => "text",
        Type::Tree => "tree",
        Type::LinkedList => "linked",
        Type::Node => "node",
        Type::Tuple(_) | Type::Unknown(_) => {
            return Err(Unusable::Unsupported(say!(tools.the_type, kind)));
        }
    };
    Ok(word.into())
}
