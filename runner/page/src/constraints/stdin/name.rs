//! A name as a page writes it, such as `N`, `a_i`, `a_{i,j}`, `ai` or `x1`.

use spec::words::Text;

const NAME: &str = "word={word} ({joined} '{' braced=((!'}' {any})*) '}')?";

#[derive(Clone, Copy, PartialEq)]
pub enum Subscript {
    None,
    /// `i`, `j` or both, so that any item is meant.
    Any,
    Number(u32),
    /// Such as `n` or `i+1`.
    Other,
}

impl Subscript {
    fn of(written: &str) -> Self {
        match written.parse() {
            Ok(number) => Self::Number(number),
            Err(_) if written.is_empty() => Self::None,
            Err(_) if written.chars().all(|c| "_, ijIJ".contains(c)) => Self::Any,
            Err(_) => Self::Other,
        }
    }
}

#[derive(Clone)]
pub struct Name {
    pub text: Text,
    /// All of it, but for what stands in braces.
    pub word: String,
    pub stem: String,
    pub subscript: Subscript,
}

impl Name {
    /// Any word of a text may be a name.
    pub fn all_in(text: &Text) -> Vec<Self> {
        let mut all = Vec::new();
        for found in text.find_all(NAME) {
            let word = found.get("word").map_or("", Text::written);
            let (stem, subscript) = word.split_once('_').unwrap_or((word, ""));
            let subscript = found.get("braced").map_or(subscript, Text::written);
            all.push(Self {
                word: word.trim_end_matches('_').into(),
                stem: stem.into(),
                subscript: Subscript::of(subscript),
                text: found.text.clone(),
            });
        }
        all
    }

    /// Such as `a_i` and `ai`.
    pub fn is_of_any_item(&self) -> bool {
        matches!(with_lost_subscript(&self.word), Some((_, Subscript::Any)))
    }

    /// `X_a` and `X_{a}` are both `Xa`.
    pub fn joined(&self) -> String {
        self.text.written().replace(['_', '{', '}'], "")
    }
}

/// The stem and the subscript of a word that has lost its `_`, as in `a1`, `ai` and `aij`.
pub fn with_lost_subscript(word: &str) -> Option<(&str, Subscript)> {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let stem = if stem == word {
        word.strip_suffix("ij").or_else(|| word.strip_suffix(['i', 'j', 'n', 'm']))?
    } else {
        stem
    };
    Some((stem.trim_end_matches('_'), Subscript::of(&word[stem.len()..])))
}
