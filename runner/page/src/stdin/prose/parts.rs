//! Cuts the Input section where it starts to speak of another line.

use super::count::Count;
use super::lexicon::Word;
use super::names::is_index;
use super::tokens::{Token, tokens, word_at};

#[derive(Clone, Debug, PartialEq)]
pub enum Lines {
    /// What comes before any line is named. On a simple page that is all.
    Opening,
    One,
    Counted(Count),
    /// "Each line", "several lines".
    Uncounted,
}

/// What the prose says about one line, or about several that are alike.
#[derive(Debug)]
pub struct Part {
    pub lines: Lines,
    pub tokens: Vec<Token>,
    /// The names in brackets.
    pub asides: Vec<String>,
    pub text: String,
}

impl Part {
    fn new(lines: Lines) -> Self {
        Self { lines, tokens: Vec::new(), asides: Vec::new(), text: String::new() }
    }

    pub fn has(&self, word: Word) -> bool {
        self.tokens.contains(&Token::Word(word))
    }

    pub fn is_repeated(&self) -> bool {
        matches!(self.lines, Lines::Counted(_) | Lines::Uncounted)
    }
}

pub fn parts(sentences: &[&str]) -> Vec<Part> {
    let mut all = Vec::new();
    let mut part = Part::new(Lines::Opening);
    for sentence in sentences {
        // Brackets may stand anywhere, so they are kept beside the token before them.
        let mut plain = Vec::new();
        let mut extras: Vec<(String, Vec<String>)> = Vec::new();
        for (token, written) in tokens(sentence) {
            match (token, extras.last_mut()) {
                (Token::Aside(name), Some((text, asides))) => {
                    *text += &written;
                    asides.push(name);
                }
                (Token::Aside(name), None) => part.asides.push(name),
                (token, _) => {
                    plain.push(token);
                    extras.push((written, Vec::new()));
                }
            }
        }
        let mut at = 0;
        let mut is_explaining = false;
        while at < plain.len() {
            match word_at(&plain, at) {
                Word::Means => is_explaining = true,
                Word::Comma => is_explaining = false,
                _ => {}
            }
            let head = head(&plain, at, &part);
            let length = head.as_ref().map_or(1, |head| head.length);
            // An explanation may mention a line, but does not go on to count its items.
            let has_items = word_at(&plain, at + length + 1) == Word::Classifier
                && word_at(&plain, at) == Word::OrdinalMark;
            match head {
                Some(Head { lines: Some(lines), .. }) if !is_explaining || has_items => {
                    is_explaining = false;
                    all.push(std::mem::replace(&mut part, Part::new(lines)));
                }
                Some(_) => part.tokens.push(Token::Word(Word::Line)),
                None => part.tokens.push(plain[at].clone()),
            }
            for (text, asides) in extras.iter_mut().skip(at).take(length) {
                part.text += text;
                part.asides.append(asides);
            }
            at += length;
        }
    }
    all.push(part);
    all
}

/// The words that name a line.
struct Head {
    /// `None` if they name a line that the current part describes.
    lines: Option<Lines>,
    length: usize,
}

