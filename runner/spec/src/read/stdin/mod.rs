//! What the lines of stdin judges need beyond LeetCode's. They are written as mathematics, so they
//! are first put in the words of the one grammar:
//!
//! ```text
//! spelling    A_{i,j} is A[i][j], and N(N-1) is N*(N-1)
//! literals    the characters that a copy shows without quotes get them
//! ellipsis    a_1 < … < a_n is a[i], strictly ascending
//! asides      (1 ≤ i ≤ N) and (inclusive) are left out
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
pub use subscripts::first_index_in;

impl Scope<'_> {
    /// The tokens of a stdin line, as the grammar knows them.
    pub fn rephrase(&self, tokens: Vec<Token>) -> Option<Vec<Token>> {
        let tokens = self.without_asides(self.without_dots(tokens)?);
        let tokens = japanese::in_english_order(tokens)?;
        (!tokens.is_empty()).then_some(tokens)
    }
}

/// The place of the bracket that closes the one at `open`.
fn closer(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate().skip(open) {
        match token {
            Token::Sign('(' | '[') => depth += 1,
            Token::Sign(')' | ']') => depth -= 1,
            _ => {}
        }
        if depth <= 0 {
            return (at > open).then_some(at);
        }
    }
    None
}

fn is_relation(token: &Token) -> bool {
    matches!(token, Token::Sign('<' | '≤' | '>' | '≥' | '=' | '≠' | '∈'))
}
