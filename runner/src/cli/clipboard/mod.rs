//! Copies text to the clipboard, and pastes from it.

#[cfg(not(windows))]
mod tools;
#[cfg(windows)]
mod windows;

use anyhow::Result;
use judge_core::console::print::tell;
use messages::{Message, message};

use crate::view::layout::GOOD;
pub use system::paste;
#[cfg(not(windows))]
use tools as system;
#[cfg(windows)]
use windows as system;

pub fn copy(text: &str, confirmation: Message) -> Result<()> {
    system::copy(text)?;
    tell(GOOD, message!(commands.copied), confirmation);
    Ok(())
}
