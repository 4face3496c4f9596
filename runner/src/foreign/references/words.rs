//! Splits a name into words and numbers, however its author has joined them.

#[derive(Clone, Debug)]
pub struct Word {
    /// In lower case. A number has no leading zeros.
    pub text: String,
    pub number: Option<u64>,
    /// As the name has it.
    pub written: String,
    /// Nothing is between it and the word before, as in `C1`.
    pub is_joined: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Digit,
    Latin,
    OtherLetter,
    Separator,
}

fn class(character: char) -> Class {
    match character {
        '0'..='9' => Class::Digit,
        // A folder `C++` is not task C.
        'a'..='z' | 'A'..='Z' | '+' | '#' => Class::Latin,
        _ if character.is_alphabetic() => Class::OtherLetter,
        _ => Class::Separator,
    }
}

pub fn words(name: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let mut start = 0;
    let mut is_joined = false;
    let mut current = Class::Separator;
    for (index, character) in name.char_indices().chain([(name.len(), ' ')]) {
        let next = class(character);
        if next == current {
            continue;
        }
        let written = name[start..index].trim_start_matches(['+', '#']);
        let is_word = current != Class::Separator && !written.is_empty();
        if is_word {
            let number = written.parse::<u64>().ok();
            let text = number.map_or_else(|| written.to_lowercase(), |it| it.to_string());
            words.push(Word { text, number, written: written.into(), is_joined });
        }
        (start, current, is_joined) = (index, next, is_word);
    }
    words
}

/// `Coin Change`, `coin-change` and `CoinChange` are all `coinchange`.
pub fn squashed(words: &[Word]) -> String {
    words.iter().map(|word| word.written.to_lowercase()).collect()
}

pub fn texts(words: &[Word]) -> Vec<String> {
    words.iter().map(|word| word.text.clone()).collect()
}

/// The ends of a folder's name such as `0300-0399` or `p1 to 100`.
pub fn range(words: &[Word]) -> Option<(u64, u64)> {
    let numbers: Vec<u64> = words.iter().filter_map(|word| word.number).collect();
    let &[low, high] = &numbers[..] else { return None };
    let is_range =
        high.saturating_sub(low) > 8 && words.len() <= 4 && words.last()?.number.is_some();
    is_range.then_some((low, high))
}

pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|it| it == word)
}
