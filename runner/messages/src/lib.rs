//! Everything that the judge says. `en` and `zh` are the catalogues, with the same parts and keys.
//!
//! An entry is a whole sentence, or a whole label. Its arguments are names, numbers, paths, or
//! another whole message after a colon, so each language is free to order its words.
//! [`Message`] has the syntax. A key that one language lacks fails the build, and
//! `runner/tests/judge/structure/catalogues.rs` compares the arguments of each call.

#![forbid(unsafe_code)]

use std::error::Error;
use std::fmt::Display;
use std::io::{self, ErrorKind};

pub mod en;
pub mod zh;

pub use notation::{Language, Message, fill, with_commas};

/// The [`Message`] of a key without arguments, such as `message!(common.error)`. It is a constant.
#[macro_export]
macro_rules! message {
    ($part:ident . $key:ident) => {
        $crate::Message { english: $crate::en::$part::$key, chinese: $crate::zh::$part::$key }
    };
}

/// The text of a key, such as `say!(common.cannot_read, path = short_path(file))`.
#[macro_export]
macro_rules! say {
    ($part:ident . $key:ident $($arguments:tt)*) => {
        $crate::fill!($crate::message!($part.$key) $($arguments)*)
    };
}

/// Names, with the language's comma between them.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, message!(common.list_separator))
}

/// Whole sentences, with the language's full stop between them. Empty ones are left out.
pub fn sentences(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, message!(common.sentence_separator))
}

/// `title: text`, with the language's colon.
pub fn titled(title: impl Display, text: impl Display) -> String {
    say!(running.titled, title, text)
}

/// An error and its causes. The system words its own in English, so the usual ones are named too.
pub fn explained(error: &impl AsRef<dyn Error>) -> String {
    let chain = std::iter::successors(Some(error.as_ref()), |&error| error.source());
    let causes = chain.map(|cause| match cause.downcast_ref().map(io::Error::kind) {
        Some(ErrorKind::NotFound) => say!(running.not_found, cause),
        Some(ErrorKind::PermissionDenied) => say!(running.not_permitted, cause),
        _ => cause.to_string(),
    });
    causes.reduce(titled).unwrap_or_default()
}

fn joined(items: impl IntoIterator<Item = impl Display>, separator: Message) -> String {
    let texts = items.into_iter().map(|item| item.to_string()).filter(|text| !text.is_empty());
    Vec::from_iter(texts).join(separator.text())
}
