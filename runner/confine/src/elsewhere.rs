//! For systems that have no Landlock, or whose calls the filter does not list.

use std::process::Command;

use anyhow::{Result, bail};
use messages::say;

use exec::Confinement;

pub fn check() -> Result<()> {
    bail!(say!(running.needs_linux))
}

pub fn confine(_: &mut Command, _: &Confinement, _file_bytes: Option<u64>) -> Result<()> {
    check()
}
