//! What a statement says about how an answer is compared.

pub(crate) mod construction;
pub(crate) mod leniency;
pub(crate) mod order;
pub(crate) mod sets;
pub(crate) mod shared;
pub(crate) mod ties;

#[derive(Default)]
pub struct Settings {
    pub free_order: Option<FreeOrder>,
    /// An order that the page neither frees nor fixes.
    pub open_order: Option<FreeOrder>,
    /// The sentence by which right answers may differ.
    pub several_answers: Option<String>,
    /// What those answers have in common.
    pub shared: shared::Shared,
    pub float_tolerance: Option<f64>,
    pub ignores_case: bool,
}

/// The answer is a list that may come in any order.
pub struct FreeOrder {
    pub depth: Depth,
    /// The sentence that says so.
    pub sentence: String,
}

/// Which lists of an answer may come in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Outer,
    Inner,
    Both,
}
