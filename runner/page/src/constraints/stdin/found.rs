//! The lines and promises found so far, and the test that a new line must pass.

use spec::read::{CONTRADICTED, read};
use spec::{Data, Fact, Format};

use super::variables::{Variable, Variables};
use crate::constraints::prose::as_promise;

/// Each try parses a line and checks the samples. No real page needs a tenth of these.
const MAX_TRIES: usize = 3000;
const MAX_PROMISES: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Kept,
    /// A sample breaks the line.
    Contradicted,
    NotUnderstood,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Below,
    Above,
}

pub struct Found<'a> {
    format: Option<&'a Format>,
    pub examples: Vec<Data>,
    pub variables: Variables,
    /// Each sentence of the Input section, with the variables that it introduces.
    pub introductions: Vec<(String, Vec<Variable>)>,
    pub lines: Vec<String>,
    pub promises: Vec<String>,
    facts: Vec<Fact>,
    tries: usize,
}

impl<'a> Found<'a> {
    pub fn new(format: Option<&'a Format>, samples: &[String], variables: Variables) -> Self {
        let read_sample =
            |text: &String| format.map(|format| format.read(text)).unwrap_or_default();
        let examples: Vec<Data> = samples.iter().flat_map(read_sample).collect();
        let facts = format.map(|format| read(format, &[], &examples).facts).unwrap_or_default();
        let (introductions, lines, promises) = Default::default();
        Self { format, examples, variables, introductions, lines, promises, facts, tries: 0 }
    }

    pub fn has_layout(&self) -> bool {
        self.format.is_some()
    }

    /// Adds the line if it is understood, the samples keep it, and it says something new. With no
    /// layout nothing can be tried, so every line is added.
    pub fn add(&mut self, line: &str) -> Outcome {
        if !self.has_layout() {
            self.keep(line);
            return Outcome::Kept;
        }
        match self.facts_of(line) {
            Ok(facts) => {
                if facts.iter().any(|fact| !self.facts.contains(fact)) {
                    self.facts.extend(facts);
                    self.lines.push(line.into());
                }
                Outcome::Kept
            }
            Err(outcome) => outcome,
        }
    }

    /// Adds the first of several wordings that is kept.
    pub fn add_first<T: AsRef<str>>(&mut self, lines: &[T]) -> Outcome {
        let mut outcome = Outcome::NotUnderstood;
        for line in lines {
            match self.add(line.as_ref()) {
                Outcome::Kept => return Outcome::Kept,
                Outcome::Contradicted => outcome = Outcome::Contradicted,
                Outcome::NotUnderstood => {}
            }
        }
        outcome
    }

    /// Stores a line even if it is unread, so that the user can reword it.
    pub fn keep(&mut self, line: &str) {
        if !self.lines.iter().any(|known| known == line) {
            let facts = self.facts_of(line).unwrap_or_default();
            self.facts.extend(facts);
            self.lines.push(line.into());
        }
    }

    pub fn keep_if_new(&mut self, line: &str) {
        if self.add_first(&[line, &line.replace("[i]", "")]) != Outcome::Kept {
            self.keep(line);
        }
    }

    /// Whether the grammar reads the text as a restriction that the samples keep.
    pub fn restricts(&mut self, line: &str) -> bool {
        self.facts_of(line).is_ok_and(|facts| !facts.is_empty())
    }

    fn facts_of(&mut self, line: &str) -> Result<Vec<Fact>, Outcome> {
        self.tries += 1;
        let Some(format) = self.format else { return Err(Outcome::NotUnderstood) };
        if self.tries > MAX_TRIES {
            return Err(Outcome::NotUnderstood);
        }
        let reading = read(format, &[line.to_owned()], &self.examples);
        match (reading.stated.first(), reading.unread.first()) {
            (Some((_, places)), _) => Ok(reading.facts[places.clone()].to_vec()),
            (_, Some((_, CONTRADICTED))) => Err(Outcome::Contradicted),
            _ => Err(Outcome::NotUnderstood),
        }
    }

    pub fn promise(&mut self, sentence: &str) {
        let promise = as_promise(sentence);
        if self.promises.len() < MAX_PROMISES && !self.promises.contains(&promise) {
            self.promises.push(promise);
        }
    }

    /// Whether a line limits the variable's value, or a string's length, on that side.
    pub fn is_limited(&self, variable: &Variable, side: Side) -> bool {
        self.lines.iter().any(|line| self.limits(line, variable, side))
    }

    pub fn limits(&self, line: &str, variable: &Variable, side: Side) -> bool {
        let is_named = |text: &str| self.variables.named_in(text).contains(variable);
        if line.starts_with("sum(") {
            return false;
        }
        let line = line.replace("<=", "≤").replace(">=", "≥").replace("==", "=");
        let mut sides: Vec<&str> = line.split(['≤', '<', '≥', '>']).collect();
        if line.contains(['≥', '>']) {
            sides.reverse();
        }
        if sides.len() == 1 {
            let is_choice = ["∈", " or ", "=", "permutation"].iter().any(|it| line.contains(it));
            return is_choice && is_named(line.split(['∈', '=']).next().unwrap_or_default());
        }
        let is_absolute = !variable.is_text() && sides[0].contains('|') && is_named(sides[0]);
        let limited = if side == Side::Above { &sides[..sides.len() - 1] } else { &sides[1..] };
        is_absolute || limited.iter().any(|text| is_named(text))
    }

    /// The numbers with no upper limit that the Input section describes with a Chinese word of `phrase`.
    pub fn described_by(&self, phrase: &str) -> Vec<Variable> {
        let nouns = pattern!("对于|所有|全部|数据|保证|输入|正?整数|不超过|不大于|范围|绝对值|每[个行一]?|[的均都且个在为是有]").replace_all(phrase, " ");
        let characters: Vec<char> = nouns.chars().collect();
        let words =
            characters.windows(2).filter(|pair| pair.iter().all(|c| ('一'..='鿿').contains(c)));
        let words: Vec<String> = words.map(String::from_iter).collect();
        // A Chinese phrase ends in the noun that it is about.
        for word in words.iter().rev().take(4) {
            for (sentence, introduced) in &self.introductions {
                let is_open = |it: &&Variable| it.is_number() && !self.is_limited(it, Side::Above);
                let open: Vec<Variable> = introduced.iter().filter(is_open).cloned().collect();
                let is_clear = open.len() == 1
                    || !open.is_empty()
                        && (word == "坐标"
                            || phrase.contains(['各', '均', '都'])
                                && phrase.contains(['和', '与', '、']));
                if is_clear && sentence.contains(word) {
                    return open;
                }
            }
        }
        Vec::new()
    }

    pub fn has_line_with(&self, words: &[&str]) -> bool {
        self.lines.iter().any(|line| words.iter().any(|word| line.contains(word)))
    }
}
