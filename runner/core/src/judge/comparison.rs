//! How strictly a problem's outputs are compared, and the settings that are milder.

use std::io::{self, Read};

use compare::{Offsets, Order, Tolerance, Words, by_lines, by_tokens, json};

use super::{Protocol, Setting};
use crate::problem::{Config, Mode};

#[derive(Clone, Copy)]
pub struct Comparison {
    pub mode: Mode,
    /// A milder one, which the judge may be using.
    pub(super) unsure_mode: Option<Mode>,
    pub float_tolerance: Option<f64>,
    pub ignore_case: bool,
}

impl Comparison {
    pub fn of(config: &Config, protocol: &Protocol) -> Self {
        let of_site = config.judge.map_or(Mode::Lines, |site| site.compare);
        let usual = if *protocol == Protocol::Calls { Mode::Json } else { of_site };
        Self {
            mode: config.compare.unwrap_or(usual),
            unsure_mode: config.unsure_compare,
            float_tolerance: config.float_tolerance,
            ignore_case: config.ignore_case == Some(true),
        }
    }

    pub(super) fn mildest(self) -> Self {
        Self { mode: self.unsure_mode.unwrap_or(self.mode), ..self }
    }

    pub(super) fn is_text(self) -> bool {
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

    /// Says how two results of [`json::compact`] differ.
    pub fn by_json(self, expected: &str, actual: &str) -> Option<json::Difference> {
        json::difference([expected, actual], self.order(), self.json_tolerance())
    }

    /// Where two texts part. For the JSON modes, this only tells whether they need to be parsed.
    pub(super) fn by_text(
        self,
        expected: &mut dyn Read,
        actual: &mut dyn Read,
    ) -> io::Result<Option<Offsets>> {
        let words = Words {
            tolerance: self.float_tolerance.map(Tolerance::either),
            ignore_case: self.ignore_case,
            keep_layout: self.mode == Mode::Lines,
        };
        if self.is_text() && (!words.keep_layout || words.tolerance.is_some() || words.ignore_case)
        {
            by_tokens(expected, actual, words)
        } else {
            by_lines(expected, actual)
        }
    }

    /// The settings that accept more than this one, the mildest first.
    pub(super) fn milder_settings(self) -> impl Iterator<Item = Setting> {
        let modes: &[Mode] = if self.is_text() {
            &[Mode::Tokens]
        } else {
            &[Mode::Unordered, Mode::UnorderedInner, Mode::UnorderedDeep]
        };
        let tolerances = [1e-9, 1e-6, 1e-4, 1e-3].map(Setting::FloatTolerance);
        modes.iter().copied().map(Setting::Compare).chain(tolerances).chain([Setting::IgnoreCase])
    }

    pub(super) fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Compare(mode) => Self { mode, ..self },
            Setting::FloatTolerance(error) => Self { float_tolerance: Some(error), ..self },
            Setting::IgnoreCase => Self { ignore_case: true, ..self },
        }
    }
}
