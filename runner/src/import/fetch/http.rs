//! One request, with limits on its time and its size.
//!
//! It calls the system's curl, since a TLS library would add much to the first build.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use exec::progress::Progress;
use exec::{End, Launcher, Limits, Program};
use itertools::Itertools;
use messages::{message, say};
use notation::shorten;
use page::html;
use serde_json::Value;

const SECONDS: u64 = 10;
const MAX_BYTES: u64 = 4 << 20;

/// Clients that are known to work with the sites send a browser's name.
const AGENT: &str = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

pub fn json(reply: &[u8]) -> Result<Value> {
    serde_json::from_slice(reply).with_context(|| with_complaint(say!(import.not_json), reply))
}

/// `fault`, and what the reply says: the error in its JSON, or else its text.
pub fn with_complaint(fault: String, reply: &[u8]) -> String {
    let json: Value = serde_json::from_slice(reply).unwrap_or_default();
    let places = ["/errors/0/message", "/data/errorMessage"];
    let text = match places.iter().find_map(|place| json.pointer(place)?.as_str()) {
        Some(message) => message.to_owned(),
        None => html::plain(&String::from_utf8_lossy(reply)),
    };
    let text = shorten(&text.split_whitespace().join(" ").replace(char::is_control, ""), 200);
    if text.is_empty() {
        return fault;
    }
    say!(import.site_says, fault, text = text.trim_end_matches('.'))
}

pub fn post(site: &str, body: &str) -> Result<Vec<u8>> {
    let referer = format!("{site}/");
    let origin = format!("Origin: {site}");
    let options = ["--data-binary", body, "--referer", &referer];
    request(&format!("{site}/graphql"), &options, &[&origin, "Content-Type: application/json"])
}

pub fn get(url: &str, headers: &[&str]) -> Result<Vec<u8>> {
    // A site may set a cookie and redirect to the same page. An empty `--cookie` makes curl keep it.
    request(url, &["--location", "--max-redirs", "4", "--cookie", ""], headers)
}

fn request(url: &str, own_options: &[&str], headers: &[&str]) -> Result<Vec<u8>> {
    let _progress = Progress::start(message!(import.fetching).text(), 0);
    let options = [
        ("--url", url.into()),
        ("--user-agent", AGENT.into()),
        ("--proto", "=http,https".into()),
        ("--max-time", SECONDS.to_string()),
        ("--max-filesize", MAX_BYTES.to_string()),
        ("--write-out", "%{http_code}".into()),
    ];
    // `--disable` passes over the user's .curlrc, which may change what curl prints.
    let curl = Program::new("curl").with(["--disable", "--silent", "--show-error", "--globoff"]);
    let curl = curl.with(options.iter().flat_map(|(flag, value)| [*flag, value])).with(own_options);
    let curl = curl.with(headers.iter().flat_map(|header| ["--header", header]));
    let limits =
        Limits { time: Duration::from_secs(SECONDS), output_bytes: MAX_BYTES, ..Limits::TOOL };
    let mut launcher = Launcher::start()?;
    let outcome = launcher.run(&curl, None, limits).context(message!(import.needs_curl))?;
    let said = shorten(outcome.stderr.trim(), 200);
    match outcome.end {
        End::Exited(0) => {}
        End::TooMuchStdout | End::Exited(63) => {
            bail!(say!(import.reply_too_large, most = MAX_BYTES >> 20))
        }
        End::Idle | End::Exited(28) => bail!(say!(import.timed_out, seconds = SECONDS)),
        End::Exited(5..=7) => bail!(say!(import.no_network, said)),
        _ => bail!(say!(import.connection_failed, said)),
    }
    let mut reply = launcher.stdout().to_vec()?;
    match &*String::from_utf8_lossy(&reply.split_off(reply.len().saturating_sub(3))) {
        "200" => Ok(reply),
        status @ ("401" | "403") => {
            bail!(with_complaint(say!(import.http_refused, status), &reply))
        }
        "404" => bail!(say!(import.http_not_found)),
        "429" => bail!(say!(import.http_rate_limit)),
        status => bail!(with_complaint(say!(import.http_status, status), &reply)),
    }
}
