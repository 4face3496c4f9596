//! Drives the real binary, with a folder for each command. One test program, so that it is linked once.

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
