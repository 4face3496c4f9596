//! A name that the user has mistyped.

use anyhow::anyhow;

/// The error for a name that is not among `known`, with the nearest one that is.
pub fn unknown(kind: &str, name: &str, known: &[String]) -> anyhow::Error {
    let distance = |other: &&String| strsim::damerau_levenshtein(&name.to_lowercase(), other);
    match known.iter().min_by_key(distance) {
        Some(nearest) => anyhow!("there is no {kind} {name:?}; did you mean {nearest}?"),
        None => anyhow!("there is no {kind} {name:?}, nor any other"),
    }
}
