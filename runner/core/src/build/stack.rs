//! On Windows, a program's stack is fixed when it is linked, at 1 or 2 MiB unless more is asked for.

use std::env;
use std::process::Command;
use std::sync::LazyLock;

/// It only reserves addresses, and the runner stops a program at its problem's own limit.
/// `.cargo/config.toml` has the same number, so that `cargo run --release` shares the judge's builds.
const BYTES: u64 = 1 << 30;

/// For a rustc that builds for `target`. Only Windows needs one, and only with 64 bits is there room.
pub fn rustc_flag(target: &str) -> Option<String> {
    let flag = if target.ends_with("msvc") { "/STACK:" } else { "-Wl,--stack," };
    let is_needed = target.contains("windows") && !target.starts_with("i686");
    is_needed.then(|| format!("-Clink-arg={flag}{BYTES}"))
}

/// Cargo is asked, since the judge itself may have been built with the other linker.
pub fn cargo_flag() -> &'static str {
    static FLAG: LazyLock<Option<String>> = LazyLock::new(|| {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        let answer = String::from_utf8(cargo.arg("-vV").output().ok()?.stdout).ok()?;
        rustc_flag(answer.lines().find_map(|line| line.strip_prefix("host: "))?)
    });
    if cfg!(windows) { FLAG.as_deref().unwrap_or_default() } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cargo_run_gets_the_flags_of_judged_builds() {
        let config = include_str!("../../../../.cargo/config.toml");
        for target in ["x86_64-pc-windows-msvc", "x86_64-pc-windows-gnu"] {
            assert!(config.contains(&format!("[{:?}]", rustc_flag(target).unwrap())), "{target}");
        }
        assert_eq!(rustc_flag("x86_64-unknown-linux-gnu"), None);
    }
}
