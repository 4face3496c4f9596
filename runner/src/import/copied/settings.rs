//! Puts what a statement says into `problem.toml`, with a note on each setting for the user.

use compare::shared::Feature;
use itertools::Itertools;
use notation::shorten;
use page::{Constraints, Depth, FreeOrder, Limits, Settings, Shared};

use crate::problem::{Config, Mode};

/// `has_inner_lists` says that the answer is a list of lists.
pub fn apply(settings: Settings, has_inner_lists: bool, config: &mut Config) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(order) = settings.free_order {
        notes.push(apply_order(&order, has_inner_lists, config));
    }
    if let Some(order) = settings.open_order {
        let is_deep = order.depth == Depth::Both;
        config.unsure_compare = Some(if is_deep { Mode::UnorderedDeep } else { Mode::Unordered });
        notes.push(format!(
            "The statement leaves an order open (\"{}\"), so problem.toml has unsure_compare. \
             An answer that differs only in that order is UNSURE.",
            excerpt(&order.sentence)
        ));
    }
    if let Some(tolerance) = settings.float_tolerance {
        config.float_tolerance = Some(tolerance);
        let setting = format!("float_tolerance = {tolerance:e}");
        notes.push(format!("The statement allows an error, so problem.toml has {setting}."));
    }
    if settings.ignores_case {
        config.ignore_case = Some(true);
        let note = "The statement allows any letter case, so problem.toml has ignore_case = true.";
        notes.push(note.into());
    }
    if let Some(sentence) = settings.several_answers {
        config.several_answers = Some(true);
        notes.push(format!(
            "The statement allows several answers (\"{}\"), so problem.toml has several_answers = true. \
             One that differs from the sample is UNSURE, until you add a checker with `--checker`.",
            excerpt(&sentence)
        ));
        notes.extend(apply_shared(settings.shared, config));
    }
    notes
}

fn apply_shared(shared: Shared, config: &mut Config) -> Option<String> {
    let features = [
        (Feature::Existence, shared.no_answer.is_some()),
        (Feature::Cases, shared.has_cases),
        (Feature::FirstNumber, shared.has_best_number),
        (Feature::Length, shared.has_best_length),
    ];
    let stated = features.into_iter().filter(|(_, is_stated)| *is_stated);
    config.shared = stated.map(|(feature, _)| feature.name().into()).collect();
    config.no_answer = shared.no_answer;
    (!config.shared.is_empty()).then(|| {
        format!(
            "All right answers have something in common, so problem.toml has shared = {:?}. \
             An answer that differs in that is WA.",
            config.shared
        )
    })
}

fn apply_order(order: &FreeOrder, has_inner_lists: bool, config: &mut Config) -> String {
    let (mode, name, advice) = match order.depth {
        Depth::Inner => {
            (Mode::UnorderedInner, "unordered-inner", " The outer list keeps its order.")
        }
        Depth::Both => (
            Mode::UnorderedDeep,
            "unordered-deep",
            " If the order within the inner lists matters, make it \"unordered\".",
        ),
        Depth::Outer if has_inner_lists => (
            Mode::Unordered,
            "unordered",
            " If the inner lists may be in any order too, make it \"unordered-deep\".",
        ),
        Depth::Outer => (Mode::Unordered, "unordered", ""),
    };
    config.compare = Some(mode);
    let sentence = excerpt(&order.sentence);
    format!(
        "The statement allows any order (\"{sentence}\"), so problem.toml has compare = \"{name}\".{advice}"
    )
}

fn excerpt(sentence: &str) -> String {
    shorten(sentence.trim_end_matches(['.', '。', '！', ' ']), 120)
}

pub fn apply_limits(limits: Limits, config: &mut Config) -> Option<String> {
    config.time_limit_ms = limits.time_ms;
    config.memory_limit_mb = limits.memory_mb;
    config.input_file = limits.input_file;
    config.output_file = limits.output_file;
    let time = limits.time_ms.map(|ms| format!("{ms} ms"));
    let memory = limits.memory_mb.map(|mb| format!("{mb} MB"));
    let found = time.into_iter().chain(memory).join(" and ");
    if found.is_empty() { None } else { Some(format!("The page's limits are {found}.")) }
}

pub fn apply_constraints(found: Constraints, config: &mut Config) -> Vec<String> {
    let offer = |(line, form): &(String, String)| {
        format!("The nearest known form of \"{}\" is \"{form}\".", shorten(line, 60))
    };
    let mut notes = Vec::from_iter(found.nearest_forms.iter().map(offer));
    if !found.inferred.is_empty() {
        let lines = found.inferred.iter().map(|line| format!("\"{}\"", excerpt(line))).join(", ");
        notes.push(format!(
            "Inferred from the statement: {lines}. Remove from problem.toml what the page does not mean."
        ));
    }
    config.constraints = Some(found.constraints);
    config.promises = found.promises;
    config.constants = found.constants;
    config.words = found.words;
    notes
}

pub fn unread_note((line, why): &(String, &str)) -> String {
    format!("This constraint is unread ({why}): {}", shorten(line, 200))
}
