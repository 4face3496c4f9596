//! Gets a problem from its site. Nothing else in the runner goes online.

pub mod atcoder;
mod http;
pub mod leetcode;
pub mod luogu;

use messages::say;

use crate::text::explained;

/// A problem's address without its scheme and fragment.
struct Url<'a> {
    /// In lower case, and without `www.`.
    host: String,
    steps: Vec<&'a str>,
    query: &'a str,
}

impl<'a> Url<'a> {
    fn parse(url: &'a str) -> Self {
        let address = url.split_once("://").map_or(url, |(_, address)| address);
        let address = address.split('#').next().unwrap_or_default();
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let mut steps = path.split('/');
        let host = steps.next().unwrap_or_default().to_lowercase();
        Self { host: host.trim_start_matches("www.").into(), steps: steps.collect(), query }
    }

    fn parameter(&self, name: &str) -> Option<&'a str> {
        self.query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    /// The step after `name`, if it is a plain word that is safe in a request.
    fn after(&self, name: &str) -> Option<&'a str> {
        let word = self.steps.windows(2).find(|pair| pair[0] == name)?[1];
        let is_plain = word.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        (is_plain && !word.is_empty()).then_some(word)
    }
}

/// The address in `variable`, which tests set, or else the site's own.
fn site_or_mock(variable: &str, site: &str) -> String {
    let mock = std::env::var(variable).ok().filter(|url| !url.is_empty());
    mock.as_deref().unwrap_or(site).trim_end_matches('/').into()
}

fn cannot_get(site: &str, cause: anyhow::Error) -> anyhow::Error {
    anyhow::anyhow!(say!(import.cannot_get, site, cause = explained(&cause)))
}
