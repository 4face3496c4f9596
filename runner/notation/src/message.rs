//! A message in both languages, and how its arguments are put in.
//!
//! `{name}` stands for an argument, and `{{` and `}}` for braces. `{name|# case|# cases}` takes the
//! first form if the argument is 1, and else the second. There, `#` is the number with its commas.

use std::fmt::{self, Display};

use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub english: &'static str,
    pub chinese: &'static str,
}

impl Message {
    /// For a message without arguments.
    pub fn text(self) -> &'static str {
        match Language::current() {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }

    /// An argument is never searched for braces, so a user's text stays text.
    pub fn with(self, arguments: &[(&str, &dyn Display)]) -> String {
        let mut filled = String::new();
        let mut rest = self.text();
        while let Some(start) = rest.find(['{', '}']) {
            let before = &rest[..start];
            filled += before;
            let (brace, after) = rest[start..].split_at(1);
            if let Some(after) = after.strip_prefix(brace) {
                filled += brace;
                rest = after;
                continue;
            }
            let (placeholder, after) = after.split_once('}').expect("a test pairs the braces");
            let value = value_of(placeholder, arguments);
            // A Chinese entry has spaces round an argument for the sake of Latin names and numbers.
            if value.starts_with(is_chinese)
                && before.strip_suffix(' ').is_some_and(|it| it.ends_with(is_chinese))
            {
                filled.pop();
            }
            filled += &value;
            let joined = after.strip_prefix(' ').filter(|it| it.starts_with(is_chinese));
            rest = joined.filter(|_| value.ends_with(is_chinese)).unwrap_or(after);
        }
        filled + rest
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.text())
    }
}

fn is_chinese(character: char) -> bool {
    ('一'..='鿿').contains(&character)
}

fn value_of(placeholder: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let mut parts = placeholder.split('|');
    let name = parts.next();
    let argument = arguments.iter().find(|argument| Some(argument.0) == name);
    let value = argument.expect("a test checks each call's arguments").1.to_string();
    match parts.nth(usize::from(value != "1")) {
        Some(form) => form.replace('#', &with_commas(value)),
        None => value,
    }
}

/// "100,000", for a whole number that is not negative.
pub fn with_commas(number: impl Display) -> String {
    let digits = number.to_string().into_bytes();
    Vec::from_iter(digits.rchunks(3).rev().map(String::from_utf8_lossy)).join(",")
}

/// One part of a language's catalogue. Its keys are constants, so a missing one fails the build.
#[macro_export]
macro_rules! catalogue {
    ($($key:ident = $text:literal;)*) => {
        $(#[allow(non_upper_case_globals)] pub const $key: &str = $text;)*
    };
}

/// Fills a [`Message`] in. An argument is `name = value`, or a variable's name.
#[macro_export]
macro_rules! fill {
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($message:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $message.with(&[$((stringify!($name), &$crate::fill!(@ $name $($value)?))),*])
    };
}

/// A [`Message`] of a problem's own program, such as `message!(input.a_list)`.
#[macro_export]
macro_rules! message {
    ($part:ident . $key:ident) => {
        $crate::Message {
            english: $crate::messages::en::$part::$key,
            chinese: $crate::messages::zh::$part::$key,
        }
    };
}

/// The text of such a message, such as `say!(input.not_utf8, line)`.
#[macro_export]
macro_rules! say {
    ($part:ident . $key:ident $($arguments:tt)*) => {
        $crate::fill!($crate::message!($part.$key) $($arguments)*)
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    const FOUND: Message = Message {
        english: "{{{name}}} fails on {count|# case|# cases}",
        chinese: "{count} 个测试点上，{{{name}}} 出错",
    };

    #[test]
    fn a_count_chooses_its_form() {
        assert_eq!(fill!(FOUND, name = "a", count = 1), "{a} fails on 1 case");
        assert_eq!(fill!(FOUND, name = "a", count = 1200), "{a} fails on 1,200 cases");
    }

    #[test]
    fn no_space_stands_between_a_chinese_entry_and_a_chinese_argument() {
        let filled = |entry, name: &str| fill!(Message { english: entry, chinese: entry }, name);
        assert_eq!(filled("在 {name} 算得出的", "标程"), "在标程算得出的");
        assert_eq!(filled("在 {name} 算得出的", "brute"), "在 brute 算得出的");
        assert_eq!(filled("在 {name} 算得出的", "标程 a.py"), "在标程 a.py 算得出的");
        assert_eq!(filled("在 {name} 算得出的", "AI 标程"), "在 AI 标程算得出的");
        assert_eq!(filled("在 {name} 算得出的", " 标 程 "), "在  标 程  算得出的");
        assert_eq!(filled("WA {name} 3 次", "标程"), "WA 标程 3 次");
    }

    #[test]
    fn an_argument_stays_text_in_either_language() {
        let name = "{count}#|";
        let text = Language::Chinese.during(|| fill!(FOUND, name, count = 2));
        assert_eq!(text, "2 个测试点上，{{count}#|} 出错");
        assert_eq!(Language::current(), Language::English);
    }
}
