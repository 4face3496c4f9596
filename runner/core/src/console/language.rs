//! Chooses the language of this run.

use anyhow::{Result, ensure};
use messages::{Language, say};
use notation::protocol::LANGUAGE;

/// What the user has set. Windows has no locale variables, and macOS has them only in a terminal.
pub fn preferred() -> Language {
    let of_system = || sys_locale::get_locales().find_map(|name| Language::named(&name));
    Language::of_environment().or_else(of_system).unwrap_or_default()
}

/// A mistyped `JUDGE_LANG` would otherwise seem to do nothing.
pub(super) fn check_variable() -> Result<()> {
    let name = std::env::var_os(LANGUAGE).unwrap_or_default();
    let is_known = name.is_empty() || Language::named(&name.to_string_lossy()).is_some();
    ensure!(is_known, say!(common.unknown_language, name = format!("{name:?}")));
    Ok(())
}
