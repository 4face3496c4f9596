// Pack a Word

#[cfg(feature = "local")]
harness::prelude!();

struct Codec {}

impl Codec {
    fn new() -> Self {
        Self {}
    }

    fn encode(&self, word: String) -> String {
        word.chars().rev().collect()
    }

    fn decode(&self, packed: String) -> String {
        packed.chars().rev().collect()
    }
}
