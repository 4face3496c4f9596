//! Goes through a line with the vocabulary of each idiom: those of the rare properties, and those
//! here, which stand for common facts.

mod calls;
mod lists;
mod texts;

use super::formula::Parser;
use super::scope::Scope;
use super::tokens::{Token, Vocabulary};
use crate::fact::{Expr, Fact, Path};
use crate::rare::{self, idiom::Idiom, idiom::Line};
use crate::words::{Kind, Notion, Text};

/// Any idiom may have these, beside the grammar's fillers.
const FRAME: &str = "(you (may|can))? assume|note|guarantee|ensure|we|this|which|and|so|test|0-indexed|\
    假设|假定|认为|我们|本题|测试|测评|并且|且|和|与|以及|及|该|这个|此|它|其|对于|下标从0开始|来说|必定|必然|肯定|着|了|地";
/// The grammar passes over these, but here they would change the meaning.
const NO_FILLERS: &str =
    "不是|要么|either|initial|original|初始|原始|every other|any other|directed|有向";
const PUNCTUATION: &str = ",|;|.|:|'('|')'|[|]|' {joined} s";
const TIMES: [&str; 3] = ["once", "twice", "thrice"];
/// No name or formula in such a line has more tokens.
const LONGEST_TERM: usize = 16;

/// The number of tokens that the pattern matches at the start of the text, or 0.
fn length_at(text: &Text, pattern: &str) -> usize {
    text.at_start(pattern).map_or(0, |found| found.text.len())
}

impl Scope<'_> {
    /// The facts of the first idiom that the line is, and that the examples keep.
    pub fn idiom(&self, text: &Text) -> Option<Vec<Fact>> {
        // A phrase of an idiom may stand in quotes, as "HH:MM" does.
        let quotes = text.quotations().map(Text::new);
        let texts = Vec::from_iter([text.clone()].into_iter().chain(quotes));
        let fits_examples = |fact: &Fact| self.fits_examples(fact);
        let common = [lists::IDIOMS, texts::IDIOMS, calls::IDIOMS].into_iter().flatten();
        rare::idioms().chain(common).find_map(|idiom| {
            let mut line = Line {
                format: self.format,
                fits_examples: &fits_examples,
                texts: &texts,
                lists: Vec::new(),
                amounts: Vec::new(),
                quoted: Vec::new(),
                methods: Vec::new(),
            };
            // Most lines fail this quick test.
            idiom.needs.iter().all(|pattern| line.has(pattern)).then_some(())?;
            self.scan(idiom, text.clone(), &mut line)?;
            (idiom.meaning)(&line)
                .filter(|facts| !facts.is_empty() && facts.iter().all(fits_examples))
        })
    }

    /// Notes in `line` what the text names. `None` if it is not the idiom.
    fn scan(&self, idiom: &Idiom, mut rest: Text, line: &mut Line<'_>) -> Option<()> {
        let mut missing = idiom.needs.to_vec();
        let own_length = |text: &Text| {
            let patterns = idiom.needs.iter().chain(&idiom.allows);
            patterns.map(|pattern| length_at(text, pattern)).max().unwrap_or(0)
        };
        while let Some(token) = rest.tokens().first() {
            let length = if let Kind::Quoted(content) = &token.kind {
                let inside = Text::new(content);
                if !inside.is_empty() && own_length(&inside) == inside.len() {
                    missing.retain(|pattern| !inside.starts_with(pattern));
                } else {
                    line.quoted.push(content.clone());
                }
                1
            } else if rest.starts_with(PUNCTUATION) {
                length_at(&rest, PUNCTUATION)
            } else {
                missing.retain(|pattern| !rest.starts_with(pattern));
                self.take(&rest, own_length(&rest), line)?
            };
            rest = rest.slice(length..);
        }
        missing.is_empty().then_some(())
    }

    /// Takes the longest thing that `text` starts with, and gives its length. The idiom's own phrase
    /// there has the length `own`.
    fn take(&self, text: &Text, own: usize, line: &mut Line<'_>) -> Option<usize> {
        let filler = match text.leading_notion() {
            Some((Notion::Filler, length)) if !text.starts_with(NO_FILLERS) => length,
            _ => 0,
        };
        let words = own.max(filler).max(length_at(text, FRAME));
        if let Some(calls) = self.method_at(text).filter(|_| words <= 1) {
            push_new(&mut line.methods, calls);
            return Some(1);
        }
        if let Some((terms, length)) = self.term_at(text, words) {
            for term in terms {
                match term {
                    Expr::Value(path) if self.items(&path).is_some() => {
                        push_new(&mut line.lists, path)
                    }
                    Expr::Number(_) if length == own => {}
                    amount => line.amounts.push(amount),
                }
            }
            return Some(length);
        }
        if words > 0 {
            return Some(words);
        }
        let times = (1..).zip(TIMES).find(|(_, word)| text.starts_with(word));
        let number = times.map(|(number, _)| number).or_else(|| text.slice(..1).number())?;
        line.amounts.push(Expr::Number(number));
        Some(1)
    }

    fn method_at(&self, text: &Text) -> Option<Path> {
        let Kind::Word(name) = &text.tokens().first()?.kind else { return None };
        self.format.calls_of(name).cloned()
    }

    /// The longest name or formula at the start of `text`, if it has at least `least` tokens.
    fn term_at(&self, text: &Text, least: usize) -> Option<(Vec<Expr>, usize)> {
        let is_name = |name: &str| !self.meanings(name).is_empty();
        (least.max(1)..=text.len().min(LONGEST_TERM)).rev().find_map(|length| {
            let term = text.slice(..length);
            if !term.written().is_ascii() || !term.slice(length - 1..).is("{word}|{number}|]|'}'") {
                return None;
            }
            let readings = if self.format.is_stdin() {
                self.stdin_readings(&term, &is_name)
            } else {
                Vocabulary { line: &term, is_name: &is_name, has_article: false }.readings()
            };
            let tokens = readings.into_iter().next()?;
            if tokens.iter().any(|token| matches!(token, Token::Word(_))) {
                return None;
            }
            let mut parser = Parser::new(self, &tokens);
            let terms = parser.sum()?;
            parser.tokens.is_empty().then_some((terms, length))
        })
    }
}

fn push_new(paths: &mut Vec<Path>, path: Path) {
    if !paths.contains(&path) {
        paths.push(path);
    }
}
