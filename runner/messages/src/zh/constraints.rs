//! Constraints and layouts: why one is unread or broken.

notation::catalogue! {}
