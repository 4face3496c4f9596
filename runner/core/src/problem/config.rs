//! `problem.toml`.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow};
use compare::shared::Feature;
use exec::Limits;
use messages::{list, say};

use super::keys::table;
use super::mode::Mode;
use super::sites::Site;
use super::verdict::Verdict;
use crate::files::{read_text, read_toml, toml_error};

pub const CONFIG_FILE: &str = "problem.toml";
/// A stdin problem whose file names no format, or format 1, is older. Its cases may be pasted text,
/// which `judge upgrade` converts.
pub const EXACT_FORMAT: u32 = 2;
/// A limit from here on is a number of KB or of bytes, and no solution would ever be MLE.
const MEMORY_OF_NO_JUDGE_MB: u32 = 32_000;

table! {
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Config {
        /// See [`EXACT_FORMAT`].
        pub format: Option<u32>,
        pub title: Option<String>,
        pub url: Option<String>,
        pub judge: Option<&'static Site>,
        /// The user's own, for `judge show`.
        pub tags: Vec<String>,
        /// The functions of LeetCode's starter code, one a line.
        pub signature: Option<String>,
        /// Processor time for one case.
        pub time_limit_ms: Option<u32>,
        /// Peak memory, stack included.
        pub memory_limit_mb: Option<u32>,
        /// The most that stdout or stderr may take.
        pub output_limit_mb: Option<u32>,
        /// How outputs are compared.
        pub compare: Option<Mode>,
        /// An answer that only this comparison accepts is UNSURE.
        pub unsure_compare: Option<Mode>,
        /// The absolute or relative error that floats may have, such as 1e-6.
        pub float_tolerance: Option<f64>,
        /// Whether `Yes` equals `YES`.
        pub ignore_case: Option<bool>,
        /// Decides as `COMMAND input actual expected`, where exit 0 is AC.
        pub checker: Option<String>,
        /// Without a checker, an answer that differs from the stored one is UNSURE.
        pub several_answers: Option<bool>,
        /// What all of several right answers have in common. An answer that differs in it is WA.
        pub shared: Vec<String>,
        /// The answer that says that there is none, such as `-1`.
        pub no_answer: Option<String>,
        /// Talks to the solution as `COMMAND input output`, where exit 0 is AC.
        pub interactor: Option<String>,
        /// The file that the program reads in place of stdin.
        pub input_file: Option<String>,
        /// The file that the program writes in place of stdout.
        pub output_file: Option<String>,
        pub oracle: Option<String>,
        /// A stdin problem's input, such as `n; a[n]`. Without this key, it is what `input!` reads.
        pub layout: Option<String>,
        /// One line of the statement each. Without this key, no inputs are made from constraints.
        pub constraints: Option<Vec<String>>,
        /// Sentences of the statement that generated inputs may break.
        pub promises: Vec<String>,
        /// Numbers that the statement singles out.
        pub constants: Vec<i64>,
        /// Words that it singles out.
        pub words: Vec<String>,
        /// What holds of every right answer.
        pub invariants: Vec<String>,
        /// The verdict of each approach that is wrong on purpose.
        pub expect: BTreeMap<String, Verdict>,
    }
}

/// Every problem's settings are checked on every run, so the cause is worded only if it is needed.
fn require(holds: bool, key: &str, cause: impl FnOnce() -> String) -> Result<(), (&str, String)> {
    if holds { Ok(()) } else { Err((key, cause())) }
}

impl Config {
    /// A folder without the file has the defaults, and exact cases.
    pub fn load(folder: &Path) -> Result<Self> {
        let path = folder.join(CONFIG_FILE);
        if !path.exists() {
            return Ok(Self { format: Some(EXACT_FORMAT), ..Self::default() });
        }
        let config: Self = read_toml(&path, |text| Ok(toml_edit::de::from_str(text)?))?;
        config.check().map_err(|(key, cause)| Self::blame(folder, key, &cause))?;
        Ok(config)
    }

