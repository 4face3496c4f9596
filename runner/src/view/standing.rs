//! How a problem did when it was last judged.

use anstyle::Style;
use messages::say;

use super::layout::{BAD, FAINT, GOOD, NOTABLE, paint, wrap};
use crate::tasks::standing::{Change, Outcome, Standing};

pub fn lines(standing: Option<Standing>, columns: usize) -> Vec<String> {
    let (style, text) = standing.map_or((FAINT, say!(stress.not_judged)), worded);
    wrap(&text, columns).iter().map(|line| paint(style, line)).collect()
}

fn worded(Standing { outcome, change }: Standing) -> (Style, String) {
    use Change::{Code, Data};
    use Outcome::{Error, Failed, Passed, UnmetDeclaration, Unsure};
    let style = match (&outcome, &change) {
        (Unsure, _) | (_, Some(_)) => NOTABLE,
        (Passed, _) => GOOD,
        _ => BAD,
    };
    let text = match (outcome, change) {
        (Passed, None) => say!(stress.passed),
        (Passed, Some(Code)) => say!(stress.passed_old_code),
        (Passed, Some(Data)) => say!(stress.passed_old_data),
        (Unsure, None) => say!(stress.unsure),
        (Unsure, Some(Code)) => say!(stress.unsure_old_code),
        (Unsure, Some(Data)) => say!(stress.unsure_old_data),
        (Failed(verdict), None) => say!(stress.failed, verdict),
        (Failed(verdict), Some(Code)) => say!(stress.failed_old_code, verdict),
        (Failed(verdict), Some(Data)) => say!(stress.failed_old_data, verdict),
        (UnmetDeclaration, None) => say!(stress.unmet),
        (UnmetDeclaration, Some(Code)) => say!(stress.unmet_old_code),
        (UnmetDeclaration, Some(Data)) => say!(stress.unmet_old_data),
        (Error, None) => say!(stress.error),
        (Error, Some(Code)) => say!(stress.error_old_code),
        (Error, Some(Data)) => say!(stress.error_old_data),
    };
    (style, text)
}
