//! The files that a confined program may open, as a Landlock ruleset.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, Scope, make_bitflags, path_beneath_rules,
};
use messages::message;
use rustix::fs::{FileType, Mode, OFlags};

use exec::Confinement;

/// Not all of `/usr`: people keep their work in `/usr/src`, and their homes in `/usr/home`.
const PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const FOLDERS_OF_A_PREFIX: [&str; 7] =
    ["bin", "include", "lib", "lib32", "lib64", "libexec", "share"];
const SYSTEM_FILES: [&str; 12] = [
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc/crypto-policies",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/timezone",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/kernel/mm/transparent_hugepage",
];
/// The starts of names in `/etc`, as in `java-17-openjdk`. A toolchain has links into these.
const SETTINGS: [&str; 4] = ["java", "openjdk", "python", "ld-musl"];

/// The home, the temporary folder, and the current one, which is in the workspace.
static PRIVATE: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let folders = [env::home_dir(), Some(env::temp_dir()), env::current_dir().ok()];
    folders.into_iter().flatten().filter_map(|folder| folder.canonicalize().ok()).collect()
});

static SYSTEM: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let mut paths = SYSTEM_FILES.map(PathBuf::from).to_vec();
    for prefix in PREFIXES {
        paths.extend(FOLDERS_OF_A_PREFIX.map(|name| Path::new(prefix).join(name)));
    }
    paths.extend(entries(Path::new("/etc")).filter(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        SETTINGS.iter().any(|start| name.starts_with(start))
    }));
    without_private(&paths, &PRIVATE)
});

/// Whether Landlock can keep signals inside, as it can since Linux 6.12.
pub fn confines_signals() -> bool {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement).scope(Scope::Signal).is_ok()
}

pub fn ruleset(allowed: &Confinement, version: ABI) -> Result<RulesetCreated> {
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let required = required.handle_access(AccessFs::from_all(ABI::V1)).ok();
    let mut ruleset = required
        .context(message!(running.no_landlock))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(version))?;
    if !Scope::from_all(version).is_empty() {
        ruleset = ruleset.scope(Scope::from_all(version))?;
    }
    let read = AccessFs::from_read(version);
    // It makes no symbolic links, which the runner might follow later, and no devices or pipes.
    let write = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let write = read | (write & AccessFs::from_all(version));
    Ok(ruleset
        .create()?
        .add_rules(path_beneath_rules(&*SYSTEM, read))?
        .add_rules(path_beneath_rules(without_private(&allowed.readable, &PRIVATE), read))?
        .add_rules(path_beneath_rules(["/dev/null"], write))?
        .add_rules(path_beneath_rules(&allowed.writable, write))?)
}

/// Adds what only the child can name: its own account, and its input, for `/dev/stdin`.
pub fn allow_own_files(ruleset: &mut RulesetCreated) {
    for path in [c"/proc/self/maps", c"/proc/self/stat", c"/proc/self/status", c"/proc/self/fd/0"] {
        if let Ok(file) = rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())
            && let Ok(stat) = rustix::fs::fstat(&file)
            && FileType::from_raw_mode(stat.st_mode) == FileType::RegularFile
        {
            // Without the rule, the file only stays closed.
            let _ = ruleset.add_rule(PathBeneath::new(file, AccessFs::ReadFile));
        }
    }
}

/// Landlock has no exceptions. So a folder with a private one below it is replaced by its other
/// entries. Its links are left out, since they may lead back in.
fn without_private(paths: &[PathBuf], private: &[PathBuf]) -> Vec<PathBuf> {
    let holds_private = |path: &Path| private.iter().any(|folder| folder.starts_with(path));
    let mut allowed = Vec::new();
    for path in paths.iter().filter_map(|path| path.canonicalize().ok()) {
        if !holds_private(&path) {
            allowed.push(path);
        } else if !private.iter().any(|folder| path.starts_with(folder)) {
            allowed.extend(entries(&path).filter(|it| !it.is_symlink() && !holds_private(it)));
        }
    }
    allowed.sort();
    allowed.dedup();
    allowed
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_or_a_workspace_below_an_allowed_folder_is_cut_out() {
        let root = tempfile::tempdir().unwrap();
        let at = |path: &str| root.path().canonicalize().unwrap().join(path);
        for folder in ["usr/lib", "usr/src/app/problems", "usr/me/.pyenv", "opt/jdk"] {
            fs::create_dir_all(at(folder)).unwrap();
        }
        exec::symlink(at("usr/src/app"), at("usr/link")).unwrap();
        let private = ["usr/src/app/problems", "usr/me"].map(at);
        let allowed = |path| without_private(&[at(path)], &private);
        assert_eq!(allowed("usr"), [at("usr/lib")]);
        assert_eq!(allowed("opt"), [at("opt")]);
        assert_eq!(allowed("usr/me/.pyenv"), [at("usr/me/.pyenv")]);
        assert!(allowed("usr/me").is_empty() && allowed("missing").is_empty());
    }
}
