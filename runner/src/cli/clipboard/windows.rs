//! The clipboard of Windows. It holds Unicode, so no code page can spoil the text.

use std::io::Read;

use anyhow::{Result, anyhow, ensure};

pub fn copy(text: &str) -> Result<()> {
    clipboard_win::set_clipboard_string(text)
        .map_err(|error| anyhow!("cannot write to the clipboard ({error}); the text is on stdout"))
}

pub fn paste(read: fn(&mut dyn Read) -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    let has_text = clipboard_win::is_format_avail(clipboard_win::formats::CF_UNICODETEXT);
    ensure!(has_text, "the clipboard has no text");
    let text = clipboard_win::get_clipboard_string()
        .map_err(|error| anyhow!("cannot read the clipboard ({error}); give the text on stdin"))?;
    ensure!(!text.trim_ascii().is_empty(), "the clipboard has no text");
    read(&mut text.as_bytes())
}
