//! A run of tokens, and the searches that readers make in it.

use std::fmt;
use std::ops::{Bound, Range, RangeBounds};
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use super::lexicon::{CONSTRAINTS, JAPANESE, NUMERALS};
use super::matcher::best;
use super::notion::Notion;
use super::pattern::{compiled, of_notion};
use super::token::{Kind, Token, tokens};

/// A text or a part of one. Parts share the tokens of the whole, so they cost little.
#[derive(Clone, Default)]
pub struct Text {
    source: Arc<str>,
    all: Arc<Vec<Token>>,
    places: Range<usize>,
}

/// Where a pattern matched.
#[derive(Clone, Debug)]
pub struct Match {
    pub before: Text,
    pub text: Text,
    pub after: Text,
    captures: Vec<(Rc<str>, Text)>,
}

impl Match {
    pub fn get(&self, name: &str) -> Option<&Text> {
        self.all(name).next()
    }

    /// Each capture of the name, if it stands in a repetition.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &Text> {
        self.captures.iter().filter(move |(known, _)| **known == *name).map(|(_, text)| text)
    }
}

impl Text {
    pub fn new(source: &str) -> Self {
        let all = tokens(source);
        Self { source: source.into(), places: 0..all.len(), all: all.into() }
    }

    pub fn tokens(&self) -> &[Token] {
        &self.all[self.places.clone()]
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// The places of its tokens among those of the whole text.
    pub fn places(&self) -> Range<usize> {
        self.places.clone()
    }

    /// Its bytes in the whole text.
    pub fn span(&self) -> Range<usize> {
        let start = self.all.get(self.places.start).map_or(self.source.len(), |it| it.span.start);
        start..self.tokens().last().map_or(start, |last| last.span.end)
    }

    /// As it was written, with the used tokens too.
    pub fn written(&self) -> &str {
        &self.source[self.span()]
    }

    /// The tokens at these places, counted from its own start. It ends where the text does.
    pub fn slice(&self, places: impl RangeBounds<usize>) -> Self {
        let start = match places.start_bound() {
            Bound::Included(start) => *start,
            Bound::Excluded(start) => start + 1,
            Bound::Unbounded => 0,
        };
        let end = match places.end_bound() {
            Bound::Included(last) => self.len().min(last + 1),
            Bound::Excluded(end) => self.len().min(*end),
            Bound::Unbounded => self.len(),
        };
        let first = self.places.start;
        Self { places: first + start.min(end)..first + end, ..self.clone() }
    }

    pub fn has(&self, pattern: &str) -> bool {
        let pattern = compiled(pattern);
        let tokens = self.tokens();
        (0..=tokens.len()).any(|start| best(&pattern, tokens, start).is_some())
    }

    pub fn starts_with(&self, pattern: &str) -> bool {
        best(&compiled(pattern), self.tokens(), 0).is_some()
    }

    pub fn ends_with(&self, pattern: &str) -> bool {
        self.has(&format!("({pattern}) $"))
    }

    /// Whether all of it matches.
    pub fn is(&self, pattern: &str) -> bool {
        self.starts_with(&format!("({pattern}) $"))
    }

    /// The match that starts with its first token.
    pub fn at_start(&self, pattern: &str) -> Option<Match> {
        self.matches(pattern, 0..1).next()
    }

    pub fn find(&self, pattern: &str) -> Option<Match> {
        self.find_all(pattern).next()
    }

    /// From left to right. They do not overlap.
    pub fn find_all(&self, pattern: &str) -> impl Iterator<Item = Match> + use<> {
        self.matches(pattern, 0..self.len() + 1)
    }

    fn matches(
        &self,
        pattern: &str,
        mut starts: Range<usize>,
    ) -> impl Iterator<Item = Match> + use<> {
        let pattern = compiled(pattern);
        let whole = self.clone();
        std::iter::from_fn(move || {
            let tokens = whole.tokens();
            let (start, way) =
                starts.find_map(|start| Some((start, best(&pattern, tokens, start)?)))?;
            starts.start = starts.start.max(way.end);
            let captures =
                way.captures.into_iter().map(|(name, places)| (name, whole.slice(places)));
            Some(Match {
                before: whole.slice(..start),
                text: whole.slice(start..way.end),
                after: whole.slice(way.end..),
                captures: captures.collect(),
            })
        })
    }

    /// The part before the first match, or else all of it.
    pub fn before(&self, pattern: &str) -> Self {
        self.find(pattern).map_or_else(|| self.clone(), |found| found.before)
    }

    /// What follows the match at its start, or else all of it.
    pub fn trim_start(&self, pattern: &str) -> Self {
        self.at_start(pattern).map_or_else(|| self.clone(), |found| found.after)
    }

    /// The parts between the matches, of which some may be empty.
    pub fn split(&self, pattern: &str) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut start = 0;
        for found in self.find_all(pattern) {
            parts.push(self.slice(start..found.before.len()));
            start = found.before.len() + found.text.len();
        }
        parts.push(self.slice(start..));
        parts
    }

