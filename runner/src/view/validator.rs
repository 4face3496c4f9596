//! Validators, and what `validate` finds, in words.

use std::path::Path;

use generate::Bound;
use notation::shorten;

use crate::files::short_path;
use crate::foreign::Unusable;
use crate::stress::{Flaw, Gap, Legality, Restriction, Unchecked, UnfitValidator, Validation};
use crate::text::{count, escape_lines, with_commas};

pub fn unfit(UnfitValidator { path, flaw, looks_like_python_2 }: &UnfitValidator) -> String {
    let file = short_path(path);
    let mut text = match flaw {
        Flaw::CannotBeBuilt(error) => match error.downcast_ref() {
            Some(Unusable::CannotConfine(why)) => format!(
                "the validator {file} is not run, since this system cannot confine a stranger's code ({why}). Once you have read it, `judge new --validator {file}` makes it your own"
            ),
            Some(unusable) => format!("the validator {file} {unusable}"),
            None => format!("the validator {file} cannot be run: {error:#}"),
        },
        Flaw::RefusesSample { name, said } => {
            format!("the validator {file} refuses {name}, so it is not used:\n{said}")
        }
        Flaw::BreaksOnSample { name, why } => {
            format!("the validator {file} fails on {name}, so it is not used: {why}")
        }
    };
    if *looks_like_python_2 {
        text += "\nIt looks like Python 2, and it is run with Python 3. Write `print(x)` for `print x`, `input` for `raw_input`, and `range` for `xrange`";
    }
    escape_lines(&text)
}

/// What the validator has seen of the generated inputs.
pub fn summary(validation: &Validation) -> String {
    let file = short_path(&validation.file.path);
    let checked = count(validation.checked, "input");
    let refused = with_commas(validation.refused);
    match (validation.refused, validation.likely_illegal) {
        (0, 0) => format!("{file} checked {checked}, and refused none"),
        (_, 0) => format!("{file} checked {checked}, and refused {refused}, which are not counted"),
        _ => format!(
            "{file} checked {checked}, and refused {refused}, which are not counted. It had no time for all that passed, and about {} of those are illegal too",
            with_commas(validation.likely_illegal)
        ),
    }
}

/// What the user should do something about.
pub fn caveats(problem: &str, validation: &Validation) -> Vec<String> {
    let file = short_path(&validation.file.path);
    let remedy = format!(
        "A generator is needed that keeps its rules: `judge new {problem} --generator` starts one"
    );
    let mut caveats = Vec::new();
    if validation.refuses_nearly_all() {
        caveats.push(format!(
            "The validator {file} refuses nearly every generated input ({} of {}). {remedy}",
            with_commas(validation.refused),
            with_commas(validation.checked)
        ));
    } else if validation.refuses_all_large {
        caveats.push(format!(
            "The validator {file} refuses every large input, so time and memory are hardly tested. {remedy}"
        ));
    }
    if validation.broke > 0 {
        caveats.push(format!(
            "The validator {file} ran out of time or memory on {}, so it is not known whether they are legal",
            count(validation.broke, "input")
        ));
    }
    caveats
}

pub fn rests_on(file: &Path) -> String {
    format!(
        "That this input is legal rests on {}, which an assistant wrote. If the statement forbids the input, mend or delete that file",
        short_path(file)
    )
}

/// `None` for a legal input.
pub fn objection(legality: &Legality, validator: Option<&Path>) -> Option<String> {
    let file = validator.map(short_path).unwrap_or_default();
    Some(match legality {
        Legality::Legal => return None,
        Legality::OtherLayout(why) => format!("it does not have the layout of an input: {why}"),
        Legality::Breaks(line) => format!("it breaks the constraint \"{line}\""),
        Legality::Refused(said) => format!("the validator {file} refuses it: {said}"),
        Legality::Unknown(why) => format!("the validator {file} could not check it: {why}"),
    })
}

pub fn unchecked(unchecked: &Unchecked) -> String {
    match unchecked {
        Unchecked::Constraints(why) => format!("the constraints, since {why}"),
        Unchecked::Restriction(Restriction { text, gap: Gap::Unread(why), .. }) => {
            format!("the line \"{}\" ({why})", shorten(text, 200))
        }
        Unchecked::Restriction(promise) => {
            format!("the promise \"{}\"", shorten(&promise.text, 200))
        }
        Unchecked::Bound(name, bound) => missing_bound(name, *bound),
    }
}

pub fn missing_bound(name: &str, bound: Bound) -> String {
    match bound {
        Bound::Lower => format!("no constraint limits {name} from below"),
        Bound::Upper => format!("no constraint limits {name} from above"),
        Bound::Alphabet => format!("no constraint limits {name} to certain characters"),
    }
}

/// It names stored cases as such, so that nobody takes them for an input that was empty.
pub fn total(inputs: usize, are_stored: bool, illegal: usize, is_all_checked: bool) -> String {
    let inputs = count(inputs, if are_stored { "stored case" } else { "input" });
    match illegal {
        0 if is_all_checked => format!("{inputs} checked: legal"),
        0 => format!("{inputs} checked: legal as far as is known"),
        _ => format!("{inputs} checked: {} illegal", with_commas(illegal)),
    }
}
