//! Fetching pages, and reading test data.

notation::catalogue! {}
