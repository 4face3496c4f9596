//! Takes over the console for a full-screen view, and gives it back however the process ends.
//!
//! In its virtual-terminal modes, a console takes and sends the same sequences as a Unix terminal.

use std::fs::File;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use windows_sys::Win32::System::Console as console;

use super::calls;
use crate::screen::{ENTER, Event, LEAVE, Size};

/// Ctrl-C still ends the process. Keys come at once, and are not shown. A new size ends a read.
const RAW_INPUT: u32 = console::ENABLE_PROCESSED_INPUT
    | console::ENABLE_VIRTUAL_TERMINAL_INPUT
    | console::ENABLE_WINDOW_INPUT;
const ESCAPES: u32 = console::ENABLE_PROCESSED_OUTPUT | console::ENABLE_VIRTUAL_TERMINAL_PROCESSING;

/// What has been changed, each with the mode that it had before.
struct Changed {
    screen: Option<(File, u32)>,
    /// Only while the console is taken.
    keyboard: Option<(File, u32)>,
}

fn changed() -> MutexGuard<'static, Changed> {
    static CHANGED: Mutex<Changed> = Mutex::new(Changed { screen: None, keyboard: None });
    CHANGED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn open(name: &str) -> io::Result<File> {
    File::options().read(true).write(true).open(name)
}

/// Makes the console obey the sequences for colours and for the cursor.
pub fn allow_escapes() -> io::Result<()> {
    let mut changed = changed();
    if changed.screen.is_none() {
        let screen = open("CONOUT$")?;
        let before = calls::console_mode(&screen)?;
        calls::set_console_mode(&screen, before | ESCAPES)?;
        changed.screen = Some((screen, before));
    }
    Ok(())
}

/// Ends the full-screen view.
fn restore() -> MutexGuard<'static, Changed> {
    let mut changed = changed();
    if let Some(((keyboard, mode), (screen, _))) =
        changed.keyboard.take().zip(changed.screen.as_ref())
    {
        // A console that has closed needs nothing.
        let _ = calls::write_console(screen, LEAVE);
        let _ = calls::set_console_mode(&keyboard, mode);
    }
    changed
}

/// Gives the console back. It is not taken or drawn on for as long as the result is kept.
pub fn restore_all() -> impl Sized {
    let mut changed = restore();
    if let Some((screen, mode)) = changed.screen.take() {
        let _ = calls::set_console_mode(&screen, mode);
    }
    changed
}

/// The console of this process, whatever stdin is.
pub struct Terminal {
    keyboard: File,
    screen: File,
    size: Size,
}

impl Terminal {
    /// The first [`Self::wait`] takes the console.
    pub fn open() -> io::Result<Self> {
        allow_escapes()?;
        let screen = open("CONOUT$")?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            drop(restore());
            report(panic);
        }));
        Ok(Self { keyboard: open("CONIN$")?, size: measure(&screen)?, screen })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Replaces what is on the screen. The lines must fit it.
    pub fn draw(&mut self, lines: &[String]) -> io::Result<()> {
        let text = self.size.frame(lines);
        match changed().keyboard {
            Some(_) => calls::write_console(&self.screen, &text),
            None => Ok(()),
        }
    }

    pub fn wait(&mut self) -> io::Result<Event> {
        loop {
            let is_blank = self.take()?;
            let size = measure(&self.screen)?;
            if is_blank || size != self.size {
                self.size = size;
                return Ok(Event::Redraw);
            }
            let typed = calls::read_console(&self.keyboard)?;
            if !typed.is_empty() {
                return Ok(Event::Typed(typed.into_bytes()));
            }
        }
    }

    /// Says whether it had to be taken.
    fn take(&mut self) -> io::Result<bool> {
        let mut changed = changed();
        if changed.keyboard.is_some() {
            return Ok(false);
        }
        changed.keyboard = Some((self.keyboard.try_clone()?, calls::console_mode(&self.keyboard)?));
        calls::set_console_mode(&self.keyboard, RAW_INPUT)?;
        calls::write_console(&self.screen, ENTER)?;
        Ok(true)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        drop(restore());
    }
}

fn measure(screen: &File) -> io::Result<Size> {
    let window = calls::console_window(screen)?;
    let length = |first: i16, last: i16| usize::from(last.abs_diff(first)) + 1;
    Ok(Size { columns: length(window.Left, window.Right), rows: length(window.Top, window.Bottom) })
}
