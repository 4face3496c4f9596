//! A name that the user has mistyped.

use std::fmt::Display;

use anyhow::anyhow;
use messages::say;

/// The error for a name that is not among `known`, with the nearest one that is.
pub fn unknown(kind: impl Display, name: &str, known: &[String]) -> anyhow::Error {
    let distance = |other: &&String| strsim::damerau_levenshtein(&name.to_lowercase(), other);
    match known.iter().min_by_key(distance) {
        Some(nearest) => {
            anyhow!(say!(problem.unknown_name, kind, name = format!("{name:?}"), nearest))
        }
        None => anyhow!(say!(problem.none_at_all, kind, name = format!("{name:?}"))),
    }
}
