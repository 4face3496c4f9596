//! The parameters that a text names.

use itertools::Itertools;
use notation::{camel_case, same_name};
use spec::Format;
use spec::fact::Path;
use spec::words::Text;

pub struct Parameter {
    /// As the page spells it.
    pub name: String,
    pub path: Path,
    /// A list, a string or a tree.
    pub has_items: bool,
}

/// In the order of the signature. Several methods may have a parameter of one name.
pub fn all(format: &Format) -> Vec<Parameter> {
    let parameter = |(name, path): &(String, Path)| Parameter {
        name: camel_case(name),
        path: path.clone(),
        has_items: format.items(path).is_some(),
    };
    format.names.iter().map(parameter).unique_by(|it| it.name.clone()).collect()
}

/// The paths of all parameters that have items.
pub fn lists(format: &Format) -> Vec<Path> {
    all(format).into_iter().filter(|it| it.has_items).map(|list| list.path).collect()
}

pub fn lists_in(text: &Text, format: &Format) -> Vec<Path> {
    named_in(text, format).into_iter().filter(|it| it.has_items).map(|list| list.path).collect()
}

pub fn is_any_in(text: &Text, format: &Format) -> bool {
    !named_in(text, format).is_empty()
}

pub fn named_in(text: &Text, format: &Format) -> Vec<Parameter> {
    // Neither the English article nor the ending of "node's" is a parameter.
    let is_article = text.written().is_ascii() && !text.has("a (and|is|of|with|,|.|[|$)");
    let mut text = text.without("({quoted}|') {joined} s");
    if is_article {
        text = text.without("a");
    }
    let mut named = all(format);
    named.retain(|parameter| text.words().any(|word| word.eq_ignore_ascii_case(&parameter.name)));
    named
}

/// A parameter may be called `sorted` or `encoded`, which restricts nothing.
pub fn without_names(text: &Text, format: &Format) -> Text {
    let mut rest = text.clone();
    for found in text.find_all("{word}") {
        let word = found.text.written();
        if word.len() > 1 && format.names.iter().any(|(name, _)| same_name(name, word)) {
            rest.mark_used(&found.text);
        }
    }
    rest
}
