//! The fork servers of one job, as the runner sees them.

use std::ffi::OsString;
use std::path::Path;

use super::link::{Link, launchers};
use crate::program::Stdin;
use crate::{Limits, Outcome, Program};

/// A longer input gains little, and its time and memory should be those of an ordinary process.
const MAX_INPUT_BYTES: usize = 32 << 10;
/// So much passes a pipe in one piece.
const MAX_REQUEST_BYTES: usize = 4096;
const MAX_SERVERS: usize = 12;
/// Of all jobs together. Each holds files open, and systems allow as few as 1,024.
const MAX_LAUNCHERS: usize = 192;

/// Each server with its launcher, or with none if it has failed. The newest is last.
#[derive(Default)]
pub struct Forks(Vec<(Program, Option<Link>)>);

impl Forks {
    /// `None` if the run needs an ordinary process.
    pub fn run(
        &mut self,
        what: &Program,
        input: &str,
        file: &Path,
        limits: Limits,
    ) -> Option<Outcome> {
        let (server, fork) = plan(what, input)?;
        let slot = self.link_to(server);
        let outcome = slot.as_mut()?.ask(server, fork, file, limits);
        outcome.inspect_err(|_| *slot = None).ok()
    }

    fn link_to(&mut self, server: &Program) -> &mut Option<Link> {
        let index = self.0.iter().position(|(known, _)| known == server).unwrap_or_else(|| {
            if self.0.len() == MAX_SERVERS {
                self.0.remove(0);
            }
            let has_room = launchers().len() < MAX_LAUNCHERS;
            self.0.push((server.clone(), has_room.then(Link::open).and_then(Result::ok)));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}

/// The server for this run and what it is asked, unless the run needs an ordinary process.
fn plan<'a>(what: &'a Program, input: &str) -> Option<(&'a Program, Stdin)> {
    let server = what.server.as_deref()?;
    if !cfg!(target_os = "linux") || input.len() > MAX_INPUT_BYTES {
        return None;
    }
    let mut words = OsString::new();
    for argument in what.command.strip_prefix(&server.command[..])? {
        words.extend(["a".as_ref(), argument.as_os_str(), "\0".as_ref()]);
    }
    for (name, value) in what.variables.iter().filter(|it| !server.variables.contains(it)) {
        words.extend([format!("v{name}=").as_ref(), value.as_os_str(), "\0".as_ref()]);
    }
    words.push("\0");
    (words.len() <= MAX_REQUEST_BYTES).then(|| (server, Stdin::Fork(input.into(), words)))
}
