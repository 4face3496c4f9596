//! A list or a string that reads the same from both ends.

use messages::say;

use super::idiom::{Idiom, is_sequence};
use super::names::Names;
use crate::data::Data;
use crate::fact::{Fact, Property};

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["palindrome|palindromic|回文"],
    allows: Some("{Strings}|串"),
    meaning: |line| line.each_has(is_sequence, Property::Palindrome),
}];

pub(super) fn print(fact: &Fact, names: &Names<'_>) -> Option<String> {
    let Fact::Has(list, Property::Palindrome) = fact else { return None };
    Some(say!(facts.palindrome, name = names.of(list)?))
}

pub(crate) fn holds(items: &[Data]) -> bool {
    items.iter().eq(items.iter().rev())
}
