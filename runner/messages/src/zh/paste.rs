//! Pastes.

notation::catalogue! {}
