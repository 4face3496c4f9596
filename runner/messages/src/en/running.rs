//! Starting and confining programs.

notation::catalogue! {}
