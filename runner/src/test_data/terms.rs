//! Luogu's `config.yml`, which gives single cases their limits, scores and subtasks.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use case_files::{Case, name_text};
use itertools::Itertools;
use messages::say;

use super::yaml;
use crate::files::{cannot_read, short_path};
use crate::problem::{Terms, TermsByCase};
use crate::text::{escape, listing};

const MAX_BYTES: u64 = 1 << 20;

/// Also gives a message for each kind of entry in the file at `path` that could not be used.
pub fn read_terms(path: &Path, cases: &[Case]) -> Result<(TermsByCase, Vec<String>)> {
    let text = read(path)?;
    let place = short_path(path);
    let entries = yaml::entries(&text).map_err(|error| yaml_error(&place, &text, &error))?;
    let (terms, faults) = assign(entries, cases);
    Ok((terms, faults.iter().map(|fault| format!("{place}: {}", escape(fault))).collect()))
}

fn read(path: &Path) -> Result<String> {
    let place = || cannot_read(path);
    let size = path.metadata().with_context(place)?.len();
    let most = MAX_BYTES >> 20;
    ensure!(size <= MAX_BYTES, say!(import.file_too_large, fault = place(), most));
    let bytes = fs::read(path).with_context(place)?;
    Ok(match encoding_rs::Encoding::for_bom(&bytes) {
        Some((encoding, _)) => encoding.decode(&bytes).0.into(),
        // The keys are names of files, so each line is decoded as those are.
        None => bytes.split(|&byte| byte == b'\n').map(name_text).join("\n"),
    })
}

fn yaml_error(place: &str, text: &str, error: &yaml_serde::Error) -> anyhow::Error {
    let cause = escape(&error.to_string());
    let Some(number) = error.location().map(|location| location.line()) else {
        return anyhow!("{place}: {cause}");
    };
    let line = text.lines().nth(number - 1).unwrap_or_default();
    let line = escape(&notation::shorten(line.trim(), 100));
    let mut message = format!("{place}:{number}: {cause}\n  {}", say!(import.line, number, line));
    // These look like spaces, and the parser may report them only on the next line.
    let is_odd_space = |c: char| c.is_whitespace() && c != ' ';
    let mut near = (1..).zip(text.lines()).take(number).skip(number.saturating_sub(2));
    if let Some((number, _)) = near.find(|(_, line)| line.contains(is_odd_space)) {
        message += &format!("\n{}", say!(import.odd_space, number));
    }
    anyhow!(message)
}

/// Gives each entry to the case whose input or answer its key names.
fn assign(entries: Vec<yaml::Entry>, cases: &[Case]) -> (TermsByCase, Vec<String>) {
    // A key may leave out the folders of a case, and may differ from its name in case.
    let mut by_ending: HashMap<String, Vec<&str>> = HashMap::new();
    for Case { name, .. } in cases {
        for start in name.match_indices('/').map(|(slash, _)| slash + 1).chain([0]) {
            by_ending.entry(name[start..].to_lowercase()).or_default().push(name);
        }
    }
    let mut by_case = TermsByCase::new();
    let mut unread = Vec::new();
    let mut absent = Vec::new();
    let mut ambiguous = Vec::new();
    let mut repeated = Vec::new();
    for yaml::Entry { key, terms, unread: text, is_anchor } in entries {
        unread.extend(text.map(|text| say!(import.text_in_entry, text, key)));
        let stem = stem(&key);
        let alike = by_ending.get(&stem.to_lowercase()).map_or(&[][..], Vec::as_slice);
        let exact = alike.iter().find(|name| **name == stem);
        match (exact, alike) {
            (Some(name), _) | (None, [name]) => {
                let earlier = by_case.entry((*name).into()).or_default();
                if terms.or(*earlier) != earlier.or(terms) {
                    repeated.push(key);
                }
                *earlier = terms.or(*earlier);
            }
            // It is there only for other entries to refer to.
            (None, []) if is_anchor && stem == key => {}
            (None, []) => absent.push(key),
            (None, _) => ambiguous.push(key),
        }
    }
    by_case.retain(|_, terms| *terms != Terms::default());
    let faults = [
        (!unread.is_empty()).then(|| say!(import.unread_settings, keys = listing(&unread))),
        (!absent.is_empty()).then(|| say!(import.absent_cases, keys = listing(&absent))),
        (!ambiguous.is_empty()).then(|| say!(import.ambiguous_cases, keys = listing(&ambiguous))),
        (!repeated.is_empty()).then(|| say!(import.repeated_cases, keys = listing(&repeated))),
    ];
    (by_case, faults.into_iter().flatten().collect())
}

/// The name of the case that a key such as `1.in`, `1.OUT` or `1` stands for.
fn stem(key: &str) -> String {
    let stem = match key.rsplit_once('.') {
        Some((stem, end)) if case_files::ROLES.contains(&&*end.to_lowercase()) => stem,
        _ => key,
    };
    stem.replace('\\', "/").trim_start_matches("./").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> (TermsByCase, Vec<String>) {
        let case = |name: &str| Case { name: name.into(), input: name.into(), answer: None };
        assign(yaml::entries(text).unwrap(), &["1", "2", "a/3", "a/4", "b/4"].map(case))
    }

    #[test]
    fn blocks_braces_and_aliases_are_read() {
        let text = "# 数据\r\neasy: &easy\r\n  time_limit: '500'\r\n  isPretest: [true]\r\n  score: 2.5\r\n\
                    1.OUT: *easy\n2: {<<: [*easy], memoryLimit: ~}\nb/4.in:\n\
                    '3.in': {score: 9, <<: *easy, memoryLimit: 1024}\n3.ans: {subtaskId: 0}";
        let easy = Terms { time_limit_ms: Some(500), score: Some(2.5), ..Terms::default() };
        let hard =
            Terms { score: Some(9.0), memory_limit_kb: Some(1024), subtask: Some(0), ..easy };
        let wanted =
            [("1", easy), ("2", easy), ("a/3", hard)].map(|(name, terms)| (name.into(), terms));
        assert_eq!(parse(text), (wanted.into(), Vec::new()));
        assert_eq!(parse("# nothing"), Default::default());
    }

    #[test]
    fn what_cannot_be_used_is_named() {
        for (text, cause) in [
            ("1.in:\n  score:10", "`score:10` in 1.in"),
            ("1.in: {score:10}", "`score:10` in 1.in"),
            ("1.in:\n  score：10", "`score：10` in 1.in"),
            ("1.in: 10", "`10` in 1.in"),
            ("1.in:\n  timeLimt: 5", "`timeLimt` in 1.in"),
            ("1.in:\n  score: 5\n  score: 6", "different values for 1.in"),
            ("1.in:\nscore: 5", "`5` in score"),
            ("9.in: &x {score: 5}", "not there: 9.in"),
            ("default: {timeLimit: 5}", "not there: default"),
            ("4.in: {score: 5}", "several cases have the name 4.in"),
            ("1.in: {score: 5}\n1.out: {score: 6}", "different values for 1.out"),
        ] {
            let faults = parse(text).1;
            assert!(faults.concat().contains(cause), "{text}: {faults:?}");
        }
    }
}
