//! Makes a list read the same from both ends.

pub fn mirror<T: Clone>(items: &mut [T]) {
    let length = items.len();
    for at in 0..length / 2 {
        items[length - 1 - at] = items[at].clone();
    }
}
