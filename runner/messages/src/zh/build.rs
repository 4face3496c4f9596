//! Building solutions and tools.

notation::catalogue! {}
