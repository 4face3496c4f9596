//! A statement's HTML, as plain text for reading its examples and as Markdown for a person.

use html_escape::decode_html_entities;
use itertools::Itertools;

const BLOCKS: &str = "p div ul ol table tr blockquote h1 h2 h3 h4 h5 h6 hr section details summary";
const INLINES: &str = "a b br code em font i img li meta pre s small span strike strong style script sub sup \
                       tbody td th thead tt u var video source center big del ins kbd samp";

enum Piece<'a> {
    Text(&'a str),
    /// The name in lower case, and the attributes.
    Open(String, &'a str),
    Close(String),
}

/// Older pages leave a `<` unescaped, so only a known name makes a tag.
fn tag(html: &str) -> Option<(Piece<'_>, usize)> {
    if html.starts_with("<!--") {
        return Some((Piece::Text(""), html.find("-->").map_or(html.len(), |end| end + 3)));
    }
    let inside = html.strip_prefix('<')?;
    let inside =
        &inside[..inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>'))?];
    let named = inside.trim_start_matches('/');
    let (name, attributes) = named.split_at(named.find([' ', '/', '\n']).unwrap_or(named.len()));
    let name = name.to_lowercase();
    if !BLOCKS.split(' ').chain(INLINES.split(' ')).contains(&&*name) {
        return None;
    }
    let piece =
        if inside.starts_with('/') { Piece::Close(name) } else { Piece::Open(name, attributes) };
    Some((piece, inside.len() + 2))
}

fn pieces(mut html: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let first = html.chars().next()?.len_utf8();
        let end = || html[first..].find('<').map_or(html.len(), |end| end + first);
        let (piece, length) = tag(html).unwrap_or_else(|| (Piece::Text(&html[..end()]), end()));
        html = &html[length..];
        Some(piece)
    })
}

fn attribute<'a>(attributes: &'a str, name: &str) -> &'a str {
    let value =
        attributes.split_once(&format!("{name}=\"")).and_then(|(_, rest)| rest.split('"').next());
    value.unwrap_or_default()
}

/// As a browser would copy it, but with `10^5` for a power.
pub fn plain(html: &str) -> String {
    Writer::default().write(html)
}

pub fn markdown(html: &str) -> String {
    Writer { is_markdown: true, ..Writer::default() }.write(html)
}

#[derive(Default)]
struct Writer {
    text: String,
    is_markdown: bool,
    in_pre: bool,
    in_code: bool,
    is_hidden: bool,
    /// How each open list marks its items.
    bullets: Vec<&'static str>,
    /// The elements whose text is marked when they close, each with where it starts and its attributes.
    spans: Vec<(String, usize, String)>,
}

impl Writer {
    fn write(mut self, html: &str) -> String {
        for piece in pieces(html) {
            match piece {
                Piece::Text(text) if !self.is_hidden => self.add_text(&decode_html_entities(text)),
                Piece::Text(_) => {}
                Piece::Open(name, attributes) => self.open(name, attributes),
                Piece::Close(name) => self.close(&name),
            }
        }
        let lines = self.text.trim().lines().map(str::trim_end);
        lines.dedup_by(|a, b| a.is_empty() && b.is_empty()).flat_map(|line| [line, "\n"]).collect()
    }

    fn takes_marks(&self) -> bool {
        self.is_markdown && !self.in_pre && !self.in_code
    }

    fn add_text(&mut self, text: &str) {
        for character in text.chars().filter(|c| !"\r\u{200b}".contains(*c)) {
            let is_spaced = self.text.is_empty() || self.text.ends_with([' ', '\n']);
            match character {
                '\u{a0}' => self.text.push(' '),
                '\n' if self.text.ends_with("```text\n") => {}
                // Spaces in a row may be an example's data, so only the source's layout is dropped.
                '\n' | '\t' if !self.in_pre => self.text += if is_spaced { "" } else { " " },
                ' ' if !self.in_pre && self.text.ends_with('\n') => {}
                '\\' | '*' | '_' | '`' | '<' if self.takes_marks() => {
                    self.text.extend(['\\', character])
                }
                _ if character.is_control() && !character.is_whitespace() => {}
                _ => self.text.push(character),
            }
        }
    }

