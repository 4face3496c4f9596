//! Takes out of a copied page what the browser put in.

/// Without invisible characters, and with plain spaces for those that do not break.
pub fn tidy(copy: &str) -> String {
    copy.replace(['\u{200b}', '\u{2060}', '\u{feff}'], "").replace(['\u{a0}', '\u{202f}'], " ")
}
