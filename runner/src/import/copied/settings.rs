//! Puts what a statement says into `problem.toml`, with a note on each setting for the user.

use compare::shared::Feature;
use messages::{list, say};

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
        notes.push(say!(import.open_order, sentence = excerpt(&order.sentence)));
    }
    if let Some(tolerance) = settings.float_tolerance {
        config.float_tolerance = Some(tolerance);
        let tolerance = format!("{tolerance:e}");
        notes.push(say!(import.tolerance, tolerance));
    }
    if settings.ignores_case {
        config.ignore_case = Some(true);
        notes.push(say!(import.any_case));
    }
    if let Some(sentence) = settings.several_answers {
        config.several_answers = Some(true);
        notes.push(say!(import.several_answers, sentence = excerpt(&sentence)));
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
    (!config.shared.is_empty())
        .then(|| say!(import.shared, shared = format!("{:?}", config.shared)))
}

fn apply_order(order: &FreeOrder, has_inner_lists: bool, config: &mut Config) -> String {
    let sentence = excerpt(&order.sentence);
    let (mode, note) = match order.depth {
        Depth::Inner => (Mode::UnorderedInner, say!(import.free_inner_order, sentence)),
        Depth::Both => (Mode::UnorderedDeep, say!(import.free_deep_order, sentence)),
        Depth::Outer if has_inner_lists => {
            (Mode::Unordered, say!(import.free_outer_order, sentence))
        }
        Depth::Outer => (Mode::Unordered, say!(import.free_order, sentence)),
    };
    config.compare = Some(mode);
    note
}

fn excerpt(sentence: &str) -> String {
    shorten(sentence.trim_end_matches(['.', '。', '！', ' ']), 120)
}

pub fn apply_limits(limits: Limits, config: &mut Config) -> Option<String> {
    config.time_limit_ms = limits.time_ms;
    config.memory_limit_mb = limits.memory_mb;
    config.input_file = limits.input_file;
    config.output_file = limits.output_file;
    match (limits.time_ms, limits.memory_mb) {
        (Some(time), Some(memory)) => Some(say!(import.limits, time, memory)),
        (Some(time), None) => Some(say!(import.time_limit, time)),
        (None, Some(memory)) => Some(say!(import.memory_limit, memory)),
        (None, None) => None,
    }
}

pub fn apply_constraints(found: Constraints, config: &mut Config) -> Vec<String> {
    let offer =
        |(line, form): &(String, String)| say!(import.nearest_form, line = shorten(line, 60), form);
    let mut notes = Vec::from_iter(found.nearest_forms.iter().map(offer));
    if !found.inferred.is_empty() {
        let lines =
            list(found.inferred.iter().map(|line| say!(import.quoted, line = excerpt(line))));
        notes.push(say!(import.inferred, lines));
    }
    config.constraints = Some(found.constraints);
    config.promises = found.promises;
    config.constants = found.constants;
    config.words = found.words;
    notes
}

pub fn unread_note((line, why): &(String, &str)) -> String {
    say!(import.unread, why, line = shorten(line, 200))
}
