//! What was read from a page, and what was not.

notation::catalogue! {}
