//! A list that is in ascending order, once some items are moved from its start to its end.

use super::idiom::{Idiom, is_integers};
use crate::data::Data;
use crate::fact::Property;

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["rotated|旋转"],
    allows: Some(
        "{Sorted}|{Ascending}|possibly|list|integer|was|originally|between 1 and n times|\
         原来|原本|可能|经过|过|后|某个下标|1(至|到)n次",
    ),
    meaning: |line| line.each_has(is_integers, Property::RotatedSorted),
}];

pub(crate) fn holds(items: &[Data]) -> bool {
    let next = items.iter().cycle().skip(1);
    items.iter().zip(next).filter(|(item, next)| item > next).count() <= 1
}
