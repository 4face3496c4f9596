//! The clipboard, through the system's own tools: under X11 its owner has to outlive the runner.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use anyhow::{Result, bail, ensure};
use messages::{list, say};

const WRITERS: [&str; 5] =
    ["pbcopy", "wl-copy", "xclip -selection clipboard", "xsel -ib", "clip.exe"];
const READERS: [&str; 5] = [
    "pbpaste",
    "wl-paste --no-newline",
    "xclip -selection clipboard -o",
    "xsel -ob",
    "powershell.exe -NoProfile -Command [Console]::OutputEncoding=[Text.Encoding]::UTF8;Get-Clipboard -Raw",
];

fn name(line: &str) -> &str {
    line.split(' ').next().unwrap_or_default()
}

fn command(line: &str) -> Command {
    let mut command = Command::new(name(line));
    command.args(line.split(' ').skip(1));
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    // Outside a UTF-8 locale, macOS's tools take the text for Mac Roman.
    if line.starts_with("pb") {
        command.envs(["LANG", "LC_ALL"].map(|name| (name, "en_US.UTF-8")));
    }
    command
}

pub fn copy(text: &str) -> Result<()> {
    let succeeds = |line: &&str| {
        let bytes: Vec<u8> = match *line {
            // Windows would read UTF-8 in its local code page, and keep a byte-order mark as text.
            "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into(),
        };
        let Ok(mut child) = command(line).stdin(Stdio::piped()).spawn() else { return false };
        let written = child.stdin.take().is_some_and(|mut stdin| stdin.write_all(&bytes).is_ok());
        child.wait().is_ok_and(|status| status.success()) && written
    };
    ensure!(WRITERS.iter().any(succeeds), say!(commands.no_clipboard, tools = list(WRITERS)));
    Ok(())
}

pub fn paste(read: fn(&mut dyn Read) -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    for line in READERS {
        let Ok(mut child) = command(line).stdout(Stdio::piped()).spawn() else { continue };
        let bytes = child.stdout.take().map_or(Ok(Vec::new()), |mut stdout| read(&mut stdout));
        let status = child.wait()?;
        let bytes = bytes?;
        if status.success() {
            ensure!(!bytes.trim_ascii().is_empty(), say!(commands.clipboard_empty));
            return Ok(bytes);
        }
    }
    bail!(say!(commands.no_clipboard_text, tools = list(READERS.map(name))))
}
