//! What the lines of stdin judges need beyond LeetCode's. They are written as mathematics, so more
//! of their tokens stand for something:
//!
//! ```text
//! spelling    A_{i,j} is A[i][j], and 200 000 is one number
//! literals    a copy shows characters without quotes
//! ellipsis    a_1 < … < a_n is a[i], strictly ascending
//! asides      (1 ≤ i ≤ N) and (inclusive) limit no value
//! japanese    1 以上 is "at least 1"
//! ```
//!
//! A premise that is left out makes a line hold in more places. That may cost some inputs, but
//! never lets a forbidden one through. The other modules add to the grammar itself.

mod asides;
mod ellipsis;
mod japanese;
mod literals;
mod numerals;
mod queries;
mod rules;
mod spelling;
mod subscripts;

use super::scope::Scope;
use super::tokens::Token;
use crate::words::Text;
pub use subscripts::first_index_in;

impl Scope<'_> {
    /// The readings of a stdin line. Those that have bare characters as quoted ones come first.
    pub fn stdin_readings(&self, line: &Text, is_name: &dyn Fn(&str) -> bool) -> Vec<Vec<Token>> {
        let line = queries::split_premise(line).map_or(line.clone(), |(_, rest)| rest);
        let line = japanese::without_frame(line);
        let literals = self.literals(&line);
        let mut all = self.spelled(&line, is_name, &literals);
        if !literals.is_empty() {
            all.extend(self.spelled(&line, is_name, &[]));
        }
        all
    }

    /// The tokens of a reading that limit something, in the order of the grammar.
    pub fn rephrase(&self, tokens: Vec<Token>) -> Option<Vec<Token>> {
        let tokens = self.without_asides(self.without_dots(tokens)?);
        let tokens = japanese::in_english_order(tokens)?;
        (!tokens.is_empty()).then_some(tokens)
    }
}
