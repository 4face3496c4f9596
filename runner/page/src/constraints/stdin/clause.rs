//! A sentence while it is being read: what is left of it, and which variables its words are about.

use itertools::Itertools;
use spec::words::{Match, Text};

use super::variables::{Mention, Variable, Variables, variables_of};

/// What may stand between the names of one list, as in `a_1, a_2, …, a_n and b`.
const BETWEEN_NAMES: &str = "'('|')'|,|;|…|'~'|.|'|'|and|和|与|及";
/// What may stand between a phrase and the names that follow it.
const BEFORE_NAMES: &str = ",|:|—|-|space|separated|positive|integer|number|string|element|\
    的|正?整数|数|字符串|依次|分别|表示|代表|为|是";
const NEW_SUBJECT: &str = "(,|;) .. ({character} {character} {character}|each|all|every)";
const SAME_SUBJECT: &str = ",|'('|且|并且|保证|均|each of which";
/// In "n integers" and "n 行", `n` is not what the sentence is about.
const COUNTED: &str = "((-|'+') {number})? ')'? (个|行|列|条|组|位|种|块|'*'|-th|space~|distinct|\
    different|positive|non-|integer|number|line|row|column|character|string|element|lowercase|\
    test~|pair|digit)";
const SIZE: &str = "长度?(为|是)|length|size|'*'|{number} ({To}|'~')";

#[derive(Clone)]
pub struct Clause {
    /// The whole sentence, in which each reader marks what it has used.
    pub rest: Text,
    mentions: Vec<Mention>,
    /// The variables that the sentence introduces, or that the one before it did.
    pub introduced: Vec<Variable>,
}

impl Clause {
    pub fn new(sentence: &Text, introduced: &[Variable], variables: &Variables) -> Self {
        let rest = Text::new(sentence.written());
        let mut mentions = variables.mentions(&rest);
        mentions.retain(|mention| !is_count(&rest, mention));
        Self { rest, mentions, introduced: introduced.to_vec() }
    }

    pub fn mark_used(&mut self, part: &Text) {
        self.rest.mark_used(part);
    }

    /// The names in a formula are not what the words beside it are about.
    pub fn mark_formula_used(&mut self, formula: &Text) {
        self.mark_used(formula);
        self.mentions.retain(|it| !formula.places().contains(&it.text.places().start));
    }

    pub fn named(&self) -> Vec<Variable> {
        variables_of(&self.mentions)
    }

    /// The names right after a phrase, as in "positive integers n and m".
    pub fn named_after(&self, phrase: &Text) -> Vec<Variable> {
        let is_later = |it: &Mention| it.text.places().start >= phrase.places().end;
        let later = self.lists().find_map(|list| Some(&list[list.iter().position(is_later)?..]));
        let is_near = |list: &&[Mention]| has_only(&self.gap(phrase, &list[0].text), BEFORE_NAMES);
        later.filter(is_near).map(variables_of).unwrap_or_default()
    }

    /// The last names before a phrase, as in "n and m are at most 9", if they are in its clause.
    pub fn named_before(&self, phrase: &Text) -> Vec<Variable> {
        let is_earlier = |it: &Mention| it.text.places().end <= phrase.places().start;
        let earlier =
            self.lists().rev().find_map(|it| Some(&it[..=it.iter().rposition(is_earlier)?]));
        let is_near = |list: &&[Mention]| {
            let gap = self.gap(&list[list.len() - 1].text, phrase);
            !gap.has(NEW_SUBJECT) || has_only(&gap, SAME_SUBJECT)
        };
        earlier.filter(is_near).map(variables_of).unwrap_or_default()
    }

    /// The variables that a phrase is about, of those that pass the test.
    pub fn subjects(&self, phrase: &Text, test: impl Fn(&Variable) -> bool) -> Vec<Variable> {
        let introduced = || self.introduced.iter().cloned();
        let choices = [
            self.named_after(phrase),
            self.named_before(phrase),
            introduced().filter(|it| it.is_unnamed).collect(),
            // With no name near it, a phrase is about the lists rather than about their lengths.
            introduced().filter(|it| it.is_many).collect(),
            self.introduced.clone(),
        ];
        let mut passing = choices.into_iter().map(|it| it.into_iter().filter(&test).collect_vec());
        passing.find(|variables| !variables.is_empty()).unwrap_or_default()
    }

    /// The strings that a phrase is about.
    pub fn strings(&self, phrase: &Text, variables: &Variables) -> Vec<Variable> {
        let near = self.subjects(phrase, Variable::is_text);
        let is_of_all = self.rest.has("both|each of|all the? (strings|lines|words)");
        if near.is_empty() || is_of_all { variables.matching(Variable::is_text) } else { near }
    }

    fn lists(&self) -> impl DoubleEndedIterator<Item = &[Mention]> {
        self.mentions
            .chunk_by(|one, next| has_only(&self.gap(&one.text, &next.text), BETWEEN_NAMES))
    }

    fn gap(&self, one: &Text, later: &Text) -> Text {
        self.rest.slice(one.places().end..later.places().start)
    }
}

/// The words since the last comma. A `、` only parts the items of a list.
pub fn last_clause(text: &Text) -> Text {
    let commas = text.find_all(",|;").filter(|comma| comma.text.written() != "、");
    commas.last().map_or_else(|| text.clone(), |comma| comma.after)
}

/// The words of a phrase's own clause that stand before it.
pub fn lead(phrase: &Match) -> Text {
    last_clause(&phrase.before)
}

/// Whether all that is unused of a text is made of these phrases.
pub fn has_only(text: &Text, phrases: &str) -> bool {
    text.unused().iter().all(|run| run.is(&format!("({phrases})*")))
}

fn is_count(sentence: &Text, Mention { text, variable }: &Mention) -> bool {
    let counts = sentence.slice(text.places().end..).starts_with(COUNTED);
    let is_size = sentence.slice(..text.places().start).ends_with(SIZE);
    !variable.is_many && !variable.is_text() && (counts || is_size)
}
