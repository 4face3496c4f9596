//! `judge trace --play`.

use std::io::{IsTerminal, stdout};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, ensure};
use exec::{Event, Terminal};
use judge_core::console::progress;
use messages::{message, say, sentences};

use crate::trace::Trace;
use crate::view::layout::unpainted;
use crate::view::player::Player;

/// Call it before tracing, so that a refusal comes at once.
pub fn terminal() -> Result<Terminal> {
    let refusal = |cause| sentences([cause, say!(commands.without_play)]);
    ensure!(stdout().is_terminal(), refusal(say!(commands.no_terminal)));
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    ensure!(!is_dumb, refusal(say!(commands.dumb_terminal)));
    let keyboard = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };
    Terminal::open().with_context(|| refusal(say!(commands.no_keyboard, keyboard)))
}

/// Returns when the user quits, or at once if there is no visit to show.
pub fn run(mut terminal: Terminal, trace: &Trace, title: &str) -> Result<()> {
    let Some(mut player) = Player::new(trace, title) else { return Ok(()) };
    let has_colour = AutoStream::choice(&stdout()) != ColorChoice::Never;
    progress::erase();
    loop {
        if let Event::Typed(typed) =
            terminal.wait().context(message!(commands.cannot_read_terminal))?
            && !player.press(&typed)
        {
            return Ok(());
        }
        let mut lines = player.frame(terminal.size());
        if !has_colour {
            lines.iter_mut().for_each(|line| *line = unpainted(line));
        }
        terminal.draw(&lines).context(message!(commands.cannot_write_terminal))?;
    }
}
