//! Keeps the words of a text short.

use spec::data::Data;

pub fn break_long_words(text: &mut [Data], most: usize) {
    let space = Data::Number(' ' as i64);
    for word in text.split_mut(|character| *character == space) {
        let mut rest = word;
        while rest.len() > most.max(2) {
            // A space at the word's very end would stand beside another, or end the text.
            let at = most.min(rest.len() - 2);
            rest[at] = space.clone();
            rest = &mut rest[at + 1..];
        }
    }
}
