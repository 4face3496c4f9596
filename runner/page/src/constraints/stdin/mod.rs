//! The constraints on a stdin judge's page: AtCoder's list, Luogu's sentences and Codeforces' brackets.
//!
//! `sections` and `story` pick the sentences that restrict the input. `restriction` passes each to
//! the readers, which add the facts that the samples keep and mark the words that they used. Each
//! `leftover` clause is known to restrict nothing, or else is open and becomes a promise. A bound
//! that the page does not give is left to the generator, which doubts it.

mod bounds;
mod clause;
mod comparisons;
mod findings;
mod frame;
mod leftover;
mod numbers;
mod pointers;
mod restriction;
mod sections;
mod sentence;
mod story;
mod strings;
mod structures;
mod subtasks;
#[cfg(test)]
mod tests;
mod variables;

use itertools::Itertools;
use notation::Type;
use spec::words::Text;
use spec::{Field, Format, Length, Spec};

use super::powers::{self, Evidence};
use super::{Powers, Statement, prose};
use crate::stdin::{Layout, Page};
use findings::Findings;
use sentence::{Sentence, sentences};
use variables::{Name, Subscript, Variables};

/// `samples` are the page's inputs, and the layout parses each of them.
pub fn stdin(page: &Page, layout: Option<&Layout>, samples: &[String]) -> Statement {
    let input = sentences(&page.input, page.powers);
    let story = sentences(&page.description, page.powers);
    let notes = sentences(&page.notes, page.powers);
    let limits = sentences(&page.constraints, page.powers);
    let output = sentences(&page.output, page.powers);
    let all = || input.iter().chain(&story).chain(&notes).chain(&limits);
    let whole = joined(all());
    let above_notes = joined(input.iter().chain(&story));

    let (spec, variables) = match layout {
        Some(Layout { format, page_names, .. }) => {
            let examples = samples.iter().flat_map(|sample| format.read(sample)).collect_vec();
            (Spec::new(format, &examples, &[]), Variables::new(format, page_names, &joined(&input)))
        }
        None => {
            let format = format_of_names(all());
            (Spec::new(&format, &[], &[]), Variables::new(&format, &[], &whole))
        }
    };
    let mut findings = Findings {
        spec,
        has_layout: layout.is_some(),
        variables,
        introductions: Vec::new(),
        story: joined(&story),
        promises: Vec::new(),
    };
    for fact in layout.iter().flat_map(|layout| &layout.trees) {
        findings.add(fact.clone());
    }
    // AtCoder lists one constraint a line. A Chinese page has sentences under any heading.
    let list = joined(&limits);
    if !list.is_empty() && !list.has("对于|数据") {
        sections::read_list(&page.constraints, &mut findings);
        sections::read_guarantees(&input, &mut findings);
        story::read(&story, Some(&list), &mut findings);
        sections::read_guarantees(&output, &mut findings);
    } else {
        let mut partial = sections::read_notes(&limits, &mut findings);
        partial.extend(sections::read_input(&input, &mut findings));
        partial.extend(sections::read_notes(&notes, &mut findings));
        story::read(&story, None, &mut findings);
        sections::read_guarantees(&output, &mut findings);
        // The rest counts only where the page says nothing better.
        subtasks::read(&partial, &mut findings);
        if findings.has_layout {
            numbers::limit_codes(&above_notes, &mut findings);
            pointers::limit_pointers(&whole, &mut findings);
            pointers::limit_counts(&mut findings);
            pointers::order_ranges(&whole, &mut findings);
            pointers::keep_permutations(&mut findings);
        }
        sections::read_signs_and_types(all(), &mut findings);
    }
    if let Some(layout) = layout {
        pointers::complete_tree(&input, &mut findings);
        for fact in &layout.facts {
            if !numbers::is_needless_sign(fact, &findings) {
                findings.add(fact.clone());
            }
        }
        findings.promises.extend(layout.doubts.iter().cloned());
    }
    strings::complete(&[joined(&input), above_notes, whole], &mut findings);

    let Findings { spec, promises, story, .. } = findings;
    let mut constraints = spec.texts();
    if page.powers == Powers::Lost {
        let evidence = layout.map(|_| Evidence::new(&constraints, &spec.format, &spec.examples));
        constraints =
            powers::restore(&constraints, &page.description, &evidence.unwrap_or_default());
    }
    let constraints = spec.translated(&constraints);
    let constants = prose::constants(story.written());
    let words = prose::words(story.written(), &spec.format);
    Statement { constraints, promises, constants, words, ..Statement::default() }
}

fn joined<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> Text {
    Text::new(&sentences.into_iter().map(|it| it.text.written()).join("\n"))
}

/// With no layout, the variables are the names in the page's formulas.
fn format_of_names<'a>(page: impl Iterator<Item = &'a Sentence>) -> Format {
    let formulas = page.flat_map(|sentence| comparisons::formulas(&sentence.text, &|_| false));
    let names = formulas.flat_map(|formula| Name::all_in(&formula.text));
    let names = names.filter(|name| !name.text.is("i|j|min|max")).unique_by(|it| it.stem.clone());
    let field = |name: Name| {
        let number = Field::Word(Type::Integer("i64"));
        let field = match name.subscript {
            Subscript::None => number,
            _ => Field::list(number, Length::Prefixed),
        };
        Field::variable(&name.stem, field)
    };
    Format::stdin(names.map(field).collect()).expect("no length has a name")
}
