//! The layout in the sentences of an Input section.
//!
//! The section is cut into `parts`, one for each line or run of lines that it describes. Each part
//! has a few `readings`, and each reading a cost that grows as it strays from the prose. `search`
//! finds the cheapest chain of readings that reads every sample. A count always comes from the
//! page's own numbers, and where only the samples chose among them, that is a doubt. Where
//! no chain reads the samples, `guess` goes on from one that reads their first lines.

mod contents;
mod ends;
mod facts;
mod finish;
mod groups;
mod guess;
mod named;
mod operands;
mod parts;
mod plan;
mod queries;
mod readings;
mod roles;
mod row;
mod search;
mod terms;
#[cfg(test)]
mod tests;
mod unnamed;

use std::cell::LazyCell;

use itertools::Itertools;
use spec::words::{Text, sentences};

use super::huge::huge_numbers;
use super::layout::Layout;
use super::page::Page;
use operands::is_chinese;
use parts::Part;
use plan::Plan;
use unnamed::PageNames;

/// No real section is this long, and the search would be slow on one that is.
const MOST_SENTENCES: usize = 80;
/// Anything longer is data.
const LONGEST_SENTENCE: usize = 2000;
/// Where the Input section is empty, such sentences of the story stand in for it.
const READS_INPUT: &str = "输入|读入|input|read";

/// The readings of the section, the likeliest first.
pub fn layouts(page: &Page, samples: &[String]) -> Vec<Layout> {
    read(page, samples, &|parts| search::plans(parts, samples).whole)
}

/// The same where the prose has no whole reading. The samples show what follows its first lines.
pub fn guessed_layouts(page: &Page, samples: &[String]) -> Vec<Layout> {
    read(page, samples, &|parts| {
        Vec::from_iter(guess::plan(search::plans(parts, samples).partial, parts, samples))
    })
}

fn read(page: &Page, samples: &[String], plans: &dyn Fn(&[Part]) -> Vec<Plan>) -> Vec<Layout> {
    let input = unmarked(&page.input);
    let story = unmarked(&page.description);
    let mut all = prose(&input);
    if all.is_empty() {
        all = prose(&story);
        all.retain(|sentence| Text::new(sentence).has(READS_INPUT));
    }
    if all.len() > MOST_SENTENCES {
        all.clear();
    }
    let sections = [&page.description, &page.input, &page.constraints, &page.notes];
    let whole = unmarked(&sections.iter().join("\n"));
    let names = LazyCell::new(|| PageNames::of(&prose(&whole)));
    let huge = huge_numbers(&Vec::from_iter(prose(&whole).into_iter().map(Text::new)));
    let mut found = Vec::new();
    for version in versions(all) {
        let parts = parts::parts(&version);
        for mut plan in plans(&parts) {
            finish::settle_kinds(&mut plan, samples);
            unnamed::complete(&mut plan, &names);
            let layout = finish::layout(&plan, &parts, &huge, samples);
            found.extend(layout.map(|layout| (plan.cost, layout)));
        }
    }
    found.sort_by_key(|(cost, _)| *cost);
    found.into_iter().map(|(_, layout)| layout).collect()
}

/// Without Markdown's marks.
fn unmarked(section: &str) -> String {
    section.replace('`', "").replace("**", "")
}

fn prose(section: &str) -> Vec<&str> {
    let mut all = sentences(section);
    all.retain(|sentence| sentence.len() < LONGEST_SENTENCE);
    all
}

/// Luogu gives many problems in English and then in Chinese.
fn versions(sentences: Vec<&str>) -> Vec<Vec<&str>> {
    let (chinese, others): (Vec<&str>, Vec<&str>) = sentences.iter().partition(|it| is_chinese(it));
    let has_both = !chinese.is_empty() && others.iter().any(|it| Text::new(it).has("line|the"));
    if has_both { vec![chinese, others] } else { vec![sentences] }
}
