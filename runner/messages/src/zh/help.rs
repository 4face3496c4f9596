//! `--help`, and mistakes in a command line.

notation::catalogue! {}
