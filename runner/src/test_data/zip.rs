//! Test data in a zip, as Luogu gives it.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use exec::scratch;
use flate2::read::DeflateDecoder;
use messages::{message, say};
use rawzip::{
    CompressionMethod, FileReader, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipFileHeaderRecord,
};

use crate::files::{UNPACKED, create_parent, is_refused_name, short_path};
use crate::problem::{Archive, CONFIG_FILE};

const MAX_BYTES: u64 = 512 << 20;
const MAX_FILES: usize = 10_000;

/// Whether a file that starts with these bytes is a zip.
pub fn is_zip(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"PK\x05\x06")
}

/// Messages call it `name`.
pub fn unpack(zip: &Path, name: &Path) -> Result<Archive> {
    let scratch = scratch::empty_folder(UNPACKED)?;
    let top = scratch.path().join(name.file_name().unwrap_or("data.zip".as_ref()));
    let settings =
        extract(zip, &top).with_context(|| say!(import.cannot_unpack, zip = short_path(name)))?;
    let entries: Vec<_> = fs::read_dir(&top)?.collect::<io::Result<_>>()?;
    let folder = match &entries[..] {
        [only] if only.path().is_dir() => only.path(),
        _ => top.clone(),
    };
    Ok(Archive { zip: zip.into(), folder, top, settings, scratch })
}

pub fn zip_holds_cases(zip: &Path) -> Result<bool> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let archive = ZipArchive::from_file(File::open(zip)?, &mut buffer)?;
    let mut entries = archive.entries(&mut buffer);
    while let Some(entry) = entries.next_entry()? {
        let name = entry.file_path().as_bytes().to_ascii_lowercase();
        if name.ends_with(b".in") || name.ends_with(b".zip") {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Gives the problem.toml files, which it leaves out.
fn extract(zip: &Path, top: &Path) -> Result<Vec<PathBuf>> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let archive = ZipArchive::from_file(File::open(zip)?, &mut buffer)
        .context(message!(import.broken_zip))?;
    // Everything is checked before anything is unpacked.
    let mut entries = archive.entries(&mut buffer);
    let mut files = 0;
    let mut bytes = 0u64;
    while let Some(entry) = entries.next_entry()? {
        checked_path(&entry)?;
        files += 1;
        bytes = bytes.saturating_add(entry.uncompressed_size_hint());
        ensure!(files <= MAX_FILES, say!(import.too_many_files, most = MAX_FILES));
        ensure!(bytes <= MAX_BYTES, say!(import.zip_too_large, most = MAX_BYTES >> 20));
    }
    fs::create_dir(top)?;
    let mut entries = archive.entries(&mut buffer);
    let mut settings = Vec::new();
    while let Some(entry) = entries.next_entry()? {
        let Some(path) = checked_path(&entry)? else { continue };
        if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(CONFIG_FILE)) {
            settings.push(top.join(path));
        } else {
            extract_file(&archive, &entry, &top.join(&path))
                .with_context(|| format!("{path:?}"))?;
        }
    }
    Ok(settings)
}

/// `None` for a folder, and for what a file manager adds.
fn checked_path(entry: &ZipFileHeaderRecord<'_>) -> Result<Option<PathBuf>> {
    // The name is decoded first, since the second byte of a GBK character may be a backslash.
    let name = case_files::name_text(entry.file_path().as_bytes()).replace('\\', "/");
    let parts = || name.split('/');
    let leaves =
        name.starts_with('/') || name.get(1..2) == Some(":") || parts().any(|it| it == "..");
    let quoted = format!("{name:?}");
    ensure!(!leaves, say!(import.leaves_folder, name = quoted));
    ensure!(!parts().any(is_refused_name), say!(import.refused_name, name = quoted));
    ensure!(!entry.mode().is_symlink(), say!(import.link, name = quoted));
    ensure!(!entry.flags().is_encrypted(), say!(import.needs_password, name = quoted));
    let is_from_file_manager =
        parts().any(|it| it.starts_with("._") || ["__MACOSX", ".DS_Store", ".git"].contains(&it));
    Ok((!name.ends_with('/') && !is_from_file_manager).then(|| name.into()))
}

fn extract_file(
    archive: &ZipArchive<FileReader>,
    entry: &ZipFileHeaderRecord<'_>,
    path: &Path,
) -> Result<()> {
    let stored = archive.get_entry(entry.wayfinder())?;
    let content: Box<dyn Read> = match entry.compression_method() {
        CompressionMethod::STORE => Box::new(stored.reader()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(stored.reader())),
        other => bail!(say!(import.other_compression, other)),
    };
    ensure!(!path.exists(), say!(import.name_twice));
    create_parent(path)?;
    // The limit was checked against the size that the zip declares, and the real size may be
    // larger.
    let size = entry.uncompressed_size_hint();
    let mut content = stored.verifying_reader(content).take(size + 1);
    let written = io::copy(&mut content, &mut File::create_new(path)?)?;
    ensure!(written == size, say!(import.larger_than_said));
    Ok(())
}
