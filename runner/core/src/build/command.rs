//! Reads a command that the user wrote. It means the same on every system.

use std::process::{Command, Stdio};

use anyhow::Result;
use exec::Program;

/// Windows seldom has a real `python3`: that name usually only offers the Store.
const PYTHONS: [&[&str]; 3] = [&["python"], &["py", "-3"], &["python3"]];

pub fn parse_command(command: &str) -> Result<Program> {
    let mut program = Program::parse(command)?;
    if !cfg!(windows) {
        return Ok(program);
    }
    if program.command[0] == "python3"
        && let Some(python) = PYTHONS.into_iter().find(|words| is_python_3(words))
    {
        program.command.splice(..1, python.iter().map(Into::into));
    }
    // Otherwise Python reads and writes in the local code page.
    Ok(program.with_variable("PYTHONUTF8", "1"))
}

fn is_python_3(words: &[&str]) -> bool {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).arg("--version").stdin(Stdio::null());
    command.output().is_ok_and(|output| output.stdout.starts_with(b"Python 3"))
}
