//! The page of a judge that feeds stdin: Luogu, AtCoder or Codeforces.

mod block;
mod huge;
mod layout;
mod page;
mod prose;
mod samples;
mod trees;

use spec::words::Text;

use crate::sentences::{Sections, sentences};
use crate::settings::construction::Task;
use crate::settings::{leniency, shared};
use crate::several::{self, Answer, Form};
use crate::tidy::tidy;
use crate::{Settings, Statement, constraints, limits, title};

pub use layout::{Layout, marks_guessed_layout};
pub use page::Page;
pub use samples::Samples;

/// Only on Luogu is a line such as `P1115 最大子段和` the title.
pub fn read(copy: &str, is_luogu: bool) -> Statement {
    let page = tidy(copy);
    let samples = samples::read(&page, false);
    // In a copied formula, a zero-width space marks the end of a subscript, so this needs the copy.
    let tidied = Page::with_samples(copy, &samples);
    let Page { description, constraints, input, output, explanations, notes, .. } = &tidied;
    let above_samples = format!("{description}\n{constraints}\n{input}\n{output}");
    let sections =
        Sections::of_stdin(&format!("{above_samples}\n{explanations}\n{notes}"), &above_samples);

    let mut settings = Settings {
        float_tolerance: leniency::tolerance(&format!("{output}\n{description}\n{notes}")),
        ignores_case: leniency::ignores_case(sections.description()),
        ..Settings::default()
    };
    let answer = Answer { form: Form::Printed, ..Answer::default() };
    let (inputs, answers): (Vec<_>, Vec<_>) =
        samples.cases.iter().map(|(input, answer)| (input.clone(), answer.as_str())).unzip();
    let task = Task {
        description: &sentences(description),
        output: &sentences(output),
        rest: &sentences(&format!("{constraints}\n{input}\n{notes}")),
        answers: &answers,
    };
    settings.several_answers = several::allowing_sentence(&sections, &answer, &settings)
        .or_else(|| task.construction().map(|sentence| sentence.written.clone()));
    settings.shared = shared::of_program(task.output, &answers);

    let luogu_title = if is_luogu { title::of_luogu(&page) } else { None };
    let layout = layout(&tidied, &inputs);
    let found = constraints::stdin(&tidied, layout.as_ref(), &inputs);
    Statement {
        title: luogu_title.or_else(|| title::of_contest(&page)),
        samples: samples.cases,
        sample_notes: samples.notes,
        limits: limits::read(&page),
        unread: found.unread(),
        constraints: (layout.is_some() || !found.constraints.is_empty()).then_some(found),
        layout: layout.map(|layout| layout.text),
        settings,
        is_interactive: is_interactive(&page),
    }
}

/// The judges all say so in a sentence of its own, which may stand above the first heading.
fn is_interactive(page: &str) -> bool {
    const SAYS_SO: &str = "#* (this is an interactive|this (problem|task) is an? interactive|\
        这是一道 io? 交互|本题(是|是一道|为)交互|(この問題|これ)はインタラクティブ)";
    let page = page.replace("**", "");
    spec::words::sentences(&page).into_iter().any(|it| Text::new(it).starts_with(SAYS_SO))
}

/// The first reading that parses every sample to its end. Without a sample, none can be trusted.
fn layout(page: &Page, samples: &[String]) -> Option<Layout> {
    if samples.is_empty() {
        return None;
    }
    let fits = |layout: &Layout| samples.iter().all(|it| layout.format.misfit(it).is_none());
    let from_block = || block::layouts(page, samples).into_iter().find(fits);
    let from_prose = || prose::layouts(page, samples).into_iter().find(fits);
    // A page with no list of constraints explains its input in prose, and a block there may show only a part.
    let stated = if page.constraints.is_empty() {
        from_prose().or_else(from_block)
    } else {
        from_block().or_else(from_prose)
    };
    let mut layout =
        stated.or_else(|| prose::guessed_layouts(page, samples).into_iter().find(fits))?;
    layout.trees = trees::facts(page, &layout.format, samples);
    Some(layout)
}

/// The samples alone, from a page or from the panel that a judge shows after a wrong answer.
pub fn samples(copy: &str) -> Samples {
    samples::read(&tidy(copy), true)
}
