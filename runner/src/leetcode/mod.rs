//! What the runner knows of a LeetCode problem: its signature, and how its values are written.

mod notation;
mod signature;
mod types;

pub use notation::read_answers;
pub use signature::{Function, Parameter, Signature, impls, methods};
pub use types::Type;
