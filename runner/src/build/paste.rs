//! A text for the judge, and the way from its lines back to the files that the user wrote.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::files::short_path;
use crate::problem::Problem;

pub const FILE: &str = "paste.rs";

pub struct Paste {
    pub text: String,
    /// The judge's packages that its libraries use.
    pub packages: Vec<String>,
    /// What may be the cause if it does not compile.
    pub hints: Vec<String>,
    /// What was changed in order to make it.
    pub notes: Vec<String>,
}

impl Paste {
    /// A compiler's or a panic's `message`, with places in the user's own files.
    pub fn with_own_lines(&self, problem: &Problem, message: &str) -> String {
        let mark = format!("{FILE}:");
        let mut parts = message.split(&mark);
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |text, part| {
            let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
            let line = part[..part.len() - rest.len()].parse().ok();
            match line.and_then(|line| self.own_place(problem, line)) {
                Some(place) => text + &place + rest,
                None => text + &mark + part,
            }
        })
    }

    /// `path:line` in the user's own files, for a line of the text.
    pub fn own_place(&self, problem: &Problem, line: usize) -> Option<String> {
        let pasted = self.text.lines().map(str::trim).collect_vec();
        let sources = problem.source_files();
        let places = sources.iter().flat_map(|(path, text)| {
            let own = text.lines().map(str::trim).collect_vec();
            let found = matches(&pasted, line.wrapping_sub(1), &own);
            found.into_iter().map(move |(length, index)| (Reverse(length), path, index + 1))
        });
        let (_, path, line) = places.min()?;
        Some(format!("{}:{line}", short_path(path)))
    }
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
