//! New problems and workspaces, and the comments of their templates.

notation::catalogue! {}
