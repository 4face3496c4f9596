//! Gets a task from AtCoder, whose page is plain HTML with TeX in `<var>`.

use anyhow::{Context, Result};
use messages::{message, say};
use page::html;

use super::{Url, cannot_get, http, site_or_mock};
use crate::import::copied;
use crate::problem::Site;
use crate::scaffold::Draft;

const SITE: &str = "https://atcoder.jp";
const STATEMENT: &str = "<div id=\"task-statement\"";
const ENGLISH: &str = "<span class=\"lang-en\"";
const JAPANESE: &str = "<span class=\"lang-ja\"";

/// `None` for another site's address.
pub fn draft(url: &str, judge: &'static Site) -> Result<Option<Draft>> {
    let address = Url::parse(url);
    if address.host != "atcoder.jp" {
        return Ok(None);
    }
    let named = address.after("contests").zip(address.after("tasks"));
    let (contest, task) = named.with_context(|| say!(import.not_task, url, site = SITE))?;
    let path = format!("/contests/{contest}/tasks/{task}");
    let get = || {
        let bytes = http::get(&(site_or_mock("JUDGE_ATCODER_URL", SITE) + &path), &[])?;
        markdown(&String::from_utf8_lossy(&bytes), address.parameter("lang") == Some("ja"))
            .context(message!(import.needs_login))
    };
    let text = get().map_err(|cause| cannot_get(SITE, cause))?;
    Ok(Some(copied::program_draft(&text, judge, Some(&format!("{SITE}{path}")))))
}

/// The title, the limits and the statement in one language, with formulas between dollar signs.
fn markdown(page: &str, wants_japanese: bool) -> Option<String> {
    let start = page.find(STATEMENT)?;
    let head = &page[..start];
    let statement = element(&page[start..], "div");
    let languages = if wants_japanese { [JAPANESE, ENGLISH] } else { [ENGLISH, JAPANESE] };
    // Older tasks have one language, and no element for it.
    let part = |mark| Some(element(&statement[statement.find(mark)?..], "span"));
    let parts: Vec<&str> = languages.into_iter().filter_map(part).chain([statement]).collect();
    // A language may hold only a remark. An interactive task may have no box in any.
    let with_box = parts.iter().find(|part| part.contains("<pre"));
    let statement =
        with_box.or_else(|| parts.iter().find(|part| !html::plain(part).trim().is_empty()))?;

    let head = &head[head.rfind("<span class=\"h2\"").unwrap_or(head.len())..];
    let title = html::plain(head.split("<a ").next()?.split("</span>").next()?);
    let limits = head.rfind("<p>").map(|start| html::plain(element(&head[start..], "p")));
    let mut marked = String::new();
    for (index, part) in statement.split("<pre").enumerate() {
        marked += &match part.split_once('>') {
            Some((_, rest)) if index > 0 => {
                format!("<pre>```\n{}", rest.trim_start_matches(['\r', '\n']))
            }
            _ => part.into(),
        };
    }
    for (tag, mark) in [
        ("<var>", "$"),
        ("</var>", "$"),
        ("<code>", "`"),
        ("</code>", "`"),
        ("<h3>", "<h3>### "),
        ("<li>", "<li>- "),
        ("\r\n", "\n"),
        ("\n</pre>", "</pre>"),
        ("</pre>", "\n```</pre>"),
    ] {
        marked = marked.replace(tag, mark);
    }
    Some(format!("# {}\n\n{}\n{}", title.trim(), limits.unwrap_or_default(), html::plain(&marked)))
}

/// The element with which `html` starts. One that is never closed takes all the rest.
fn element<'a>(html: &'a str, name: &str) -> &'a str {
    let mut depth = 0;
    for (at, _) in html.match_indices('<') {
        let tag = html[at + 1..].split([' ', '>', '\n']).next().unwrap_or_default();
        if tag == name {
            depth += 1;
        } else if tag.strip_prefix('/') == Some(name) {
            depth -= 1;
            if depth == 0 {
                return &html[..at];
            }
        }
    }
    html
}
