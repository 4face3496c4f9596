//! The messages between the runner and a launcher. Paths need not be UTF-8, so this is not JSON.

use std::ffi::OsString;
use std::io::{BufRead, Write};

use anyhow::{Context, Result};
use messages::message;

use super::bytes::{Bytes, enums, structs};
use crate::program::Stdin;
use crate::{Confinement, Conversation, End, Limits, Outcome, Partner, Program, Signal, Usage};

pub struct Request {
    pub program: Program,
    pub stdin: Stdin,
    /// `None` for the same file as before.
    pub stdout: Option<OsString>,
    pub limits: Limits,
}

/// The outcome, or why the program could not be run.
pub type Reply = Result<Outcome, String>;

pub fn send(mut socket: impl Write, message: &impl Bytes) -> Result<()> {
    let mut bytes = Vec::new();
    message.put(&mut bytes);
    Ok(socket.write_all(&[&bytes.len().to_ne_bytes()[..], &bytes].concat())?)
}

pub fn receive<T: Bytes>(socket: &mut impl BufRead) -> Result<T> {
    let mut length = [0; size_of::<usize>()];
    socket.read_exact(&mut length)?;
    let mut bytes = vec![0; usize::from_ne_bytes(length)];
    socket.read_exact(&mut bytes)?;
    T::take(&mut &bytes[..]).context(message!(running.broken_message))
}

structs! {
    Request { program, stdin, stdout, limits }
    Program { command, folder, variables, confinement, server }
    Confinement { readable, writable }
    Limits { time, memory_bytes, stack_bytes, output_bytes, file_bytes, kept_stderr_bytes }
    Partner { program, limits, is_recorded }
    Outcome { end, usage, limits, stack_bytes, stdout_bytes, stderr, stderr_bytes, conversation }
    Usage { cpu, wall, idle, memory_bytes }
    Conversation { partner, saw_the_end, dialogue }
    Signal { 0 }
}

enums! {
    Stdin { 0 => File(path), 1 => Partner(partner), 2 => Fork(input, words), }
    End {
        0 => Exited(code),
        1 => Signalled(signal),
        2 => OutOfTime,
        3 => Idle,
        4 => OutOfMemory,
        5 => TooMuchStdout,
        6 => TooMuchStderr,
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::ffi::OsStringExt;

    use super::*;

    fn passed<T: Bytes>(message: &T) -> T {
        let mut sent = Vec::new();
        send(&mut sent, message).unwrap();
        receive(&mut &sent[..]).unwrap()
    }

    #[test]
    fn a_message_arrives_as_it_was_sent() {
        let path = OsString::from_vec(b"not \xFF UTF-8".to_vec());
        let mut program = Program::new(&path).with([""]).with_variable("题", &path);
        program.confinement = Some(Confinement { readable: vec![path.into()], writable: vec![] });
        assert_eq!(passed(&program), program);

        let mut ends = vec![End::Exited(-1), End::Signalled(Signal(9)), End::OutOfTime, End::Idle];
        ends.extend([End::OutOfMemory, End::TooMuchStdout, End::TooMuchStderr]);
        assert_eq!(passed(&ends), ends);
    }
}
