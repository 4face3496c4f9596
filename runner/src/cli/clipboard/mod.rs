//! Copies text to the clipboard, and pastes from it.

#[cfg(not(windows))]
mod tools;
#[cfg(windows)]
mod windows;

#[cfg(not(windows))]
pub use tools::{copy, paste};
#[cfg(windows)]
pub use windows::{copy, paste};
