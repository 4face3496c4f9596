//! Verdicts, their causes and their pictures.

notation::catalogue! {}
