//! Reads a sample by a block's parts, and notes in them its words and its line breaks.

use std::collections::HashMap;

use super::part::{Gap, Item, Part};

/// `None` if the sample does not fit.
pub fn note(parts: &mut [Part], sample: &str) -> Option<()> {
    let mut words = Vec::new();
    for line in sample.lines() {
        let gap = |at: usize| if at == 0 { Gap::Line } else { Gap::Space };
        words.extend(line.split_whitespace().enumerate().map(|(at, word)| (gap(at), word)));
    }
    let mut reader = Reader { words: &words, numbers: HashMap::new() };
    reader.parts(parts, true)?;
    reader.words.is_empty().then_some(())
}

struct Reader<'a> {
    /// Those that are left, each with the gap before it.
    words: &'a [(Gap, &'a str)],
    /// The latest value of each name.
    numbers: HashMap<String, i64>,
}

impl<'a> Reader<'a> {
    fn word(&mut self) -> Option<&'a str> {
        let ((_, word), rest) = self.words.split_first()?;
        self.words = rest;
        Some(word)
    }

    fn gap_at(&self, at: usize) -> Gap {
        self.words.get(at).map_or(Gap::Line, |(gap, _)| *gap)
    }

    /// The gap before a first round is that of the whole repeat, so it says nothing of the body.
    fn parts(&mut self, parts: &mut [Part], is_first_round: bool) -> Option<()> {
        for (at, part) in parts.iter_mut().enumerate() {
            let (gap, left) = (self.gap_at(0), self.words.len());
            self.item(&mut part.item)?;
            if self.words.len() < left && (at > 0 || !is_first_round) {
                part.gap = gap;
            }
        }
        Some(())
    }

    fn item(&mut self, item: &mut Item) -> Option<()> {
        match item {
            Item::Dots => return None,
            Item::Word { symbol, seen } => {
                let word = self.word()?;
                if let Ok(number) = word.parse() {
                    self.numbers.insert(symbol.to_string(), number);
                }
                seen.push(word.into());
            }
            Item::Choice(queries) => {
                let tag = self.word()?;
                let query = queries.iter_mut().find(|query| query.tag == tag)?;
                self.parts(&mut query.parts, true)?;
                if self.gap_at(0) != Gap::Line {
                    return None;
                }
            }
            Item::Repeat { body, count: None } => self.rounds(body, None)?,
            Item::Repeat { body, count: Some(count) } => {
                let count = usize::try_from(count.value(&self.numbers)?).ok()?;
                if let [Part { gap, item: Item::Word { seen, .. } }] = &mut body[..]
                    && self.is_one_word(count, *gap)
                {
                    *gap = Gap::Nothing;
                    seen.push(self.word()?.into());
                } else {
                    self.rounds(body, Some(count))?;
                }
            }
        }
        Some(())
    }

    /// Whether the items of a list are the characters of the next word.
    /// A page often has spaces in `c_1 c_2 … c_W` where its input has none.
    fn is_one_word(&self, count: usize, gap: Gap) -> bool {
        let fits = self.words.first().is_some_and(|(_, word)| word.chars().count() == count);
        match gap {
            Gap::Nothing => fits,
            Gap::Space => fits && count > 1 && self.gap_at(1) == Gap::Line,
            Gap::Line => false,
        }
    }

    fn rounds(&mut self, body: &mut [Part], count: Option<usize>) -> Option<()> {
        for round in 0..count.unwrap_or(usize::MAX) {
            let left = self.words.len();
            if count.is_none() && left == 0 {
                break;
            }
            self.parts(body, round == 0)?;
            // Later rounds would be empty too.
            if self.words.len() == left {
                break;
            }
        }
        Some(())
    }
}
