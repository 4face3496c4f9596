//! Lines about one kind of query.

use crate::fact::{Comparison, Expr, Fact, Op, Relation};
use crate::read::formula::Parser;
use crate::read::lexicon::Word::*;
use crate::read::lexicon::phrase_at;
use crate::read::scope::Scope;
use crate::read::tokens::Token::{Number, Sign, Word};

const NOUNS: [&str; 6] = ["quer", "operation", "event", "クエリ", "操作", "イベント"];
const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];

fn is_about_queries(text: &str) -> bool {
    NOUNS.iter().any(|noun| text.contains(noun))
}

/// "The second kind of query" is "the 2 kind of query".
pub fn with_numbered_kinds(text: &str) -> String {
    let mut text = text.to_owned();
    if is_about_queries(&text) {
        for (number, ordinal) in (1..).zip(ORDINALS) {
            text = text.replace(ordinal, &format!("{number}"));
        }
    }
    text
}

/// Cuts "For each query of type 2, 1 ≤ x ≤ N" into its premise and the rest.
pub fn split_premise(text: &str) -> Option<(&str, &str)> {
    let is_english = ["For ", "In ", "If ", "When "].iter().any(|word| text.starts_with(word));
    let ends: &[&str] = if is_english {
        &[", "]
    } else {
        &["について", "において", "のとき", "に対して"]
    };
    let (premise, rest) = ends.iter().find_map(|end| text.split_once(end))?;
    let rest = rest.trim_start_matches([' ', ',', '、', '，']);
    // "The values" would be those of one query.
    let has_own_subject = phrase_at(rest).is_none_or(|(_, length)| length == 1);
    (is_about_queries(premise) && has_own_subject).then_some((premise, rest))
}

impl Scope<'_> {
    /// The column that has the kind of each query, counted from 0.
    fn kind_of_query(&self) -> Option<Expr> {
        let [column] = &self.format.query_kinds[..] else { return None };
        Some(Expr::Value(column.clone()))
    }

    /// Kinds of query share a name such as `x`. A line about one kind is first taken to hold for
    /// all. If an example shows that it does not, it means these facts.
    pub fn for_its_kind_only(&self, line: &str, facts: &[Fact]) -> Option<Vec<Fact>> {
        let line = with_numbered_kinds(line);
        let (premise, _) = split_premise(&line)?;
        let mut numbers = premise.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let (Some(number), None) = (numbers.next(), numbers.next()) else { return None };
        let (column, number) = (self.kind_of_query()?, number.parse::<usize>().ok()?);
        let sides = [column.clone(), Expr::at(number.checked_sub(1)?)];
        let condition = Comparison { sides, relation: Relation::Equal };
        let is_in_query = |leaf: &&Expr| {
            leaf.path().and_then(|path| path.first()) == column.path().and_then(|path| path.first())
        };
        let limited = |fact: &Fact| match fact {
            Fact::Compare(link, own) if link.leaves().iter().any(is_in_query) => {
                Some(Fact::Compare(link.clone(), [own.clone(), vec![condition.clone()]].concat()))
            }
            _ => None,
        };
        facts.iter().map(limited).collect()
    }
}

impl Parser<'_> {
    /// "There is at least one query of type 3". A fact can say so only of the last kind.
    pub fn last_kind_occurs(&self) -> Option<Vec<Fact>> {
        let mut numbers = Vec::new();
        for token in self.tokens {
            match token {
                Number(number) => numbers.push(*number),
                Word(Filler | AtLeastOne | Among | Query | Calls) | Sign('-' | ';') => {}
                _ => return None,
            }
        }
        let ([number], true) = (&numbers[..], self.tokens.contains(&Word(Query))) else {
            return None;
        };
        let (column, last) = (self.scope.kind_of_query()?, Expr::Number(number - 1));
        let is_last = Fact::compare(column.clone(), Relation::AtMost, last.clone());
        let greatest = Expr::Total(Op::Max, Box::new(column));
        (self.scope.format.implied.contains(&is_last))
            .then(|| vec![Fact::compare(last, Relation::AtMost, greatest)])
    }
}
