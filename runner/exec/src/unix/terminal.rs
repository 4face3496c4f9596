//! Takes over the terminal for a full-screen view, and gives it back however the process ends.
//!
//! | The end | Who gives it back |
//! |---|---|
//! | A return or an error | `Drop` |
//! | Ctrl-C, or another ending signal | [`Cleanup`](super::Cleanup) |
//! | A panic, which may abort | A panic hook |
//! | Ctrl-Z | [`Terminal::wait`], which takes it again after `fg` |
//!
//! Reads time out in place of a `poll`, which macOS does not offer for /dev/tty.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::process::{self, Signal};
use rustix::termios::{self, InputModes, LocalModes, OptionalActions, SpecialCodeIndex, Termios};
use signal_hook::consts::{SIGCONT, SIGTSTP};

use super::calls;
use crate::screen::{ENTER, Event, LEAVE, Size};

const CTRL_Z: u8 = 0x1a;
/// How soon a signal or a new size is noticed.
const TICK_DECISECONDS: u8 = 1;

/// While the terminal is taken, it and the modes that it had before.
fn taken() -> MutexGuard<'static, Option<(File, Termios)>> {
    static TAKEN: Mutex<Option<(File, Termios)>> = Mutex::new(None);
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives the terminal back. It is not taken or drawn on for as long as the result is kept.
pub fn restore() -> impl Sized {
    let mut taken = taken();
    if let Some((mut file, modes)) = taken.take() {
        // A terminal that has hung up needs nothing.
        let _ = file.write_all(LEAVE.as_bytes());
        let _ = termios::tcsetattr(&file, OptionalActions::Now, &modes);
    }
    taken
}

/// The terminal that controls this process, whatever stdin is.
pub struct Terminal {
    file: File,
    size: Size,
    /// Set by SIGTSTP and SIGCONT, once the terminal has been taken.
    signals: Option<[Arc<AtomicBool>; 2]>,
}

impl Terminal {
    /// Changes nothing yet: the first [`Self::wait`] takes the terminal.
    pub fn open() -> io::Result<Self> {
        let file = File::options().read(true).write(true).open("/dev/tty")?;
        Ok(Self { size: measure(&file)?, file, signals: None })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Replaces what is on the screen. The lines must fit it.
    pub fn draw(&mut self, lines: &[String]) -> io::Result<()> {
        let text = self.size.frame(lines);
        match &mut *taken() {
            Some((file, _)) => file.write_all(text.as_bytes()),
            None => Ok(()),
        }
    }

    pub fn wait(&mut self) -> io::Result<Event> {
        let [must_stop, has_continued] = self.watch_for_ends()?;
        loop {
            if must_stop.swap(false, Ordering::Relaxed) {
                drop(restore());
                calls::suspend();
            }
            // In the background, the terminal is the shell's.
            if termios::tcgetpgrp(&self.file)? != process::getpgrp() {
                std::thread::sleep(Duration::from_millis(100) * TICK_DECISECONDS.into());
                continue;
            }
            // After SIGSTOP, which cannot be caught, the shell has set its own modes.
            if has_continued.swap(false, Ordering::Relaxed) {
                drop(restore());
            }
            let is_blank = self.take()?;
            let size = measure(&self.file)?;
            if is_blank || size != self.size {
                self.size = size;
                return Ok(Event::Redraw);
            }
            let mut buffer = [0; 4096];
            let typed = match self.file.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                length => &buffer[..length?],
            };
            if typed.contains(&CTRL_Z) {
                // A parent such as `make` stops too, and the shell then takes the terminal at once.
                drop(restore());
                process::kill_current_process_group(Signal::TSTP)?;
                while !must_stop.load(Ordering::Relaxed) {
                    std::thread::sleep(Duration::from_millis(1));
                }
            } else if !typed.is_empty() {
                return Ok(Event::Typed(typed.to_vec()));
            }
        }
    }

    fn watch_for_ends(&mut self) -> io::Result<[Arc<AtomicBool>; 2]> {
        if let Some(flags) = &self.signals {
            return Ok(flags.clone());
        }
        let flags = [Arc::default(), Arc::default()];
        for (signal, flag) in [SIGTSTP, SIGCONT].into_iter().zip(&flags) {
            signal_hook::flag::register(signal, Arc::clone(flag))?;
        }
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            drop(restore());
            report(panic);
        }));
        Ok(self.signals.insert(flags).clone())
    }

    /// Says whether it had to be taken.
    fn take(&mut self) -> io::Result<bool> {
        let mut taken = taken();
        if taken.is_some() {
            return Ok(false);
        }
        let before = termios::tcgetattr(&self.file)?;
        let mut raw = before.clone();
        raw.local_modes -= LocalModes::ICANON | LocalModes::ECHO | LocalModes::IEXTEN;
        raw.local_modes |= LocalModes::ISIG;
        raw.input_modes -= InputModes::IXON;
        raw.special_codes[SpecialCodeIndex::VSUSP] = libc::_POSIX_VDISABLE;
        raw.special_codes[SpecialCodeIndex::VMIN] = 0;
        raw.special_codes[SpecialCodeIndex::VTIME] = TICK_DECISECONDS;
        *taken = Some((self.file.try_clone()?, before));
        termios::tcsetattr(&self.file, OptionalActions::Now, &raw)?;
        self.file.write_all(ENTER.as_bytes())?;
        Ok(true)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// A terminal that does not know its size gives zeros.
fn measure(file: &File) -> io::Result<Size> {
    let size = termios::tcgetwinsize(file)?;
    let or = |measured: u16, usual| if measured == 0 { usual } else { measured.into() };
    Ok(Size { columns: or(size.ws_col, 80), rows: or(size.ws_row, 24) })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    /// It runs itself again on a terminal. Forgetting the value stands for a build that aborts.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        if std::env::var_os("PANICKING_TEST").is_some() {
            let mut terminal = Terminal::open().unwrap();
            terminal.wait().unwrap();
            std::mem::forget(terminal);
            panic!("on purpose");
        }
        let line = r#"before=$(stty -g); "$PANICKING_TEST" --nocapture a_panic_restores
            test "$before" = "$(stty -g)" && echo same modes"#;
        let mut script = Command::new("script");
        script.args(["-qec", line, "/dev/null"]).env("SHELL", "/bin/sh").stdin(Stdio::null());
        let output = script.env("PANICKING_TEST", std::env::current_exe().unwrap()).output();
        let text = String::from_utf8(output.unwrap().stdout).unwrap();
        let found = [ENTER, LEAVE, "on purpose", "same modes"].map(|part| text.find(part));
        assert!(found[0].is_some() && found.is_sorted(), "{text:?}");
    }
}
