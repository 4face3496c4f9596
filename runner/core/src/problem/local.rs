//! The folder for what belongs to this machine, and so must stay out of git.

use std::io;
use std::path::PathBuf;

use messages::message;

use super::Workspace;
use crate::files::{create_parent, write_over};

/// It ignores itself, so the user's own .gitignore needs no change.
const FOLDER: &str = ".judge";

pub fn path(workspace: &Workspace, name: &str) -> PathBuf {
    workspace.root.join(FOLDER).join(name)
}

pub fn write(workspace: &Workspace, name: &str, text: &str) -> io::Result<()> {
    let (file, ignore) = (path(workspace, name), path(workspace, ".gitignore"));
    create_parent(&file)?;
    exec::scratch::uninterrupted(|| {
        if !ignore.exists() {
            write_over(&ignore, &format!("# {}\n*\n", message!(problem.local_settings)))?;
        }
        write_over(&file, text)
    })
}
