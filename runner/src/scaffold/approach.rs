//! Adds an approach to a problem that exists.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use messages::{message, say};
use syn::Item;

use super::reading::Reading;
use super::templates::{self, LOCAL};
use super::{manifest, names, source};
use crate::files::{leftovers, located, read_text, short_path};
use crate::problem::{Case, Entry, Kind, MAIN, Problem, cases};
use crate::rust_source::{self, Edits, range};

/// Gives the approach's file. One that is already there is only registered.
pub fn add(problem: &Problem, name: &str, code: Option<String>) -> Result<PathBuf> {
    names::check_approach(name)?;
    // Another command may have added an approach since `problem` was read.
    let _lock = exec::lock(&problem.folder)?;
    let problem = &*problem.workspace.problem(&problem.name)?;
    leftovers(&problem.folder.join("src")).iter().for_each(|file| _ = fs::remove_file(file));
    let is_registered = problem.entry.approaches.iter().any(|approach| approach == name);
    ensure!(!is_registered, say!(scaffold.has_approach, problem = problem.name, name));
    let file = problem.source_file(name);
    let main_file = problem.source_file(MAIN);
    let main = read_text(&main_file)?;

    let mut changes = Vec::from_iter(manifest::with_harness(problem));
    let main =
        registered(problem, &main, name).map_err(|cause| anyhow!(located(&main_file, cause)))?;
    changes.push((main_file, main));
    let source = match read_text(&file) {
        Ok(existing) => {
            let place = short_path(&file);
            let is_same = code.is_none() || new_source(problem, code)? == existing;
            ensure!(is_same, say!(scaffold.approach_exists, place));
            let is_approach = problem.looks_like_approach(&existing);
            ensure!(is_approach, say!(scaffold.not_approach, place));
            None
        }
        Err(_) => Some(new_source(problem, code)?),
    };
    source::add(file, source.as_deref(), &changes)
}

fn new_source(problem: &Problem, code: Option<String>) -> Result<String> {
    let default = problem.source_file(&problem.entry.approaches[0]);
    let unreadable = || say!(scaffold.no_signature_in, file = short_path(&default));
    Ok(match &problem.entry.kind {
        Kind::LeetCode => {
            let signature = problem.signature().with_context(unreadable)?;
            let code = code.or(problem.api().map(|api| api.starter.into()));
            let code = code.unwrap_or_else(|| templates::starter(signature));
            templates::leetcode_approach(&problem.config, &code)
        }
        Kind::SharedMain(function) => {
            let source = read_text(&default)?;
            let items = rust_source::parse(&source)?.items;
            let found = function_named(&items, function).with_context(unreadable)?;
            templates::unfinished(&format!("pub {}", &source[range(&found.sig)]))
        }
        Kind::Programs => {
            Reading::new(&problem.config, &sample_inputs(problem), problem.is_interactive())
                .approach()
        }
    })
}

fn function_named<'a>(items: &'a [Item], name: &str) -> Option<&'a syn::ItemFn> {
    items.iter().find_map(|item| match item {
        Item::Fn(function) if function.sig.ident == name => Some(function),
        _ => None,
    })
}

/// They only help to choose types, so one that cannot be read is left out.
fn sample_inputs(problem: &Problem) -> Vec<String> {
    let cases = cases::find(&problem.data_folder).unwrap_or_default();
    let samples = cases.iter().filter(|case| case.name.starts_with("sample"));
    let text = |case: &Case| problem.open_case(&case.input).ok()?.span().to_text().ok();
    samples.filter_map(text).collect()
}

/// `main` with the module declared and listed.
fn registered(problem: &Problem, main: &str, name: &str) -> Result<String> {
    let items = rust_source::parse(main)?.items;
    let mut edits = Edits::new(main);
    match &problem.entry.list {
        Some(list) => {
            let listed = main[..list.end - 1].trim_end_matches([' ', '\t', '\r', '\n', ',']);
            edits.insert(listed.len(), format!(", {name}"));
        }
        None => {
            let function = function_named(&items, MAIN).context(message!(scaffold.no_main))?;
            let call = format!("\n    {LOCAL}\n    harness::stdin!(approaches: [main, {name}]);\n");
            edits.insert(rust_source::start_of(&function.block), call);
        }
    }
    let modules: Vec<_> = rust_source::modules(&items).collect();
    if modules.iter().all(|module| module.ident != name) {
        let is_optional = problem.entry.kind == Kind::Programs;
        let line =
            if is_optional { format!("{LOCAL}\nmod {name};") } else { format!("mod {name};") };
        let files = || modules.iter().filter(|module| module.content.is_none());
        // In alphabetical order, as rustfmt wants.
        match (files().find(|module| module.ident.to_string().as_str() > name), files().next_back())
        {
            (Some(next), _) => edits.insert(range(next).start, line + "\n"),
            (None, Some(last)) => edits.insert(range(last).end, format!("\n{line}")),
            (None, None) => {
                edits.insert(items.first().map_or(0, |item| range(item).start), line + "\n\n")
            }
        }
    }
    let text = edits.apply();
    let is_listed =
        Entry::find(&text).is_some_and(|entry| entry.approaches.iter().any(|a| a == name));
    ensure!(is_listed, say!(scaffold.cannot_list, name));
    Ok(text)
}
