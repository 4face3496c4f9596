//! No word of a string has more than so many characters.

use super::counts::words;
use super::idiom::{Idiom, Line, is_text};
use crate::data::Data;
use crate::fact::{Fact, Property};

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["(each|every) word|每个单词|单词的?长度", "length|(单词的?)?长度"],
    allows: Some("{AtMost}|range|范围"),
    meaning,
}];

fn meaning(line: &Line<'_>) -> Option<Vec<Fact>> {
    let most = match line.numbers()?[..] {
        [1, most] if line.has("]") => most,
        [most] if line.has("{AtMost}") => most,
        _ => return None,
    };
    Some(vec![Fact::Has(line.subject(is_text)?, Property::LongestWord(most.try_into().ok()?))])
}

pub(crate) fn holds(characters: &[Data], most: usize) -> bool {
    words(characters).all(|word| word.len() <= most)
}