    /// Of these notions, the one with the longest spelling at its start, and the number of that
    /// spelling's tokens. Of two that are as long, it is the later.
    pub fn leading(&self, notions: &[Notion]) -> Option<(Notion, usize)> {
        let tokens = self.tokens();
        let length = |notion: &Notion| Some((*notion, best(&of_notion(*notion), tokens, 0)?.end));
        notions.iter().filter_map(length).max_by_key(|(_, length)| *length)
    }

    /// The same for all notions that the grammar of constraints knows.
    pub fn leading_notion(&self) -> Option<(Notion, usize)> {
        // Each stands at its first row, so that a filler loses every tie.
        static ALL: LazyLock<Vec<Notion>> = LazyLock::new(|| {
            let mut all = Vec::new();
            for (notion, _) in CONSTRAINTS.iter().chain(JAPANESE) {
                if !all.contains(notion) {
                    all.push(*notion);
                }
            }
            all
        });
        self.leading(&ALL)
    }

    /// Its value, if it is one integer, in digits or in words.
    pub fn number(&self) -> Option<i128> {
        match self.tokens() {
            [Token { kind: Kind::Number(number), .. }] => Some(*number),
            _ => (1..).zip(NUMERALS).find(|(_, words)| self.is(words)).map(|(number, _)| number),
        }
    }

    /// Its English words and names.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.tokens().iter().filter_map(|token| match &token.kind {
            Kind::Word(word) => Some(&**word),
            _ => None,
        })
    }

    /// What stands in each pair of quotes.
    pub fn quotations(&self) -> impl Iterator<Item = &str> {
        self.tokens().iter().filter_map(|token| match &token.kind {
            Kind::Quoted(content) => Some(&**content),
            _ => None,
        })
    }

    /// The text with each match marked as used.
    pub fn without(&self, pattern: &str) -> Self {
        let mut rest = self.clone();
        for found in self.find_all(pattern) {
            rest.mark_used(&found.text);
        }
        rest
    }

    /// Marks a part of the same whole as used. Other parts that were taken before do not change.
    pub fn mark_used(&mut self, part: &Self) {
        for token in &mut Arc::make_mut(&mut self.all)[part.places()] {
            token.kind = Kind::Used;
        }
    }

    /// The runs of tokens that no reader has used.
    pub fn unused(&self) -> Vec<Self> {
        let mut runs = Vec::new();
        let mut start = 0;
        for run in self.tokens().split(|token| token.kind == Kind::Used) {
            if !run.is_empty() {
                runs.push(self.slice(start..start + run.len()));
            }
            start += run.len() + 1;
        }
        runs
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.written().fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str, pattern: &str) -> Option<String> {
        Some(Text::new(text).find(pattern)?.text.written().into())
    }

    #[test]
    fn a_pattern_matches_whole_tokens_in_any_spelling() {
        for (text, pattern, expected) in [
            ("an invalid or Valid key", "key|valid", Some("Valid")),
            ("the values", "value", Some("values")),
            ("as is", "a|i", None),
            ("it is guaranteed", "guarantee~", Some("guaranteed")),
            ("按 升 序排列", "按(升|降)序", Some("按 升 序")),
            (r"$n \leq 10⁵$", "{letter} ≤ {Formula}", Some(r"n \leq 10⁵")),
            (
                "it doesn't exceed 2*10^{5}, or isn't",
                "{AtMost} {Formula}",
                Some("doesn't exceed 2*10^{5}"),
            ),
            ("（a_{i,j}）", "'(' {Variable} ')'", Some("（a_{i,j}）")),
            ("a b c b", "a .. b", Some("a b")),
            ("a x x x b", "a ..2 b", None),
            ("no way, no more", "no !way {word} $", Some("no more")),
            ("print “Yes”", "^ print {quoted}", Some("print “Yes”")),
        ] {
            assert_eq!(found(text, pattern).as_deref(), expected, "{pattern} in {text}");
        }
    }

    #[test]
    fn captures_name_parts_and_used_parts_match_no_more() {
        let mut text = Text::new("x is from 1 to n - 1, or 7");
        let range = text.find("from low={Formula} {To} high={Formula}").unwrap();
        assert_eq!(range.get("low").unwrap().number(), Some(1));
        assert_eq!(range.get("high").unwrap().written(), "n - 1");
        text.mark_used(&range.text);
        assert_eq!(text.find("{number}").unwrap().text.written(), "7");
        assert_eq!(format!("{:?}", text.unused()), r#"["x is", ", or 7"]"#);
    }

    #[test]
    fn the_longest_spelling_of_a_notion_wins() {
        assert_eq!(Text::new("at most one edge").leading_notion(), Some((Notion::AtMostOne, 3)));
        assert_eq!(Text::new("十二").number(), Some(12));
        assert_eq!(Text::new("").leading_notion(), None);
    }
}
