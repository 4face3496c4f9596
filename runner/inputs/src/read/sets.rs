//! Alphabets, and other sets that values are taken from.

use notation::Type;

use super::claim::{CHARACTER, Set};
use super::formula::Parser;
use super::lexicon::Word::{self, *};
use crate::Data;
use crate::fact::{Expr, Fact, Path, Property, Relation};

/// No alphabet is larger, and a wider run of numbers is better said as bounds.
const MAX_CHOICES: i64 = 1000;

impl Parser<'_> {
    pub fn one_of(&self, path: Path, set: &Set) -> Option<Vec<Fact>> {
        let scope = self.scope;
        let mut facts = Vec::new();
        for cell in scope.cells(&path) {
            let (string, is_char) =
                (cell[..cell.len() - 1].to_vec(), *scope.kind(&cell) == Type::Char);
            let sorted = |mut choices: Vec<Data>| {
                choices.sort();
                choices.dedup();
                Property::OneOf(choices)
            };
            let as_words = Fact::Has(
                string.clone(),
                sorted(set.quoted.iter().map(|word| Data::text(word)).collect()),
            );
            let has_long = set.quoted.iter().any(|word| word.chars().count() > 1);
            if *scope.kind(&string) == Type::Text
                && set.quoted.len() > 1
                && (has_long
                    || (string.len() > 1
                        && !scope.examples.is_empty()
                        && scope.fits_examples(&as_words)))
            {
                // A string that is put together from words is beyond this.
                facts.push(
                    Some(as_words).filter(|_| set.classes.is_empty() && set.runs.is_empty())?,
                );
                continue;
            }
            let code = |number: i64| match number {
                CHARACTER.. => Some(number - CHARACTER),
                _ if is_char => (0..10).contains(&number).then_some(number + '0' as i64),
                _ => Some(number),
            };
            let quoted = set
                .quoted
                .iter()
                .flat_map(|text| text.chars())
                .map(|c| c.to_digit(10).filter(|_| !is_char).map_or(c as i64, i64::from));
            let runs = set.runs.iter().map(|&[low, high]| {
                Some(code(low)?..=code(high)?).filter(|run| {
                    run.end().saturating_sub(*run.start()) < MAX_CHOICES && !run.is_empty()
                })
            });
            let mut members: Vec<i64> =
                quoted.chain(runs.collect::<Option<Vec<_>>>()?.into_iter().flatten()).collect();
            let has = |class: Word| set.classes.contains(&class);
            let both_cases = has(Letters) && !has(Lower) && !has(Upper);
            let classes = [
                (has(Lower) || both_cases, ['a', 'z']),
                (has(Upper) || both_cases, ['A', 'Z']),
                (has(Digits), ['0', '9']),
                (has(Binary) || has(False), ['0', '0']),
                (has(Binary) || has(True), ['1', '1']),
                (has(Space), [' ', ' ']),
                (has(Printable), [' ', '~']),
            ];
            let listed = members.clone();
            for (_, ends) in classes.into_iter().filter(|(is_named, _)| *is_named) {
                let [low, high] = ends
                    .map(|end| end.to_digit(10).filter(|_| !is_char).map_or(end as i64, i64::from));
                // In "digits from 2 to 9" and "the letters 'a' and 'b'", the class only introduces its members.
                let is_letter = |number: &i64| {
                    both_cases
                        && low > 64
                        && u8::try_from(*number).is_ok_and(|byte| byte.is_ascii_alphabetic())
                };
                if !listed.iter().any(|number| (low..=high).contains(number) || is_letter(number)) {
                    members.extend(low..=high);
                }
            }
            facts.push(match members[..] {
                [only] => {
                    Fact::compare(Expr::Value(cell), Relation::Equal, Expr::Number(only.into()))
                }
                _ => Fact::Has(cell, sorted(members.into_iter().map(Data::Number).collect())),
            });
        }
        Some(facts)
    }
}
