//! Copies crates for a mirror, together with the libraries that their manifests name by path.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use messages::say;
use toml_edit::{DocumentMut, TableLike};

use crate::files::{entries, read_text, short_path};

/// `mirror` ends with all the folders of `real`, so a relative path leads to a place in the mirror.
pub fn copy(real: &Path, mirror: &Path) -> Result<()> {
    let name = real.file_name().unwrap_or_default().to_string_lossy();
    if name.starts_with('.') || name == "judge-data" || real.join("CACHEDIR.TAG").exists() {
        return Ok(());
    }
    if real.is_dir() {
        fs::create_dir_all(mirror)?;
        return entries(real).try_for_each(|it| copy(&it.path(), &mirror.join(it.file_name())));
    }
    if mirror.exists() || !real.is_file() {
        return Ok(());
    }
    fs::copy(real, mirror).with_context(|| say!(build.cannot_copy, path = short_path(real)))?;
    if name == "Cargo.toml" { copy_libraries(real, mirror) } else { Ok(()) }
}

/// A manifest that cannot be read is left for cargo to explain.
pub fn copy_libraries(manifest: &Path, mirror: &Path) -> Result<()> {
    let text = read_text(manifest).unwrap_or_default();
    let document: DocumentMut = text.parse().unwrap_or_default();
    for path in paths(document.as_table()) {
        if let Some([real, mirror]) = follow([manifest, mirror], Path::new(path))
            && real.join("Cargo.toml").is_file()
        {
            copy(&real, &mirror)?;
        }
    }
    Ok(())
}

fn paths(table: &dyn TableLike) -> Vec<&str> {
    let own = table.get("path").and_then(|path| path.as_str());
    let inner = table.iter().filter_map(|(_, item)| item.as_table_like()).flat_map(paths);
    own.into_iter().chain(inner).collect()
}

/// Where `path` leads from each manifest. `None` if it is absolute, or climbs above the drive.
fn follow(manifests: [&Path; 2], path: &Path) -> Option<[PathBuf; 2]> {
    let mut folders = [manifests[0].parent()?.to_owned(), manifests[1].parent()?.to_owned()];
    for step in path.components() {
        for folder in &mut folders {
            match step {
                Component::Normal(name) => folder.push(name),
                Component::ParentDir => *folder = folder.parent()?.into(),
                Component::CurDir => {}
                Component::Prefix(_) | Component::RootDir => return None,
            }
        }
    }
    Some(folders)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_comes_with_its_libraries_and_without_its_builds() {
        let top = tempfile::tempdir().unwrap();
        let files = [
            ("a/Cargo.toml", "[dependencies]\nb = { path = '../b' }", true),
            ("a/src/main.rs", "", true),
            ("a/target/CACHEDIR.TAG", "", false),
            ("b/Cargo.toml", "[dev-dependencies.a]\npath = '../a'", true),
            ("c/Cargo.toml", "", false),
        ];
        for (path, text, _) in files {
            let file = top.path().join("real").join(path);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, text).unwrap();
        }
        copy(&top.path().join("real/a"), &top.path().join("mirror/a")).unwrap();
        for (path, _, is_copied) in files {
            assert_eq!(top.path().join("mirror").join(path).exists(), is_copied, "{path}");
        }
    }
}
