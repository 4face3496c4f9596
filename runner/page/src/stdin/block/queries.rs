//! Finds the formats of typed queries, such as `1 x` and `2 l r`.

use spec::words::Text;
use spec::{Alternative, Field};

use super::fold::fold;
use super::pieces;
use super::pieces::symbols;

/// A copy has no backticks, so a format is a number with single letters after it.
const FORMAT: &str = "tag={number} (rest=((!{joined} {Variable} !({joined} -))+)|:|,|.)";

/// Ways to read a text's formats, the most likely first. The samples decide between them.
pub fn readings(text: &str) -> Vec<Vec<Alternative>> {
    let lines = || text.lines().map(|line| line.trim().trim_start_matches(['-', '*', '>', ' ']));
    let whole_lines = lines().filter_map(whole).collect();
    let quoted = lines().flat_map(|line| line.split('`').skip(1).step_by(2)).filter_map(whole);
    let before_colons = lines().flat_map(|line| line.split([':', '：']).take(2)).filter_map(whole);
    let in_sentences = lines().flat_map(within_sentence).collect();
    let found = [whole_lines, quoted.collect(), before_colons.collect(), in_sentences];
    found.into_iter().filter_map(one_for_each_tag).collect()
}

/// A text that is a format and nothing else.
fn whole(text: &str) -> Option<Alternative> {
    let text = text.replace(['`', '$'], "");
    let text = text.trim();
    let (tag, rest) = text.split_once(' ').unwrap_or((text, ""));
    let is_number = tag.len() == 1 && tag.starts_with(|it: char| it.is_ascii_digit());
    let is_word = tag.len() > 1 && tag.chars().all(|it| it.is_ascii_uppercase());
    if !is_number && !is_word && !["+", "-", "?", "!"].contains(&tag) {
        return None;
    }
    let fields: Vec<Field> = fold(pieces::of_line(rest)?, &|_| false)?;
    let has_words = fields.iter().flat_map(symbols).any(|symbol| symbol.stem.len() > 2);
    (!has_words).then(|| Alternative { tag: tag.into(), fields })
}

fn within_sentence(line: &str) -> impl Iterator<Item = Alternative> {
    let formats = Text::new(&line.replace('`', " ")).find_all(FORMAT);
    formats.filter(|found| !found.before.ends_with("'^'|'{'|-|'+'")).filter_map(|found| {
        let part = |name| found.get(name).map_or("", Text::written);
        whole(&format!("{} {}", part("tag"), part("rest")))
    })
}

/// The longest format of each tag. Numbers must follow one another, so a stray one is left out.
fn one_for_each_tag(found: Vec<Alternative>) -> Option<Vec<Alternative>> {
    let mut queries: Vec<Alternative> = Vec::new();
    for query in found {
        match queries.iter_mut().find(|known| known.tag == query.tag) {
            Some(known) if known.fields.len() < query.fields.len() => *known = query,
            Some(_) => {}
            None => queries.push(query),
        }
    }
    let of_number = |number: u8| queries.iter().find(|it| it.tag == number.to_string()).cloned();
    let mut numbered = Vec::from_iter(of_number(0).filter(|query| !query.fields.is_empty()));
    numbered.extend((1..=9).map_while(of_number));
    if numbered.len() > 1 {
        return Some(numbered);
    }
    queries.retain(|query| query.tag.parse::<u8>().is_err());
    (queries.len() > 1).then_some(queries)
}
