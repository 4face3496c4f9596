//! A paste has one edition. A library of an older one gets the changes that `cargo fix --edition`
//! would make, from the same source: the compiler's suggestions. Its files are left as they are.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};
use exec::scratch;
use itertools::Itertools;
use judge_core::build::machine::{self, MachineFault};
use messages::say;
use serde::Deserialize;

use super::libraries::Library;
use crate::files::real_path;
use crate::rust_source::Edits;

/// They find what is an error in edition 2024, or has another meaning there.
const LINTS: &str = "absolute_paths_not_starting_with_crate anonymous_parameters array_into_iter \
    bare_trait_objects boxed_slice_into_iter deprecated_safe_2024 ellipsis_inclusive_range_patterns \
    impl_trait_overcaptures keyword_idents missing_unsafe_on_extern non_fmt_panics \
    rust_2021_incompatible_or_patterns rust_2021_prefixes_incompatible_syntax \
    rust_2021_prelude_collisions rust_2024_incompatible_pat unsafe_attr_outside_unsafe";

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
}

#[derive(Deserialize, PartialEq, Eq, Hash)]
struct Span {
    file_name: PathBuf,
    byte_start: usize,
    byte_end: usize,
    suggested_replacement: Option<String>,
}

/// The new text of each file that changes, by its canonical path.
pub fn migrated(library: &Library) -> Result<HashMap<PathBuf, String>> {
    if &*library.edition >= "2024" {
        return Ok(HashMap::new());
    }
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.arg(&library.root_file);
    rustc.args(["--crate-type=lib", "--emit=metadata", "--error-format=json"]);
    rustc.args(["--cap-lints=allow", "--crate-name", &library.name, "--edition", &library.edition]);
    rustc.arg("--out-dir").arg(scratch::folder(&[])?);
    rustc.args(LINTS.split_whitespace().map(|lint| format!("--force-warn={lint}")));
    rustc.args(library.features.iter().map(|feature| format!("--cfg=feature=\"{feature}\"")));
    rustc.envs([("CARGO_PKG_NAME", &library.package), ("CARGO_PKG_VERSION", &library.version)]);
    // In this folder, rustup chooses the compiler that built the dependencies.
    let folder = library.artifact.parent().unwrap_or(&library.artifact);
    rustc.current_dir(folder).arg("-Ldependency=.");
    for (name, file) in &library.linked {
        rustc.arg(OsString::from_iter([format!("--extern={name}=").as_ref(), file.as_os_str()]));
    }
    let output = rustc.output().map_err(|error| {
        MachineFault::new(machine::MISSING, say!(paste.cannot_start_rustc, error))
    })?;
    let lines = output.stderr.split(|&byte| byte == b'\n');
    let diagnostics = lines.flat_map(serde_json::from_slice::<Diagnostic>).collect_vec();
    // A compiler that was cut short has suggested only some of the changes.
    if !matches!(output.status.code(), Some(0 | 1)) {
        bail!(MachineFault::new(machine::KILLED, format!("rustc: {}", output.status)));
    }
    let errors = diagnostics.iter().filter(|it| it.level == "error");
    let mut reports = errors.filter_map(|it| it.rendered.as_deref());
    if let Some(fault) = reports.find_map(MachineFault::in_report) {
        bail!(fault);
    }
    let is_fix =
        |child: &Diagnostic| child.spans.iter().any(|span| span.suggested_replacement.is_some());
    // Further suggestions are alternatives to the first.
    let warnings = diagnostics.into_iter().filter(|it| it.level == "warning");
    let fixes = warnings.filter_map(|it| it.children.into_iter().find(is_fix));
    let by_file = fixes.flat_map(|fix| fix.spans).into_group_map_by(|span| span.file_name.clone());
    let fixed = |(file, spans): (PathBuf, Vec<Span>)| {
        let text = fs::read_to_string(&file).ok()?;
        let mut edits = Edits::new(&text);
        for span in spans.iter().unique() {
            edits.replace(span.byte_start..span.byte_end, span.suggested_replacement.as_ref()?);
        }
        Some((real_path(file).ok()?, edits.apply()))
    };
    Ok(by_file.into_iter().filter_map(fixed).collect())
}