    /// An error at the line that sets `key`, in the file in `folder`.
    pub fn blame(folder: &Path, key: &str, cause: &str) -> anyhow::Error {
        let path = folder.join(CONFIG_FILE);
        let text = read_text(&path).unwrap_or_default();
        let is_set = |offset: &usize| {
            text[offset + key.len()..].trim_start_matches([' ', '"']).starts_with('=')
        };
        let offset = text.match_indices(key).map(|(offset, _)| offset).find(is_set);
        toml_error(&path, &text, offset.unwrap_or(0), cause)
    }

    pub fn validate(&self) -> Result<()> {
        self.check().map_err(|(_, cause)| anyhow!(cause))
    }

    /// The error is the key to blame, and why.
    fn check(&self) -> Result<(), (&str, String)> {
        let is_known = self.format.is_none_or(|format| (1..=EXACT_FORMAT).contains(&format));
        require(is_known, "format", || say!(problem.unknown_format, latest = EXACT_FORMAT))?;
        for (key, limit) in [
            ("time_limit_ms", self.time_limit_ms),
            ("memory_limit_mb", self.memory_limit_mb),
            ("output_limit_mb", self.output_limit_mb),
        ] {
            require(limit != Some(0), key, || say!(problem.zero_limit, key))?;
        }
        let tolerance = self.float_tolerance.unwrap_or(0.0);
        let is_sound = tolerance.is_finite() && tolerance >= 0.0;
        require(is_sound, "float_tolerance", || say!(problem.bad_tolerance))?;
        require(tolerance < 1.0, "float_tolerance", || say!(problem.huge_tolerance, tolerance))?;
        let megabytes = self.memory_limit_mb.unwrap_or(0);
        let is_possible = megabytes < MEMORY_OF_NO_JUDGE_MB;
        require(is_possible, "memory_limit_mb", || say!(problem.huge_memory, megabytes))?;
        for (key, file) in self.files() {
            let is_plain =
                Path::new(file).file_name() == Some(file.as_ref()) && !file.contains(['\\', '\0']);
            require(is_plain, key, || say!(problem.file_has_folder, key))?;
            require(self.interactor.is_none(), key, || say!(problem.file_with_interactor, key))?;
        }
        if let Some(name) = self.shared.iter().find(|name| Feature::named(name).is_none()) {
            let known = list(Feature::ALL.map(Feature::name));
            let name = format!("{name:?}");
            return Err(("shared", say!(problem.unknown_feature, name, known)));
        }
        let is_apart = self.input_file.is_none() || self.input_file != self.output_file;
        require(is_apart, "output_file", || say!(problem.same_files))?;
        for (approach, verdict) in &self.expect {
            let is_failure = verdict.is_failure() && *verdict != Verdict::Ce;
            require(is_failure, approach, || say!(problem.expects_no_failure, approach))?;
            let is_oracle = self.oracle.as_ref() == Some(approach);
            require(!is_oracle, approach, || say!(problem.oracle_must_fail, approach))?;
        }
        Ok(())
    }

    /// The files that take the place of stdin and stdout, each with its key.
    pub(super) fn files(&self) -> impl Iterator<Item = (&str, &String)> {
        let files = [("input_file", &self.input_file), ("output_file", &self.output_file)];
        files.into_iter().filter_map(|(key, file)| Some((key, file.as_ref()?)))
    }

    pub fn limits(&self) -> Limits {
        Limits {
            time: Duration::from_millis(self.time_limit_ms.unwrap_or(2000).into()),
            memory_bytes: u64::from(self.memory_limit_mb.unwrap_or(256)) << 20,
            stack_bytes: self.judge.and_then(|site| site.stack_mb).map(|mb| mb << 20),
            output_bytes: u64::from(self.output_limit_mb.unwrap_or(64)) << 20,
            ..Limits::TOOL
        }
    }
}
