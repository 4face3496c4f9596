//! Adds an approach to a problem that exists.

use std::fs;

use anyhow::{Context, Result, ensure};
use syn::Item;

use super::templates::{self, LOCAL};
use super::{manifest, names, page};
use crate::source::{self, Edits, range};
use crate::terminal::{print_prose, short_path};
use crate::user_file::{read_text, replace, write_new};
use crate::workspace::Problem;
use crate::workspace::entry::{Entry, MAIN, Style};

/// `text` may hold the approach's code. A file that is already there is only registered.
pub fn add(problem: &Problem, name: &str, text: &str) -> Result<()> {
    names::check_approach(name)?;
    let is_registered = problem.entry.approaches.iter().any(|approach| approach == name);
    ensure!(!is_registered, "{} already has the approach {name}", problem.name);
    let (file, main_file) = (problem.source_file(name), problem.source_file(MAIN));
    let main = read_text(&main_file)?;

    let mut changes = Vec::from_iter(manifest::with_harness(problem)?);
    changes.push((
        main_file.clone(),
        registered(problem, &main, name).with_context(|| short_path(&main_file))?,
    ));
    let source = match read_text(&file) {
        Ok(existing) => {
            let place = short_path(&file);
            ensure!(
                text.trim().is_empty(),
                "{place} exists; to register it as it is, give no text"
            );
            ensure!(
                problem.looks_like_approach(&existing),
                "{place} exists and is not an approach"
            );
            None
        }
        Err(_) => Some(new_source(problem, text)?),
    };
    let write = || {
        source.iter().try_for_each(|source| write_new(&file, source.as_bytes()))?;
        let changed = changes.iter().try_for_each(|(path, text)| replace(path, text));
        changed.inspect_err(|_| source.iter().for_each(|_| _ = fs::remove_file(&file)))
    };
    crate::cleanup::uninterrupted(write)
        .with_context(|| format!("cannot add {}", short_path(&file)))?;
    print_prose(&format!("registered {}", short_path(&file)));
    Ok(())
}

fn new_source(problem: &Problem, text: &str) -> Result<String> {
    let default = problem.source_file(&problem.entry.approaches[0]);
    let unreadable = || format!("cannot find the problem's signature in {}", short_path(&default));
    let has_code = !text.trim().is_empty();
    ensure!(!has_code || problem.is_leetcode(), "only a LeetCode approach can be given as text");
    Ok(match &problem.entry.style {
        Style::LeetCode => {
            let signature = problem.signature().with_context(unreadable)?;
            let code = if has_code {
                page::code_for(signature, text)?
            } else {
                templates::starter(signature)
            };
            templates::leetcode_approach(&problem.config, &code)
        }
        Style::SharedMain(function) => {
            let source = read_text(&default)?;
            let declaration = source::parse(&source)?.items.iter().find_map(|item| match item {
                Item::Fn(found) if found.sig.ident == function => Some(&source[range(&found.sig)]),
                _ => None,
            });
            templates::unfinished(&format!("pub {}", declaration.with_context(unreadable)?))
        }
        Style::Programs => templates::OTHER_PROGRAM.to_owned(),
    })
}

/// `main` with the module declared and listed.
fn registered(problem: &Problem, main: &str, name: &str) -> Result<String> {
    let items = source::parse(main)?.items;
    let mut edits = Edits::new(main);
    match &problem.entry.list {
        Some(list) => {
            let listed = main[..list.end - 1].trim_end_matches([' ', '\t', '\r', '\n', ',']);
            edits.insert(listed.len(), format!(", {name}"));
        }
        None => {
            let body = items.iter().find_map(|item| match item {
                Item::Fn(function) if function.sig.ident == MAIN => Some(range(&function.block)),
                _ => None,
            });
            let call = format!("\n    {LOCAL}\n    harness::stdin!(approaches: [main, {name}]);\n");
            edits.insert(body.context("there is no `fn main`")?.start + 1, call);
        }
    }
    let modules: Vec<_> = items
        .iter()
        .filter_map(|item| if let Item::Mod(m) = item { Some(m) } else { None })
        .collect();
    if modules.iter().all(|module| module.ident != name) {
        let is_optional = problem.entry.style == Style::Programs;
        let line = format!(
            "{}mod {name};",
            if is_optional { format!("{LOCAL}\n") } else { String::new() }
        );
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
    ensure!(is_listed, "cannot add {name} to the list of approaches; add it by hand");
    Ok(text)
}
