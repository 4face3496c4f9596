//! Tells the files of cases that have unusual names from notes, programs and backups.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::path::{Path, PathBuf};

use crate::listing::{ILLEGAL, Listing, Source, name_within};

const INPUT_WORDS: &str = "in inp input inputs 输入";
const ANSWER_WORDS: &str = "out output outputs ans answer answers expected 输出 答案";
const BACKUP_WORDS: &str =
    "bak backup backups orig original originals old copy swp tmp unused disabled 备份 副本 旧";
/// The extensions of programs and documents.
const NOT_DATA: &str = "c cc cpp cxx h hpp rs py java go js pas sh bat exe class md tex html pdf \
                        doc docx png jpg jpeg gif svg yml yaml toml xml ini log";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The runs of letters and the runs of digits.
fn words(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|a, b| {
        (a.is_alphabetic(), a.is_ascii_digit()) == (b.is_alphabetic(), b.is_ascii_digit())
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

pub fn names_a_backup(name: &str) -> bool {
    name.ends_with('~') || words(name).iter().any(|word| is_among(BACKUP_WORDS, word))
}

#[derive(Clone, Copy, PartialEq)]
enum Half {
    Input,
    Answer,
}

fn half_named(word: &str) -> Option<Half> {
    if is_among(INPUT_WORDS, word) {
        Some(Half::Input)
    } else if is_among(ANSWER_WORDS, word) {
        Some(Half::Answer)
    } else {
        None
    }
}

/// What the name of a file says of it.
struct Stray {
    half: Option<Half>,
    /// The rest of the name, which both halves of a case share.
    case: Vec<String>,
    /// The name has a number, or an extension such as `.out`. Notes seldom have either.
    is_plain_data: bool,
    /// The name has a word such as `old`, which may also be the case's subject.
    may_be_backup: bool,
}

/// `None` for what is surely not data.
fn describe(path: &str) -> Option<Stray> {
    let path = path.to_lowercase();
    let (folders, name) = path.rsplit_once('/').unwrap_or(("", &path));
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    // `a.out` is a compiler's output.
    if is_among(NOT_DATA, extension) || names_a_backup(extension) || name == "a.out" {
        return None;
    }
    if extension == ILLEGAL {
        return None;
    }
    let mut own = words(name);
    let is_plain_data = own.iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()))
        || name.split('.').skip(1).any(|part| half_named(part).is_some());
    own.retain(|word| !is_among("txt dat", word));
    // Polygon's cases are `01` with `01.a`.
    if extension == "a" {
        own.pop();
        own.push("ans".into());
    }
    let mut case: Vec<String> = folders.split('/').map(String::from).chain(own).collect();
    let half = case.iter().rev().find_map(|word| half_named(word));
    case.retain(|word| !word.is_empty() && half_named(word).is_none());
    Some(Stray { half, case, is_plain_data, may_be_backup: names_a_backup(name) })
}

/// Moves the files that belong to cases out of `listing.others`.
pub fn sort_out(listing: &mut Listing, folder: &Path, source: Source) {
    let mut groups: HashMap<Vec<String>, Vec<(PathBuf, Stray)>> = HashMap::new();
    let cases: HashSet<&str> = listing.cases.iter().map(|case| &*case.name).collect();
    for file in mem::take(&mut listing.others) {
        let name = name_within(folder, &file);
        // Such as `1.my.out`, which a user's program wrote.
        let is_of_a_case = name.split_once('.').is_some_and(|(case, rest)| {
            cases.contains(case) && !rest.contains(|c: char| c.is_ascii_digit())
        });
        match describe(&name) {
            Some(stray) if !is_of_a_case || stray.half == Some(Half::Input) => {
                groups.entry(stray.case.clone()).or_default().push((file, stray));
            }
            _ => listing.others.push(file),
        }
    }
    for group in groups.into_values() {
        let is_input = |stray: &Stray| match stray.half {
            Some(half) => half == Half::Input,
            None => stray.is_plain_data,
        };
        let is_whole = group.iter().any(|(_, stray)| stray.half == Some(Half::Answer))
            && group.iter().any(|(_, stray)| is_input(stray));
        for (file, stray) in group {
            let is_half = stray.half.is_some() && stray.is_plain_data;
            let is_lost = is_whole || (is_half && source != Source::Stored);
            if is_lost && !stray.may_be_backup {
                listing.unread.push(file);
            } else if is_whole || is_half {
                listing.set_aside.push(file);
            } else {
                listing.others.push(file);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unread(names: &str, source: Source) -> usize {
        let others = names.split(' ').map(PathBuf::from).collect();
        let mut listing = Listing { others, ..Listing::default() };
        sort_out(&mut listing, Path::new(""), source);
        listing.unread.len()
    }

    #[test]
    fn a_whole_case_is_never_a_note() {
        for names in [
            "input1.txt output1.txt",
            "big.in.txt big.out",
            "input/7.txt output/7.txt",
            "07 07.a",
            "3.txt 3.ans",
            "x.IN2 x.OUT2",
            "输入1.txt 输出1.txt",
        ] {
            assert_eq!(unread(names, Source::Stored), 2, "{names}");
        }
    }

    #[test]
    fn half_a_case_counts_unless_it_is_stored() {
        let names = "3.out big.ans input4.txt";
        assert_eq!([unread(names, Source::Zip), unread(names, Source::Stored)], [3, 0]);
    }

    #[test]
    fn notes_programs_and_backups_are_no_cases() {
        let names = "readme.txt answer.md a.out 1.in.bak 1.out.bak 2.in~ gen_input2.py output.txt \
                     input_validators/Makefile output_validators/Makefile 2024.txt";
        assert_eq!(unread(names, Source::Zip), 0);
    }
}
