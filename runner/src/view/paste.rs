//! Why a paste is not handed out, in words.

use messages::{explained, say};

use crate::paste::Objection;

pub fn objection(objection: &Objection) -> String {
    match objection {
        Objection::WrongOnPurpose { approach, verdict } => {
            say!(paste.wrong_on_purpose, approach, verdict)
        }
        Objection::DoesNotCompile => say!(paste.does_not_compile),
        Objection::FailsCases { failed, cases } => say!(paste.fails_cases, cases, failed),
        Objection::FailsGeneratedInput => say!(paste.fails_generated),
        Objection::Unusable(error) => explained(error),
    }
}
