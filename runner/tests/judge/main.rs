//! Drives the real binary, with a folder for each command. One test program, so that it is linked once.

// The tests use a shell, links and signals. `.ci/windows` drives the binary for Windows.
#![cfg(unix)]

mod add;
mod ask;
mod init;

mod new;
mod paste;
mod run;
mod scratch;
mod stress;
mod structure;
mod test;
mod trace;
mod upgrade;
mod watch;
