//! `problem.toml`.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::compare::Mode;
use crate::process::Limits;
use crate::terminal::short_path;
use crate::user_file::read_text;
use crate::verdict::Verdict;

pub const CONFIG_FILE: &str = "problem.toml";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[value(rename_all = "lower")]
pub enum Site {
    LeetCode,
    Luogu,
    AtCoder,
    Codeforces,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub title: Option<String>,
    pub url: Option<String>,
    pub judge: Option<Site>,
    pub time_limit_ms: Option<u32>,
    pub memory_limit_mb: Option<u32>,
    pub output_limit_mb: Option<u32>,
    pub compare: Option<Mode>,
    pub float_tolerance: Option<f64>,
    pub checker: Option<String>,
    pub oracle: Option<String>,
    /// The verdict of each approach that is wrong on purpose.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub expect: BTreeMap<String, Verdict>,
}

impl Config {
    /// A folder without the file has the defaults.
    pub fn load(folder: &Path) -> Result<Self> {
        let path = folder.join(CONFIG_FILE);
        if !path.exists() {
            return Ok(Self::default());
        }
        let parse = |text: &str| -> Result<Self> {
            let config: Self = toml::from_str(text)?;
            config.validate().map(|()| config)
        };
        parse(&read_text(&path)?).with_context(|| format!("{} is wrong", short_path(&path)))
    }

    pub fn validate(&self) -> Result<()> {
        for (key, limit) in [
            ("time_limit_ms", self.time_limit_ms),
            ("memory_limit_mb", self.memory_limit_mb),
            ("output_limit_mb", self.output_limit_mb),
        ] {
            ensure!(limit != Some(0), "{key} must be at least 1");
        }
        let is_sound = self.float_tolerance.is_none_or(|t| t.is_finite() && t >= 0.0);
        ensure!(is_sound, "float_tolerance must be a number that is not negative");
        for (approach, verdict) in &self.expect {
            let is_failure = !matches!(verdict, Verdict::Ac | Verdict::Ce);
            ensure!(is_failure, "expect.{approach} must be WA, TLE, MLE, OLE or RE");
            let is_oracle = self.oracle.as_ref() == Some(approach);
            ensure!(!is_oracle, "{approach} cannot be both the oracle and expected to fail");
        }
        Ok(())
    }

    pub fn limits(&self) -> Limits {
        Limits {
            time: Duration::from_millis(self.time_limit_ms.unwrap_or(2000).into()),
            memory_bytes: u64::from(self.memory_limit_mb.unwrap_or(256)) << 20,
            output_bytes: u64::from(self.output_limit_mb.unwrap_or(64)) << 20,
        }
    }
}
