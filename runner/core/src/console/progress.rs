//! A line on stderr for runs that take a while. Only a terminal shows it.

use std::io::{IsTerminal, Write, stderr};
use std::sync::Mutex;
use std::time::Duration;

use exec::progress::{Status, current};
use messages::say;

use crate::view::layout::width;

/// Also how long a run goes without the line, so that a quick one does not flicker.
const REDRAW: Duration = Duration::from_millis(250);

pub fn show_on_terminal() {
    if stderr().is_terminal() {
        std::thread::spawn(|| {
            loop {
                std::thread::sleep(REDRAW);
                replace_line(|| {
                    current().filter(|status| status.start.elapsed() >= REDRAW).map(describe)
                });
            }
        });
    }
}

pub fn erase() {
    replace_line(|| None);
}

fn describe(Status { activity, start, done, total }: Status) -> String {
    let steps = if total > 0 { format!(" {done}/{total}") } else { String::new() };
    say!(running.progress, activity, steps, seconds = start.elapsed().as_secs())
}

/// The line is made under the lock, so that a stale one cannot follow [`erase`].
fn replace_line(line: impl FnOnce() -> Option<String>) {
    static SHOWN: Mutex<String> = Mutex::new(String::new());
    let Ok(mut shown) = SHOWN.lock() else { return };
    let old = std::mem::replace(&mut *shown, line().unwrap_or_default());
    if *shown != old {
        let _ = write!(stderr(), "\r{:1$}\r{shown}", "", width(&old));
    }
}
