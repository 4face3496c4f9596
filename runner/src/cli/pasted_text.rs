//! The text that `new` and `add` take on stdin.

use std::io::{IsTerminal, Read};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use super::print::tell;
use crate::view::layout::FAINT;

const MAX_BYTES: u64 = 64 << 20;

/// At a terminal it asks for `wanted`, or reads nothing if nothing is wanted.
pub fn read(wanted: Option<&str>) -> Result<String> {
    if std::io::stdin().is_terminal() {
        let Some(wanted) = wanted else { return Ok(String::new()) };
        tell(FAINT, "paste", &format!("{wanted}, then press Enter and Ctrl-D"));
    }
    // An editor or a script may leave stdin open with nothing to say.
    let (_reading, ended) = mpsc::channel::<()>();
    std::thread::spawn(move || {
        if ended.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout)
            && !std::io::stdin().is_terminal()
        {
            tell(FAINT, "waiting", "for text on stdin; to give none, add `< /dev/null`");
        }
    });
    let mut bytes = Vec::new();
    std::io::stdin().take(MAX_BYTES + 1).read_to_end(&mut bytes).context("cannot read stdin")?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "the text is larger than {} MiB", MAX_BYTES >> 20);
    let decoded = notation::encoding::decode(bytes).map_err(|cause| anyhow!(cause))?;
    let is_whole = !decoded.lossy || !decoded.text.contains(char::REPLACEMENT_CHARACTER);
    ensure!(is_whole, "the text is not UTF-8 or UTF-16; save it as UTF-8");
    Ok(decoded.text.replace("\r\n", "\n").replace('\r', "\n"))
}
