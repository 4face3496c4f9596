//! What a full-screen view sends to a terminal, and gets from it.

/// The second screen, with no cursor and no wrapping of long lines.
pub const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
pub const LEAVE: &str = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    /// The text that replaces what is on the screen.
    pub(crate) fn frame(self, lines: &[String]) -> String {
        let mut text = String::new();
        for row in 0..self.rows {
            let line = lines.get(row).map_or("", String::as_str);
            text += &format!("\x1b[{};1H\x1b[2K{line}", row + 1);
        }
        text
    }
}

pub enum Event {
    Typed(Vec<u8>),
    /// The screen is blank, or has a new size.
    Redraw,
}
