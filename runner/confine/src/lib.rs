//! Gives a program no more than its [`exec::Confinement`] allows.

#![forbid(unsafe_code)]

#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux/mod.rs"
)]
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "elsewhere.rs"
)]
mod system;

use std::sync::LazyLock;

pub use system::confine;

/// Why this system cannot confine a program, if it cannot.
pub fn can_confine() -> Result<(), String> {
    static ANSWER: LazyLock<Result<(), String>> =
        LazyLock::new(|| system::check().map_err(|error| messages::explained(&error)));
    ANSWER.clone()
}
