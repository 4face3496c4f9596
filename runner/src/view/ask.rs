//! What became of an assistant's reply, in words: for the user, and for the assistant.

use std::path::Path;

use itertools::Itertools;
use messages::{Language, Message, explained, message, say};
use notation::shorten;

use super::oracle;
use crate::ask::{Flaw, Flaws, Saved, fenced, file_name};
use crate::files::short_path;
use crate::foreign::{Tool, Unusable};
use crate::problem::Problem;

const SHOWN_CHARACTERS: usize = 1000;

pub const NO_PAGE: Message = message!(tools.no_page);
/// The assistant is told this too, in English.
pub const NO_FILES: Message = message!(tools.no_files);
pub const HOW_TO_COPY: Message = message!(tools.how_to_copy);

pub fn next_step(Problem { name, .. }: &Problem) -> String {
    say!(tools.next_step, name)
}

pub fn saved(saved: &Saved) -> String {
    let path = short_path(&saved.path);
    if saved.is_second { say!(tools.saved_second, path) } else { say!(tools.saved, path) }
}

pub fn cannot_confine(problem: &Problem, why: &str, folder: &Path) -> String {
    say!(
        tools.reply_unconfined,
        folder = short_path(folder),
        own = short_path(&problem.folder),
        data = short_path(&problem.data_folder),
        why
    )
}

/// It can be pasted back as it stands, so it is English, as the request is.
pub fn complaint(flaws: &Flaws) -> String {
    let section =
        |(tool, flaw): (&Tool, &Flaw)| format!("## {}\n\n{}", file_name(*tool), why(flaw));
    format!(
        "These files failed my checks, and were left out. Please mend them. Send only the files \
         that you change, each whole and in the same form as before.\n\n{}\n",
        Language::English.during(|| flaws.iter().map(section).join("\n\n"))
    )
}

fn why(flaw: &Flaw) -> String {
    let block = |text: &str| fenced("text", &shorten(text, SHOWN_CHARACTERS));
    let case =
        |input: &str, output: &str| format!("Input:\n{}\nOutput:\n{}", block(input), block(output));
    let rule = |line: &Option<String>| match line {
        Some(line) => format!("It breaks this constraint: {line}"),
        None => "It does not have the layout of the samples.".into(),
    };
    match flaw {
        Flaw::NoSamples => "I have no sample to check it on. Store one with `judge add`.".into(),
        Flaw::CannotBeBuilt(error) => match error.downcast_ref() {
            Some(Unusable::DoesNotCompile(_)) => "It has a syntax error, or is cut short.".into(),
            Some(Unusable::Lacks { what, .. }) => format!("It needs {what}, which I do not have."),
            _ => format!("It cannot be run: {}", explained(error)),
        },
        Flaw::Fails(error) => format!("It fails when it is run:\n{}", block(&explained(error))),
        Flaw::RefusesSample { input, said } => {
            format!("It refuses this sample:\n{}\nIt says:\n{}", block(input), block(said))
        }
        Flaw::AcceptsBrokenInput { input, breaks } => {
            format!("It accepts this illegal input:\n{}\n{}", block(input), rule(breaks))
        }
        Flaw::Disagrees { input, said } => format!(
            "The validator refuses this input of the generator:\n{}\nIt says:\n{}\nMend the one \
             that is wrong, and send both again.",
            block(input),
            block(said)
        ),
        Flaw::MakesIllegalInput { input, breaks } => {
            format!("It prints this illegal input:\n{}\n{}", block(input), rule(breaks))
        }
        Flaw::UnfitOracle { unfit, sample: None } => oracle::why("It", unfit),
        Flaw::UnfitOracle { unfit, sample: Some([input, answer]) } => {
            format!("{}\nThis is the case.\n{}", oracle::why("It", unfit), case(input, answer))
        }
        Flaw::RefusesAnswer { input, output, said } => {
            let case = case(input, output);
            format!("It refuses a right output.\n{case}\nIt says:\n{}", block(said))
        }
        Flaw::AcceptsWrongOutput { input, output } => {
            format!("It accepts a wrong output.\n{}", case(input, output))
        }
        Flaw::FailsOnOutput { input, output, error } => format!(
            "It fails on a wrong output, where it must exit with 1.\n{}\nIt says:\n{}",
            case(input, output),
            block(&error.root_cause().to_string())
        ),
    }
}
