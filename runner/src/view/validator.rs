//! Validators, and what `validate` finds, in words.

use std::path::Path;

use generate::Bound;
use messages::{say, sentences};
use notation::shorten;

use crate::files::short_path;
use crate::foreign::Unusable;
use crate::stress::{Flaw, Gap, Legality, Restriction, Unchecked, UnfitValidator, Validation};
use crate::text::escape_lines;

pub fn unfit(UnfitValidator { path, flaw, looks_like_python_2 }: &UnfitValidator) -> String {
    let file = short_path(path);
    let mut text = match flaw {
        Flaw::CannotBeBuilt(error) => match error.downcast_ref() {
            Some(Unusable::CannotConfine(why)) => say!(tools.validator_unconfined, file, why),
            _ => Unusable::explain(&say!(tools.the_validator, file), error),
        },
        Flaw::RefusesSample { name, said } => say!(tools.refuses_sample, file, name, said),
        Flaw::BreaksOnSample { name, why } => say!(tools.breaks_on_sample, file, name, why),
    };
    if *looks_like_python_2 {
        text.push('\n');
        text += &say!(tools.python_2);
    }
    escape_lines(&text)
}

/// What the validator has seen of the generated inputs.
pub fn summary(validation: &Validation) -> String {
    let file = short_path(&validation.file.path);
    let Validation { checked, refused, likely_illegal, .. } = validation;
    let seen = match refused {
        0 => say!(tools.refused_none, file, checked),
        _ => say!(tools.refused_some, file, checked, refused),
    };
    let unseen = (*likely_illegal > 0).then(|| say!(tools.not_all_validated, likely_illegal));
    sentences([seen].into_iter().chain(unseen))
}

/// What the user should do something about.
pub fn caveats(problem: &str, validation: &Validation) -> Vec<String> {
    let file = short_path(&validation.file.path);
    let remedy = say!(tools.needs_generator, problem);
    let mut caveats = Vec::new();
    if validation.refuses_nearly_all() {
        let Validation { refused, checked, .. } = validation;
        caveats.push(say!(tools.refuses_nearly_all, refused, checked, file, remedy));
    } else if validation.refuses_all_large {
        caveats.push(say!(tools.refuses_large, file, remedy));
    }
    if validation.broke > 0 {
        caveats.push(say!(tools.validator_broke, count = validation.broke, file));
    }
    caveats
}

pub fn rests_on(file: &Path) -> String {
    say!(tools.asked_validator, file = short_path(file))
}

/// `None` for a legal input.
pub fn objection(legality: &Legality, validator: Option<&Path>) -> Option<String> {
    let file = validator.map(short_path).unwrap_or_default();
    Some(match legality {
        Legality::Legal => return None,
        Legality::OtherLayout(why) => say!(tools.other_layout, why),
        Legality::Breaks(line) => say!(tools.breaks, line),
        Legality::Refused(said) => say!(tools.refused, file, said),
        Legality::Unknown(why) => say!(tools.unknown, file, why),
    })
}

pub fn unchecked(unchecked: &Unchecked) -> String {
    match unchecked {
        Unchecked::Constraints(why) => say!(tools.unchecked_constraints, why),
        Unchecked::Restriction(Restriction { text, gap: Gap::Unread(why), .. }) => {
            say!(tools.unchecked_line, line = shorten(text, 200), why)
        }
        Unchecked::Restriction(promise) => {
            say!(tools.unchecked_promise, promise = shorten(&promise.text, 200))
        }
        Unchecked::Bound(name, bound) => missing_bound(name, *bound),
    }
}

pub fn missing_bound(name: &str, bound: Bound) -> String {
    match bound {
        Bound::Lower => say!(tools.no_lower_bound, name),
        Bound::Upper => say!(tools.no_upper_bound, name),
        Bound::Alphabet => say!(tools.no_alphabet, name),
    }
}

/// It names stored cases as such, so that nobody takes them for an input that was empty.
pub fn total(inputs: usize, are_stored: bool, illegal: usize, is_all_checked: bool) -> String {
    let result = match illegal {
        0 if is_all_checked => say!(tools.all_legal),
        0 => say!(tools.seem_legal),
        _ => say!(tools.some_illegal, illegal),
    };
    match are_stored {
        true => say!(tools.cases_checked, inputs, result),
        false => say!(tools.inputs_checked, inputs, result),
    }
}
