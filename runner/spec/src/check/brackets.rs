//! Round, square and curly brackets, among other characters.

const PAIRS: [[u8; 2]; 3] = [*b"()", *b"[]", *b"{}"];

/// The opening and the closing bracket of this character's kind, if it is a bracket.
pub fn pair_of(character: i64) -> Option<[i64; 2]> {
    PAIRS.into_iter().map(|pair| pair.map(i64::from)).find(|pair| pair.contains(&character))
}

pub fn are_matched(characters: &[i64]) -> bool {
    let mut awaited = Vec::new();
    for &character in characters {
        match pair_of(character) {
            Some([open, close]) if character == open => awaited.push(close),
            Some(_) if awaited.pop() != Some(character) => return false,
            _ => {}
        }
    }
    awaited.is_empty()
}
