//! The layout in the sentences of an Input section.
//!
//! The section is cut into `parts`, one for each line or run of lines that it describes. Each part
//! has a few `readings`, and each reading a cost that grows as it strays from the prose. `search`
//! finds the cheapest chain of readings that reads every sample. A count always comes from the
//! page's own numbers, and where only the samples chose among them, that is a doubt.

mod alphabet;
mod arrangements;
mod contents;
mod count;
mod fit;
mod groups;
mod lexicon;
mod lines;
mod named;
mod names;
mod parts;
mod queries;
mod readings;
mod row;
mod search;
#[cfg(test)]
mod tests;
mod tokens;
mod unnamed;

use itertools::Itertools;

use super::{Layout, Page};
use crate::sentences::sentences;
use fit::{Sample, Seen};
use parts::Part;
use row::{Kind, Plan};
use unnamed::PageNames;

/// No real section is this long, and the search would be slow on one that is.
const MOST_SENTENCES: usize = 80;

/// The readings of the section, the likeliest first.
pub fn layouts(page: &Page, samples: &[String]) -> Vec<Layout> {
    let samples: Vec<Sample> = samples.iter().map(|sample| fit::sample(sample)).collect();
    let sentences = sentences(&page.input);
    let all: Vec<&str> = sentences.iter().map(|sentence| &*sentence.written).collect();
    if all.len() > MOST_SENTENCES {
        return Vec::new();
    }
    // Luogu gives many problems in English and then in Chinese.
    let is_english = |sentence: &&str| {
        !tokens::is_chinese(sentence) && crate::phrases::has(sentence, "line|Line|the |The ")
    };
    let mut versions = vec![all.clone()];
    if all.iter().any(is_english) && tokens::is_chinese(&page.input) {
        let (chinese, english) = all.iter().partition(|sentence| tokens::is_chinese(sentence));
        versions = vec![chinese, english];
    }
    let names = PageNames::of(
        &[&page.description, &page.input, &page.constraints, &page.notes].iter().join("\n"),
    );
    let mut found = Vec::new();
    for version in versions {
        let parts = parts::parts(&version);
        for plan in search::plans(&parts, &samples) {
            found.extend(finished(plan, &parts, &names, &samples));
        }
    }
    found.sort_by_key(|(cost, _)| *cost);
    found.into_iter().map(|(_, layout)| layout).unique_by(|layout| layout.text.clone()).collect()
}

/// The layout of a plan that reads every sample, with its cost.
fn finished(
    mut plan: Plan,
    parts: &[Part],
    names: &PageNames,
    samples: &[Sample],
) -> Option<(u32, Layout)> {
    let seen = fit::whole(&plan, samples)?;
    settle_kinds(&mut plan, &seen);
    let made_up = unnamed::complete(&mut plan, names);
    let seen = fit::whole(&plan, samples)?;
    let mut lines = lines::lines(&plan, parts, &made_up, &seen);
    lines.extend(lines::huge_numbers(&mut plan, &names.huge));
    plan.doubts.extend(queries::doubts(&plan, samples));
    let doubts = plan.doubts.iter().unique().cloned().collect();
    Some((
        plan.cost,
        Layout { text: plan.notation(), lines: lines.into_iter().unique().collect(), doubts },
    ))
}

/// The prose often says "number" for a decimal or for a string of digits.
fn settle_kinds(plan: &mut Plan, seen: &Seen) {
    for item in plan.rows.iter_mut().flat_map(|row| row.all_items_mut()) {
        if !matches!(item.kind, Kind::Integer | Kind::Unsaid) {
            continue;
        }
        let words = seen.get(&item.name).map_or(&[][..], Vec::as_slice);
        let is_integer = |word: &&str| word.parse::<i128>().is_ok() && word.len() <= 20;
        let is_padded =
            |word: &&str| word.len() > 1 && word.starts_with('0') && !word.contains('.');
        let is_decimal = |word: &&str| fit::is_number(word) && word.contains('.');
        item.kind = if words.iter().any(is_padded) {
            Kind::Text
        } else if words.iter().all(is_integer) {
            Kind::Integer
        } else if words.iter().all(|word| is_integer(word) || is_decimal(word)) {
            Kind::Real
        } else if words.len() > 2 && words.iter().all(|word| word.len() == 1) {
            Kind::Char
        } else {
            Kind::Text
        };
    }
}
