//! A line on stderr for runs that take a while. Only a terminal shows it.

use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Also how long a run goes without the line, so that a quick one does not flicker.
const REDRAW: Duration = Duration::from_millis(250);

pub struct Progress {
    bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn waiting(activity: &str) -> Self {
        Self::start(&format!("{activity}, {{elapsed}}"), 0)
    }

    pub fn counting(activity: &str, total: usize) -> Self {
        Self::start(&format!("{activity} {{pos}}/{{len}}, {{elapsed}}"), total)
    }

    fn start(template: &str, total: usize) -> Self {
        let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden());
        let ticker = std::io::stderr().is_terminal().then(|| {
            bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
            let (bar, (stop, stopped)) = (bar.clone(), mpsc::channel());
            let ticker = std::thread::spawn(move || {
                while stopped.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout) {
                    if bar.is_hidden() {
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    bar.tick();
                }
                bar.finish_and_clear();
            });
            (stop, ticker)
        });
        Self { bar, ticker }
    }

    pub fn step(&self) {
        self.bar.inc(1);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, ticker)) = self.ticker.take() {
            drop(stop);
            let _ = ticker.join();
        }
    }
}
