//! Which language people are spoken to in.

use std::cell::Cell;
use std::sync::OnceLock;

use crate::protocol::LANGUAGE;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

/// Only a program's `main` sets this, so unit tests speak English in every locale.
static OF_PROCESS: OnceLock<Language> = OnceLock::new();

thread_local! {
    static OF_THREAD: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    pub fn current() -> Self {
        OF_THREAD.get().or(OF_PROCESS.get().copied()).unwrap_or_default()
    }

    /// Makes it the language of this process. The first call holds.
    pub fn adopt(self) {
        let _ = OF_PROCESS.set(self);
    }

    /// Makes it the language of this thread while `work` runs.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = OF_THREAD.replace(Some(self));
        let result = work();
        OF_THREAD.set(before);
        result
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// From a name such as `zh`, `zh-Hans` or `en_GB.UTF-8`.
    pub fn named(name: &str) -> Option<Self> {
        let code = name.trim().split(['_', '-', '.', '@']).next()?;
        [Self::English, Self::Chinese].into_iter().find(|it| it.code().eq_ignore_ascii_case(code))
    }

    /// `None` if no variable names a language or a locale.
    pub fn of_environment() -> Option<Self> {
        Self::of_variables(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
    }

    /// The locale's variables have the order that gettext gives them.
    fn of_variables(variable: impl Fn(&str) -> Option<String>) -> Option<Self> {
        if let Some(asked) = variable(LANGUAGE).and_then(|name| Self::named(&name)) {
            return Some(asked);
        }
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(&variable)?;
        if matches!(locale.split('.').next(), Some("C" | "POSIX")) {
            return Some(Self::English);
        }
        let preferred = variable("LANGUAGE").unwrap_or_default();
        Some(preferred.split(':').chain([&*locale]).find_map(Self::named).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{Chinese, English};
    use super::*;

    #[test]
    fn the_judges_variable_comes_before_those_of_the_locale() {
        for (variables, expected) in [
            ("", None),
            ("LANG=zh_CN.UTF-8", Some(Chinese)),
            ("LANG=zh_TW", Some(Chinese)),
            ("LANG=zu_ZA", Some(English)),
            ("LANG=en_US LC_MESSAGES=zh_CN", Some(Chinese)),
            ("LANG=zh_CN LC_ALL=C.UTF-8 LANGUAGE=zh", Some(English)),
            ("LANG=en_US LANGUAGE=fr:zh_CN:en", Some(Chinese)),
            ("LANG=zh_CN JUDGE_LANG=en", Some(English)),
            ("LC_ALL=C JUDGE_LANG=ZH-cn", Some(Chinese)),
        ] {
            let variable = |name: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(Language::of_variables(variable), expected, "{variables}");
        }
    }
}
