//! The input of a design problem.

use notation::Write;

use super::shrink::{Candidates, Shrink, pieces, without};

/// A constructor and the calls after it. It shrinks by losing calls.
///
/// Arguments are tuples: `(1, 2)`, `(1,)` or `()`.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub struct Calls {
    /// Each one's name, and its arguments as JSON.
    calls: Vec<(String, String)>,
}

pub trait Arguments: Write {}
impl Arguments for () {}
impl<A: Write> Arguments for (A,) {}
impl<A: Write, B: Write> Arguments for (A, B) {}
impl<A: Write, B: Write, C: Write> Arguments for (A, B, C) {}
impl<A: Write, B: Write, C: Write, D: Write> Arguments for (A, B, C, D) {}
impl<A: Write, B: Write, C: Write, D: Write, E: Write> Arguments for (A, B, C, D, E) {}

impl Calls {
    pub fn new(class: &str, arguments: impl Arguments) -> Self {
        let mut calls = Self { calls: Vec::new() };
        calls.call(class, arguments);
        calls
    }

    /// `method` is spelled as in the statement, in camelCase.
    pub fn call<T: Arguments>(&mut self, method: &str, arguments: T) {
        let mut json = String::new();
        arguments.write(&mut json);
        self.calls.push((method.to_owned(), if T::IS_NOTHING { "[]".into() } else { json }));
    }

    /// The names of the calls after the constructor, for [`super::Generator::valid`].
    pub fn methods(&self) -> Vec<&str> {
        self.calls[1..].iter().map(|(name, _)| name.as_str()).collect()
    }
}

impl Shrink for Calls {
    fn smaller(&self) -> Candidates<'_, Self> {
        let cuts = pieces(self.calls.len() - 1).map(|piece| piece.start + 1..piece.end + 1);
        Box::new(cuts.map(|piece| Self { calls: without(&self.calls, &piece) }))
    }
}

impl Write for Calls {
    fn write(&self, out: &mut String) {
        let (names, arguments): (Vec<String>, Vec<String>) = self.calls.iter().cloned().unzip();
        names.write(out);
        out.push_str(&format!("\n[{}]", arguments.join(",")));
    }
}
