//! Finds the cases in an input, and the arguments in a case, among names, labels and prose.

use super::{Label, label};
use crate::lookalikes::{fold, is_blank, is_line_end};
use crate::{InputError, Parsed, Parser, quoted, same_name, say};

pub struct Cases<'a> {
    pub parser: Parser<'a>,
    parameters: &'a [&'a str],
    /// The names that the input uses, where they are not the parameters' own.
    aliases: Vec<Option<String>>,
    /// The places of the current case's named arguments that came earlier than in the signature.
    early: Vec<Option<Parser<'a>>>,
    next_argument: usize,
    case_start: Option<usize>,
    /// The input has `Input:` labels, so whatever else surrounds them is prose.
    labelled: bool,
}

impl<'a> Cases<'a> {
    pub fn new(parser: Parser<'a>, parameters: &'a [&'a str]) -> Self {
        let aliases = vec![None; parameters.len()];
        let early = vec![None; parameters.len()];
        let next_argument = 0;
        let case_start = None;
        let labelled = false;
        let mut cases =
            Self { parser, parameters, aliases, early, next_argument, case_start, labelled };
        cases.skip_introduction();
        cases
    }

    /// Skips a title or a statement, which only an `Input` label further on shows to be one.
    fn skip_introduction(&mut self) {
        let mut ahead = self.parser;
        if ahead.at_list() || ahead.at_string() || self.at_first_argument(ahead) {
            return;
        }
        skip_lines_until(&mut ahead, |line| starts_with(line, &[Label::Input]));
        if ahead.peek().is_some() {
            self.parser = ahead;
        }
    }

    /// Moves to the next case. Even an empty input has a first case, so that the error can name the
    /// missing argument.
    pub fn next_case(&mut self) -> bool {
        loop {
            self.skip_decoration();
            let Some((found, length)) = label(self.parser.rest()) else { break };
            self.parser.at += length;
            match found {
                Label::Input => self.labelled = true,
                Label::Example => {}
                Label::Output | Label::Expected | Label::Prose => self.skip_section(),
            }
        }
        let is_first = self.case_start.replace(self.parser.at).is_none();
        self.next_argument = 0;
        is_first || self.parser.peek().is_some()
    }

    fn skip_section(&mut self) {
        // An error counts the lines before it, so a fresh parser keeps a failed attempt cheap.
        let mut answer = Parser::new(self.parser.rest());
        if !self.labelled && answer.any_value().is_ok() && answer.at_list() {
            // With no labels to go by, a list after an answer is the next case.
            self.parser.at += answer.at;
            return;
        }
        let mut ahead = self.parser;
        ahead.at += ahead.line().len();
        skip_lines_until(&mut ahead, |line| {
            starts_with(line, &[Label::Input, Label::Example])
                || (!self.labelled && self.at_first_argument(line))
        });
        self.parser = ahead;
    }

    fn at_first_argument(&self, mut ahead: Parser<'_>) -> bool {
        let is_first = |name: String| self.parameters.first().is_some_and(|p| same_name(p, &name));
        take_name(&mut ahead).is_some_and(is_first)
    }

    /// Code fences, backticks, and the prompt of a Python session.
    fn skip_decoration(&mut self) {
        while matches!(self.parser.peek(), Some('`' | '>')) {
            if self.parser.rest().starts_with("```") {
                self.parser.at += self.parser.line().len();
            } else {
                self.parser.advance();
            }
        }
    }

    /// Reads the next argument. Named arguments may come in any order.
    pub fn argument<T>(&mut self, read: impl FnOnce(&mut Parser<'a>) -> Parsed<T>) -> Parsed<T> {
        match self.find_argument()? {
            Some(mut early) => read(&mut early),
            None => read(&mut self.parser),
        }
    }

    fn find_argument(&mut self) -> Parsed<Option<Parser<'a>>> {
        let index = self.next_argument;
        self.next_argument += 1;
        if let Some(early) = self.early[index].take() {
            return Ok(Some(early));
        }
        let mut follows_a_value = index > 0;
        loop {
            self.skip_decoration();
            if follows_a_value && (self.parser.eat(',') || self.parser.eat(';')) {
                self.skip_decoration();
            }
            let start = self.parser;
            if start.rest().is_empty() || label(start.rest()).is_some() {
                let name = self.parameters[index];
                return Err(start.error(say!(input.argument_missing, number = index + 1, name)));
            }
            let Some(name) = take_name(&mut self.parser) else { return Ok(None) };
            self.skip_decoration();
            match self.parameters.iter().position(|parameter| same_name(parameter, &name)) {
                Some(named) if named > index && self.early[named].is_none() => {
                    self.early[named] = Some(self.parser);
                    self.parser.any_value()?;
                    follows_a_value = true;
                }
                Some(named) if named != index => {
                    let wanted = self.parameters[index];
                    return Err(start.error(say!(input.argument_twice, name, wanted)));
                }
                // A statement may use other names than its code, but then in every case.
                _ if *self.aliases[index].get_or_insert_with(|| name.clone()) == name => {
                    return Ok(None);
                }
                _ => return Err(start.error(say!(input.unknown_argument, name = quoted(&name)))),
            }
        }
    }

    /// Checks that the case ends with its line, or at a label.
    pub fn end_case(&mut self) -> Parsed<()> {
        let is_filler = |c: char| matches!(fold(c), ',' | ';' | '.' | '`') || is_blank(c);
        let rest = self.parser.rest().trim_start_matches(|c| is_filler(c) && !is_line_end(c));
        self.parser.at = self.parser.text.len() - rest.len();
        if self.parameters.is_empty() {
            self.parser.peek();
        } else if rest.starts_with(is_line_end) || label(rest).is_some() {
            return Ok(());
        }
        match self.parser.line() {
            "" => Ok(()),
            line => Err(self.parser.error(say!(input.after_arguments, text = quoted(line)))),
        }
    }

    /// The error for a case that breaks one of the problem's own rules.
    pub fn broken_rule(&self, cause: String) -> Box<InputError> {
        self.parser.error_at(self.case_start.unwrap_or(0), say!(input.in_this_case, cause))
    }
}

/// Moves past `name =` or `name:`.
fn take_name(parser: &mut Parser<'_>) -> Option<String> {
    let mut ahead = *parser;
    if !ahead.peek()?.is_alphabetic() {
        return None;
    }
    let name = ahead.word();
    (ahead.eat('=') || ahead.eat(':')).then(|| {
        *parser = ahead;
        name.into_owned()
    })
}

fn starts_with(line: Parser<'_>, labels: &[Label]) -> bool {
    label(line.rest()).is_some_and(|(found, _)| labels.contains(&found))
}

fn skip_lines_until<'a>(parser: &mut Parser<'a>, stop: impl Fn(Parser<'a>) -> bool) {
    while parser.peek().is_some() && !stop(*parser) {
        parser.at += parser.line().len();
    }
}
