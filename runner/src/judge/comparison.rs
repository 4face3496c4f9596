//! Compares an output with the answer in the way that the problem's settings ask for.

use anyhow::{Result, anyhow};
use compare::{Offsets, Order, Tolerance, by_lines, by_tokens, json, line_and_column};
use notation::encoding::decode;
use notation::examples::read_answers;
use notation::{Signature, Value};

use super::Judge;
use crate::files::Span;
use crate::problem::Mode;

/// What is wrong, and the place if the two were compared as text.
type Difference = (String, Option<Offsets>);

impl Judge {
    pub fn json_tolerance(&self) -> Tolerance {
        self.tolerance.unwrap_or(Tolerance::LEETCODE)
    }

    pub fn order(&self) -> Order {
        match self.mode {
            Mode::Lines | Mode::Tokens | Mode::Json => Order::Fixed,
            Mode::Unordered => Order::Outer,
            Mode::UnorderedInner => Order::Inner,
            Mode::UnorderedDeep => Order::All,
        }
    }

    pub fn compare(&self, expected: Span<'_>, actual: Span<'_>) -> Result<Option<Difference>> {
        let is_text = matches!(self.mode, Mode::Lines | Mode::Tokens);
        let offsets = if is_text && (self.mode == Mode::Tokens || self.tolerance.is_some()) {
            by_tokens(&mut { expected }, &mut { actual }, self.tolerance, self.mode == Mode::Lines)?
        } else {
            by_lines(&mut { expected }, &mut { actual })?
        };
        // Texts that agree need no parsing.
        let Some(offsets) = offsets else { return Ok(None) };
        if is_text {
            // An output that has ended has no place to point at; the answer has.
            let side = usize::from(offsets[1] < actual.length());
            let (line, column) =
                line_and_column(&mut [expected, actual][side].part(0, offsets[side]))?;
            let reason = format!("first difference at line {line}, column {column}");
            return Ok(Some((reason, Some(offsets))));
        }
        let wanted = self.expected_values(expected)?;
        let mut found = match json::compact(&actual.to_vec()?) {
            Ok(found) => found,
            Err(error) => {
                return Ok(Some((format!("the output is not JSON: {error}"), Some(offsets))));
            }
        };
        if self.signature().is_some_and(Signature::returns_length) {
            found = as_lengths(&wanted, &found);
        }
        Ok(json::difference([&wanted, &found], self.order(), self.json_tolerance())
            .map(|reason| (reason, None)))
    }

    /// People write answer files, so those may take any form that inputs may. Outputs may not.
    pub fn expected_values(&self, expected: Span<'_>) -> Result<String> {
        let text = decode(expected.to_vec()?).map_err(|cause| anyhow!(cause))?.text;
        match read_answers(self.signature(), &text) {
            Ok(answers) => json::compact(answers.as_bytes()).map_err(|cause| anyhow!(cause)),
            Err(error) => {
                json::compact(text.as_bytes()).map_err(|_| anyhow!("this is no answer: {error}"))
            }
        }
    }
}

/// `actual` with its lists' lengths, wherever `expected` has only a length.
fn as_lengths(expected: &str, actual: &str) -> String {
    let mut wanted = Value::lines(expected);
    let line = |found: Value<'_>| match wanted.next() {
        Some(wanted) if wanted.is_number() => format!("{}\n", found.length()),
        _ => format!("{found}\n"),
    };
    Value::lines(actual).map(line).collect()
}
