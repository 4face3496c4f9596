//! Compares an output with the answer as the problem's settings ask, and names a setting that
//! would have let it pass.

use anyhow::{Result, anyhow};
use compare::{Offsets, Order, Tolerance, Words, by_lines, by_tokens, json, line_and_column};
use exec::Span;
use notation::encoding::decode;
use notation::examples::read_answers;
use notation::{Signature, Value};

use super::Judge;
use crate::problem::{CaseFile, Cleaning, Config, Mode, Verdict, cases};

/// Larger outputs are not compared again for the sake of a hint.
const HINTED_BYTES: u64 = 1 << 20;

/// What is wrong, and the place if the two were compared as text.
type Difference = (String, Option<Offsets>);

#[derive(Clone, Copy)]
pub struct Comparison {
    pub mode: Mode,
    pub float_tolerance: Option<f64>,
    pub ignore_case: bool,
}

impl Comparison {
    pub fn of(config: &Config, is_leetcode: bool) -> Self {
        let mode = config.compare.unwrap_or(if is_leetcode { Mode::Json } else { Mode::Lines });
        Self {
            mode,
            float_tolerance: config.float_tolerance,
            ignore_case: config.ignore_case == Some(true),
        }
    }

    fn is_text(self) -> bool {
        matches!(self.mode, Mode::Lines | Mode::Tokens)
    }

    pub fn json_tolerance(self) -> Tolerance {
        self.float_tolerance.map_or(Tolerance::LEETCODE, Tolerance::either)
    }

    pub fn order(self) -> Order {
        match self.mode {
            Mode::Lines | Mode::Tokens | Mode::Json => Order::Fixed,
            Mode::Unordered => Order::Outer,
            Mode::UnorderedInner => Order::Inner,
            Mode::UnorderedDeep => Order::All,
        }
    }

    /// Each differs from this one in one setting, the mildest first.
    fn neighbours(self) -> Vec<(Self, String)> {
        let modes: &[(Mode, &str)] = if self.is_text() {
            &[(Mode::Tokens, "tokens")]
        } else {
            &[
                (Mode::Unordered, "unordered"),
                (Mode::UnorderedInner, "unordered-inner"),
                (Mode::UnorderedDeep, "unordered-deep"),
            ]
        };
        let modes = modes
            .iter()
            .map(|&(mode, name)| (Self { mode, ..self }, format!("compare = {name:?}")));
        let tolerances = [1e-9, 1e-6, 1e-4, 1e-3].map(|error| {
            (Self { float_tolerance: Some(error), ..self }, format!("float_tolerance = {error:e}"))
        });
        modes
            .chain(tolerances)
            .chain([(Self { ignore_case: true, ..self }, "ignore_case = true".into())])
            .collect()
    }
}

impl Judge {
    /// Whether two answers as the harness writes them are surely equal. If not, [`Self::run`] decides.
    pub fn agrees(&self, expected: &str, actual: &str) -> bool {
        let how = self.comparison;
        expected == actual
            || self.api().is_some_and(|api| api.is_random)
            || (self.checker.is_none()
                && !how.is_text()
                && json::difference([expected, actual], how.order(), how.json_tolerance())
                    .is_none())
    }

    pub(super) fn compare(
        &self,
        answer: &CaseFile,
        actual: Span<'_>,
    ) -> Result<Option<(Verdict, String, Option<Offsets>)>> {
        let Some((mut reason, offsets)) =
            self.difference(self.comparison, answer.span(), actual)?
        else {
            return Ok(None);
        };
        // An answer that only looked like pasted text is right as it is stored, too.
        if answer.is_tidied {
            let stored = cases::open(&answer.stored_path, Cleaning::Encoding)?;
            if self.difference(self.comparison, stored.span(), actual).is_ok_and(|it| it.is_none())
            {
                return Ok(None);
            }
        }
        // Printing nothing is never one of several answers.
        if self.several_answers && actual.length() > 0 {
            let checker = self.problem.as_ref().map_or("A checker".into(), |problem| {
                format!("The checker that `judge new {} --checker` starts", problem.name)
            });
            let reason = format!(
                "it differs from the stored answer, which is one of several. {checker} can decide"
            );
            return Ok(Some((Verdict::Unsure, reason, None)));
        }
        let is_small = actual.length().max(answer.span().length()) <= HINTED_BYTES;
        let passes = |(other, _): &(Comparison, String)| {
            is_small && self.difference(*other, answer.span(), actual).is_ok_and(|it| it.is_none())
        };
        if let Some((_, setting)) = self.comparison.neighbours().into_iter().find(passes) {
            reason +=
                &format!(". If the statement allows it, `{setting}` in problem.toml accepts this");
        }
        Ok(Some((Verdict::Wa, reason, offsets)))
    }

    fn difference(
        &self,
        how: Comparison,
        expected: Span<'_>,
        actual: Span<'_>,
    ) -> Result<Option<Difference>> {
        let (tolerance, keep_layout) =
            (how.float_tolerance.map(Tolerance::either), how.mode == Mode::Lines);
        let offsets = if how.is_text() && (!keep_layout || tolerance.is_some() || how.ignore_case) {
            by_tokens(
                &mut { expected },
                &mut { actual },
                Words { tolerance, ignore_case: how.ignore_case, keep_layout },
            )?
        } else {
            by_lines(&mut { expected }, &mut { actual })?
        };
        // Texts that agree need no parsing.
        let Some(offsets) = offsets else { return Ok(None) };
        if how.is_text() {
            // An output that has ended has no place to point at; the answer has.
            let side = usize::from(offsets[1] < actual.length());
            let (line, column) =
                line_and_column(&mut [expected, actual][side].part(0, offsets[side]))?;
            let reason = format!("first difference at line {line}, column {column}");
            return Ok(Some((reason, Some(offsets))));
        }
        let mut wanted = self.expected_values(expected)?;
        let mut found = match json::compact(&actual.to_vec()?) {
            Ok(found) => found,
            Err(error) => {
                return Ok(Some((format!("the output is not JSON: {error}"), Some(offsets))));
            }
        };
        if self.signature().is_some_and(Signature::returns_length) {
            found = as_lengths(&wanted, &found);
        }
        if how.ignore_case {
            [&mut wanted, &mut found].into_iter().for_each(|text| text.make_ascii_lowercase());
        }
        Ok(json::difference([&wanted, &found], how.order(), how.json_tolerance())
            .map(|reason| (reason, None)))
    }

    /// People write answer files, so those may take any form that inputs may. Outputs may not.
    pub fn expected_values(&self, expected: Span<'_>) -> Result<String> {
        let text = decode(expected.to_vec()?).map_err(|cause| anyhow!(cause))?.text;
        let strict = || json::compact(text.as_bytes());
        // Only a type can tell that `{}` is meant as a list.
        if self.signature().is_none()
            && let Ok(answers) = strict()
        {
            return Ok(answers);
        }
        match read_answers(self.signature(), &text) {
            Ok(answers) => json::compact(answers.as_bytes()).map_err(|cause| anyhow!(cause)),
            Err(error) => strict().map_err(|_| anyhow!("this is no answer: {error}")),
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
