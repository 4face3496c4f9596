//! The text that `new`, `add` and `run` take, from stdin or the clipboard.

use std::io::{BufRead, IsTerminal, Read};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use judge_core::console::print::tell;
use messages::{Message, message, say};

use super::clipboard;
use crate::files::read_text;
use crate::view::layout::FAINT;

const MAX_BYTES: u64 = 64 << 20;
const WAITING: Message =
    if cfg!(windows) { message!(commands.waiting_on_windows) } else { message!(commands.waiting) };

#[derive(Args)]
pub struct Source {
    #[arg(long, help = message!(help.clipboard).text())]
    pub clipboard: bool,
}

impl Source {
    /// At a terminal it asks for `wanted`, or reads nothing if nothing is wanted.
    pub fn bytes(&self, wanted: Option<Message>) -> Result<Vec<u8>> {
        if self.clipboard {
            return clipboard::paste(limited);
        }
        if std::io::stdin().is_terminal() {
            let Some(wanted) = wanted else { return Ok(Vec::new()) };
            let prompt = if cfg!(windows) {
                say!(commands.prompt_on_windows, wanted)
            } else {
                say!(commands.prompt, wanted)
            };
            tell(FAINT, message!(commands.paste_label), &prompt);
        }
        // An editor or a script may leave stdin open with nothing to say.
        let (_reading, ended) = mpsc::channel::<()>();
        std::thread::spawn(move || {
            if ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout)
                && !std::io::stdin().is_terminal()
            {
                tell(FAINT, message!(commands.waiting_label), WAITING);
            }
        });
        limited(&mut std::io::stdin())
    }

    pub fn read(&self, wanted: Option<Message>) -> Result<String> {
        decode(self.bytes(wanted)?)
    }

    /// A program, from the file if one is named.
    pub fn read_code(&self, file: Option<&Path>, wanted: Option<Message>) -> Result<String> {
        match file {
            Some(file) => Ok(read_text(file)?.replace("\r\n", "\n").replace('\r', "\n")),
            None => self.read(wanted),
        }
    }

    /// Whether there is a text, for a command that must not wait for one.
    pub fn is_offered(&self) -> bool {
        let (sender, answer) = mpsc::channel();
        std::thread::spawn(move || {
            let mut stdin = std::io::stdin().lock();
            let has_text = !stdin.is_terminal() && stdin.fill_buf().is_ok_and(|it| !it.is_empty());
            sender.send(has_text)
        });
        self.clipboard || answer.recv_timeout(Duration::from_millis(300)) == Ok(true)
    }
}

pub fn limited(source: &mut dyn Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut start = source.take(MAX_BYTES + 1);
    start.read_to_end(&mut bytes).context(message!(commands.cannot_read_text))?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, say!(commands.text_too_large, most = MAX_BYTES >> 20));
    Ok(bytes)
}

pub fn decode(bytes: Vec<u8>) -> Result<String> {
    let text = notation::encoding::decode(bytes).map_err(|cause| anyhow!(cause))?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
