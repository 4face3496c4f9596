//! Why a paste is not handed out, in words.

use crate::paste::Objection;
use crate::text::count;

pub fn objection(objection: &Objection) -> String {
    match objection {
        Objection::WrongOnPurpose { approach, verdict } => {
            format!("{approach} is wrong on purpose ({verdict})")
        }
        Objection::DoesNotCompile => "the paste does not compile".into(),
        Objection::FailsCases { failed, cases } => {
            format!("the paste fails {failed} of {}", count(*cases, "case"))
        }
        Objection::FailsGeneratedInput => "it fails on a generated input".into(),
        Objection::Unusable(error) => format!("{error:#}"),
    }
}
