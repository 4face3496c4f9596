//! Keeps what an upgrade replaces, under the same path in a folder of its own.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use messages::say;

use crate::files::{create_parent, leftovers, replace, short_path, write_new};
use crate::problem::Workspace;

pub struct Originals {
    root: PathBuf,
    pub folder: PathBuf,
}

impl Originals {
    pub fn of(workspace: &Workspace) -> Self {
        Self { root: workspace.root.clone(), folder: workspace.root.join(".before-upgrade") }
    }

    /// The places for the versions of `path`: its own name, then `NAME.2` and so on.
    fn places(&self, path: &Path) -> impl Iterator<Item = PathBuf> {
        let first =
            self.folder.join(path.strip_prefix(&self.root).expect("it is in the workspace"));
        (1..).map(move |number| {
            let mut place = first.clone().into_os_string();
            if number > 1 {
                place.push(format!(".{number}"));
            }
            place.into()
        })
    }

    /// The content of the newest version of `path` that is kept.
    pub fn newest(&self, path: &Path) -> Option<Vec<u8>> {
        fs::read(self.places(path).take_while(|place| place.exists()).last()?).ok()
    }

    fn free_place(&self, path: &Path) -> io::Result<PathBuf> {
        let place = self.places(path).find(|it| it.symlink_metadata().is_err()).unwrap_or_default();
        create_parent(&place)?;
        Ok(place)
    }

    /// Gives a file the new `text`, once a copy of it is on the disk.
    pub fn rewrite(&self, path: &Path, text: &str) -> Result<()> {
        let steps = || {
            let original = fs::read(path)?;
            if self.newest(path).as_ref() != Some(&original) {
                let place = self.free_place(path)?;
                for staged in leftovers(place.parent().unwrap_or(&self.folder)) {
                    let _ = fs::remove_file(staged);
                }
                write_new(&place, original.as_slice())?;
                fs::File::open(place)?.sync_all()?;
            }
            replace(path, text)
        };
        exec::scratch::uninterrupted(steps)
            .with_context(|| say!(commands.cannot_rewrite, path = short_path(path)))
    }

    /// Moves a folder here, if it exists.
    pub fn take(&self, path: &Path) -> io::Result<()> {
        if path.symlink_metadata().is_ok() {
            fs::rename(path, self.free_place(path)?)?;
        }
        Ok(())
    }
}
