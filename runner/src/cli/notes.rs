//! Remembers the notes that a workspace has been given, so that `paste` gives each only once.

use std::fs;

use crate::build::target_folder;
use crate::files::digest;
use crate::problem::Workspace;

/// Those of `notes` that are new. The marks are kept in cargo's target folder.
pub fn only_new(workspace: &Workspace, mut notes: Vec<String>) -> Vec<String> {
    if notes.is_empty() {
        return notes;
    }
    let Ok(folder) = target_folder(workspace).map(|target| target.join("judge-notes")) else {
        return notes;
    };
    // A note that cannot be marked is only given again.
    let _ = fs::create_dir_all(&folder);
    notes.retain(|note| {
        let mark = folder.join(digest((&workspace.root, note)));
        let is_new = !mark.exists();
        let _ = fs::write(mark, note);
        is_new
    });
    notes
}
