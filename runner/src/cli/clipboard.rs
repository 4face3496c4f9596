//! The clipboard, through the system's own tools: under X11 its owner has to outlive the runner.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

const TOOLS: [&str; 5] =
    ["pbcopy", "wl-copy", "xclip -selection clipboard", "xsel -ib", "clip.exe"];

pub fn copy(text: &str) -> Result<()> {
    let succeeds = |line: &&str| {
        let mut arguments = line.split(' ');
        let tool = arguments.next().unwrap_or_default();
        let bytes: Vec<u8> = match tool {
            // Windows would read UTF-8 in its local code page, and keep a byte-order mark as text.
            "clip.exe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into(),
        };
        let mut command = Command::new(tool);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // Outside a UTF-8 locale, pbcopy reads the text as Mac Roman.
        command.envs(
            ["LANG", "LC_ALL"]
                .map(|name| (name, "en_US.UTF-8"))
                .into_iter()
                .filter(|_| tool == "pbcopy"),
        );
        command.spawn().is_ok_and(|mut child| {
            let written =
                child.stdin.take().is_some_and(|mut stdin| stdin.write_all(&bytes).is_ok());
            child.wait().is_ok_and(|status| status.success()) && written
        })
    };
    let tools = TOOLS.join(", ");
    let is_copied = TOOLS.iter().any(succeeds);
    ensure!(is_copied, "there is no clipboard here (tried {tools}); the text is on stdout");
    Ok(())
}
