//! Problems from the Competitive Companion browser extension.

pub mod listener;

use anyhow::{Context, Result};
use messages::say;
use page::title::task_index;
use serde::Deserialize;

use crate::problem::sites::SITES;
use crate::problem::{Config, Site};
use crate::scaffold::Draft;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    name: String,
    url: String,
    #[serde(default)]
    interactive: bool,
    memory_limit: Option<f64>,
    time_limit: Option<f64>,
    tests: Vec<Test>,
    input: Option<Channel>,
    output: Option<Channel>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Channel {
    r#type: String,
    file_name: Option<String>,
}

impl Task {
    /// `site` overrides the one that the URL names.
    pub fn into_draft(self, site: Option<&'static Site>) -> Result<Draft> {
        let title = &self.name;

        let file = |channel: Option<Channel>| match channel {
            Some(Channel { r#type, file_name }) if !r#type.starts_with("std") => file_name
                .map(Some)
                .with_context(|| say!(import.unnamed_files, title = format!("{title:?}"))),
            _ => Ok(None),
        };
        let input_file = file(self.input)?;
        let output_file = file(self.output)?;
        let (named_site, name) = identify(&self.url, title);
        // Some pages have no limit, which arrives as 0.
        let limit =
            |limit: Option<f64>| limit.filter(|limit| *limit >= 1.0).map(|limit| limit as u32);
        let config = Config {
            judge: site.or(named_site),
            input_file,
            output_file,
            time_limit_ms: limit(self.time_limit),
            memory_limit_mb: limit(self.memory_limit),
            title: Some(self.name),
            url: Some(self.url),
            ..Config::default()
        };
        let samples = self.tests.into_iter().map(|test| (test.input, test.output)).collect();
        Ok(Draft { name, is_interactive: self.interactive, ..Draft::program(config, samples) })
    }
}

/// The judge and a crate name, such as `p1162`, `abc300_a`, `cf1900a` or `cses_1068`.
pub fn identify(url: &str, title: &str) -> (Option<&'static Site>, Option<String>) {
    const NOISE: &str =
        "contest contests gym group problem problems problemset task tasks id php html";
    const LISTS: [&str; 4] = ["problems", "tasks", "tasks_print", "print"];
    let url = url.to_ascii_lowercase();
    let (address, fragment) = url.split_once('#').unwrap_or((&url, ""));
    let address = address.split_once("://").map_or(address, |(_, address)| address);
    let (host, rest) = address.split_once('/').unwrap_or((address, ""));
    let site =
        SITES.iter().copied().find(|site| host.split('.').any(|part| site.hosts.contains(&part)));

    // On other sites, the query or a fragment such as `#problem/A` may be what names the problem.
    let path = match site {
        Some(_) => rest.split('?').next().unwrap_or_default().to_owned(),
        None if fragment.contains(['/', '=']) => format!("{rest}/{fragment}"),
        None => rest.to_owned(),
    };
    // A page with all of a contest's tasks sends one URL for them, so the title must tell them apart.
    let mut steps = path.trim_end_matches('/').rsplit('/');
    let is_whole_contest = steps.next().is_some_and(|last| LISTS.contains(&last))
        || steps.next().is_some_and(|step| ["contest", "contests", "gym"].contains(&step));
    let index =
        if is_whole_contest { task_index(title).unwrap_or_default() } else { String::new() };
    let parts = path.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let parts = parts.filter(|part| !LISTS.contains(part)).chain([&*index]);
    let parts: Vec<&str> = parts
        .filter(|part| !part.is_empty() && !NOISE.split(' ').any(|noise| noise == *part))
        .collect();
    let last = |count: usize| &parts[parts.len().saturating_sub(count)..];
    let name = match site {
        Some(Site { naming: (_, 1), .. }) if !index.is_empty() => last(2).join("_"),
        Some(Site { naming: (prefix, parts), .. }) => format!("{prefix}{}", last(*parts).concat()),
        None => {
            let owner =
                host.split(['.', ':', '-']).find(|part| !["www", "open", "acm"].contains(part));
            [&[owner.unwrap_or_default()], last(3)].concat().join("_")
        }
    };
    let prefix = if name.starts_with(|c: char| c.is_ascii_alphabetic()) { "" } else { "p" };
    (site, (!parts.is_empty()).then(|| format!("{prefix}{name}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_gives_the_judge_and_a_name() {
        for (url, site, name) in [
            ("https://www.luogu.com.cn/problem/B2001?contestId=7", Some("luogu"), "b2001"),
            (
                "https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en",
                Some("atcoder"),
                "abc300_a",
            ),
            ("https://codeforces.com/contest/1900/problem/F2", Some("codeforces"), "cf1900f2"),
            ("https://m1.codeforces.com/problemset/problem/4/A#x", Some("codeforces"), "cf4a"),
            ("https://codeforces.com/contest/12/problems", Some("codeforces"), "cf12b2"),
            ("https://codeforc.es/gym/100/problem/C", Some("codeforces"), "cf100c"),
            ("https://atcoder.jp/contests/abc9/tasks_print", Some("atcoder"), "abc9_b2"),
            ("https://vjudge.net/contest/55#problem/A", None, "vjudge_55_a"),
            ("https://cses.fi/problemset/task/1068/", None, "cses_1068"),
            ("http://poj.org/problem?id=1000", None, "poj_1000"),
            ("https://51nod.com/../题/7", None, "p51nod_7"),
        ] {
            let found = identify(url, "B2. Title");
            assert_eq!((found.0.map(|site| site.name), found.1), (site, Some(name.into())));
        }
        assert_eq!(identify("https://example.com/题", ""), (None, None));
    }
}
