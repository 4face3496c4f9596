//! A number that may be a power, which a line gives in both ways.

use messages::say;

/// What stands round the power, in each language.
const MARKS: [(&str, &str); 2] = [(" (or ", "?)"), ("（或 ", "？）")];

/// How a line says that it has `copied` where the page may have `power`.
pub fn with_both_readings(copied: &str, power: &str) -> String {
    format!("{copied} (or {power}?)")
}

/// The line as it was copied, if it has a number with two readings.
pub fn without_second_readings(line: &str) -> Option<String> {
    Some(replace_powers(line, |_| String::new())).filter(|copied| copied != line)
}

/// The line with its second readings in the user's language.
pub(crate) fn with_translated_readings(line: &str) -> String {
    replace_powers(line, |power| say!(facts.or_power, power))
}

fn replace_powers(line: &str, replace: fn(&str) -> String) -> String {
    let mut line = line.to_owned();
    for (opener, closer) in MARKS {
        let mut parts = line.split(opener);
        let mut replaced = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            match part.split_once(closer) {
                Some((power, rest)) if power.contains('^') => replaced += &(replace(power) + rest),
                _ => replaced.extend([opener, part]),
            }
        }
        line = replaced;
    }
    line
}
