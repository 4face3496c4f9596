//! Alphabets, and other sets that values are taken from.

use notation::Type;

use super::formula::Parser;
use super::tokens::Token;
use crate::data::Data;
use crate::fact::{Expr, Fact, Path, Property};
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
const CLASSES: &[Notion] =
    &[Lower, Upper, Letters, Digits, Space, Parentheses, Printable, Binary, True, False];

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
        self.is_next(&[Characters, Letters, Lower, Upper, Digits]).then_some(())?;
        usize::try_from(*count).ok()
    }

    fn member(&mut self) -> Option<i64> {
        self.skip_fillers();
        let is_negative = self.sign('-').is_some();
        let number = match self.tokens.split_off_first()? {
            Token::Number(number) => i64::try_from(*number).ok()?,
            Token::Quoted(text) | Token::Name(text) => {
                text.parse::<char>().ok()? as i64 + CHARACTER
            }
            _ => return None,
        };
        Some(if is_negative { -number } else { number })
    }

    /// "a to z", "[a, z]" or "between a and z".
    fn run(&mut self) -> Option<[i64; 2]> {
        let is_bracketed = self.sign('[').is_some();
        let is_between = !is_bracketed && self.word(Range).is_some();
        let low = self.member()?;
        match (is_bracketed, is_between) {
            (true, _) => self.sign(',')?,
            (_, true) => self.word(And)?,
            _ => self.word(To).or_else(|| self.any_sign("-~"))?,
        }
        let high = self.member()?;
        (!is_bracketed || self.sign(']').is_some()).then_some([low, high])
    }

    fn members(&mut self) -> Option<Set> {
        let mut set = Set::default();
        let mut end = *self;
        loop {
            self.skip_fillers();
            if let Some(run) = self.attempt(Self::run) {
                set.runs.push(run);
            } else if let Some(class) = self.any_word(CLASSES) {
                set.classes.push(class);
            } else if let [Token::Quoted(text), rest @ ..] = self.tokens {
                set.quoted.push(text.clone());
                self.tokens = rest;
            } else if let [Token::Sign(sign), rest @ ..] = self.tokens
                && "*#%?@&!".contains(*sign)
                && !set.classes.is_empty()
            {
                // In "letters, * and #", the signs have lost their quotes.
                set.quoted.push(sign.to_string());
                self.tokens = rest;
            } else if !matches!(self.tokens.first(), Some(Token::Name(_)))
                && let Some(number) = self.attempt(Self::member)
            {
                set.runs.push([number; 2]);
            } else if self.sign(')').or_else(|| self.word(Characters)).is_none() {
                // These may stand between members, but do not end the set.
                if self.any_word(&[And, Range, Numbers]).is_some() || self.any_sign(",(/").is_some()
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
        self.scope.cells(&path).into_iter().map(|cell| self.choices(cell, set)).collect()
    }

    fn choices(&self, cell: Path, set: &Set) -> Option<Fact> {
        let scope = self.scope;
        let string = &cell[..cell.len() - 1];
        let as_words = one_of(string, set.quoted.iter().map(|word| Data::text(word)).collect());
        let has_long = set.quoted.iter().any(|word| word.chars().count() > 1);
        let are_shown =
            || string.len() > 1 && !scope.examples.is_empty() && scope.fits_examples(&as_words);
        if *scope.kind(string) == Type::Text && set.quoted.len() > 1 && (has_long || are_shown()) {
            // A string that is put together from words is not read.
            return (set.classes.is_empty() && set.runs.is_empty()).then_some(as_words);
        }
        Some(match set.values(*scope.kind(&cell) == Type::Char)?[..] {
            [only] => Fact::equal(Expr::Value(cell), Expr::Number(only.into())),
            ref all => one_of(&cell, all.iter().copied().map(Data::Number).collect()),
        })
    }
}

fn one_of(path: &[Expr], mut choices: Vec<Data>) -> Fact {
    choices.sort();
    choices.dedup();
    Fact::Has(path.to_vec(), Property::OneOf(choices))
}

impl Set {
    /// Its members as characters, or else as numbers.
    fn values(&self, is_char: bool) -> Option<Vec<i64>> {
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
        let mut listed = Vec::from_iter(self.quoted.concat().chars().map(value_of));
        for &[low, high] in &self.runs {
            let run = code(low)?..=code(high)?;
            (0..MAX_CHOICES).contains(&run.end().saturating_sub(*run.start())).then_some(())?;
            listed.extend(run);
        }
        let has = |class: Notion| self.classes.contains(&class);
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
        let is_letter = |code: &i64| u8::try_from(*code).is_ok_and(|it| it.is_ascii_alphabetic());
        let has_letters = both_cases && listed.iter().any(is_letter);
        let mut members = listed.clone();
        for (_, ends) in classes.into_iter().filter(|(is_named, _)| *is_named) {
            let [low, high] = ends.map(value_of);
            // In "digits from 2 to 9" and "the letters 'a' and 'b'", the class only introduces its members.
            let is_introduction = listed.iter().any(|it| (low..=high).contains(it));
            if !(is_introduction || (has_letters && low > 64)) {
                members.extend(low..=high);
            }
        }
        Some(members)
    }
}
