//! What every problem's binary has in common: its command line, its stdin and its exit codes.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, UNIX_EPOCH};

use notation::protocol::{ANSWERS, BAD_INPUT, EXACT_INPUT, MAX_BYTES, TIME_FLAG, TIME_PREFIX};
use notation::{InputError, Language, say};

#[derive(Clone, Copy)]
pub struct Program {
    pub name: &'static str,
    pub approach: usize,
    pub timing: bool,
}

impl Program {
    /// Reads the command line. `--list` and `--help` end the process here.
    pub fn start(name: &'static str, approaches: &[&str]) -> Self {
        adopt_language();
        let mut program = Self { name, approach: 0, timing: false };
        let known = approaches.join(", ");
        for argument in std::env::args_os().skip(1) {
            let argument = argument.to_string_lossy();
            match (&*argument, approaches.iter().position(|approach| *approach == argument)) {
                ("--list", _) => program.reply(&approaches.join("\n")),
                ("--help" | "-h", _) => program.reply(&say!(program.usage, name, known)),
                (TIME_FLAG, _) => program.timing = true,
                (_, Some(index)) => program.approach = index,
                _ => program.refuse(say!(
                    program.unknown_approach,
                    argument = format!("{argument:?}"),
                    known
                )),
            }
        }
        program
    }

    fn reply(&self, text: &str) -> ! {
        self.print(&format!("{text}\n"));
        std::process::exit(0)
    }

    pub fn refuse(&self, cause: impl Display) -> ! {
        let _ = writeln!(io::stderr(), "{}: {cause}", self.name);
        std::process::exit(BAD_INPUT)
    }

    /// The judge reads the place in English, and words it anew.
    pub fn refuse_input(&self, error: &InputError) -> ! {
        let InputError { line, column, cause, .. } = error;
        if is_judged() {
            self.refuse(format!("line {line}, column {column}: {cause}"));
        }
        self.refuse(error)
    }

    pub fn cannot_answer(&self, error: &io::Error) -> ! {
        self.refuse(say!(program.cannot_answer, error))
    }

    pub fn print(&self, text: &str) {
        match io::stdout().write_all(text.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => self.cannot_answer(&error),
            _ => {}
        }
    }

    pub fn read_all(&self) -> Vec<u8> {
        let size = stdin_file().and_then(|file| file.metadata().ok()).map_or(0, |data| data.len());
        let mut bytes = Vec::new();
        if size <= MAX_BYTES as u64 {
            bytes.reserve_exact(size as usize);
            if let Err(error) = io::stdin().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
                self.refuse(say!(program.cannot_read_input, error));
            }
        }
        if size.max(bytes.len() as u64) > MAX_BYTES as u64 {
            self.refuse(say!(program.input_too_large, megabytes = MAX_BYTES >> 20));
        }
        bytes
    }

    /// Says what is `expected`, then reads lines until `is_done` or the end of the input.
    pub fn read_typed(&self, prompt: &str, mut is_done: impl FnMut(&[u8]) -> bool) -> Vec<u8> {
        eprintln!("{prompt}");
        let mut bytes = Vec::new();
        while io::stdin().lock().read_until(b'\n', &mut bytes).is_ok_and(|length| length > 0) {
            if is_done(&bytes) {
                break;
            }
        }
        bytes
    }
}

/// Each of a problem's programs does this first.
pub fn adopt_language() {
    Language::of_environment().unwrap_or_default().adopt();
}

/// Whether a judge reads stderr. That of every release sets one of these variables.
pub fn is_judged() -> bool {
    [ANSWERS, EXACT_INPUT].iter().any(|name| std::env::var_os(name).is_some())
}

/// Stdin as a file that shares its position, if it is a regular file.
pub fn stdin_file() -> Option<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    let file = File::from(handle.ok()?);
    let data = file.metadata().ok()?;
    // Windows calls a pipe a file too, but gives it no time.
    let is_pipe = cfg!(windows) && !data.modified().is_ok_and(|time| time > UNIX_EPOCH);
    (data.is_file() && !is_pipe).then_some(file)
}

pub fn report_time(time: Duration) {
    eprintln!("{TIME_PREFIX}{}", time.as_nanos());
}

/// When dropped, reports the total of all stopwatches so far.
pub struct Stopwatch(Option<Instant>);

impl Stopwatch {
    pub fn start(timing: bool) -> Self {
        Self(timing.then(Instant::now))
    }
}

impl Drop for Stopwatch {
    fn drop(&mut self) {
        static TOTAL_NS: AtomicU64 = AtomicU64::new(0);
        if let Some(start) = self.0 {
            let elapsed = start.elapsed().as_nanos() as u64;
            let earlier = TOTAL_NS.fetch_add(elapsed, Ordering::Relaxed);
            report_time(Duration::from_nanos(earlier + elapsed));
        }
    }
}
