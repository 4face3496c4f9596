//! Remembers which inputs were tried.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hasher};

/// A set of texts. It keeps only a 64-bit hash of each, so large ones take no room.
#[derive(Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    /// Says whether the text is new.
    pub fn add(&mut self, text: &str) -> bool {
        let mut hasher = DefaultHasher::new();
        hasher.write(text.as_bytes());
        self.0.insert(hasher.finish())
    }
}