fn head(tokens: &[Token], at: usize, current: &Part) -> Option<Head> {
    let word = |offset: usize| word_at(tokens, at + offset);
    let count = |offset: usize| tokens.get(at + offset).and_then(Token::count);
    let is_line = |offset: usize| matches!(word(offset), Word::Line | Word::Lines);
    let new = |lines, length| Some(Head { lines: Some(lines), length });
    let any_line = |length| {
        if current.is_repeated() {
            Some(Head { lines: None, length })
        } else {
            new(Lines::Uncounted, length)
        }
    };
    let is_one = |offset: usize| count(offset) == Some(Count::of(1));
    if let Some(range) = range(tokens, at) {
        return Some(range);
    }
    match word(0) {
        Word::OrdinalMark if is_line(2) => {
            if count(1)?.names().any(is_index) {
                any_line(3)
            } else {
                new(Lines::One, 3)
            }
        }
        Word::Each | Word::Indexed if is_line(1) => any_line(2),
        Word::Each | Word::Indexed if (is_one(1) || word(1) == Word::Next) && is_line(2) => {
            any_line(3)
        }
        // "Line 1:".
        Word::Line if count(1).is_some() && at <= 1 && word(2) == Word::Colon => new(Lines::One, 2),
        Word::Several if is_line(1) => new(Lines::Uncounted, 2),
        Word::Ordinal if word(1) == Word::Line && follows_its_items(tokens, at) => {
            Some(Head { lines: None, length: 2 })
        }
        Word::Ordinal | Word::Next if word(1) == Word::Line => new(Lines::One, 2),
        // "The first input line".
        Word::Ordinal if word(1) == Word::Other && word(2) == Word::Line => new(Lines::One, 3),
        Word::Next if word(1) == Word::Lines => any_line(2),
        // "Then n integers follow". After several lines, that may go on with each of them.
        Word::Next if at == 0 && !current.is_repeated() && !tokens.iter().any(is_line_word) => {
            new(Lines::One, 1)
        }
        Word::Each if word(1) == Word::Case && starts_case(tokens, at) => {
            // "The next t lines hold the cases. Each case has …" is about those lines.
            if current.is_repeated() && !current.tokens.iter().any(is_noun) {
                return None;
            }
            new(Lines::One, 2)
        }
        // "One per line", "on a single line".
        _ if is_one(0) && is_line(1) => {
            let is_new = at == 0
                || word_at(tokens, at.wrapping_sub(1)) == Word::Ordinal
                || tokens[at.saturating_sub(3)..at].contains(&Token::Word(Word::Next));
            Some(Head { lines: is_new.then_some(Lines::One), length: 2 })
        }
        _ if is_line(1) => {
            let lines = count(0)?;
            if lines.names().any(is_index) {
                return any_line(2);
            }
            // "The i-th of these n lines".
            if current.lines == Lines::Counted(lines.clone()) && !current.tokens.iter().any(is_noun)
            {
                return any_line(2);
            }
            new(Lines::Counted(lines), 2)
        }
        _ => None,
    }
}

fn is_noun(token: &Token) -> bool {
    matches!(token, Token::Word(Word::Noun(_) | Word::Nouns(_) | Word::CountedNoun))
}

fn is_line_word(token: &Token) -> bool {
    matches!(token, Token::Word(Word::Line | Word::Lines))
}

/// "There are two integers in the first line".
fn follows_its_items(tokens: &[Token], at: usize) -> bool {
    let before = &tokens[..at];
    before.last() == Some(&Token::Word(Word::In))
        && before.iter().any(is_noun)
        && !before.iter().any(is_line_word)
}

/// "Each test case has …", but not "the first line of each test case".
fn starts_case(tokens: &[Token], at: usize) -> bool {
    at <= 2 && !tokens[..at].contains(&Token::Word(Word::Line))
}

/// "Lines 2..N+1", "第 2 行到第 n+1 行".
fn range(tokens: &[Token], start: usize) -> Option<Head> {
    let mut at = start + 1;
    let is_english = match word_at(tokens, start) {
        Word::Lines => true,
        Word::OrdinalMark => false,
        _ => return None,
    };
    let skip = |at: &mut usize, word| *at += usize::from(word_at(tokens, *at) == word);
    let first = tokens.get(at)?.count()?;
    at += 1;
    skip(&mut at, Word::Line);
    if !matches!(word_at(tokens, at), Word::To | Word::Dots) {
        return None;
    }
    at += 1;
    skip(&mut at, Word::OrdinalMark);
    let last = tokens.get(at)?.count()?;
    at += 1;
    if !is_english && word_at(tokens, at) != Word::Line {
        return None;
    }
    skip(&mut at, Word::Line);
    Some(Head { lines: Some(Lines::Counted(last.counted_from(&first))), length: at - start })
}
