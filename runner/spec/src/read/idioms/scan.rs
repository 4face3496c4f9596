//! Goes through a line with an idiom's vocabulary.

use notation::same_name;

use super::{Idiom, Line};
use crate::fact::{Expr, Path};
use crate::read::formula::Parser;
use crate::read::lexicon::{Word, after, phrase_at};
use crate::read::scope::Scope;
use crate::read::tokens::{self, Article};

/// Any idiom may have these, beside the grammar's fillers.
const FRAME: &str = "you may assume|you can assume|assume|note|guarantee|ensure|we|this|which|and|so|test|tests|0-indexed|\
    假设|假定|认为|我们|本题|测试|测评|并且|且|和|与|以及|及|、|该|这个|此|它|其|对于|下标从0开始|之中|当中|来说|必定|必然|肯定|着|了|地";
/// The grammar passes over these, but here they would change the meaning.
const NO_FILLERS: &str =
    "不是|要么|either|initial|original|初始|原始|every other|any other|directed|有向";
const NUMERALS: [&str; 5] =
    ["one|once|一", "two|twice|两|二", "three|thrice|三", "four|四", "five|五"];
/// No name or formula in such a line is longer.
const LONGEST_TERM: usize = 40;

/// `squeezed` is a line in lower case without its spaces.
pub fn has(squeezed: &str, phrases: &str) -> bool {
    phrases.split('|').any(|phrase| squeezed.contains(&phrase.replace(' ', "")))
}

/// A quick test that most lines fail.
pub fn may_be(idiom: &Idiom, squeezed: &str) -> bool {
    idiom.needs.iter().all(|group| has(squeezed, group))
}

/// The length of the longest of the phrases that `text` starts with, or 0.
fn length_at(text: &str, phrases: &str) -> usize {
    let rests = phrases.split('|').filter(|it| !it.is_empty()).filter_map(|it| after(text, it));
    rests.map(|rest| text.len() - rest.len()).max().unwrap_or(0)
}

pub fn scan<'a>(
    scope: &'a Scope<'a>,
    idiom: &Idiom,
    text: &str,
    lower: &'a str,
) -> Option<Line<'a>> {
    let (lists, amounts, quoted, methods) = Default::default();
    let mut line = Line { scope, text: lower, lists, amounts, quoted, methods };
    let (mut rest, mut met) = (text, vec![false; idiom.needs.len()]);
    loop {
        rest = rest.trim_start_matches([' ', ',', ';', '.', ':', '(', ')', '[', ']']);
        if rest.is_empty() {
            return met.iter().all(|is_met| *is_met).then_some(line);
        }
        // A phrase of the idiom may stand in quotes, as "HH:MM" does.
        let in_quotes = tokens::quoted(rest, text[..text.len() - rest.len()].chars().next_back());
        let start = in_quotes.as_ref().map_or(rest, |(content, _)| content);
        let needed = Vec::from_iter(idiom.needs.iter().map(|group| length_at(start, group)));
        let own = needed.iter().copied().fold(length_at(start, idiom.allows), usize::max);
        let mut meet = || met.iter_mut().zip(&needed).for_each(|(met, it)| *met |= *it > 0);
        let length = match &in_quotes {
            Some((content, length)) if own == content.len() => {
                meet();
                *length
            }
            Some((content, length)) => {
                line.quoted.push(content.clone());
                *length
            }
            None => {
                meet();
                line.take(rest, own)?
            }
        };
        rest = &rest[length..];
    }
}

impl Line<'_> {
    /// Takes the longest thing that `text` starts with, and gives its length. The idiom's own phrase
    /// there has the length `own`.
    fn take(&mut self, text: &str, own: usize) -> Option<usize> {
        let filler = match phrase_at(text) {
            Some((Word::Filler, length)) if length_at(text, NO_FILLERS) == 0 => length,
            _ => 0,
        };
        let words = own.max(filler).max(length_at(text, FRAME));
        if let Some((calls, length)) = self.method_at(text).filter(|(_, length)| *length >= words) {
            push_new(&mut self.methods, calls);
            return Some(length);
        }
        if let Some((terms, length)) = self.term_at(text, words) {
            for term in terms {
                match term {
                    Expr::Value(path) if self.scope.items(&path).is_some() => {
                        push_new(&mut self.lists, path);
                    }
                    Expr::Number(_) if length == own => {}
                    amount => self.amounts.push(amount),
                }
            }
            return Some(length);
        }
        for (number, numerals) in (1..).zip(NUMERALS) {
            if length_at(text, numerals) > words {
                self.amounts.push(Expr::Number(number));
                return Some(length_at(text, numerals));
            }
        }
        (words > 0).then_some(words)
    }

    fn method_at(&self, text: &str) -> Option<(Path, usize)> {
        let name = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next()?;
        let mut methods = self.scope.format.methods.iter();
        methods.find(|(method, _)| same_name(method, name)).map(|(_, it)| (it.clone(), name.len()))
    }

    /// The longest name or formula at the start of `text`, if it has at least `least` bytes.
    fn term_at(&self, text: &str, least: usize) -> Option<(Vec<Expr>, usize)> {
        let bytes = text.as_bytes();
        let is_word =
            |at: usize| bytes.get(at).is_some_and(|c| c.is_ascii_alphanumeric() || *c == b'_');
        let is_name = |name: &str| !self.scope.meanings(name).is_empty();
        let most = bytes.iter().take(LONGEST_TERM).take_while(|byte| byte.is_ascii()).count();
        let is_end = |&end: &usize| !is_word(end) && (is_word(end - 1) || bytes[end - 1] == b']');
        (least.max(1)..=most).rev().filter(is_end).find_map(|end| {
            let tokens =
                tokens::readings(&text[..end], &is_name, Article::Never).into_iter().next()?;
            if tokens.iter().any(|token| matches!(token, tokens::Token::Word(_))) {
                return None;
            }
            let mut parser = Parser::new(self.scope, &tokens);
            let terms = parser.sum()?;
            parser.tokens.is_empty().then_some((terms, end))
        })
    }
}

fn push_new(paths: &mut Vec<Path>, path: Path) {
    if !paths.contains(&path) {
        paths.push(path);
    }
}
