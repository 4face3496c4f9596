//! A number that may be a power, which a line gives in both ways.

/// How a line says that it has `copied` where the page may have `power`.
pub fn with_both_readings(copied: &str, power: &str) -> String {
    format!("{copied} (or {power}?)")
}

/// The line as it was copied, if it has a number with two readings.
pub fn without_second_readings(line: &str) -> Option<String> {
    let mut parts = line.split(" (or ");
    let mut copied = parts.next()?.to_owned();
    for part in parts {
        match part.split_once("?)") {
            Some((power, rest)) if power.contains('^') => copied += rest,
            _ => copied.extend([" (or ", part]),
        }
    }
    (copied != line).then_some(copied)
}
