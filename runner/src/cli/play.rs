//! `judge trace --play`.

use std::io::{IsTerminal, stdout};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, ensure};
use exec::{Event, Terminal};
use judge_core::console::progress;

use crate::trace::Trace;
use crate::view::layout::unpainted;
use crate::view::player::Player;

const REMEDY: &str = "Without --play, the whole trace is printed as one picture";

/// Call it before tracing, so that a refusal comes at once.
pub fn terminal() -> Result<Terminal> {
    ensure!(stdout().is_terminal(), "--play needs a terminal, and stdout is not one. {REMEDY}");
    ensure!(
        std::env::var_os("TERM").is_none_or(|name| name != "dumb"),
        "--play needs a terminal that can move its cursor, and TERM is `dumb`. {REMEDY}"
    );
    let keyboard = if cfg!(windows) { "the console" } else { "/dev/tty" };
    Terminal::open().with_context(|| format!("--play cannot read keys from {keyboard}. {REMEDY}"))
}

/// Returns when the user quits, or at once if there is no visit to show.
pub fn run(mut terminal: Terminal, trace: &Trace, title: &str) -> Result<()> {
    let Some(mut player) = Player::new(trace, title) else { return Ok(()) };
    let has_colour = AutoStream::choice(&stdout()) != ColorChoice::Never;
    progress::erase();
    loop {
        if let Event::Typed(typed) = terminal.wait().context("cannot read the terminal")?
            && !player.press(&typed)
        {
            return Ok(());
        }
        let mut lines = player.frame(terminal.size());
        if !has_colour {
            lines.iter_mut().for_each(|line| *line = unpainted(line));
        }
        terminal.draw(&lines).context("cannot write to the terminal")?;
    }
}
