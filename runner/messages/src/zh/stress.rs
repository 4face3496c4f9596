//! The search for failures: its findings and doubts.

notation::catalogue! {}
