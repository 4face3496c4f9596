//! The manual's links lead somewhere.

use std::fs::read_to_string;
use std::path::Path;

use regex::Regex;

use super::files_in;
use crate::scratch::repository;

/// The names that GitHub gives to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let text = read_to_string(page).unwrap();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|it: char| !it.is_alphanumeric() && !"-_".contains(it), "")
    };
    headings.map(anchor).collect()
}

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    let link = Regex::new(r"\]\(([^():#\s]*)(?:#([^()\s]+))?\)").unwrap();
    let mut pages = files_in(&repository().join("docs"));
    pages.extend(["README.md", "README.zh-CN.md", "CHANGELOG.md"].map(|it| repository().join(it)));
    let mut broken = Vec::new();
    for page in pages {
        for found in link.captures_iter(&read_to_string(&page).unwrap()) {
            let path = &found[1];
            let target = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            let has = |name: regex::Match<'_>| anchors(&target).contains(&name.as_str().into());
            if !target.exists() || !found.get(2).is_none_or(has) {
                broken.push(format!("{page:?}: {}", &found[0]));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}
