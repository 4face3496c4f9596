//! A list or a string that reads the same from both ends.

use super::idiom::{Idiom, is_sequence};
use super::printed::{Names, Printed};
use crate::data::Data;
use crate::fact::{Fact, Property};

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["palindrome|palindromic|回文"],
    allows: Some("{Strings}|串"),
    meaning: |line| line.each_has(is_sequence, Property::Palindrome),
}];

pub(super) fn print(fact: &Fact, names: &Names<'_>) -> Option<Printed> {
    let Fact::Has(list, Property::Palindrome) = fact else { return None };
    names.says(list, "is a palindrome", vec![fact.clone()])
}

pub(crate) fn holds(items: &[Data]) -> bool {
    items.iter().eq(items.iter().rev())
}
