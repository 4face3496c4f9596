//! Runs a solution in Java.
//!
//! The driver works by reflection, so it is compiled once, into a folder that a solution's compiler
//! only reads.

mod jdk;
mod source;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use exec::Program;
use itertools::Itertools;
use notation::{Function, Signature};

use super::{Job, Lag, Unusable, shape};
use crate::files::short_path;
use jdk::Jdk;
use source::Source;

const FIXED_FILES: [(&str, &str); 10] = [
    ("Driver.java", include_str!("Driver.java")),
    ("Fresh.java", include_str!("Fresh.java")),
    ("Server.java", include_str!("Server.java")),
    ("Json.java", include_str!("Json.java")),
    ("Reader.java", include_str!("Reader.java")),
    ("Wanted.java", include_str!("Wanted.java")),
    ("Writer.java", include_str!("Writer.java")),
    ("ListNode.java", include_str!("ListNode.java")),
    ("Pair.java", include_str!("Pair.java")),
    ("TreeNode.java", include_str!("TreeNode.java")),
];
const SOURCE: &str = "the-solution.java";

pub fn program(job: &Job<'_>) -> Result<Program> {
    let jdk = Jdk::find()?;
    let driver = driver(job, &jdk)?;
    let source = Source::new(job.code, job.signature.is_some());
    let task = task(job.signature, &source.classes)?;
    let mut readable = [jdk.folders(), vec![driver.clone()]].concat();
    let classes = job.cached((&source.text, &driver), |folder| {
        fs::write(folder.join(SOURCE), &source.text)?;
        let compiler = jdk.compiler().with([Path::new("-cp"), &driver, Path::new(SOURCE)]);
        job.compile(compiler, folder, &readable).map_err(|error| naming(job.file, error))?;
        Ok(fs::remove_file(folder.join(SOURCE))?)
    });
    let lag = job.problem.site().jdk.and_then(|version| jdk.lag(version));
    let classes = classes.map_err(|error| Lag::explain(lag, error))?;
    // The solution comes first, since it may have its own `ListNode` or `Pair`.
    let path = env::join_paths([&classes, &driver])?;
    let program = jdk.machine().with(["-cp"]).with([path]).with(["judge.Driver"]).with(task);
    readable.push(classes);
    Ok(job.confined(program, &readable))
}

fn driver(job: &Job<'_>, jdk: &Jdk) -> Result<PathBuf> {
    job.fixed_part(FIXED_FILES, jdk, |job, folder| {
        job.compile(jdk.compiler().with(FIXED_FILES.map(|(name, _)| name)), folder, &[])?;
        // A later compiler might prefer a source to its class.
        Ok(FIXED_FILES.iter().try_for_each(|(name, _)| fs::remove_file(folder.join(name)))?)
    })
}

/// Java has no `#line`, so the compiler names the copy.
fn naming(file: &Path, mut error: anyhow::Error) -> anyhow::Error {
    if let Some(Unusable::DoesNotCompile(message)) = error.downcast_mut() {
        *message = source::without_imports(message).replace(SOURCE, &short_path(file));
    }
    error
}

/// The driver's arguments. Driver.java describes them.
fn task(signature: Option<&Signature>, classes: &[&str]) -> Result<Vec<String>> {
    let classes = classes.join(",");
    let Some(signature) = signature else { return Ok(vec!["program".into(), classes]) };
    let kind = match signature {
        Signature::Function(_) if signature.returns_length() => "length",
        Signature::Function(_) => "function",
        Signature::Design { .. } => "design",
        Signature::RoundTrip { .. } => "round-trip",
    };
    let mut task = vec![kind.into(), classes, signature.class().into()];
    for Function { name, parameters, returns, answer_in } in shape::functions(signature) {
        let name = name.trim_start_matches("r#");
        let returns = shape::of(&returns)?;
        let shapes: Vec<u32> = parameters.iter().map(|it| shape::of(&it.kind)).try_collect()?;
        task.push(format!("{name},{answer_in},{returns},{}", shapes.iter().join(",")));
    }
    Ok(task)
}
