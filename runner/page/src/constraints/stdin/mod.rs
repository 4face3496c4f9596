//! The constraints on a stdin judge's page: AtCoder's list, Luogu's sentences and Codeforces' brackets.
//!
//! A sentence that restricts the input becomes lines that the samples keep, or else a promise. A
//! bound that the page does not give is left to the generator, which doubts it.

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("a valid pattern"));
        &*PATTERN
    }};
}

macro_rules! is_match {
    ($pattern:expr, $text:expr) => {
        pattern!($pattern).is_match($text)
    };
}

mod bounds;
mod clause;
mod formulas;
mod found;
mod pointers;
mod reader;
mod restriction;
mod spelling;
mod story;
mod strings;
mod structures;
mod subtasks;
#[cfg(test)]
mod tests;
mod variables;

use spec::Format;

use super::powers::{self, Evidence};
use super::{Powers, Statement};
use crate::stdin::{Layout, Page};
use found::Found;
use reader::Reader;
use variables::Variables;

/// Anything longer is data.
const LONGEST_SENTENCE: usize = 1500;
/// No real section has a tenth of these.
const MAX_SENTENCES: usize = 500;

struct Sentence {
    /// As the page has it, for a promise.
    written: String,
    /// With one spelling for each sign.
    text: String,
    starts_paragraph: bool,
}

/// `samples` are the page's inputs, and the layout parses each of them.
pub fn stdin(page: &Page, layout: Option<(&Layout, &Format)>, samples: &[String]) -> Statement {
    let [description, input, output, notes] =
        [&page.description, &page.input, &page.output, &page.notes]
            .map(|section| sentences(section, page.powers));
    let joined =
        |all: &[Sentence]| all.iter().map(|it| format!("{}\n", it.text)).collect::<String>();
    let [story_text, input_text, notes_text] = [&description, &input, &notes].map(|it| joined(it));
    let whole = format!("{input_text}{story_text}{notes_text}{}", page.constraints);

    let format = layout.map(|(_, format)| format);
    let variables = match format {
        Some(format) => Variables::of_layout(format, &input_text),
        None => {
            let all = whole.lines().flat_map(|line| formulas::formulas(line, &|_| false));
            Variables::of_formulas(&all.map(|formula| formula.text).collect::<Vec<_>>())
        }
    };
    let mut found = Found::new(format, samples, variables);
    let is_listed = is_list(page);
    let mut reader = Reader::new(&mut found);
    if is_listed {
        reader.read_list(&page.constraints);
    } else {
        reader.read_limits(&sentences(&page.constraints, page.powers));
    }
    reader.read_input(&input, is_listed);
    if !is_listed {
        reader.read_limits(&notes);
    }
    reader.read_story(&description, is_listed);
    reader.read_guarantees(&output);
    reader.finish(&whole, is_listed);
    if let Some((layout, _)) = layout {
        pointers::complete_tree(&layout.text, &input_text, &mut found);
        let mut shown = spec::Spec::new(&layout.format, &found.examples, &[]);
        layout.facts.chunks(1).for_each(|fact| _ = shown.add(fact));
        shown.texts().iter().for_each(|line| found.keep_if_new(line));
        found.promises.extend(layout.doubts.iter().cloned());
    }
    strings::complete(&[&input_text, &format!("{input_text}{story_text}"), &whole], &mut found);

    let mut constraints = found.lines;
    if page.powers == Powers::Lost {
        let evidence = format.map(|format| Evidence::new(&constraints, format, &found.examples));
        constraints =
            powers::restore(&constraints, &page.description, &evidence.unwrap_or_default());
    }
    Statement { constraints, promises: found.promises, constants: Vec::new() }
}

/// AtCoder lists one constraint a line. A Chinese page has sentences under any heading.
fn is_list(page: &Page) -> bool {
    !page.constraints.is_empty() && !is_match!("对于|数据", &page.constraints)
}

fn sentences(section: &str, powers: Powers) -> Vec<Sentence> {
    let mut all = Vec::new();
    for paragraph in section.lines() {
        // Neither an ellipsis nor "i.e." ends a sentence.
        let ends = pattern!(r"。|！|[^.][.?!] +[A-Z]|[a-z]{3}\. [a-z]").find_iter(paragraph);
        let ends =
            ends.map(|end| end.end() - usize::from(end.as_str().ends_with(|c: char| c.is_ascii())));
        let mut start = 0;
        for end in ends.chain([paragraph.len()]) {
            let written = paragraph[start..end].trim();
            if (1..LONGEST_SENTENCE).contains(&written.len()) && all.len() < MAX_SENTENCES {
                let mut text = formulas::normalized(written.trim_end_matches('。'));
                let mut written = written.to_owned();
                if powers == Powers::Lost {
                    (text, written) =
                        (powers::restore_usual(&text), powers::restore_usual(&written));
                }
                all.push(Sentence { written, text, starts_paragraph: start == 0 });
            }
            start = end;
        }
    }
    all
}
