//! Writes a new problem's files, so that a command that is killed at any moment can be run again.
//!
//! A file is a path that starts with `data/` or `crate/`, and a text.

use std::fs;
use std::io;
use std::path::PathBuf;

use messages::Language;

use crate::files::{STAGED, create_parent, leftovers};
use crate::problem::Workspace;

/// This file marks a problem as unfinished. It lies among the cases until `new` has ended, and has
/// the code of the language that the files were written in.
pub const UNFINISHED: &str = ".judge-new-unfinished";

pub fn is_unfinished(workspace: &Workspace, name: &str) -> bool {
    workspace.data_folder(name).join(UNFINISHED).exists()
}

pub fn finish(workspace: &Workspace, name: &str) -> io::Result<()> {
    match fs::remove_file(workspace.data_folder(name).join(UNFINISHED)) {
        // Adding a case clears it too.
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

/// Whether a killed command has already put the same files in place, and left them marked unfinished.
pub fn has_moved_in(workspace: &Workspace, name: &str, files: &[(String, String)]) -> bool {
    let mark = fs::read_to_string(workspace.data_folder(name).join(UNFINISHED));
    let language = Language::named(&mark.unwrap_or_default()).unwrap_or_default();
    // These are the page's and the user's own text. The others have words of the judge.
    let is_copied = |file: &str| {
        let is_approach = file.starts_with("src/") && file != "src/main.rs";
        is_approach || file.starts_with("sample-") || file == "statement.md"
    };
    files.iter().all(|(path, text)| {
        let (part, file) = path.split_once('/').unwrap_or_default();
        let folder =
            if part == "data" { workspace.data_folder(name) } else { workspace.crate_folder(name) };
        // A checker or an interactor adds itself to the manifest.
        let may_differ = [UNFINISHED, "Cargo.toml"].contains(&file)
            || (language != Language::current() && !is_copied(file));
        let is_same = |stored: String| stored == *text || may_differ;
        fs::read_to_string(folder.join(file)).is_ok_and(is_same)
    })
}

/// Half a crate in `problems/` would stop every build, so the folders are filled under other names.
/// `judge-data` may be a link to another file system, so the cases are staged within it.
fn stages(workspace: &Workspace, name: &str) -> [PathBuf; 2] {
    let staged = format!("{STAGED}{name}");
    [workspace.data_folder(&staged), workspace.root.join(staged)]
}

pub fn move_in(workspace: &Workspace, name: &str, files: &[(String, String)]) -> io::Result<()> {
    let [data, code] = stages(workspace, name);
    let write = || {
        fs::create_dir_all(&data)?;
        fs::create_dir_all(code.join("src"))?;
        for (path, text) in files {
            let (part, file) = path.split_once('/').unwrap_or_default();
            let file = if part == "data" { &data } else { &code }.join(file);
            create_parent(&file)?;
            fs::write(file, text)?;
        }
        fs::rename(&data, workspace.data_folder(name))?;
        fs::rename(&code, workspace.crate_folder(name))
            .inspect_err(|_| _ = fs::rename(workspace.data_folder(name), &data))
    };
    write().inspect_err(|_| finish_or_discard(workspace))
}

/// Cleans up after a killed command. If its cases are in place, one rename finishes the problem.
pub fn finish_or_discard(workspace: &Workspace) {
    for code in leftovers(&workspace.root) {
        let name = code.file_name().unwrap_or_default().to_string_lossy().replacen(STAGED, "", 1);
        let [data, _] = stages(workspace, &name);
        if data.exists()
            || !workspace.data_folder(&name).exists()
            || fs::rename(&code, workspace.crate_folder(&name)).is_err()
        {
            let _ = fs::remove_dir_all(code);
        }
    }
    leftovers(&workspace.data_folder("")).iter().for_each(|data| _ = fs::remove_dir_all(data));
}
