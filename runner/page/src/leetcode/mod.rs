//! A LeetCode page, whose examples are read with the types of its function.

mod examples;
mod loose;

use generate::Inputs;
use notation::{Signature, Type};
use spec::Format;

use crate::sentences::Sections;
use crate::settings::{order, sets, shared};
use crate::several::{self, Answer, Form};
use crate::tidy::tidy;
use crate::{Powers, Settings, Statement, constraints, title};

pub use examples::{Example, Reading, examples, read_each};

/// `copy` is the page without its code. A hidden API judges the answers itself, so with one it does
/// not matter whether there are several.
pub fn read(copy: &str, signature: &Signature, has_hidden_api: bool, powers: Powers) -> Statement {
    // A string in an example may hold any character, so the examples are read untidied.
    let Reading { cases: samples, notes: sample_notes } = read_each(&examples(copy), signature);
    let inputs: Vec<String> = samples.iter().map(|(input, _)| input.clone()).collect();
    let page = tidy(copy);
    let mut statement = Statement {
        title: title::of_leetcode(&page),
        settings: settings(&Sections::of_leetcode(&page), signature, has_hidden_api, &samples),
        samples,
        sample_notes,
        ..Statement::default()
    };
    if let Ok(format) = Format::leetcode(signature) {
        let allows_several = has_hidden_api || statement.settings.several_answers.is_some();
        let found = constraints::leetcode(&page, &format, &inputs, allows_several, powers);
        if let Ok(allowed) = Inputs::new(format, &found.constraints, &inputs, &[]) {
            statement.unread = allowed.unread;
        }
        statement.constraints = Some(found);
    }
    statement
}

fn settings(
    sections: &Sections,
    signature: &Signature,
    has_hidden_api: bool,
    samples: &[(String, String)],
) -> Settings {
    let answers: Vec<&str> = samples.iter().map(|(_, answer)| answer.as_str()).collect();
    let kind = signature.answer();
    let mut settings = Settings::default();
    if let (Signature::Function(_), Some(item)) = (signature, kind.item()) {
        settings.free_order = order::free_order(sections, item, &answers);
    }
    if has_hidden_api {
        return settings;
    }
    let form = match kind {
        Type::Integer(_) | Type::Bool | Type::Float => Form::Scalar,
        Type::Text => Form::Text,
        _ => Form::Structure,
    };
    let is_of_calls = matches!(signature, Signature::Design { .. });
    let answer = Answer { is_of_calls, form, samples: answers };
    settings.several_answers = several::allowing_sentence(sections, &answer, &settings);
    if !is_of_calls {
        settings.shared = shared::of_function(sections.description());
    }
    let Signature::Function(function) = signature else { return settings };
    settings.open_order = match &settings.free_order {
        _ if settings.several_answers.is_some() => None,
        Some(order) => sets::open_ends(sections, order, &function.returns),
        None => sets::open_order(sections, function, samples),
    };
    settings
}

/// The problem's address, if it stands on a line of its own or in a comment.
pub fn url(text: &str) -> Option<String> {
    const STARTS: [&str; 2] = ["https://leetcode.com/problems/", "https://leetcode.cn/problems/"];
    let mut lines = text.lines().map(|line| line.trim_start_matches('/').trim());
    lines
        .find(|line| STARTS.iter().any(|start| line.starts_with(start)) && !line.contains(' '))
        .map(Into::into)
}
