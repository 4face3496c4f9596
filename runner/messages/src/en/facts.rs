//! The lines that are written for facts. The grammar must read each of them back.

notation::catalogue! {}
