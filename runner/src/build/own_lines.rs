//! Leads from a line of a paste back to the file in which the user wrote it.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::files::short_path;
use crate::problem::Problem;

/// `message`, with each `file:line` in the `paste` replaced by its place in the sources, if it has one.
pub fn with_own_lines(problem: &Problem, message: &str, file: &str, paste: &str) -> String {
    let mark = format!("{file}:");
    let sources = problem.source_files();
    let pasted = paste.lines().map(str::trim).collect_vec();
    let origin = |number: usize| {
        let places = sources.iter().flat_map(|(path, text)| {
            let own = text.lines().map(str::trim).collect_vec();
            let found = matches(&pasted, number.wrapping_sub(1), &own);
            found.into_iter().map(move |(length, index)| (length, path, index + 1))
        });
        let (_, path, line) =
            places.min_by_key(|&(length, path, line)| (Reverse(length), path, line))?;
        Some(format!("{}:{line}", short_path(path)))
    };
    let mut parts = message.split(&mark);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        match part[..part.len() - rest.len()].parse().ok().and_then(origin) {
            Some(place) => text + &place + rest,
            None => text + &mark + part,
        }
    })
}

/// The lines of `own` that equal line `at` of `pasted`, each after the number of neighbours that agree too.
fn matches(pasted: &[&str], at: usize, own: &[&str]) -> Vec<(usize, usize)> {
    let agreement = |index: usize| {
        let above = pasted[..at].iter().rev().zip(own[..index].iter().rev());
        let below = pasted[at..].iter().zip(&own[index..]);
        above.take_while(|(a, b)| a == b).count() + below.take_while(|(a, b)| a == b).count()
    };
    let same = own.iter().positions(|line| Some(line) == pasted.get(at));
    // A library's line may equal one of the user's by chance, but two lines in a row seldom do.
    same.map(|index| (agreement(index), index)).filter(|(length, _)| *length > 1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_tell_equal_lines_apart() {
        let own = ["a", "x", "b", "x", "c"];
        assert_eq!(matches(&["b", "x", "c"], 1, &own), [(3, 3)]);
        assert_eq!(matches(&["q", "x", "r"], 1, &own), []);
        assert_eq!(matches(&["a"], 7, &own), []);
    }
}
