//! Reads what judging has to know of a solution from its tokens. The compiler checks the rest.

mod lexing;
pub mod outline;
pub mod prints;
pub mod search;
pub mod tokens;

pub use lexing::{MAX_DEPTH, depth, lex};
