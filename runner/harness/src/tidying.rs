//! Lets a stdin problem take a pasted example, at no cost to large or interactive input.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read, Seek, Write};
use std::process::{ChildStdin, Command, Stdio};

use notation::encoding::{as_printed, decode};
use notation::examples::{clean_text, label};
use notation::protocol::{EXACT_INPUT, PASTED_BYTES};
use notation::say;

use crate::program::{Program, stdin_file};
use crate::rules::{Rules, Tokens};

/// Returns once stdin holds what the solution should read.
pub fn tidy_stdin(program: Program, rules: Option<Rules>, expects: Option<&str>) {
    let prompt = || match expects {
        Some(what) => say!(program.expects, name = program.name, what),
        None => say!(program.expects_input, name = program.name),
    };
    let is_exact = std::env::var_os(EXACT_INPUT).is_some();
    let input = match (stdin_file(), rules) {
        (None, _) | (_, None) if is_exact => return,
        (Some(file), _) => match peek(file) {
            Ok((_, false)) if is_exact => return,
            Ok((whole, true)) if is_exact => {
                return check(program, &String::from_utf8_lossy(&whole), 0, rules);
            }
            Ok((start, false)) if !looks_pasted(&start) => return,
            Ok((whole, true)) => match tidied(program, whole.clone(), rules) {
                text if text.as_bytes() == whole => return,
                text => text,
            },
            _ => tidied(program, program.read_all(), rules),
        },
        (None, Some(check)) if io::stdin().is_terminal() => {
            let typed = program.read_typed(&prompt(), |typed| {
                let (text, _) = clean_text(&String::from_utf8_lossy(typed), true);
                !Tokens::check(&text, check).is_err_and(|error| error.incomplete)
            });
            tidied(program, typed, rules)
        }
        // Without rules, only the program itself knows when the input is complete.
        (None, None) if io::stdin().is_terminal() => {
            return eprintln!("{}", prompt());
        }
        // Rules need the whole input, so a problem that has them is not interactive.
        (None, Some(_)) => tidied(program, program.read_all(), rules),
        (None, None) => restart(program, move |child| relay(program, child)),
    };
    restart(program, move |mut child| child.write_all(input.as_bytes()))
}

/// The whole of a small file or the start of a large one, and which it is. The position stays.
fn peek(mut file: File) -> io::Result<(Vec<u8>, bool)> {
    let position = file.stream_position()?;
    let is_small = file.metadata()?.len() <= PASTED_BYTES;
    let mut bytes = Vec::new();
    (&file).take(if is_small { PASTED_BYTES } else { 4096 }).read_to_end(&mut bytes)?;
    file.seek(io::SeekFrom::Start(position))?;
    Ok((bytes, is_small))
}

fn looks_pasted(start: &[u8]) -> bool {
    let text = start.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    // The last character may be cut in two.
    let is_utf8 = text.len() + 3 >= start.len() && !text.contains('\0');
    !is_utf8
        || text.starts_with('\u{feff}')
        || label(text).is_some()
        || clean_text(text, false).0 != text
}

fn tidied(program: Program, bytes: Vec<u8>, rules: Option<Rules>) -> String {
    let input = decode(bytes).unwrap_or_else(|cause| program.refuse(cause));
    let input = if cfg!(windows) && stdin_file().is_none() { as_printed(input) } else { input };
    let (text, skipped_lines) = clean_text(&input, rules.is_some());
    check(program, &text, skipped_lines, rules);
    text
}

fn check(program: Program, text: &str, skipped_lines: usize, rules: Option<Rules>) {
    if let Some(Err(mut error)) = rules.map(|rules| Tokens::check(text, rules)) {
        error.line += skipped_lines;
        program.refuse_input(&error);
    }
}

/// Passes a pipe on as its data arrives, since its writer may be waiting for an answer.
fn relay(program: Program, mut child: ChildStdin) -> io::Result<()> {
    if looks_pasted(io::stdin().lock().fill_buf()?) {
        return child.write_all(tidied(program, program.read_all(), None).as_bytes());
    }
    if cfg!(windows) {
        return relay_lines(child);
    }
    io::copy(&mut io::stdin(), &mut child).map(drop)
}

/// PowerShell ends each line that it pipes with CRLF.
fn relay_lines(mut child: ChildStdin) -> io::Result<()> {
    let mut line = Vec::new();
    while io::stdin().lock().read_until(b'\n', &mut line)? > 0 {
        if line.ends_with(b"\r\n") {
            line.remove(line.len() - 2);
        }
        child.write_all(&line)?;
        line.clear();
    }
    Ok(())
}

/// Safe Rust cannot replace its own stdin, so this runs the program again and ends as that does.
fn restart(
    program: Program,
    feed: impl FnOnce(ChildStdin) -> io::Result<()> + Send + 'static,
) -> ! {
    let status = std::env::current_exe().and_then(|path| {
        let mut command = Command::new(path);
        command.args(std::env::args_os().skip(1)).env(EXACT_INPUT, "1").stdin(Stdio::piped());
        let mut child = command.spawn()?;
        // A program need not read all of its input, so nothing waits for this thread.
        child.stdin.take().map(|stdin| std::thread::spawn(|| feed(stdin)));
        child.wait()
    });
    match status.map(|status| (status.code(), status)) {
        Ok((Some(code), _)) => std::process::exit(code),
        Ok((None, status)) => {
            eprintln!("{}", say!(program.ended_by, status));
            std::process::abort()
        }
        Err(error) => program.refuse(say!(program.cannot_restart, error)),
    }
}
