//! Lines about one kind of query.

use crate::fact::{Comparison, Expr, Fact, Op, Relation};
use crate::read::formula::Parser;
use crate::read::scope::Scope;
use crate::read::tokens::Token::{Number, Sign, Word};
use crate::words::Notion::*;
use crate::words::Text;

const QUERY: &str = "quer~|operation|event|クエリ|操作|イベント";
const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];
const PREMISE: &str = "(for|in|if|when) .. , !{joined}|.. (について|において|のとき|に対して) ,?";

/// The number at this place, in "the second kind of query" or "the third decimal place".
pub fn ordinal(line: &Text, at: usize) -> Option<i128> {
    let word = line.slice(at..=at);
    let (number, _) = (1..).zip(ORDINALS).find(|(_, it)| word.written() == *it)?;
    (line.has(QUERY) || line.slice(at + 1..).starts_with("decimal")).then_some(number)
}

/// Cuts "For each query of type 2, 1 ≤ x ≤ N" into its premise and the rest.
pub fn split_premise(line: &Text) -> Option<(Text, Text)> {
    let premise = line.at_start(PREMISE).filter(|premise| premise.text.has(QUERY))?;
    // "The values" would be those of one query.
    let has_own_subject =
        premise.after.starts_with("{letter}") || premise.after.leading_notion().is_none();
    has_own_subject.then_some((premise.text, premise.after))
}

impl Scope<'_> {
    /// The column that has the kind of each query, counted from 0.
    fn kind_of_query(&self) -> Option<Expr> {
        let [column] = &self.format.query_kinds[..] else { return None };
        Some(Expr::Value(column.clone()))
    }

    /// Kinds of query share a name such as `x`. A line about one kind is first taken to hold for
    /// all. If an example shows that it does not, it means these facts.
    pub fn for_its_kind_only(&self, line: &Text, facts: &[Fact]) -> Option<Vec<Fact>> {
        let (premise, _) = split_premise(line)?;
        let in_digits = |at: usize| premise.slice(at..=at).written().parse().ok();
        let mut numbers =
            (0..premise.len()).filter_map(|at| in_digits(at).or_else(|| ordinal(&premise, at)));
        let (Some(number), None) = (numbers.next(), numbers.next()) else { return None };
        let column = self.kind_of_query()?;
        let number = usize::try_from(number).ok()?;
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
        let column = self.scope.kind_of_query()?;
        let last = Expr::Number(number - 1);
        let is_last = Fact::at_most(column.clone(), last.clone());
        let greatest = Expr::Total(Op::Max, Box::new(column));
        (self.scope.format.implied.contains(&is_last)).then(|| vec![Fact::at_most(last, greatest)])
    }
}
