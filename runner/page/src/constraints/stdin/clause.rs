//! A sentence while it is being read: what is left of it, and which variables its words are about.

use std::ops::Range;

use super::variables::{Mention, Variable, Variables, distinct};

/// What may stand between the names of one list, as in `a_1, a_2, …, a_n and b`.
const BETWEEN_NAMES: &str = r"^(\([ ,;]*\)|[ ,、…~.|]|and|和|与|及)*$";

#[derive(Clone)]
pub struct Clause {
    /// What has been read is overwritten with spaces, so that places stay as they are.
    pub rest: String,
    mentions: Vec<Mention>,
    /// The variables that the sentence introduces, or that the one before it did.
    pub introduced: Vec<Variable>,
}

impl Clause {
    pub fn new(rest: String, variables: &Variables) -> Self {
        let mut mentions = variables.mentions(&rest);
        mentions.retain(|mention| !is_count(&rest, mention));
        Self { rest, mentions, introduced: Vec::new() }
    }

    /// The names in a formula that has been read are not what the words beside it are about.
    pub fn forget_erased_names(&mut self) {
        self.mentions.retain(|it| !self.rest[it.span.clone()].trim().is_empty());
    }

    pub fn named(&self) -> Vec<Variable> {
        distinct(self.mentions.iter().map(|mention| mention.variable.clone()))
    }

    pub fn erase(&mut self, span: Range<usize>) {
        erase(&mut self.rest, span);
    }

    /// The names right after a phrase, as in "positive integers n and m".
    pub fn named_after(&self, at: usize) -> Vec<Variable> {
        let Some(first) = self.mentions.iter().position(|it| it.span.start >= at) else {
            return Vec::new();
        };
        let gap = &self.rest[at..self.mentions[first].span.start];
        let is_near = is_match!(
            r"^([ ,:—-]|space|separated|positive|integers?|numbers?|strings?|elements?|的|正?整数|数|字符串|依次|分别|表示|代表|为|是)*$",
            gap
        );
        if !is_near {
            return Vec::new();
        }
        let mut last = first;
        while last + 1 < self.mentions.len() && self.are_listed(last) {
            last += 1;
        }
        distinct(self.mentions[first..=last].iter().map(|it| it.variable.clone()))
    }

    /// The last names before a phrase, as in "n and m are at most 9", if they are in its clause.
    pub fn named_before(&self, at: usize) -> Vec<Variable> {
        let Some(last) = self.mentions.iter().rposition(|it| it.span.end <= at) else {
            return Vec::new();
        };
        let gap = &self.rest[self.mentions[last].span.end..at];
        let is_next_clause = is_match!(r"[,;].*([一-鿿]{3}|each|all|every)", gap)
            && !is_match!(r"^[ ,(]*(且|并且|保证|其值|均|each of which)*[ (]*$", gap);
        if is_next_clause {
            return Vec::new();
        }
        let mut first = last;
        while first > 0 && self.are_listed(first - 1) {
            first -= 1;
        }
        distinct(self.mentions[first..=last].iter().map(|it| it.variable.clone()))
    }

    /// The variables that a phrase is about, of those that pass the test.
    pub fn subjects(&self, span: &Range<usize>, test: impl Fn(&Variable) -> bool) -> Vec<Variable> {
        let unnamed: Vec<Variable> =
            self.introduced.iter().filter(|it| it.is_unnamed).cloned().collect();
        let choices = [self.named_after(span.end), self.named_before(span.start), unnamed];
        for mut variables in choices {
            variables.retain(&test);
            if !variables.is_empty() {
                return variables;
            }
        }
        // With no name near it, a phrase is about the lists rather than about their lengths.
        let mut variables = self.introduced.clone();
        variables.retain(&test);
        if variables.iter().any(|it| it.is_many) {
            variables.retain(|it| it.is_many);
        }
        variables
    }

    /// The words from the last comma to a place.
    pub fn lead(&self, at: usize) -> &str {
        self.rest[..at].rsplit([',', ';']).next().unwrap_or_default()
    }

    fn are_listed(&self, index: usize) -> bool {
        let gap = self.mentions[index].span.end..self.mentions[index + 1].span.start;
        is_match!(BETWEEN_NAMES, &self.rest[gap])
    }
}

pub fn erase(text: &mut String, span: Range<usize>) {
    text.replace_range(span.clone(), &" ".repeat(span.len()));
}

/// In "n integers" and "n 行", `n` is not what the sentence is about.
fn is_count(text: &str, mention: &Mention) -> bool {
    let (before, after) = (&text[..mention.span.start], &text[mention.span.end..]);
    let counts = is_match!(
        r"^ *([-+] *\d+ *)?\)? *(个|行|列|条|组|位|种|块|[×*]|-th|(space|distinct|different|positive|non-|integer|number|line|row|column|character|string|element|lowercase|test|pair|digit)\w*\b)",
        after
    );
    let is_size = is_match!(r"(长度?[为是]|length|size|[×*]|\d *(to|到|至|~)) *$", before);
    !mention.variable.is_many && !mention.variable.is_text() && (counts || is_size)
}