    fn end_line(&mut self) {
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    fn end_block(&mut self) {
        if self.bullets.is_empty() && !self.in_pre {
            self.end_line();
            self.text.push('\n');
        } else if !self.text.ends_with(' ') {
            self.end_line();
        }
    }

    fn open(&mut self, name: String, attributes: &str) {
        match &*name {
            "style" | "script" => self.is_hidden = true,
            "br" => self.text += if self.takes_marks() { "\\\n" } else { "\n" },
            "td" | "th" => self.text.push(' '),
            "img" if self.takes_marks() => {
                self.text += &format!("![](<{}>)", attribute(attributes, "src"))
            }
            "pre" => {
                self.end_block();
                self.text += if self.is_markdown { "```text\n" } else { "" };
                self.in_pre = true;
            }
            "ul" | "ol" => {
                self.end_block();
                self.bullets.push(if name == "ol" { "1. " } else { "- " });
            }
            "li" => {
                self.end_line();
                if self.is_markdown
                    && let Some((bullet, outer)) = self.bullets.split_last()
                {
                    self.text += &("    ".repeat(outer.len().min(8)) + bullet);
                }
            }
            "a" | "b" | "strong" | "i" | "em" | "code" | "sup" if self.spans.len() < 16 => {
                self.in_code |= name == "code";
                self.spans.push((name, self.text.len(), attributes.into()));
            }
            _ if BLOCKS.split(' ').contains(&&*name) => self.end_block(),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "style" | "script" => self.is_hidden = false,
            "pre" if self.in_pre => {
                self.end_line();
                self.text += if self.is_markdown { "```" } else { "" };
                self.in_pre = false;
                self.end_block();
            }
            "ul" | "ol" => {
                self.bullets.pop();
                self.end_block();
            }
            _ if BLOCKS.split(' ').contains(&name) => self.end_block(),
            _ => {
                if let Some(index) = self.spans.iter().rposition(|(open, ..)| open == name) {
                    let (_, start, attributes) = self.spans.split_off(index).swap_remove(0);
                    self.in_code = self.spans.iter().any(|(open, ..)| open == "code");
                    self.mark(name, start, &attributes);
                }
            }
        }
    }

    /// Marks go inside the spaces at both ends, where Markdown wants them.
    fn mark(&mut self, name: &str, start: usize, attributes: &str) {
        let whole = self.text.split_off(start);
        let inner = whole.trim();
        let is_ending = name == "sup" && ["st", "nd", "rd", "th"].contains(&inner);
        let starts_line =
            self.text.is_empty() || self.text.ends_with('\n') || self.text.ends_with("- ");
        let is_word = inner.trim_start_matches('-').chars().all(char::is_alphanumeric);
        let marked = match name {
            _ if inner.is_empty() || is_ending => inner.into(),
            // A few pages have a whole line raised by mistake.
            "sup" if starts_line => inner.into(),
            "sup" if is_word => format!("^{inner}"),
            "sup" => format!("^({inner})"),
            _ if !self.takes_marks() || inner.contains('\n') => inner.into(),
            "code" if inner.contains('`') => format!("`` {inner} ``"),
            "code" => format!("`{inner}`"),
            "a" => format!("[{inner}](<{}>)", attribute(attributes, "href")),
            "b" | "strong" => format!("**{inner}**"),
            _ => format!("*{inner}*"),
        };
        self.text += &whole.replacen(inner, &marked, 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = "<style>p {}</style><p>Find the <strong>k<sup>th</sup> </strong>lamp_2,&nbsp;\nif a <b &amp; c.</p>\n\
        <p>&nbsp;</p><img src=\"x.png\" /><pre><b>Input:</b> s = &quot;a  b&quot;\n</pre>\
        <ul>\n\t<li><code>0 <= a<sub>i</sub> &lt;= 2<sup>20</sup> * 2<sup>n - 1</sup></code></li><li><p>Odd</p></li></ul>";

    #[test]
    fn plain_text_keeps_powers_and_data() {
        let wanted = "Find the kth lamp_2, if a <b & c.\n\nInput: s = \"a  b\"\n\n0 <= ai <= 2^20 * 2^(n - 1)\nOdd\n";
        assert_eq!(plain(PAGE), wanted);
    }

    #[test]
    fn a_raised_line_is_no_power() {
        assert_eq!(plain("<li><code><sup>m == s.length</sup></code></li>"), "m == s.length\n");
    }

    #[test]
    fn markdown_marks_only_outside_code() {
        let wanted = "Find the **kth** lamp\\_2, if a \\<b & c.\n\n![](<x.png>)\n\n```text\nInput: s = \"a  b\"\n```\n\n\
                      - `0 <= ai <= 2^20 * 2^(n - 1)`\n- Odd\n";
        assert_eq!(markdown(PAGE), wanted);
    }

    #[test]
    fn no_order_of_tags_loses_text() {
        let parts = [
            "<b>", "</b>", "<sup>", "</sup>", "<pre>", "</pre>", "<ul>", "</ul>", "<li>", "<code>",
            "</code>", "<", " ", "灯",
        ];
        let mut random = notation::random::Random::new(1);
        for _ in 0..2000 {
            let html: String = (0..12).map(|_| random.pick(&parts)).collect();
            for text in [plain(&html), markdown(&html)] {
                assert_eq!(text.matches('灯').count(), html.matches('灯').count(), "{html}");
            }
        }
    }
}
