//! Makes a list read the same from both ends.

use spec::data::Data;

pub fn mirror(items: &mut [Data]) {
    let length = items.len();
    for at in 0..length / 2 {
        items[length - 1 - at] = items[at].clone();
    }
}
