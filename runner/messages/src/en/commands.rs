//! What the commands report.

notation::catalogue! {}
