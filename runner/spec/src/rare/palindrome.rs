//! A list or a string that reads the same from both ends.

use super::idiom::{Idiom, is_sequence};
use crate::data::Data;
use crate::fact::Property;

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["palindrome|palindromic|回文"],
    allows: Some("{Strings}|串"),
    meaning: |line| line.each_has(is_sequence, Property::Palindrome),
}];

pub(crate) fn holds(items: &[Data]) -> bool {
    items.iter().eq(items.iter().rev())
}
