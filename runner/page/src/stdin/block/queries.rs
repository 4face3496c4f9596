//! Finds the formats of typed queries, such as `1 x` and `2 l r`.

use super::fold::fold;
use super::part::{self, Gap, Part, Query, symbols};
use super::symbol::Symbol;

/// Ways to read a text's formats, the most likely first. The samples decide between them.
pub fn readings(text: &str) -> Vec<Vec<Query>> {
    let lines = || text.lines().map(|line| line.trim().trim_start_matches(['-', '*', '>', ' ']));
    let whole_lines = lines().filter_map(whole).collect();
    let quoted = lines().flat_map(|line| line.split('`').skip(1).step_by(2)).filter_map(whole);
    let before_colons = lines().flat_map(|line| line.split([':', '：']).take(2)).filter_map(whole);
    let in_sentences = lines().flat_map(within_sentence).collect();
    let found = [whole_lines, quoted.collect(), before_colons.collect(), in_sentences];
    found.into_iter().filter_map(one_for_each_tag).collect()
}

/// A text that is a format and nothing else.
fn whole(text: &str) -> Option<Query> {
    let text = text.replace(['`', '$'], "");
    let text = text.trim();
    let (tag, rest) = text.split_once(' ').unwrap_or((text, ""));
    let is_number = tag.len() == 1 && tag.starts_with(|it: char| it.is_ascii_digit());
    let is_word = tag.len() > 1 && tag.chars().all(|it| it.is_ascii_uppercase());
    if !is_number && !is_word && !["+", "-", "?", "!"].contains(&tag) {
        return None;
    }
    let mut parts = fold(part::of_line(rest)?, &|_| false)?;
    if symbols(&mut parts).iter().any(|symbol| symbol.name.len() > 2) {
        return None;
    }
    if let Some(first) = parts.first_mut() {
        first.gap = Gap::Space;
    }
    Some(Query { tag: tag.into(), parts })
}

/// A copy has no backticks, so a format is a digit with single letters after it.
fn within_sentence(line: &str) -> Vec<Query> {
    let mut found = Vec::new();
    for (at, tag) in line.match_indices(|it: char| it.is_ascii_digit()) {
        if line[..at].ends_with(|it: char| it.is_ascii_alphanumeric() || "_^{-+".contains(it)) {
            continue;
        }
        let (mut rest, mut parts) = (&line[at + 1..], Vec::new());
        while let Some((symbol, after)) = rest.strip_prefix(' ').and_then(|it| Symbol::read(it, 1))
            && symbol.name.is_ascii()
            && !after.starts_with(|it: char| it.is_ascii_alphanumeric() || it == '-')
        {
            parts.push(Part::word(Gap::Space, symbol));
            rest = after;
        }
        if !parts.is_empty() || rest.trim_start().starts_with([':', '：', ',', '.', '、']) {
            found.push(Query { tag: tag.into(), parts });
        }
    }
    found
}

/// The longest format of each tag. Numbers must follow one another, so a stray one is left out.
fn one_for_each_tag(found: Vec<Query>) -> Option<Vec<Query>> {
    let mut queries: Vec<Query> = Vec::new();
    for query in found {
        match queries.iter_mut().find(|known| known.tag == query.tag) {
            Some(known) if known.parts.len() < query.parts.len() => *known = query,
            Some(_) => {}
            None => queries.push(query),
        }
    }
    let of_number = |number: u8| queries.iter().find(|it| it.tag == number.to_string()).cloned();
    let mut numbered = Vec::from_iter(of_number(0).filter(|query| !query.parts.is_empty()));
    numbered.extend((1..=9).map_while(of_number));
    if numbered.len() > 1 {
        return Some(numbered);
    }
    queries.retain(|query| query.tag.parse::<u8>().is_err());
    if queries.len() > 1 { Some(queries) } else { None }
}
