//! What a hidden API is, and how it judges a solution.

use std::fmt::Debug;

use crate::protocol::REJECTED;
use crate::{Function, Message, Parameter, Signature, Type, say};

pub struct Api {
    /// Its module.
    pub name: &'static str,
    /// The function or class that a solution defines, and a word that its code has too.
    pub marks: [&'static str; 2],
    /// What a case holds, by the statement's names, with Rust's types.
    pub inputs: &'static [(&'static str, &'static str)],
    pub answer: &'static str,
    /// No answer can be compared with another, so only the API judges them.
    pub is_random: bool,
    pub starter: &'static str,
}

impl Api {
    pub fn is_used_by(&self, code: &str) -> bool {
        let words = || code.split(|c: char| !c.is_alphanumeric() && c != '_');
        self.marks.iter().all(|mark| words().any(|word| word == *mark))
    }

    /// The return type of `__play`.
    pub fn signature(&self) -> Signature {
        let parameter = |&(name, rust): &(&str, &str)| Parameter {
            name: name.into(),
            kind: Type::from_rust(rust),
            in_place: false,
        };
        Signature::Function(Function {
            name: self.marks[0].into(),
            parameters: self.inputs.iter().map(parameter).collect(),
            returns: Type::from_rust(self.answer),
            answer_in: 0,
        })
    }
}

/// Ends the process with a wrong answer.
pub fn reject(why: &str) -> ! {
    eprintln!("\n{why}");
    std::process::exit(REJECTED)
}

/// `answer`, if it is the `right` one.
pub fn verified<T: PartialEq + Debug>(answer: T, right: T) -> T {
    if answer != right {
        let [answer, right] = [answer, right].map(|it| crate::shorten(&format!("{it:?}"), 150));
        reject(&say!(api.wrong_answer, answer, right));
    }
    answer
}

pub fn require(holds: bool, rule: Message) -> Result<(), String> {
    if holds { Ok(()) } else { Err(rule.to_string()) }
}
