//! Compares an output with the answer as the problem's settings ask, and names a setting that
//! would have let it pass.

use anyhow::{Context, Result, anyhow};
use compare::{json, line_and_column};
use exec::Span;
use messages::{message, say};
use notation::examples::read_answers;
use notation::{InputError, Signature, Value};

use super::{Cause, Comparison, Difference, Judge, Setting};
use crate::problem::CaseFile;

/// Larger outputs are not compared again for the sake of a hint.
const HINTED_BYTES: u64 = 1 << 20;

impl Judge {
    /// Whether two answers, as programs write them, surely show no fault. If not, [`Self::run`] decides.
    pub fn agrees(&self, expected: &str, actual: &str) -> bool {
        let how = self.comparison.mildest();
        if expected == actual || self.api().is_some_and(|api| api.is_random) {
            return true;
        }
        if self.checker.is_some() {
            return false;
        }
        if how.is_text() {
            let offsets = how.by_text(&mut expected.as_bytes(), &mut actual.as_bytes());
            return matches!(offsets, Ok(None));
        }
        match [expected, actual].map(|text| json::compact(text.as_bytes())) {
            [Ok(expected), Ok(actual)] => how.by_json(&expected, &actual).is_none(),
            _ => false,
        }
    }

    /// Whether answers are compared only in what all right ones share.
    pub fn compares_in_part(&self) -> bool {
        self.several_answers && self.checker.is_none()
    }

    /// Whether both may be right, though they differ.
    pub fn allows_both(&self, expected: &str, actual: &str) -> bool {
        self.compares_in_part()
            && !actual.is_empty()
            && self.shared.breach(expected, actual).is_none()
    }

    pub(super) fn compare(&self, answer: &CaseFile, actual: Span<'_>) -> Result<Option<Cause>> {
        let Some(difference) = self.difference(self.comparison, answer.span(), actual)? else {
            return Ok(None);
        };
        // Printing nothing is never one of several answers.
        if self.several_answers && actual.length() > 0 {
            if self.shared.features().next().is_some() {
                let expected = if self.shared.answers.is_json {
                    self.expected_values(answer.span())?
                } else {
                    answer.span().to_text()?
                };
                if let Some(cause) = self.shared.breach(&expected, &actual.to_text()?) {
                    return Ok(Some(cause));
                }
            }
            let problem = self.problem.as_ref().map(|problem| problem.name.clone());
            return Ok(Some(Cause::OneOfSeveral { problem }));
        }
        if let Some(mode) = self.comparison.unsure_mode
            && self.difference(self.comparison.mildest(), answer.span(), actual)?.is_none()
        {
            return Ok(Some(Cause::OtherOrder(mode)));
        }
        let is_small = actual.length().max(answer.span().length()) <= HINTED_BYTES;
        let accepts = |setting: &Setting| {
            let milder = self.comparison.with(*setting);
            is_small && matches!(self.difference(milder, answer.span(), actual), Ok(None))
        };
        let accepted_by = self.comparison.milder_settings().find(accepts);
        Ok(Some(Cause::Differs { difference, accepted_by }))
    }

    fn difference(
        &self,
        how: Comparison,
        expected: Span<'_>,
        actual: Span<'_>,
    ) -> Result<Option<Difference>> {
        let offsets = how.by_text(&mut { expected }, &mut { actual })?;
        // Texts that agree need no parsing.
        let Some(offsets) = offsets else { return Ok(None) };
        if how.is_text() {
            // An output that has ended has no place to point at; the answer has.
            let side = usize::from(offsets[1] < actual.length());
            let (line, column) =
                line_and_column(&mut [expected, actual][side].part(0, offsets[side]))?;
            return Ok(Some(Difference::Text { line, column, offsets }));
        }
        let mut wanted = self.expected_values(expected)?;
        let mut found = match json::compact(&actual.to_vec()?) {
            Ok(found) => found,
            Err(error) => return Ok(Some(Difference::NotJson { error, offsets })),
        };
        if self.signature().is_some_and(Signature::returns_length) {
            found = as_lengths(&wanted, &found);
        }
        if how.ignore_case {
            wanted.make_ascii_lowercase();
            found.make_ascii_lowercase();
        }
        Ok(how.by_json(&wanted, &found).map(Difference::Json))
    }

    /// People write answer files, so those may take any form that inputs may. Outputs may not.
    pub fn expected_values(&self, expected: Span<'_>) -> Result<String> {
        let text = String::from_utf8(expected.to_vec()?).context(message!(problem.not_utf8))?;
        let strict = || json::compact(text.as_bytes());
        // Only a type can tell that `{}` is meant as a list.
        if self.signature().is_none()
            && let Ok(answers) = strict()
        {
            return Ok(answers);
        }
        match read_answers(self.signature(), &text) {
            Ok(answers) => json::compact(answers.as_bytes()).map_err(|cause| anyhow!(cause)),
            Err(error) => strict().map_err(|_| {
                let cause = say!(problem.no_answer, cause = error.cause);
                anyhow!(InputError { cause, ..*error })
            }),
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
