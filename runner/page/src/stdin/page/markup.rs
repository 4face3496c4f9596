//! Takes Markdown and HTML out of a line.

use itertools::Itertools;

const TAGS: [&str; 10] = ["span", "font", "div", "br", "b", "strong", "em", "var", "center", "img"];

/// Empty for a line that is only markup, such as a fence or a rule.
pub fn without_markup(line: &str) -> String {
    let line = line.trim();
    let is_rule = (line.starts_with("---") || line.starts_with('|') && line.contains('-'))
        && line.chars().all(|c| "-|: ".contains(c));
    if line.starts_with("```") || is_rule {
        return String::new();
    }
    let heading =
        line.strip_prefix("##").and_then(|rest| rest.trim_start_matches('#').strip_prefix(' '));
    let item =
        ["- ", "\\* ", "* ", "+ ", "• ", "> "].iter().find_map(|bullet| line.strip_prefix(bullet));
    without_tags(&without_links(heading.or(item).unwrap_or(line)))
}

/// A browser copies a table's row with tabs, which would not be told from the spaces in a cell.
pub fn as_table_row(line: &str) -> String {
    if line.trim().contains('\t') {
        format!("| {} |", line.split('\t').join(" | "))
    } else {
        line.into()
    }
}

/// A link leaves its text, and a picture nothing.
fn without_links(line: &str) -> String {
    let (mut plain, mut rest) = (String::new(), line);
    while let Some((before, address)) = rest.split_once("](http")
        && let Some((before, text)) = before.rsplit_once('[')
        && let Some((_, after)) = address.split_once(')')
    {
        match before.strip_suffix('!') {
            Some(before) => plain += before,
            None => plain.extend([before, text]),
        }
        rest = after;
    }
    plain + rest
}

fn without_tags(line: &str) -> String {
    let mut parts = line.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_tag = |tag: &str| {
            let name = tag.trim_matches(['/', ' ']).split(' ').next().unwrap_or_default();
            // `a<b and c>d` has no tag.
            TAGS.contains(&name)
                && (!tag.trim_end_matches(['/', ' ']).contains(' ') || tag.contains("=\""))
        };
        match part.split_once('>') {
            Some((tag, after)) if is_tag(tag) => plain += after,
            _ => plain.extend(["<", part]),
        }
    }
    plain
}
