//! Finds the parts of `std` that a paste uses and its judge's older compiler lacks.
//!
//! Few users have the judge's own version. Clippy comes with rustup, and knows when each part
//! became stable.

use anyhow::Result;
use exec::{End, Launcher, Limits, Program, scratch};
use messages::say;

use super::compiler::Compiler;
use crate::files::executable;
use crate::problem::Site;

/// Only this lint is heard, whatever the code allows or denies.
const FLAGS: [&str; 3] =
    ["--emit=metadata", "--cap-lints=allow", "--force-warn=clippy::incompatible_msrv"];

/// `rustc` is a call of `compiler` that succeeds. With no clippy, nothing is found.
pub fn find(
    launcher: &mut Launcher,
    compiler: &Compiler,
    rustc: &Program,
    site: &Site,
) -> Result<Option<String>> {
    let driver = compiler.path.with_file_name(executable("clippy-driver"));
    if compiler.caveat().is_none() || !driver.is_file() {
        return Ok(None);
    }
    let settings = scratch::folder(&[("clippy.toml", &format!("msrv = '{}'", site.rustc))])?;
    let mut clippy = rustc.with(FLAGS).with_variable("CLIPPY_CONF_DIR", settings);
    clippy.command[0] = driver.into();
    let outcome = launcher.run(&clippy, None, Limits::TOOL)?;
    let is_found = outcome.end == End::Exited(0) && outcome.stderr.contains("clippy::incompatible");
    let report = outcome.stderr;
    Ok(is_found.then(|| say!(paste.too_new, report, name = site.name, version = site.rustc)))
}
