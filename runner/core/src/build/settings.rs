//! The settings of cargo that decide a verdict.
//!
//! A user may set them in a manifest, in cargo's config or in variables. `--config` wins over all
//! of those. The values are those of a new workspace, so `cargo run --release` shares the builds.

use std::process::Command;

use super::stack;
use super::target::Profile;

/// For every build. Later settings win over these.
pub fn fix_defaults(command: &mut Command) {
    // This wins over every other source of rustflags, even when it is empty.
    command.env("CARGO_ENCODED_RUSTFLAGS", stack::cargo_flag()).env_remove("RUSTC_BOOTSTRAP");
    set(command, "release", ["panic='unwind'"]);
    set_for_all(command, Profile::Checked);
}

pub fn fix_profile(command: &mut Command, profile: Profile) {
    command.arg(flag(profile));
    if matches!(profile, Profile::Timed) {
        set_for_all(command, profile);
    }
}

/// What only the problem's crate gets, so that what it depends on is built only once.
pub fn fix_package(command: &mut Command, profile: Profile, package: &str) {
    let table = format!("{}.package.{}", name(profile), toml_edit::Key::new(package));
    set_level_and_checks(command, &table, profile);
    if matches!(profile, Profile::Traced) {
        set(command, &table, ["debug=1", "strip=false"]);
    }
}

/// For the crates that a paste is linked with, by bare rustc.
pub fn fix_for_pastes(command: &mut Command) {
    set_for_all(command, Profile::Wrapping);
    // With LTO, a library holds no machine code.
    set(command, "release", ["lto=false"]);
    // A nightly cargo would pass a flag that the judges' compiler lacks.
    command.env("CARGO_UNSTABLE_NO_EMBED_METADATA", "false");
    command.env("CARGO_UNSTABLE_EMBED_METADATA", "true");
}

pub fn flag(profile: Profile) -> String {
    format!("--profile={}", name(profile))
}

fn name(profile: Profile) -> &'static str {
    if matches!(profile, Profile::Timed) { "bench" } else { "release" }
}

fn set_level_and_checks(command: &mut Command, table: &str, profile: Profile) {
    set(command, table, checks(profile));
    let level = if matches!(profile, Profile::Timed) { "opt-level=2" } else { "opt-level=3" };
    set(command, table, [level]);
}

fn checks(profile: Profile) -> [&'static str; 2] {
    let overflow = match profile {
        Profile::Checked | Profile::Traced => "overflow-checks=true",
        Profile::Wrapping | Profile::Timed => "overflow-checks=false",
    };
    [overflow, "debug-assertions=false"]
}

fn set_for_all(command: &mut Command, profile: Profile) {
    set_level_and_checks(command, name(profile), profile);
    // A level here would also optimise procedural macros, which takes long.
    set(command, &format!("{}.package.'*'", name(profile)), checks(profile));
}

fn set(command: &mut Command, table: &str, settings: impl IntoIterator<Item = &'static str>) {
    command.args(settings.into_iter().map(|it| format!("--config=profile.{table}.{it}")));
}
