//! How a command ends.

/// The exit code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    AsExpected = 0,
    Failed = 1,
    /// The call, the settings or the data are wrong, or there was nothing to judge.
    Unusable = 2,
}
