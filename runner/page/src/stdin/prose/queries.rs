//! Lines that start with the type of a query.

use messages::say;
use spec::format::Seen;
use spec::words::Text;
use spec::{Alternative, Field};

use super::groups::groups;
use super::operands::{is_plain, list_name};
use super::parts::Part;
use super::terms::terms;
use crate::stdin::layout::word;

/// What cannot stand within a format.
const SEPARATOR: &str = "!({word}|{number}|'+'|'?'|-) {any}";

/// Each set of kinds of query that the first of the parts may list.
pub fn kinds(parts: &[Part]) -> Vec<Vec<Alternative>> {
    let mut all = Vec::new();
    if !parts[0].is_repeated() {
        return all;
    }
    let whole: String = parts.iter().map(|part| &*part.written).collect();
    for text in [&parts[0].written, &whole] {
        let (numbered, named) =
            formats(text).into_iter().partition(|it| it.tag.parse::<u8>().is_ok());
        all.extend([numbered, named, conditions(text)]);
    }
    all.retain(|kinds| kinds.len() > 1 && kinds.iter().any(|kind| !kind.fields.is_empty()));
    all
}

/// Any word of the prose may look like a kind of query, so one that no sample has is a guess.
pub fn doubts(whole: &Field, words: &[Seen]) -> Vec<String> {
    let mut all = Vec::new();
    for field in whole.all() {
        let Field::Choice(kinds) = field else { continue };
        for Alternative { tag, .. } in kinds {
            let is_in_turn = tag.parse().is_ok_and(|number| (1..=kinds.len()).contains(&number));
            if !is_in_turn && !words.iter().any(|word| word.starts_line && word.text == tag) {
                all.push(say!(page.unseen_query, tag));
            }
        }
    }
    all
}

fn is_argument(word: &str) -> bool {
    let stem = list_name(word);
    is_plain(word)
        && (stem.len() == 1 || "val|pos|id|idx|len|num|key".split('|').any(|name| name == stem))
}

/// Lines that are spelled out, such as `1 x k` or `Add x`.
fn formats(text: &str) -> Vec<Alternative> {
    let mut all: Vec<Alternative> = Vec::new();
    // "Has the form H y or V x". In capitals, these words may be tags.
    let text = text.replace(" or ", ", ").replace("form ", ", ").replace("format ", ", ");
    for (number, line) in text.replace(['{', '}'], "").lines().enumerate() {
        // Before a quote, a dash is a bullet. Within it, it is a tag.
        let line = line.trim_start_matches(['-', '*', ' ']).trim_start_matches(['"', '\'']);
        let line = line.replace(['"', '\''], ",");
        for run in Text::new(&line).split(SEPARATOR) {
            let words: Vec<&str> = run.written().split_whitespace().collect();
            let Some((&tag, rest)) = words.split_first() else { continue };
            let is_tag = tag.len() == 1 || tag.parse::<u8>().is_err();
            let arguments = rest.iter().take_while(|word| is_argument(word)).count();
            let is_whole = arguments == rest.len() || rest[arguments] == "-";
            let starts_line = number > 0 && run.places().start == 0;
            if !is_tag || !is_whole || (arguments == 0 && !starts_line) {
                continue;
            }
            let fields = rest[..arguments].iter().map(|name| word(name)).collect();
            match all.iter_mut().find(|known| known.tag == tag) {
                Some(known) if known.fields.is_empty() => known.fields = fields,
                Some(_) => {}
                None => all.push(Alternative { tag: tag.into(), fields }),
            }
        }
    }
    all
}

/// "If t = 1, two integers l and r follow".
fn conditions(text: &str) -> Vec<Alternative> {
    let mut all: Vec<Alternative> = Vec::new();
    for line in text.lines() {
        let verb = Text::new(line).find("({If}|若|当) .. (=|为|是|is)");
        let Some(found) = verb.and_then(|verb| verb.after.at_start("{number}")) else { continue };
        let tag = found.text.written();
        if tag.len() != 1 || all.iter().any(|known| known.tag == tag) {
            continue;
        }
        let terms: Vec<_> =
            terms(found.after.written()).into_iter().map(|(term, _)| term).collect();
        let names =
            groups(&terms).into_iter().filter(|group| !group.is_late).flat_map(|group| group.names);
        all.push(Alternative { tag: tag.into(), fields: names.map(|name| word(&name)).collect() });
    }
    all
}
