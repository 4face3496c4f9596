//! Alphabets, and other sets that values are taken from.

use notation::Type;

use super::formula::Parser;
use super::tokens::Token;
use crate::data::Data;
use crate::fact::{Expr, Fact, Path, Property, Relation};
use crate::words::Notion::{self, *};

/// No alphabet is larger, and a wider run of numbers is better said as bounds.
const MAX_CHOICES: i64 = 1000;

#[derive(Clone, Default)]
pub struct Set {
    pub classes: Vec<Notion>,
    pub quoted: Vec<String>,
    /// Each number, or run of numbers or characters. A character has [`CHARACTER`] added.
    pub runs: Vec<[i64; 2]>,
}

const CHARACTER: i64 = 1 << 40;

impl Parser<'_> {
    pub fn set(&mut self) -> Option<Set> {
        let Some(count) = self.attempt(Self::count_of_members) else { return self.members() };
        let set = self.members()?;
        let listed = set.quoted.len() + set.runs.len();
        let is_choice = count == 1 && listed > 1;
        (is_choice || count == listed).then_some(set)
    }

    /// In "two characters 'a' and 'b'", the number counts the members and is not one of them.
    fn count_of_members(&mut self) -> Option<usize> {
        self.skip_fillers();
        let Token::Number(count) = self.tokens.split_off_first()? else { return None };
        let mut ahead = *self;
        [Characters, Letters, Lower, Upper, Digits]
            .into_iter()
            .find_map(|noun| ahead.word(noun))?;
        usize::try_from(*count).ok()
    }

    fn members(&mut self) -> Option<Set> {
        let mut set = Set::default();
        let mut end = *self;
        let member = |p: &mut Self| {
            p.skip_fillers();
            let is_negative = p.sign('-').is_some();
            let number = match p.tokens.split_off_first()? {
                Token::Number(number) => i64::try_from(*number).ok()?,
                Token::Quoted(text) | Token::Name(text) => {
                    text.parse::<char>().ok()? as i64 + CHARACTER
                }
                _ => return None,
            };
            Some(if is_negative { -number } else { number })
        };
        loop {
            self.skip_fillers();
            let run = |p: &mut Self| {
                Some([
                    member(p)?,
                    p.word(To)
                        .or_else(|| p.sign('-'))
                        .or_else(|| p.sign('~'))
                        .and_then(|()| member(p))?,
                ])
            };
            let bracketed = |p: &mut Self| {
                p.sign('[')?;
                let low = member(p)?;
                p.sign(',')?;
                let high = member(p)?;
                p.sign(']')?;
                Some([low, high])
            };
            let between = |p: &mut Self| {
                p.word(Range)
                    .and_then(|()| Some([member(p)?, p.word(And).and_then(|()| member(p))?]))
            };
            let found = self.attempt(run).or_else(|| self.attempt(bracketed));
            if let Some(run) = found.or_else(|| self.attempt(between)) {
                set.runs.push(run);
            } else if let Some(class) =
                [Lower, Upper, Letters, Digits, Space, Parentheses, Printable, Binary, True, False]
                    .into_iter()
                    .find(|&class| self.word(class).is_some())
            {
                set.classes.push(class);
            } else if let [Token::Quoted(text), rest @ ..] = self.tokens {
                set.quoted.push(text.clone());
                self.tokens = rest;
            } else if let [Token::Sign(sign @ ('*' | '#' | '%' | '?' | '@' | '&' | '!')), rest @ ..] =
                self.tokens
                && !set.classes.is_empty()
            {
                // In "letters, * and #", the signs have lost their quotes.
                set.quoted.push(sign.to_string());
                self.tokens = rest;
            } else if !matches!(self.tokens.first(), Some(Token::Name(_)))
                && let Some(number) = self.attempt(member)
            {
                set.runs.push([number; 2]);
            } else if self.sign(')').or_else(|| self.word(Characters)).is_none() {
                // These may stand between members, but do not end the set.
                let is_between =
                    [And, Range, Numbers].into_iter().any(|word| self.word(word).is_some());
                if is_between
                    || self
                        .sign(',')
                        .or_else(|| self.sign('('))
                        .or_else(|| self.sign('/'))
                        .is_some()
                {
                    continue;
                }
                *self = end;
                return (set.classes.len() + set.quoted.len() + set.runs.len() > 0).then_some(set);
            }
            end = *self;
        }
    }

    pub fn one_of(&self, path: Path, set: &Set) -> Option<Vec<Fact>> {
        let scope = self.scope;
        let mut facts = Vec::new();
        for cell in scope.cells(&path) {
            let string = cell[..cell.len() - 1].to_vec();
            let is_char = *scope.kind(&cell) == Type::Char;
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
                // A string that is put together from words is not read.
                if !set.classes.is_empty() || !set.runs.is_empty() {
                    return None;
                }
                facts.push(as_words);
                continue;
            }
            let code = |number: i64| match number {
                CHARACTER.. => Some(number - CHARACTER),
                _ if is_char => (0..10).contains(&number).then_some(number + '0' as i64),
                _ => Some(number),
            };
            // In a list of numbers, '1' is the number and not the character.
            let value_of = |character: char| match character.to_digit(10) {
                Some(digit) if !is_char => i64::from(digit),
                _ => character as i64,
            };
            let quoted = set.quoted.iter().flat_map(|text| text.chars()).map(value_of);
            let runs = set.runs.iter().map(|&[low, high]| {
                Some(code(low)?..=code(high)?).filter(|run| {
                    run.end().saturating_sub(*run.start()) < MAX_CHOICES && !run.is_empty()
                })
            });
            let mut members: Vec<i64> =
                quoted.chain(runs.collect::<Option<Vec<_>>>()?.into_iter().flatten()).collect();
            let has = |class: Notion| set.classes.contains(&class);
            let both_cases = has(Letters) && !has(Lower) && !has(Upper);
            let classes = [
                (has(Lower) || both_cases, ['a', 'z']),
                (has(Upper) || both_cases, ['A', 'Z']),
                (has(Digits), ['0', '9']),
                (has(Binary) || has(False), ['0', '0']),
                (has(Binary) || has(True), ['1', '1']),
                (has(Space), [' ', ' ']),
                (has(Parentheses), ['(', ')']),
                (has(Printable), [' ', '~']),
            ];
            let listed = members.clone();
            for (_, ends) in classes.into_iter().filter(|(is_named, _)| *is_named) {
                let [low, high] = ends.map(value_of);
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
