//! The examples in a LeetCode statement, or in the panel that it shows after a wrong answer.

use anyhow::{Context, Result, anyhow, bail, ensure};
use itertools::Itertools;
use messages::{message, say};
use notation::examples::{Label, plain_data, sections};
use notation::{Parser, Read, Signature, Type, Value, same_name};
use spec::words::Text;

use super::loose;

#[derive(Default)]
pub struct Example {
    input: String,
    answer: String,
    explanation: String,
    /// It has no `Input` label, so `input` is all of its text.
    is_prose: bool,
    /// The answer came under `Expected`, beside which `Output` is the wrong one.
    pub is_from_panel: bool,
}

/// Each `Input` that has an answer. If there is none, each `Example`.
pub fn examples(text: &str) -> Vec<Example> {
    let text = text.lines().map(loose::unfolded).join("\n") + "\n";
    let mut all = Vec::<Example>::new();
    let mut in_prose = Vec::new();
    let mut is_open = false;
    let mut is_explained = false;
    let mut label_start = 0;
    for section in sections(&text, true) {
        let written = text[label_start..section.start].to_lowercase();
        label_start = section.start + section.text.len();
        let (Some(label), content) = (section.label, section.text.to_owned()) else { continue };
        let open_example = if is_open { all.last_mut() } else { None };
        match (label, open_example) {
            (Label::Input, _) => all.push(Example { input: content, ..Example::default() }),
            (Label::Example, _) if !content.trim().is_empty() => {
                in_prose.push(Example { input: content, is_prose: true, ..Example::default() })
            }
            (Label::Expected, Some(last)) if !is_explained => {
                (last.answer, last.is_from_panel) = (content, true)
            }
            (Label::Output, Some(last)) if last.answer.is_empty() => last.answer = content,
            (Label::Output, None) => {
                if let Some(last) = in_prose.last_mut() {
                    last.answer = content;
                }
            }
            (Label::Prose, Some(last)) => last.explanation += &content,
            _ => {}
        }
        is_open = label == Label::Input || (is_open && label != Label::Example);
        is_explained =
            label != Label::Input && (is_explained || Text::new(&written).has("expla~|解释|说明"));
    }
    all.retain(|example| !example.answer.is_empty());
    if all.is_empty() { in_prose } else { all }
}

#[derive(Default)]
pub struct Reading {
    /// Inputs with their answers, in LeetCode's plain format, which the wrapper reads too.
    pub cases: Vec<(String, String)>,
    /// Which examples were skipped, and which were read by a guess.
    pub notes: Vec<String>,
}

pub fn read_each(examples: &[Example], signature: &Signature) -> Reading {
    let mut reading = Reading::default();
    for (example, number) in examples.iter().zip(1..) {
        match example.read(signature).map_err(|error| (error, example.guess(signature))) {
            Ok(case) => reading.cases.push(case),
            Err((_, Some(case))) => {
                reading.cases.push(case);
                reading.notes.push(say!(page.unusual_example, number));
            }
            Err((error, None)) => reading.notes.push(say!(page.skipped_example, number, error)),
        }
    }
    reading
}

impl Example {
    pub fn read(&self, signature: &Signature) -> Result<(String, String)> {
        ensure!(!self.is_prose, message!(page.only_prose));
        let cases = signature.read_cases(&self.input);
        let cases = cases.map_err(|error| anyhow!(say!(page.in_input, error)))?;
        ensure!(cases.len() == 1, message!(page.too_many_values));
        let text = plain_data(&self.answer);
        let named = text.split_once('=').filter(|_| self.answer_name().is_some());
        let text = named.map_or(&*text, |(_, value)| value);
        let answer = signature.read_answer(&mut Parser::new(text.trim_start_matches('`')));
        let answer = match (self.spelled_out_list(signature, answer.as_deref().ok()), answer) {
            (Some(answer), _) | (None, Ok(answer)) => answer,
            (None, Err(error)) => bail!(say!(page.in_output, error)),
        };
        check_calls(signature, &cases[0], &answer)?;
        Ok((cases.concat(), answer + "\n"))
    }

    /// Picks the values out of free text. They must be just what the signature takes.
    fn guess(&self, signature: &Signature) -> Option<(String, String)> {
        let (input, answer) = if matches!(signature, Signature::Design { .. }) {
            loose::calls(&self.input, signature)?
        } else if signature.answer() == Type::Text && !self.is_prose && !self.answer.contains('"') {
            // A string that has lost its quotes.
            (self.input.clone(), serde_json::to_string(self.answer.trim().lines().next()?).ok()?)
        } else {
            let (input, answer) = if self.answer.is_empty() {
                loose::halves(&self.input)?
            } else {
                (&*self.input, &*self.answer)
            };
            let arguments: Vec<String> = loose::values(input).collect::<Option<_>>()?;
            (arguments.join("\n"), loose::values(answer).next()??)
        };
        Self { input, answer, ..Self::default() }.read(signature).ok()
    }

    /// The `c` of an output such as `c = [1]`.
    pub fn answer_name(&self) -> Option<&str> {
        let name = self.answer.split_once('=')?.0.trim();
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        is_name.then_some(name)
    }

    /// Where the output is only a length, the list itself may stand in a sentence.
    fn spelled_out_list(&self, signature: &Signature, answer: Option<&str>) -> Option<String> {
        if !signature.returns_length() {
            return None;
        }
        let length: Option<usize> = answer.map(str::parse).transpose().ok()?;
        let prose = if length.is_some() { &self.explanation } else { &self.answer };
        prose.match_indices('[').find_map(|(offset, _)| {
            let list = signature.answer().read(&mut Parser::new(&prose[offset..])).ok()?;
            length.is_none_or(|length| length == Value::first_in(&list).length()).then_some(list)
        })
    }

    /// If this is a design problem's example: the class, then the methods.
    pub fn called_methods(&self) -> Vec<String> {
        let list = self.input.find('[').map_or("", |start| &self.input[start..]);
        Vec::read(&mut Parser::new(list)).unwrap_or_default()
    }
}

/// A design problem's case that the harness would refuse must not be stored.
fn check_calls(signature: &Signature, input: &str, answer: &str) -> Result<()> {
    let Signature::Design { class, constructor, methods } = signature else { return Ok(()) };
    let (names, arguments) =
        Value::lines(input).collect_tuple().context(message!(page.no_calls))?;
    let is_even = [arguments, Value::first_in(answer)].map(Value::length) == [names.length(); 2];
    ensure!(is_even, message!(page.uneven_calls));
    for (index, [name, arguments]) in names.pairs(arguments).enumerate() {
        let name = name.as_string().unwrap_or_default();
        let function = match index {
            0 => same_name(&name, class).then_some(constructor),
            _ => methods.iter().find(|method| same_name(&method.name, &name)),
        };
        let name = format!("{name:?}");
        let function = function.with_context(|| say!(page.unknown_method, name, class))?;
        let mut given = arguments.items();
        let fits = function.parameters.iter().all(|parameter| {
            given.next().is_some_and(|v| parameter.kind.read(&mut Parser::new(v.text())).is_ok())
        });
        let fits = fits && given.all(|value| value == Value::NULL);
        ensure!(fits, say!(page.unfit_arguments, number = index + 1, name));
    }
    Ok(())
}
