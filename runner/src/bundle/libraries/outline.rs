//! A library as one text with its parts. Parsing takes longer than compiling a paste, so the result
//! is kept beside the library's build.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use exec::progress::Progress;
use itertools::Itertools;
use messages::message;
use serde::{Deserialize, Serialize};

use super::parts::{Part, cut};
use crate::build::{Library, migrated};
use crate::bundle::fastout;
use crate::bundle::local_only::settle_attributes;
use crate::bundle::modules::Inliner;
use crate::files::{entries, hash, read_text};
use crate::rust_source::{self, Edits, imports, range};

/// In place of a package's name, which has no space.
pub const STAND_IN: &str = "proconio's stand-in";

#[derive(Default, Serialize, Deserialize)]
pub struct Outline {
    pub text: String,
    /// A parent comes before what it holds.
    pub parts: Vec<Part>,
    /// What its licence asks a copy to say.
    pub copyrights: Vec<String>,
    files: Vec<PathBuf>,
    stamp: u64,
}

impl Outline {
    pub fn of(library: &Library) -> Result<Self> {
        if library.package == STAND_IN {
            let text = settle_attributes(include_str!("stand_in.rs"), &[]);
            return Self::of_text(&text, "proconio", &[]);
        }
        let cache = library.artifact.with_extension("outline");
        let kept =
            fs::read(&cache).ok().and_then(|bytes| postcard::from_bytes::<Self>(&bytes).ok());
        if let Some(kept) = kept.filter(|kept| kept.stamp == stamp(library, &kept.files)) {
            return Ok(kept);
        }
        let _progress = Progress::start(message!(paste.reading_library).text(), 0);
        let mut inliner = Inliner {
            features: Some(&library.features),
            migrated: migrated(library)?,
            files: Vec::new(),
        };
        let root = &library.root_file;
        let text = inliner.flatten(root, root.parent().unwrap_or(root), 0)?;
        let text = if library.is_own { fastout::expand(text)? } else { text };
        let crates = library.dependencies.iter().map(|(name, _)| name.clone()).collect_vec();
        let outline = Self::of_text(&text, &library.name, &crates)
            .with_context(|| library.package.clone())?;
        let files = [licence_files(&library.folder), inliner.files].concat();
        let copyrights = files.iter().flat_map(|file| copyrights(file)).unique().collect();
        let outline = Self { copyrights, stamp: stamp(library, &files), files, ..outline };
        // Without the cache, it is only read again next time.
        if let Ok(bytes) = postcard::to_stdvec(&outline) {
            let _ = fs::write(cache, bytes);
        }
        Ok(outline)
    }

    fn of_text(text: &str, name: &str, crates: &[String]) -> Result<Self> {
        let text = text.replace("\r\n", "\n");
        let file = rust_source::parse(&text)?;
        // Attributes such as `no_std` are an error in a module.
        let start = file.attrs.last().map_or(0, |attribute| range(attribute).end);
        let mut parts = cut(&text, &file, name, crates);
        parts.push(Part {
            ranges: Vec::from([std::ops::Range { start: 0, end: start }]),
            conditions: NEVER.into(),
            ..Part::default()
        });
        Ok(Self { text, parts, ..Self::default() })
    }

    /// The text without the parts that are not `kept`.
    pub fn pruned(&self, kept: &[bool]) -> String {
        let mut edits = Edits::new(&self.text);
        let parts = self.parts.iter().zip(kept);
        let parts = parts.filter(|(part, _)| part.parent.is_none_or(|parent| kept[parent]));
        imports::remove(parts.map(|(part, kept)| (&part.ranges[..], *kept)), &mut edits);
        edits.apply()
    }
}

/// No code mentions this.
const NEVER: &str = "!";

/// The hash includes the runner, since another version may split a library into different parts.
fn stamp(library: &Library, files: &[PathBuf]) -> u64 {
    let runner = env::current_exe().and_then(|runner| runner.metadata()?.modified()).ok();
    let crates = library.dependencies.iter().map(|(name, _)| name).collect_vec();
    let texts = files.iter().map(|file| fs::read(file).ok()).collect_vec();
    let licences = licence_files(&library.folder);
    hash((runner, &library.edition, &library.features, crates, licences, texts))
}

fn licence_files(folder: &Path) -> Vec<PathBuf> {
    let is_licence = |file: &PathBuf| {
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start))
    };
    entries(folder).map(|entry| entry.path()).filter(is_licence).sorted().collect()
}

fn copyrights(file: &Path) -> Vec<String> {
    let is_notice = |line: &&str| {
        let holder = line.strip_prefix("Copyright ").unwrap_or_default();
        // The texts of licences have sentences and blank forms that start with the word, too.
        holder.starts_with(|c: char| c.is_ascii_digit() || c.is_uppercase() || "(©".contains(c))
            && !holder.contains("year>")
    };
    let text = read_text(file).unwrap_or_default();
    let lines =
        text.lines().map(|line| line.trim_start_matches(['/', '!', '*', ' ', '\t']).trim_end());
    lines.filter(is_notice).map(Into::into).collect()
}
