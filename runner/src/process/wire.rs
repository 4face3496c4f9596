//! The messages between the runner and a launcher: a few numbers, then a few byte strings.
//! Paths need not be UTF-8, and a message is sent for every case, so this is not JSON.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;
use std::time::Duration;

use super::{End, Invocation, Limits, Outcome, Usage};

/// The outcome, or why the program could not be run.
pub type Reply = Result<Outcome, String>;

const STOPS: [End; 5] =
    [End::OutOfTime, End::Idle, End::OutOfMemory, End::TooMuchStdout, End::TooMuchStderr];
const EXITED: u64 = 10;
const SIGNALLED: u64 = 11;
const NOT_RUN: u64 = 12;

fn send(mut socket: impl Write, numbers: &[u64], strings: &[&[u8]]) -> io::Result<()> {
    let mut message = Vec::with_capacity(512);
    message.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    message.extend((strings.len() as u64).to_le_bytes());
    for string in strings {
        message.extend((string.len() as u64).to_le_bytes());
        message.extend(*string);
    }
    socket.write_all(&message)
}

fn receive<const N: usize>(socket: &mut impl Read) -> io::Result<([u64; N], Vec<OsString>)> {
    fn number(socket: &mut impl Read) -> io::Result<u64> {
        let mut bytes = [0; 8];
        socket.read_exact(&mut bytes).map(|()| u64::from_le_bytes(bytes))
    }
    let mut numbers = [0; N];
    for slot in &mut numbers {
        *slot = number(socket)?;
    }
    let strings = (0..number(socket)?).map(|_| {
        let mut bytes = vec![0; number(socket)? as usize];
        socket.read_exact(&mut bytes).map(|()| OsString::from_vec(bytes))
    });
    Ok((numbers, strings.collect::<io::Result<_>>()?))
}

pub fn send_invocation(socket: impl Write, invocation: &Invocation<'_>) -> io::Result<()> {
    let Invocation { command, stdin, folder, limits } = invocation;
    let paths = [stdin, folder].map(|path| path.map_or(&[][..], |p| p.as_os_str().as_bytes()));
    let strings: Vec<_> = paths.into_iter().chain(command.iter().map(|w| w.as_bytes())).collect();
    send(socket, &[micros(limits.time), limits.memory_bytes, limits.output_bytes], &strings)
}

pub fn receive_invocation<T>(
    socket: &mut impl Read,
    run: impl FnOnce(&Invocation<'_>) -> T,
) -> io::Result<T> {
    let ([time, memory_bytes, output_bytes], strings) = receive(socket)?;
    let path = |index: usize| (!strings[index].is_empty()).then(|| Path::new(&strings[index]));
    let limits = Limits { time: Duration::from_micros(time), memory_bytes, output_bytes };
    Ok(run(&Invocation { command: &strings[2..], stdin: path(0), folder: path(1), limits }))
}

pub fn send_reply(socket: impl Write, reply: &Reply) -> io::Result<()> {
    let Outcome { end, usage, stack_bytes, stdout_bytes, stderr } = match reply {
        Ok(outcome) => outcome,
        Err(cause) => return send(socket, &[NOT_RUN; 7], &[cause.as_bytes()]),
    };
    let (kind, code) = match *end {
        End::Exited(code) => (EXITED, code),
        End::Signalled(signal) => (SIGNALLED, signal),
        stop => (STOPS.iter().take_while(|other| **other != stop).count() as u64, 0),
    };
    let (cpu, wall) = (micros(usage.cpu), micros(usage.wall));
    let numbers = [kind, code as u64, cpu, wall, usage.memory_bytes, *stack_bytes, *stdout_bytes];
    send(socket, &numbers, &[stderr.as_bytes()])
}

pub fn receive_reply(socket: &mut impl Read) -> io::Result<Reply> {
    let ([kind, code, cpu, wall, memory_bytes, stack_bytes, stdout_bytes], text) = receive(socket)?;
    let stderr = text[0].to_string_lossy().into_owned();
    let end = match kind {
        NOT_RUN => return Ok(Err(stderr)),
        EXITED => End::Exited(code as i32),
        SIGNALLED => End::Signalled(code as i32),
        stop => STOPS[stop as usize],
    };
    let [cpu, wall] = [cpu, wall].map(Duration::from_micros);
    let usage = Usage { cpu, wall, memory_bytes };
    Ok(Ok(Outcome { end, usage, stack_bytes, stdout_bytes, stderr }))
}

fn micros(time: Duration) -> u64 {
    time.as_micros() as u64
}
