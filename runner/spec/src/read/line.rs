//! One line of constraints, with what came of reading it.

use messages::message;

use crate::fact::Fact;

#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// Of an unread line, the parts that the examples keep. They still limit the inputs.
    pub facts: Vec<Fact>,
    pub unread: Option<Unread>,
    /// Only the wording of a rare property reads it.
    pub is_idiom: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unread {
    NotUnderstood,
    Contradicted,
    MayBePower,
}

impl Line {
    pub fn unread(text: &str, why: Unread) -> Self {
        Self { text: text.into(), facts: Vec::new(), unread: Some(why), is_idiom: false }
    }
}

impl Unread {
    pub fn reason(self) -> &'static str {
        match self {
            Self::NotUnderstood => message!(constraints.not_understood).text(),
            Self::Contradicted => message!(constraints.contradicted).text(),
            Self::MayBePower => message!(constraints.may_be_power).text(),
        }
    }
}
