//! Cases, their names, and what else a folder has.

use std::path::{Path, PathBuf};

/// The last extension of the files of a case that `judge settle` has set aside.
pub const ILLEGAL: &str = "illegal";

#[derive(Clone)]
pub struct Case {
    /// Such as `3` or `secret/3`. Empty for an input that is not stored.
    pub name: String,
    pub input: PathBuf,
    /// `None` for a case that is marked as having none. It checks only for crashes and limits.
    pub answer: Option<PathBuf>,
}

/// Where cases come from, which decides what else may be among them.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// A problem's own folder, where the user also keeps notes and backups.
    Stored,
    /// A folder that the user names. It may have backups.
    Folder,
    /// An unpacked zip. All of it is meant to be judged.
    Zip,
}

/// Everything in a folder. The paths start with that folder.
#[derive(Default)]
pub struct Listing {
    /// In natural order.
    pub cases: Vec<Case>,
    /// Files of cases that cannot be judged under the names that they have.
    pub unread: Vec<PathBuf>,
    /// Backups and hidden cases, and stored files that are only half of a case.
    pub set_aside: Vec<PathBuf>,
    pub others: Vec<PathBuf>,
}

/// A name as text. Windows in Chinese writes GBK. Other bytes are spelled out, to keep names apart.
pub fn name_text(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    if let Some(text) = encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(bytes)
    {
        return text.into();
    }
    let spelled =
        |&byte: &u8| if byte.is_ascii() { char::from(byte).into() } else { format!("%{byte:02X}") };
    bytes.iter().map(spelled).collect()
}

pub fn name_within(folder: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(folder).unwrap_or(path).iter();
    parts.map(|part| name_text(part.as_encoded_bytes())).collect::<Vec<_>>().join("/")
}
