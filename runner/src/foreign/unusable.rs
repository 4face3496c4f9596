//! Why a solution in another language cannot be run.

use std::fmt::Display;

use messages::Message;

/// Why a solution cannot be run. Its words are in `view::oracle`.
#[derive(Debug)]
pub enum Unusable {
    /// The machine lacks a program or a package. `remedy` says how to get it.
    Lacks { what: String, remedy: String },
    /// The compiler's message.
    DoesNotCompile(String),
    /// The compiler's message, from a toolchain that is older than the judge's.
    MayBeTooNew { message: String, lag: Lag },
    /// Why the file cannot be read, such as its encoding.
    Unreadable(String),
    /// What the problem has, that no driver can give to this language.
    Unsupported(String),
    /// Why this system cannot confine a program.
    CannotConfine(String),
}

impl std::error::Error for Unusable {}

impl Unusable {
    pub fn lacks(what: impl Display, remedy: impl Display) -> Self {
        Self::Lacks { what: what.to_string(), remedy: remedy.to_string() }
    }

    /// The compiler's message, if `error` says that the code does not compile. Else it is passed on.
    pub fn compiler_message(error: anyhow::Error) -> anyhow::Result<String> {
        match error.downcast()? {
            Self::DoesNotCompile(message) => Ok(message),
            other => Err(other.into()),
        }
    }

    /// Whether the code may well be right. For a reference, such a reason quotes none of it.
    pub fn is_obstacle(&self) -> bool {
        !matches!(self, Self::DoesNotCompile(_))
    }
}

/// A toolchain that is older than the judge's.
#[derive(Debug)]
pub struct Lag {
    pub installed: String,
    pub judges: String,
    pub remedy: Message,
}

impl Lag {
    /// Adds the lag, if there is one, to an error which says that the code does not compile.
    pub fn explain(lag: Option<Self>, error: anyhow::Error) -> anyhow::Error {
        match (lag, error.downcast_ref()) {
            (Some(lag), Some(Unusable::DoesNotCompile(message))) => {
                Unusable::MayBeTooNew { message: message.clone(), lag }.into()
            }
            _ => error,
        }
    }
}
