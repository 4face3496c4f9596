//! The messages between the runner and a launcher. Paths need not be UTF-8, so this is not JSON.

use std::ffi::OsString;
use std::io::{BufRead, Write};

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Limits, Outcome, Partner, Program};

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub program: Program,
    pub stdin: Stdin,
    /// `None` for the same file as before.
    pub stdout: Option<OsString>,
    pub limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub enum Stdin {
    File(Option<OsString>),
    Partner(Partner),
}

/// The outcome, or why the program could not be run.
pub type Reply = Result<Outcome, String>;

pub fn send(mut socket: impl Write, message: &impl Serialize) -> Result<()> {
    let bytes = postcard::to_stdvec(message)?;
    Ok(socket.write_all(&[&bytes.len().to_ne_bytes()[..], &bytes].concat())?)
}

pub fn receive<T: DeserializeOwned>(socket: &mut impl BufRead) -> Result<T> {
    let mut length = [0; size_of::<usize>()];
    socket.read_exact(&mut length)?;
    let mut bytes = vec![0; usize::from_ne_bytes(length)];
    socket.read_exact(&mut bytes)?;
    Ok(postcard::from_bytes(&bytes)?)
}
