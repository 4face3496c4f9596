//! The system's Java compiler and virtual machine.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;
use exec::Program;
use messages::{Message, message, say};

use crate::build::installed;
use crate::files::{entries, executable, real_path};
use crate::foreign::{Lag, Unusable};

/// For a quick start, no files in /tmp, and the same behaviour in every country.
const MACHINE_FLAGS: [&str; 10] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-XX:+DisableAttachMechanism",
    "-XX:+SuppressFatalErrorMessage",
    "-Xlog:disable",
    "-Dfile.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
];
/// Otherwise it prints CRLF, in the local code page.
const WINDOWS_FLAGS: [&str; 3] =
    ["-Dline.separator=\n", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
/// The usual way to join strings costs 30 ms at each start.
const COMPILER_FLAGS: [&str; 7] =
    ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline", "-d", "."];

const HOW_TO_GET_ONE: Message =
    if cfg!(windows) { message!(tools.get_jdk_on_windows) } else { message!(tools.get_jdk) };

#[derive(Hash)]
pub struct Jdk {
    home: PathBuf,
    /// Names the version.
    release: Vec<u8>,
}

impl Jdk {
    pub fn find() -> Result<Self> {
        let named = env::var_os("JAVA_HOME").and_then(|home| Self::at(Path::new(&home)));
        let found = named.or_else(|| {
            let javac = real_path(installed(Path::new("javac"))?).ok()?;
            Self::at(javac.ancestors().nth(2)?).or_else(|| Self::behind(&javac))
        });
        Ok(found.ok_or_else(|| Unusable::lacks(say!(tools.jdk), HOW_TO_GET_ONE))?)
    }

    fn at(home: &Path) -> Option<Self> {
        let has_compiler = |home: &PathBuf| home.join("bin").join(executable("javac")).is_file();
        let home = real_path(home).ok().filter(has_compiler)?;
        let release = fs::read(home.join("release"));
        let is_jdk = release.is_ok() || home.join("lib/tools.jar").is_file();
        is_jdk.then(|| Self { home, release: release.unwrap_or_default() })
    }

    /// macOS and version managers have a `javac` that only starts the real one.
    fn behind(shim: &Path) -> Option<Self> {
        let output = Command::new(shim).args(["-J-XshowSettings:properties", "-version"]).output();
        let settings = String::from_utf8(output.ok()?.stderr).ok()?;
        let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
        // Java 8 names the `jre` folder inside.
        Path::new(home).ancestors().take(2).find_map(Self::at)
    }

    pub fn lag(&self, judges_version: u32) -> Option<Lag> {
        let release = String::from_utf8_lossy(&self.release);
        let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
        // Java 8 calls itself 1.8.
        let version = version.strip_prefix("1.").unwrap_or(version);
        let major: u32 = version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        (major < judges_version).then(|| Lag {
            installed: format!("JDK {major}"),
            judges: format!("JDK {judges_version}"),
            remedy: message!(tools.newer_jdk),
        })
    }

    /// All that it reads. Distributions move its settings to /etc.
    pub fn folders(&self) -> Vec<PathBuf> {
        let settings = entries(Path::new("/etc"));
        let settings = settings.filter(|it| it.file_name().to_string_lossy().starts_with("java"));
        settings.map(|entry| entry.path()).chain([self.home.clone()]).collect()
    }

    pub fn compiler(&self) -> Program {
        self.tool("javac").with(MACHINE_FLAGS.map(|flag| format!("-J{flag}"))).with(COMPILER_FLAGS)
    }

    pub fn machine(&self) -> Program {
        let java = self.tool("java").with(WINDOWS_FLAGS.into_iter().filter(|_| cfg!(windows)));
        java.with(MACHINE_FLAGS).with(["-Xmx640m", "-Xmn32m", "-DONLINE_JUDGE=true"])
    }

    fn tool(&self, name: &str) -> Program {
        // In a locale without UTF-8, Java cannot open a path that is not ASCII.
        Program::new(self.home.join("bin").join(executable(name)))
            .with_variable("LC_ALL", "C.UTF-8")
    }
}
