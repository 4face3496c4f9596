//! Finds the columns and lengths that only the description names.

use notation::same_name;
use spec::read::plain;

use super::lines::Lines;
use crate::phrases::has;
use crate::sentences::{folded, words};

/// A line that defines names, such as `edges[i] = [u, v]` or `grid.length == m`.
struct Definition {
    line: String,
    /// The description says so. Otherwise it is a guess at which list is meant.
    is_stated: bool,
}

pub fn define(sentences: &[&str], lines: &mut Lines<'_>) {
    let lists = lines.lists();
    let mut definitions = Vec::new();
    for sentence in sentences {
        definitions.extend(columns(&plain(sentence), &lists));
    }
    for list in &lists {
        definitions.extend(sides(sentences, list, lists.len() == 1));
    }
    definitions.extend(lengths(&lists));
    for definition in definitions {
        add_if_useful(definition, lines);
    }
    add_lengths_that_are_parameters(sentences, lines);
}

/// Each `[u, v]` in the sentence, as the row of the list before its `=`, or else of any list.
fn columns(sentence: &str, lists: &[String]) -> Vec<Definition> {
    let is_name = |name: &&str| words(name).eq([*name]) && name.starts_with(char::is_alphabetic);
    let mut definitions = Vec::new();
    for (at, bracket) in sentence.match_indices(['[', '(']) {
        let closer = if bracket == "[" { ']' } else { ')' };
        let Some((inside, _)) = sentence[at + 1..].split_once(closer) else { continue };
        let names: Vec<&str> = inside.split(',').map(str::trim).collect();
        if names.len() < 2 || !names.iter().all(is_name) {
            continue;
        }
        let line = |row: &str| format!("{row} = [{}]", names.join(", "));
        if let Some(before) = sentence[..at].trim_end().strip_suffix('=') {
            let is_outside = |c: char| !c.is_ascii_alphanumeric() && !"_[]".contains(c);
            let row = before.trim_end_matches(['=', ' ']).rsplit(is_outside).next();
            definitions.push(Definition { line: line(row.unwrap_or_default()), is_stated: true });
        }
        for list in lists {
            definitions.push(Definition { line: line(&format!("{list}[i]")), is_stated: false });
        }
    }
    definitions
}

/// The rows and columns of "an m x n grid".
fn sides(sentences: &[&str], list: &str, is_only_list: bool) -> Vec<Definition> {
    let is_side = |word: &str| ["m", "n", "M", "N"].contains(&word);
    for sentence in sentences {
        let all: Vec<&str> = words(sentence).collect();
        let size = all.windows(3).find(|it| is_side(it[0]) && it[1] == "x" && is_side(it[2]));
        if let Some([rows, _, columns]) = size
            && (is_only_list || all.contains(&list))
        {
            let lines =
                [format!("{list}.length == {rows}"), format!("{list}[i].length == {columns}")];
            return lines.map(|line| Definition { line, is_stated: true }).into();
        }
    }
    Vec::new()
}

/// Statements mostly name the lengths in the order of the lists, so that is tried first.
fn lengths(lists: &[String]) -> Vec<Definition> {
    let guess = |list: &String, name: &str| Definition {
        line: format!("{list}.length == {name}"),
        is_stated: false,
    };
    let mut definitions: Vec<Definition> =
        lists.iter().zip(["n", "m"]).map(|(list, name)| guess(list, name)).collect();
    for name in ["n", "m", "N"] {
        definitions.extend(lists.iter().map(|list| guess(list, name)));
    }
    definitions
}

/// A guess is added only if it defines a name that an unread line has.
fn add_if_useful(Definition { line, is_stated }: Definition, lines: &mut Lines<'_>) {
    let defined: Vec<&str> = words(line.rsplit_once('=').unwrap_or_default().1).collect();
    let reading = lines.reading();
    let is_wanted = |name: &&str| {
        // The line may have it with a subscript, as `ui`.
        let is_it =
            |word: &str| matches!(word.strip_prefix(name), Some("" | "i" | "j" | "k" | "1" | "2"));
        reading.unread.iter().any(|(unread, _)| words(unread).any(is_it))
            && !reading.names.iter().any(|known| same_name(known, name))
    };
    let is_defined = |name: &&str| {
        reading.names.iter().any(|known| known == name)
            && !lines.parameters.iter().any(|parameter| same_name(&parameter.name, name))
    };
    if defined.iter().any(is_wanted) {
        lines.all.push(line.clone());
        if lines.reading().unread.iter().any(|(unread, _)| *unread == line) {
            lines.all.pop();
        }
    } else if is_stated && !defined.iter().any(is_defined) {
        lines.add(&line);
    }
}

/// Where `n` is a parameter, only the description may say that it is also a length.
fn add_lengths_that_are_parameters(sentences: &[&str], lines: &mut Lines<'_>) {
    if !lines.parameters.iter().any(|parameter| parameter.name == "n") {
        return;
    }
    for text in sentences.iter().map(|sentence| folded(sentence)) {
        if !has(&text, "of length n|of size n|长度为n|大小为n") {
            continue;
        }
        for list in lines.lists() {
            if words(&text).any(|word| same_name(word, &list)) {
                lines.add(&format!("{list}.length == n"));
            }
        }
    }
}
