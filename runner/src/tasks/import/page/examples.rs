//! The examples in a statement, or in the panel that a judge shows after a wrong answer.

use anyhow::{Context, Result, ensure};
use notation::examples::{Label, plain_data, sections};
use notation::{Parser, Read, Signature, Value};

#[derive(Default)]
pub struct Example {
    input: String,
    answer: String,
    explanation: String,
    /// The answer came under `Expected`, beside which `Output` is the wrong one.
    pub is_from_panel: bool,
}

/// Each `Input` that has an answer.
pub fn examples(text: &str) -> Vec<Example> {
    let mut all: Vec<Example> = Vec::new();
    let mut is_open = false;
    for section in sections(text, true) {
        let (Some(label), content) = (section.label, section.text.to_owned()) else { continue };
        match (label, all.last_mut().filter(|_| is_open)) {
            (Label::Input, _) => all.push(Example { input: content, ..Example::default() }),
            (Label::Expected, Some(last)) => (last.answer, last.is_from_panel) = (content, true),
            (Label::Output, Some(last)) if last.answer.is_empty() => last.answer = content,
            (Label::Prose, Some(last)) => last.explanation += &content,
            _ => {}
        }
        is_open = label == Label::Input || (is_open && label != Label::Example);
    }
    all.retain(|example| !example.answer.is_empty());
    all
}

/// Each example as an input and an answer, or the error of the first that `read` refuses.
pub fn read_each(
    examples: &[Example],
    read: impl Fn(&Example) -> Result<(String, String)>,
) -> Result<Vec<(String, String)>> {
    let numbered = |(example, number): (&Example, usize)| {
        read(example).with_context(|| format!("cannot read example {number}"))
    };
    examples.iter().zip(1..).map(numbered).collect()
}

impl Example {
    pub fn for_program(&self) -> (String, String) {
        (plain_data(&self.input), plain_data(&self.answer))
    }

    /// The input and the answer in LeetCode's plain format, which the wrapper reads too.
    pub fn for_leetcode(&self, signature: &Signature) -> Result<(String, String)> {
        let cases = signature
            .read_cases(&self.input)
            .map_err(|error| anyhow::anyhow!("in its input, {error}"))?;
        ensure!(cases.len() == 1, "its input has more values than the function has arguments");
        let text = plain_data(&self.answer);
        let answer = signature.read_answer(&mut Parser::new(text.trim_start_matches('`')));
        let answer = match (self.spelled_out_list(signature, answer.as_deref().ok()), answer) {
            (Some(answer), _) | (None, Ok(answer)) => answer,
            (None, Err(error)) => anyhow::bail!("in its output, {error}"),
        };
        Ok((cases.concat(), answer + "\n"))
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
