//! Reads what judging has to know of a solution from its tokens. The compiler checks the rest.

pub mod outline;
pub mod prints;
pub mod search;
pub mod tokens;

pub use tokens::{MAX_DEPTH, depth, lex};
