//! Workspaces, settings and cases.

notation::catalogue! {}
