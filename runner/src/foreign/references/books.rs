//! The problems that LeetCode China took from books, such as `面试题 01.02` and `剑指 Offer 10 - II`.

use super::words::{Word, is_among, texts, words};

#[derive(Debug, PartialEq)]
pub enum Exercise {
    Interview {
        chapter: u64,
        number: u64,
    },
    /// `part` is a Roman number, or empty.
    Offer {
        number: u64,
        part: String,
    },
    SecondOffer {
        number: u64,
    },
}

impl Exercise {
    /// Reads a file's, a folder's or a problem's name. The folders `above` it may tell the book.
    pub fn named(name: &[Word], above: &[Vec<Word>]) -> Option<Self> {
        let at = name.iter().position(|word| word.number.is_some())?;
        let before = &name[..at];
        let number = name[at].number?;
        let next = name.get(at + 1);
        let says = |marks: &str| before.iter().any(|word| is_among(&word.text, marks));
        let is_in = |folder: &str| {
            before.is_empty() && above.iter().any(|it| texts(it) == texts(&words(folder)))
        };
        if (says("offer") && says("ii")) || is_in("lcof2") {
            return Some(Self::SecondOffer { number });
        }
        if let Some(second) = next.and_then(|word| word.number)
            && (says("面试题 interview lcci") || is_in("lcci"))
        {
            return Some(Self::Interview { chapter: number, number: second });
        }
        let part = next.map(|word| &*word.text).filter(|text| is_among(text, "i ii iii"));
        (says("offer 面试题") || is_in("lcof"))
            .then(|| Self::Offer { number, part: part.unwrap_or_default().into() })
    }

    pub fn number(&self) -> u64 {
        let (Self::Interview { number, .. }
        | Self::Offer { number, .. }
        | Self::SecondOffer { number }) = self;
        *number
    }
}
