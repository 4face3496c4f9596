//! Searches a text for phrases. A list of phrases is one string, with `|` between them.
//!
//! An English phrase must start a word, so "valid" is not in "invalid" or "non-valid". It need not
//! end one, so "guarantee" is in "guaranteed".

/// Each place where one of the `phrases` stands, with that phrase.
fn matches<'a>(text: &'a str, phrases: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    let all = phrases.split('|').flat_map(|phrase| text.match_indices(phrase));
    all.filter(|&(at, phrase)| {
        let is_english =
            phrase.is_ascii() && phrase.starts_with(|c: char| c.is_ascii_alphanumeric());
        let is_inside_word = text[..at].ends_with(|c: char| c.is_ascii_alphabetic() || c == '-');
        !(is_english && is_inside_word)
    })
}

/// The byte at which the first of the `phrases` in `text` starts.
pub fn find(text: &str, phrases: &str) -> Option<usize> {
    matches(text, phrases).map(|(at, _)| at).min()
}

pub fn has(text: &str, phrases: &str) -> bool {
    matches(text, phrases).next().is_some()
}

pub fn starts(text: &str, phrases: &str) -> bool {
    phrases.split('|').any(|phrase| text.starts_with(phrase))
}

/// The text after each of the `phrases` in `text`.
pub fn after_each<'a>(text: &'a str, phrases: &'a str) -> impl Iterator<Item = &'a str> {
    matches(text, phrases).map(|(at, phrase)| &text[at + phrase.len()..])
}

/// The text before and after the first of the `phrases` in `text`.
pub fn split_at_first<'a>(text: &'a str, phrases: &str) -> Option<(&'a str, &'a str)> {
    let (at, phrase) = matches(text, phrases).min()?;
    Some((&text[..at], &text[at + phrase.len()..]))
}

/// The same for the phrase that ends last. Of two that end together, it is the longer.
pub fn split_at_last<'a>(text: &'a str, phrases: &str) -> Option<(&'a str, &'a str)> {
    let splits =
        matches(text, phrases).map(|(at, phrase)| (&text[..at], &text[at + phrase.len()..]));
    splits.min_by_key(|(before, after)| (after.len(), before.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_english_phrase_starts_a_word() {
        assert_eq!(find("an invalid or valid key", "key|valid"), Some(14));
        assert!(has("it is guaranteed", "guarantee"));
        assert!(!has("non-decreasing", "decreasing"));
        assert!(has("nums按升序排列", "按升序"));
        assert!(has("nums is sorted", " is "));
    }
}
