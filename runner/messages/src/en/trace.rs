//! Traces.

notation::catalogue! {}
