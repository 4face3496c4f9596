//! What is known of each online judge. Another judge is another row of [`SITES`].

mod crates;

use messages::{list, say};
use serde_core::de::Error;
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

pub use crates::Crate;

use super::mode::Mode;

#[derive(Debug, PartialEq)]
pub struct Site {
    /// As problem.toml and `--judge` spell it.
    pub name: &'static str,
    /// A URL belongs to this judge if its host has one of these between its dots.
    pub hosts: &'static [&'static str],
    /// A problem's name is this prefix and so many of its URL's last parts.
    pub naming: (&'static str, usize),
    /// The version of its compiler.
    pub rustc: &'static str,
    /// The first is the default.
    pub editions: &'static [&'static str],
    pub optimisation: &'static str,
    pub cfgs: &'static [&'static str],
    /// They are set for the compiler and for the program.
    pub variables: &'static [(&'static str, &'static str)],
    /// Its crates, as `package@version+feature`.
    pub packages: &'static str,
    /// The longest text that it takes, where that is known.
    pub source_bytes: Option<usize>,
    /// The main thread's stack, where it is known to be less than the memory limit may be.
    pub stack_mb: Option<u64>,
    /// How it compares a stdin problem's output.
    pub compare: Mode,
    /// The year of its C++ standard. If it offers several, that of the usual one.
    pub cpp_standard: u32,
    pub cpp_macros: &'static [&'static str],
    /// Its JDK and its Python, where they are known.
    pub jdk: Option<u32>,
    pub python: Option<(u32, u32)>,
}

impl Site {
    pub fn named(name: &str) -> Option<&'static Self> {
        SITES.iter().copied().find(|site| site.name == name)
    }

    pub fn crates(&self) -> impl Iterator<Item = Crate> {
        self.packages.split_whitespace().filter_map(Crate::parse)
    }
}

/// The version of rustc that pastes are tried with: the oldest that any of the judges has.
pub const RUSTC_VERSION: &str = "1.88";

pub const LEETCODE: &Site = SITES[0];
/// A stdin problem that names no judge gets the rules of the judge that offers least.
pub const STRICTEST: &Site = SITES[1];

const PLAIN: Site = Site {
    name: "",
    hosts: &[],
    naming: ("", 1),
    rustc: RUSTC_VERSION,
    editions: &["2024"],
    optimisation: "-Copt-level=2",
    cfgs: &[],
    variables: &[],
    packages: "",
    source_bytes: None,
    stack_mb: None,
    compare: Mode::Lines,
    cpp_standard: 23,
    cpp_macros: &["ONLINE_JUDGE"],
    jdk: None,
    python: None,
};

pub const SITES: &[&Site] = &[
    &Site {
        name: "leetcode",
        packages: "itertools@0.14 rand@0.8 regex@1",
        cpp_macros: &[],
        jdk: Some(25),
        python: Some((3, 14)),
        ..PLAIN
    },
    &Site {
        name: "luogu",
        hosts: &["luogu"],
        variables: &[("ONLINE_JUDGE", "luogu")],
        cpp_standard: 14,
        ..PLAIN
    },
    &Site {
        name: "atcoder",
        hosts: &["atcoder"],
        rustc: "1.89",
        optimisation: "-O",
        cfgs: &["atcoder"],
        variables: &[("ATCODER", "1")],
        packages: crates::ATCODER,
        cpp_macros: &["ONLINE_JUDGE", "ATCODER"],
        compare: Mode::Tokens,
        ..PLAIN
    },
    &Site {
        name: "codeforces",
        hosts: &["codeforces", "codeforc"],
        naming: ("cf", 2),
        rustc: "1.89",
        editions: &["2024", "2021"],
        cfgs: &["ONLINE_JUDGE"],
        source_bytes: Some(65_535),
        stack_mb: Some(256),
        compare: Mode::Tokens,
        optimisation: "-O",
        ..PLAIN
    },
];

impl Serialize for Site {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Site {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Site::named(&name).ok_or_else(|| {
            let known = list(SITES.iter().map(|site| site.name));
            Error::custom(say!(problem.unknown_judge, name, known))
        })
    }
}
