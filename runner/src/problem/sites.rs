//! What is known of each online judge. Another judge is another row of [`SITES`].

use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Debug, PartialEq)]
pub struct Site {
    /// As problem.toml and `--judge` spell it.
    pub name: &'static str,
    /// A URL belongs to this judge if its host has one of these between its dots.
    pub hosts: &'static [&'static str],
    /// A problem's name is this prefix and so many of its URL's last parts.
    pub naming: (&'static str, usize),
    /// The first is the default.
    pub editions: &'static [&'static str],
    pub optimisation: &'static str,
    pub cfgs: &'static [&'static str],
    /// They are set for the compiler and for the program.
    pub variables: &'static [(&'static str, &'static str)],
    /// For each crate: its name in Rust, its package and its version.
    pub crates: &'static [[&'static str; 3]],
    /// It has too many crates to list, so it is trusted to have what a problem takes from the registry.
    pub has_other_crates: bool,
}

/// The version of rustc that pastes are tried with: the oldest that any of the judges has.
pub const RUSTC_VERSION: &str = "1.88";

pub const LEETCODE: &Site = SITES[0];
/// A stdin problem that names no judge is held to the one that offers least.
pub const STRICTEST: &Site = SITES[1];

const ITERTOOLS: [&str; 3] = ["itertools", "itertools", "0.14"];

const PLAIN: Site = Site {
    name: "",
    hosts: &[],
    naming: ("", 1),
    editions: &["2024"],
    optimisation: "-Copt-level=2",
    cfgs: &[],
    variables: &[],
    crates: &[],
    has_other_crates: false,
};

pub const SITES: &[&Site] = &[
    &Site {
        name: "leetcode",
        crates: &[ITERTOOLS, ["rand", "rand", "0.8"], ["regex", "regex", "1"]],
        ..PLAIN
    },
    &Site { name: "luogu", hosts: &["luogu"], variables: &[("ONLINE_JUDGE", "luogu")], ..PLAIN },
    &Site {
        name: "atcoder",
        hosts: &["atcoder"],
        optimisation: "-O",
        cfgs: &["atcoder"],
        variables: &[("ATCODER", "1")],
        crates: &[
            ITERTOOLS,
            ["proconio", "proconio", "0.5"],
            ["ac_library", "ac-library-rs", "0.2"],
            ["rand", "rand", "0.9"],
            ["num", "num", "0.4"],
            ["petgraph", "petgraph", "0.8"],
        ],
        has_other_crates: true,
        ..PLAIN
    },
    &Site {
        name: "codeforces",
        hosts: &["codeforces", "codeforc"],
        naming: ("cf", 2),
        editions: &["2024", "2021"],
        cfgs: &["ONLINE_JUDGE"],
        optimisation: "-O",
        ..PLAIN
    },
];

impl ValueEnum for &'static Site {
    fn value_variants<'a>() -> &'a [Self] {
        SITES
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name.into())
    }
}

impl Serialize for Site {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Site {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::from_str(&name, false).map_err(|_| {
            let known: Vec<&str> = SITES.iter().map(|site| site.name).collect();
            Error::custom(format!("unknown judge `{name}`, expected one of {}", known.join(", ")))
        })
    }
}
