//! What becomes of each library in a paste.

use super::outline::Outline;
use crate::build::Library;

pub struct Crate {
    pub library: Library,
    pub fate: Fate,
    /// Its name in the paste, if it is inlined.
    pub module: String,
}

pub enum Fate {
    /// The solution does not lead to it.
    Unused,
    OnTheJudge,
    Inlined(Outline),
    /// Why it cannot be inlined.
    Refused(String),
}
