//! The clipboard of Windows. It holds Unicode, so no code page can spoil the text.

use std::io::Read;

use anyhow::{Result, anyhow, ensure};
use messages::say;

pub fn copy(text: &str) -> Result<()> {
    clipboard_win::set_clipboard_string(text)
        .map_err(|error| anyhow!(say!(commands.cannot_copy, error)))
}

pub fn paste(read: fn(&mut dyn Read) -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    let has_text = clipboard_win::is_format_avail(clipboard_win::formats::CF_UNICODETEXT);
    ensure!(has_text, say!(commands.clipboard_empty));
    let text = clipboard_win::get_clipboard_string()
        .map_err(|error| anyhow!(say!(commands.cannot_paste, error)))?;
    ensure!(!text.trim_ascii().is_empty(), say!(commands.clipboard_empty));
    read(&mut text.as_bytes())
}
