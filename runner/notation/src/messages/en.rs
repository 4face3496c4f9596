//! English.

pub mod input {
    crate::catalogue! {
        not_utf8 = "line {line}: the text is not UTF-8; save it as UTF-8";
    }
}
