//! Inputs and answers as people write them, turned into compact JSON.

use super::{Cases, Label, label};
use crate::{Parsed, Parser, Read, Signature, Type};

impl Signature {
    /// Each case in `text`, as the judge would give it: one argument a line.
    pub fn read_cases(&self, text: &str) -> Parsed<Vec<String>> {
        let inputs = self.inputs();
        let names: Vec<&str> = inputs.iter().map(|input| input.name.as_str()).collect();
        let mut cases = Cases::new(Parser::new(text), &names);
        let mut all = Vec::new();
        while cases.next_case() {
            let arguments =
                inputs.iter().map(|input| Ok(cases.argument(|p| input.kind.read(p))? + "\n"));
            all.push(arguments.collect::<Parsed<_>>()?);
            cases.end_case()?;
        }
        Ok(all)
    }

    /// One answer, as the harness would print it.
    pub fn read_answer(&self, parser: &mut Parser<'_>) -> Parsed<String> {
        let answer = self.answer();
        match answer.item() {
            Some(item) if self.returns_length() && !parser.at_list() => read_length(item, parser),
            _ => answer.read(parser),
        }
    }
}

/// Statements write `2, nums = [1,2,_]` for the answer `[1,2]`, or only the length.
fn read_length(item: &Type, parser: &mut Parser<'_>) -> Parsed<String> {
    let length = usize::read(parser)?;
    if !parser.eat(',') {
        return Ok(length.to_string());
    }
    parser.word();
    parser.eat('=');
    let mut items = parser.list(|p| if p.eat('_') { Ok(String::new()) } else { item.read(p) })?;
    items.truncate(length);
    Ok(format!("[{}]", items.join(",")))
}

/// The answers in an answer file, one a line. They may have labels, and an explanation after them.
pub fn read_answers(signature: Option<&Signature>, text: &str) -> Parsed<String> {
    let mut parser = Parser::new(text);
    let mut answers = String::new();
    while parser.peek().is_some() {
        match label(parser.rest()) {
            Some((Label::Output | Label::Expected, length)) => {
                parser = Parser::new(&parser.rest()[length..]);
            }
            Some((Label::Prose, _)) if !answers.is_empty() => break,
            _ => {}
        }
        answers += &match signature {
            Some(signature) => signature.read_answer(&mut parser)?,
            None => parser.any_value()?,
        };
        answers.push('\n');
    }
    Ok(answers)
}
